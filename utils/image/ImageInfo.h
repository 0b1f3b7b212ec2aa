#pragma once

#include "arm_compute/core/ITensorInfo.h"

namespace arm_compute::utils {

/// Goes by type and channels, because a function's output may have no format.
inline void require_gray_or_rgb(const ITensorInfo &info) {
    const size_t channels = info.num_channels();
    if (info.data_type() != DataType::U8 || (channels != 1 && channels != 3) ||
        info.tensor_shape().total_size_upper(2) != 1) {
        throw_error("the image must be U8 or RGB888 in two dimensions, got %zu x %s of shape %s", channels,
                    string_from_data_type(info.data_type()).c_str(), to_string(info.tensor_shape()).c_str());
    }
}

} // namespace arm_compute::utils
