#pragma once

namespace arm_compute {

enum class ActivationFunction {
    LOGISTIC,        ///< 1 / (1 + exp(-x))
    TANH,            ///< a * tanh(b * x)
    RELU,            ///< max(0, x)
    BOUNDED_RELU,    ///< min(a, max(0, x))
    LU_BOUNDED_RELU, ///< min(a, max(b, x))
    LEAKY_RELU,      ///< x if x > 0, else a * x
    SOFT_RELU,       ///< log(1 + exp(x))
    ELU,             ///< x if x > 0, else a * (exp(x) - 1)
    ABS,             ///< |x|
    SQUARE,          ///< x * x
    SQRT,            ///< The square root of x
    LINEAR,          ///< a * x + b
    IDENTITY,        ///< x
    HARD_SWISH,      ///< x * min(6, max(0, x + 3)) / 6
    SWISH,           ///< x / (1 + exp(-a * x))
    GELU,            ///< x * (1 + erf(x / sqrt(2))) / 2
};

/// An activation function with its parameters. The default is none.
class ActivationLayerInfo {
public:
    using ActivationFunction = arm_compute::ActivationFunction;

    ActivationLayerInfo() = default;
    /// A parameter that is left out is 1 for TANH and SWISH, and 0 for the others.
    ActivationLayerInfo(ActivationFunction function) : ActivationLayerInfo(function, default_for(function)) {}
    ActivationLayerInfo(ActivationFunction function, float a)
        : ActivationLayerInfo(function, a, default_for(function)) {}
    ActivationLayerInfo(ActivationFunction function, float a, float b)
        : _function(function), _a(a), _b(b), _enabled(true) {}

    ActivationFunction activation() const { return _function; }
    float a() const { return _a; }
    float b() const { return _b; }
    bool enabled() const { return _enabled; }

private:
    static float default_for(ActivationFunction function) {
        return function == ActivationFunction::TANH || function == ActivationFunction::SWISH ? 1 : 0;
    }

    ActivationFunction _function = ActivationFunction::IDENTITY;
    float _a = 0;
    float _b = 0;
    bool _enabled = false;
};

} // namespace arm_compute
