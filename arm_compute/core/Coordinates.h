#pragma once

#include "arm_compute/core/Dimensions.h"

namespace arm_compute {

/// The position of an element. Unused dimensions read 0.
class Coordinates : public Dimensions<int> {
public:
    using Dimensions::Dimensions;
};

using BiStrides = Coordinates;

} // namespace arm_compute
