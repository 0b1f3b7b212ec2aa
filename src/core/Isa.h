// The instruction-set levels that this architecture's binary holds, and the choice among them.
#pragma once

#include <cstddef>

/// X(name) for each level, lowest first. The build compiles src/cpu/simd once for each.
#if defined(MUNTIN_ONLY_ISA)
#define MUNTIN_ISA_LEVEL(X, name) X(name)
#define MUNTIN_ISA_LEVELS(X) MUNTIN_ISA_LEVEL(X, MUNTIN_ONLY_ISA)
#elif defined(__x86_64__)
#define MUNTIN_ISA_LEVELS(X) X(sse2) X(avx2) X(avx512) X(avx512_vbmi)
#elif defined(__aarch64__)
#define MUNTIN_ISA_LEVELS(X) X(neon) X(neon_fp16)
#elif defined(__arm__)
#define MUNTIN_ISA_LEVELS(X) X(neon)
#else
#error "Muntin runs on x86-64, AArch64 and Armv7"
#endif

namespace arm_compute {

#define MUNTIN_ENUMERATOR(name) name,
enum class Isa { MUNTIN_ISA_LEVELS(MUNTIN_ENUMERATOR) };
#undef MUNTIN_ENUMERATOR

const char *isa_name(Isa isa);

/// The highest level that this CPU runs. Throws if there is none.
Isa best_isa();

/// The level that kernels are configured for: the best, unless MUNTIN_ISA or set_active_isa() lowers it.
/// Throws if MUNTIN_ISA names no level.
Isa active_isa();

/// Lets one test process cover every level. Kernels that are already configured keep theirs.
void set_active_isa(Isa isa);

} // namespace arm_compute
