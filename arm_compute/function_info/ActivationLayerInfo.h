#pragma once

namespace arm_compute {

enum class ActivationFunction {
    RELU,            ///< max(0, x)
    BOUNDED_RELU,    ///< min(a, max(0, x))
    LU_BOUNDED_RELU, ///< min(a, max(b, x))
    IDENTITY,        ///< x
};

/// An activation function with its parameters. The default is none.
class ActivationLayerInfo {
public:
    using ActivationFunction = arm_compute::ActivationFunction;

    ActivationLayerInfo() = default;
    ActivationLayerInfo(ActivationFunction function, float a = 0, float b = 0)
        : _function(function), _a(a), _b(b), _enabled(true) {}

    ActivationFunction activation() const { return _function; }
    float a() const { return _a; }
    float b() const { return _b; }
    bool enabled() const { return _enabled; }

private:
    ActivationFunction _function = ActivationFunction::IDENTITY;
    float _a = 0;
    float _b = 0;
    bool _enabled = false;
};

} // namespace arm_compute
