#include "src/core/Isa.h"

#include "arm_compute/core/CPP/CPPTypes.h"
#include "src/core/Text.h"

#include <atomic>
#include <cstdlib>

#ifdef __arm__
#include <sys/auxv.h>
#endif

namespace arm_compute {
namespace {

#define MUNTIN_NAME(name) std::string_view(#name),
constexpr std::array names{MUNTIN_ISA_LEVELS(MUNTIN_NAME)};

/// Each level asks for every extension that the build enables for it.
bool can_run([[maybe_unused]] std::string_view level) {
#if defined(__x86_64__)
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
    __builtin_cpu_init(); // a caller's static initialiser may run before the runtime's
    const bool has_avx2 = HAS("avx2") && HAS("fma") && HAS("f16c") && HAS("bmi") && HAS("bmi2");
    const bool has_avx512 =
        has_avx2 && HAS("avx512f") && HAS("avx512cd") && HAS("avx512vl") && HAS("avx512dq") && HAS("avx512bw");
    const bool has_vbmi = has_avx512 && HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512vnni") &&
                          HAS("avx512bitalg") && HAS("avx512vpopcntdq") && HAS("gfni") && HAS("vaes") &&
                          HAS("vpclmulqdq");
    return level == "sse2" || (level == "avx2" ? has_avx2 : level == "avx512" ? has_avx512 : has_vbmi);
#elif defined(__aarch64__)
    return level == "neon" || (CPUInfo::get().has_fp16() && CPUInfo::get().has_dotprod());
#else
    constexpr unsigned long needed = HWCAP_ARM_NEON | HWCAP_ARM_VFPv4;
    if ((getauxval(AT_HWCAP) & needed) != needed) throw_error("Muntin needs a CPU with NEON and VFPv4");
    return true;
#endif
}

Isa requested_isa() {
    const char *request = std::getenv("MUNTIN_ISA"); // NOLINT(concurrency-mt-unsafe): the library never sets any
    if (request == nullptr || *request == '\0') return best_isa();
    const auto *found = std::ranges::find(names, request);
    if (found == names.end()) throw_error("MUNTIN_ISA must be %s, got \"%s\"", one_of(names).c_str(), request);
    return std::min(static_cast<Isa>(found - names.begin()), best_isa());
}

std::atomic<Isa> &active() {
    static std::atomic<Isa> isa{requested_isa()};
    return isa;
}

} // namespace

const char *isa_name(Isa isa) { return names.at(static_cast<size_t>(isa)).data(); }

Isa best_isa() {
    const auto found = std::find_if(names.rbegin(), names.rend(), can_run);
    if (found == names.rend()) throw_error("this build of Muntin needs a CPU with %s", isa_name({}));
    return static_cast<Isa>(names.rend() - found - 1);
}

Isa active_isa() { return active().load(std::memory_order_relaxed); }

void set_active_isa(Isa isa) { active().store(std::min(isa, best_isa()), std::memory_order_relaxed); }

} // namespace arm_compute
