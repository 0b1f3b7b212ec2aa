// What ImageToTensor means.
#pragma once

#include "src/ops/Roster.h"
#include "src/ops/image/Color.h"

#include <cmath>

namespace arm_compute::ops {

struct Tensorizing {
    static constexpr size_t batch_dimension = 3;

    TensorInfo output;
    op::ImageToTensor operation;
    /// From a level to what each channel stores.
    std::array<float, 3> scales{}, offsets{};

    size_t channel_dimension() const { return output.dimension(DataLayoutDimension::CHANNEL); }
    size_t channels() const { return output.dimension(channel_dimension()); }
};

Tensorizing lower(const op::ImageToTensor &conversion, const Call &call);

/// Where a tensor's pixels lie in a frame. Coordinate 0 is the frame's x, and 1 its y.
struct Footprint {
    Footprint(const Placement &placed, const FrameInfo &frame);

    /// Of a pixel's centre.
    double position(size_t coordinate, double x, double y) const {
        const double *row = &placement.matrix[3 * coordinate];
        return row[0] * (x + 0.5) + row[1] * (y + 0.5) + row[2];
    }

    Placement placement;
    /// The first and last pixel of the frame that the region touches.
    std::array<std::pair<int, int>, 2> hull{};
};

/// With 32 bits of fraction.
inline int64_t in_fixed_point(double position) { return std::llround(position * 0x1p32); }

/// Reads the regions of a run, which are in the host's memory on every back end.
class Regions {
public:
    Regions(const Tensorizing &form, const Call &call);

    /// Throws if the item's region is not valid.
    Footprint footprint(const ITensorPack &tensors, size_t item) const;

private:
    op::ImageToTensor _operation;
    ImageShape _shape;
    Roster _roster;
};

} // namespace arm_compute::ops
