#include "arm_compute/core/CPP/CPPTypes.h"

#include "src/core/Isa.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>

#include <sched.h>
#include <sys/auxv.h>
#include <unistd.h>

namespace arm_compute {
namespace {

/// A bit of Linux's AArch64 hardware capabilities. Numbers, since older headers lack the newer names.
bool has_capability([[maybe_unused]] unsigned long word, [[maybe_unused]] int bit) {
#ifdef __aarch64__
    return ((getauxval(word) >> bit) & 1) != 0;
#else
    return false;
#endif
}

/// From a core's Main ID Register.
CPUModel model_of(uint64_t midr) {
    const uint64_t implementer = (midr >> 24) & 0xFF;
    const uint64_t variant = (midr >> 20) & 0xF;
    switch (implementer << 12 | ((midr >> 4) & 0xFFF)) {
    case 0x41D03: return CPUModel::A53;
    case 0x41D04: return CPUModel::A35;
    case 0x41D05: return variant == 0 ? CPUModel::A55r0 : CPUModel::A55r1;
    case 0x41D09: return CPUModel::A73;
    case 0x41D0B: return CPUModel::A76;
    case 0x41D0C: return CPUModel::N1;
    case 0x41D40: return CPUModel::V1;
    case 0x41D44: return CPUModel::X1;
    case 0x41D46: return CPUModel::A510;
    case 0x46001: return CPUModel::A64FX;
    default: return CPUModel::GENERIC;
    }
}

} // namespace

CPUInfo &CPUInfo::get() {
    static CPUInfo info;
    return info;
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): callers hold a CPUInfo
const char *CPUInfo::isa() const { return isa_name(active_isa()); }

bool CPUInfo::has_fp16() const { return has_capability(AT_HWCAP, 9) && has_capability(AT_HWCAP, 10); }
bool CPUInfo::has_dotprod() const { return has_capability(AT_HWCAP, 20); }
bool CPUInfo::has_sve() const { return has_capability(AT_HWCAP, 22); }
bool CPUInfo::has_sve2() const { return has_capability(AT_HWCAP2, 1); }
bool CPUInfo::has_i8mm() const { return has_capability(AT_HWCAP2, 13); }
bool CPUInfo::has_bf16() const { return has_capability(AT_HWCAP2, 14); }
bool CPUInfo::has_sme() const { return has_capability(AT_HWCAP2, 23); }
bool CPUInfo::has_sme2() const { return has_capability(AT_HWCAP2, 37); }

unsigned int CPUInfo::get_cpu_num() const {
    return static_cast<unsigned int>(std::max(sysconf(_SC_NPROCESSORS_CONF), 1L));
}
// NOLINTEND(readability-convert-member-functions-to-static)

CPUModel CPUInfo::get_cpu_model(unsigned int core) const {
    uint64_t midr = 0;
    std::ifstream("/sys/devices/system/cpu/cpu" + std::to_string(core) + "/regs/identification/midr_el1") >> std::hex >>
        midr;
    const CPUModel model = model_of(midr);
    if (model != CPUModel::GENERIC || !has_fp16()) return model;
    return has_dotprod() ? CPUModel::GENERIC_FP16_DOT : CPUModel::GENERIC_FP16;
}

CPUModel CPUInfo::get_cpu_model() const {
    return get_cpu_model(static_cast<unsigned int>(std::max(sched_getcpu(), 0)));
}

} // namespace arm_compute
