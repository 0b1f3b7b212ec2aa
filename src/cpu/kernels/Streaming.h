#pragma once

#include "arm_compute/core/Operation.h"
#include "src/cpu/simd/Routines.h"

namespace arm_compute::cpu {

/// Chooses streaming stores where a call's tensors are so large that the result would leave the cache unread.
class StorePolicy {
public:
    explicit StorePolicy(const Call &call);

    simd::Stores for_threads(int count) const { return count > 1 ? _together : _alone; }

private:
    simd::Stores _alone, _together;
};

} // namespace arm_compute::cpu
