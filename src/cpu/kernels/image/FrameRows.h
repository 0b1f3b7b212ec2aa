#pragma once

#include "src/cpu/kernels/image/Image.h"

#include <span>

namespace arm_compute::cpu {

/// A frame's planes, as they lie in this run.
class FrameRows {
public:
    /// Two rows of each plane stay valid together.
    FrameRows(const Loops &loops, Format format, std::span<const Image> planes, Arena &arena);

    /// Android's planar chroma, which really alternates in one plane, has become NV12 or NV21 here.
    const ops::FrameLayout &layout() const { return _layout; }
    const ops::Component &component(size_t index) const { return _layout.components[index]; }
    const Image &plane(size_t index) const { return _planes[index]; }

    /// The start of a row of the plane that holds a component.
    const uint8_t *row(size_t component_index, int y) { return _readers[component(component_index).plane][y]; }

private:
    std::array<Image, 3> _planes{};
    ops::FrameLayout _layout;
    std::array<RowReader, 3> _readers;
};

} // namespace arm_compute::cpu
