// Argument checks for kernels. Each has a form that returns a Status, for validate(), and one that throws.
// They take tensors or infos, and their messages name the calling function and the argument as it was written.
#pragma once

#include "arm_compute/core/IKernel.h"
#include "arm_compute/core/ITensor.h"

#include <initializer_list>

namespace arm_compute::detail {

/// Where a check stands: the caller's signature, and the text of the macro's arguments.
struct CheckSite {
    const char *signature;
    const char *arguments;
};

struct CheckedInfo {
    CheckedInfo(const ITensorInfo *checked) : info(checked) {}
    CheckedInfo(const ITensor *tensor) : info(tensor != nullptr ? tensor->info() : nullptr) {}
    const ITensorInfo *info;
};

MUNTIN_API Status check_not_null(CheckSite site, std::initializer_list<const void *> pointers);
MUNTIN_API Status check_type_in(CheckSite site, CheckedInfo tensor, std::initializer_list<DataType> allowed);
MUNTIN_API Status check_channels_and_type_in(CheckSite site, CheckedInfo tensor, size_t num_channels,
                                             std::initializer_list<DataType> allowed);
MUNTIN_API Status check_same_shapes(CheckSite site, std::initializer_list<CheckedInfo> tensors);
MUNTIN_API Status check_same_extents(CheckSite site, std::initializer_list<TensorShape> shapes);
MUNTIN_API Status check_same_types(CheckSite site, std::initializer_list<CheckedInfo> tensors);
MUNTIN_API Status check_configured(CheckSite site, const IKernel *kernel);
MUNTIN_API Status check_subwindow(CheckSite site, const Window &full, const Window &part);

} // namespace arm_compute::detail

#define MUNTIN_CHECK(check, text, ...) ::arm_compute::detail::check({__PRETTY_FUNCTION__, text}, __VA_ARGS__)

#define ARM_COMPUTE_RETURN_ERROR_ON_NULLPTR(...)                                                                       \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_not_null, #__VA_ARGS__, {__VA_ARGS__}))
#define ARM_COMPUTE_ERROR_ON_NULLPTR(...) MUNTIN_CHECK(check_not_null, #__VA_ARGS__, {__VA_ARGS__}).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_ON_DATA_TYPE_NOT_IN(tensor, ...)                                                      \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_type_in, #tensor, tensor, {__VA_ARGS__}))
#define ARM_COMPUTE_ERROR_ON_DATA_TYPE_NOT_IN(tensor, ...)                                                             \
    MUNTIN_CHECK(check_type_in, #tensor, tensor, {__VA_ARGS__}).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_ON_DATA_TYPE_CHANNEL_NOT_IN(tensor, channels, ...)                                    \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_channels_and_type_in, #tensor, tensor, channels, {__VA_ARGS__}))
#define ARM_COMPUTE_ERROR_ON_DATA_TYPE_CHANNEL_NOT_IN(tensor, channels, ...)                                           \
    MUNTIN_CHECK(check_channels_and_type_in, #tensor, tensor, channels, {__VA_ARGS__}).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_ON_MISMATCHING_SHAPES(...)                                                            \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_same_shapes, #__VA_ARGS__, {__VA_ARGS__}))
#define ARM_COMPUTE_ERROR_ON_MISMATCHING_SHAPES(...)                                                                   \
    MUNTIN_CHECK(check_same_shapes, #__VA_ARGS__, {__VA_ARGS__}).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_ON_MISMATCHING_DIMENSIONS(...)                                                        \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_same_extents, #__VA_ARGS__, {__VA_ARGS__}))
#define ARM_COMPUTE_ERROR_ON_MISMATCHING_DIMENSIONS(...)                                                               \
    MUNTIN_CHECK(check_same_extents, #__VA_ARGS__, {__VA_ARGS__}).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_ON_MISMATCHING_DATA_TYPES(...)                                                        \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_same_types, #__VA_ARGS__, {__VA_ARGS__}))
#define ARM_COMPUTE_ERROR_ON_MISMATCHING_DATA_TYPES(...)                                                               \
    MUNTIN_CHECK(check_same_types, #__VA_ARGS__, {__VA_ARGS__}).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_ON_UNCONFIGURED_KERNEL(kernel)                                                        \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_configured, #kernel, kernel))
#define ARM_COMPUTE_ERROR_ON_UNCONFIGURED_KERNEL(kernel)                                                               \
    MUNTIN_CHECK(check_configured, #kernel, kernel).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_ON_INVALID_SUBWINDOW(full, part)                                                      \
    ARM_COMPUTE_RETURN_ON_ERROR(MUNTIN_CHECK(check_subwindow, #part, full, part))
#define ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(full, part)                                                             \
    MUNTIN_CHECK(check_subwindow, #part, full, part).throw_if_error()
