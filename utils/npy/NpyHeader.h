// What comes before the values in a .npy file: a signature, a version, a length and a Python dictionary.
#pragma once

#include "arm_compute/core/Types.h"

#include <string_view>

namespace arm_compute::utils {

struct NpyHeader {
    DataType type = DataType::UNKNOWN;
    /// NumPy's shape, reversed.
    TensorShape shape;
    bool is_fortran = false;
    bool is_big_endian = false;
};

/// Takes the header off the front of `file`.
NpyHeader take_npy_header(std::string_view &file);
std::string npy_header_text(const NpyHeader &header);

} // namespace arm_compute::utils
