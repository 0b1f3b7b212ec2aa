#pragma once

namespace arm_compute {

/// Which of MatMul's inputs are given as their transposes.
class MatMulInfo {
public:
    bool adj_lhs() const { return _transposes_lhs; }
    bool adj_rhs() const { return _transposes_rhs; }

    MatMulInfo &adj_lhs(bool flag) {
        _transposes_lhs = flag;
        return *this;
    }
    MatMulInfo &adj_rhs(bool flag) {
        _transposes_rhs = flag;
        return *this;
    }

private:
    bool _transposes_lhs = false;
    bool _transposes_rhs = false;
};

/// fast_math permits less precision, which Muntin does not use. A fixed format is refused.
class MatMulSettings {
public:
    bool fast_math() const { return _fast_math; }
    bool fixed_format() const { return _fixed_format; }

    MatMulSettings &fast_math(bool flag) {
        _fast_math = flag;
        return *this;
    }
    MatMulSettings &fixed_format(bool flag) {
        _fixed_format = flag;
        return *this;
    }

private:
    bool _fast_math = false;
    bool _fixed_format = false;
};

using CpuMatMulSettings = MatMulSettings;
using GpuMatMulSettings = MatMulSettings;

} // namespace arm_compute
