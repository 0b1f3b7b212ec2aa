// Reduces some dimensions of a tensor; see Fold.cl. The order depends on the shape and strides alone.
#pragma once

#include "src/gpu/Device.h"
#include "src/gpu/Source.h"
#include "src/gpu/kernels/Operands.h"

#include <bitset>

namespace arm_compute::gpu {

class Folder {
public:
    using PerDimension = std::array<ptrdiff_t, MAX_DIMS>;

    struct Task {
        DataType input;
        std::bitset<MAX_DIMS> is_reduced;
        /// The size of the source's Total.
        size_t total_size;
        bool counts_indices = false;
    };

    /// `add_totals` adds to the source what Fold.cl needs, given the type Input.
    Folder(Device &device, const Task &task, const std::function<void(Source &)> &add_totals);

    /// Each line's result goes where `output_strides` say, along the input's dimensions.
    void run(const ITensorInfo &info, const Location &input, const Location &output,
             const PerDimension &output_strides) const;
    /// Leaves each line's Total in the device's scratch memory, at total_strides().
    Location run_to_scratch(const ITensorInfo &info, const Location &input) const;
    PerDimension total_strides(const ITensorInfo &info) const;
    /// Makes the scratch memory large enough for a tensor like this.
    void reserve(const ITensorInfo &info) const;

private:
    struct Plan;

    Plan plan(const ITensorInfo &info, const PerDimension &output_strides) const;
    const Memory &launch(Plan plan, const Location &input, const Location &output) const;

    Device &_device;
    Task _task;
    size_t _lanes;
    std::vector<uint8_t> _parameters;
    const Entry *_fold;
    const Entry *_merge;
};

} // namespace arm_compute::gpu
