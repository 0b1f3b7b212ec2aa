#pragma once

#include <cstdint>

namespace arm_compute {

/// The role of a tensor in an ITensorPack.
enum TensorType : int32_t {
    ACL_UNKNOWN = -1,
    ACL_SRC_DST = 0,
    ACL_SRC = 0,
    ACL_SRC_0 = 0,
    ACL_SRC_1 = 1,
    ACL_SRC_2 = 2,
    ACL_SRC_3 = 3,
    ACL_SRC_4 = 4,
    ACL_SRC_5 = 5,
    ACL_SRC_6 = 6,
    ACL_BIAS = 2,
    ACL_DST = 30,
    ACL_DST_0 = 30,
    ACL_DST_1 = 31,
    ACL_DST_2 = 32,
    ACL_INT_0 = 50,
    ACL_INT_1 = 51,
    ACL_INT_2 = 52,
    ACL_INT_3 = 53,
    ACL_INT_4 = 54,
    ACL_SRC_VEC = 256,
};

} // namespace arm_compute
