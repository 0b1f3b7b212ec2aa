#pragma once

#include "arm_compute/core/Window.h"

namespace arm_compute {

/// Work that can be done on any part of a window, on any back end.
class MUNTIN_API IKernel {
public:
    virtual ~IKernel() = default;

    /// All the work there is to do.
    const Window &window() const { return _window; }
    bool is_window_configured() const { return _is_window_configured; }
    /// Whether parts of the window may run at the same time.
    virtual bool is_parallelisable() const { return true; }
    /// How far outside a window the kernel reads.
    virtual BorderSize border_size() const { return {}; }

    /// The part of input `id` that running on `output` reads. By default, all of it.
    virtual Window input_window(int id, const ITensorInfo &input, const Window &output) const;

protected:
    void configure(const Window &window);

private:
    Window _window;
    bool _is_window_configured = false;
};

} // namespace arm_compute
