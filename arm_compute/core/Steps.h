#pragma once

#include "arm_compute/core/Dimensions.h"

namespace arm_compute {

/// Elements that a kernel handles per iteration. Unused dimensions read 1.
class Steps : public Dimensions<unsigned int> {
public:
    template <typename... Values, typename = detail::IfIndices<Values...>>
    Steps(Values... steps) : Dimensions(steps...) {
        std::fill(begin() + sizeof...(steps), end(), 1U);
    }
};

} // namespace arm_compute
