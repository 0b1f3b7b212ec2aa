#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"

namespace arm_compute {

enum class GEMMLowpOutputStageType { NONE, QUANTIZE_DOWN, QUANTIZE_DOWN_FIXEDPOINT, QUANTIZE_DOWN_FLOAT };

struct GEMMLowpOutputStageInfo {
    GEMMLowpOutputStageType type = GEMMLowpOutputStageType::NONE;
};

enum class WeightFormat { UNSPECIFIED };

/// The options of GEMM. Those that only permit a short cut change nothing: sums are in F32, C always broadcasts, and B
/// is read at each run.
class GEMMInfo {
public:
    GEMMInfo() = default;
    GEMMInfo(bool is_a_reshaped, bool is_b_reshaped, bool reshape_b_only_on_first_run, int depth_output_gemm3d = 0,
             bool reinterpret_input_as_3d = false, bool retain_internal_weights = false,
             GEMMLowpOutputStageInfo gemmlowp_output_stage = {}, bool /*fp_mixed_precision*/ = false,
             bool fast_math = false, bool /*broadcast_bias*/ = false, const ActivationLayerInfo &activation_info = {},
             bool fixed_format = false, WeightFormat /*weight_format*/ = WeightFormat::UNSPECIFIED,
             bool pretranspose_B = false, bool accumulate = false)
        : _is_reshaped(is_a_reshaped || is_b_reshaped), _is_3d(depth_output_gemm3d != 0 || reinterpret_input_as_3d),
          _retains_weights(retain_internal_weights), _may_keep_b(reshape_b_only_on_first_run),
          _output_stage(gemmlowp_output_stage), _fast_math(fast_math), _activation(activation_info),
          _fixed_format(fixed_format), _transposes_b(pretranspose_B), _accumulates(accumulate) {}

    bool reshape_b_only_on_first_run() const { return _may_keep_b; }
    /// Whether A, or B, is given as its transpose.
    bool pretranspose_A() const { return _transposes_a; }
    bool pretranspose_B() const { return _transposes_b; }
    ActivationLayerInfo activation_info() const { return _activation; }
    bool fast_math() const { return _fast_math; }
    /// Whether the product is added to what the output holds.
    bool accumulate() const { return _accumulates; }

    void set_pretranspose_A(bool flag) { _transposes_a = flag; }
    void set_pretranspose_B(bool flag) { _transposes_b = flag; }
    void set_activation_info(const ActivationLayerInfo &activation) { _activation = activation; }
    void set_fast_math(bool flag) { _fast_math = flag; }
    void set_fixed_format(bool flag) { _fixed_format = flag; }
    void set_weight_format(WeightFormat /*format*/) {}
    void set_accumulate(bool flag) { _accumulates = flag; }
    void set_gemmlowp_output_stage(const GEMMLowpOutputStageInfo &stage) { _output_stage = stage; }

    /// What it asks for that Muntin does not offer; null if nothing.
    const char *unsupported() const {
        if (_is_reshaped) return "a reshaped matrix";
        if (_is_3d) return "a matrix in three dimensions";
        if (_retains_weights) return "retained weights";
        if (_fixed_format) return "a fixed weight format";
        return _output_stage.type != GEMMLowpOutputStageType::NONE ? "a quantised output stage" : nullptr;
    }

private:
    bool _is_reshaped = false;
    bool _is_3d = false;
    bool _retains_weights = false;
    bool _may_keep_b = false;
    GEMMLowpOutputStageInfo _output_stage;
    bool _fast_math = false;
    ActivationLayerInfo _activation;
    bool _fixed_format = false;
    bool _transposes_a = false;
    bool _transposes_b = false;
    bool _accumulates = false;
};

} // namespace arm_compute
