#pragma once

#include "src/cpu/kernels/Converter.h"
#include "src/cpu/kernels/Lines.h"
#include "src/ops/Reduction.h"

namespace arm_compute::cpu {

/// Reduces any dimensions of a tensor. Threads share the outputs, and the window covers those; or, where the outputs
/// are few and the input is large, they share fixed chunks of it, and the window covers the input.
class ReductionKernel final : public ICPPKernel {
public:
    ReductionKernel(const ops::Fold &fold, const Call &call);

    const char *name() const override { return "ReductionKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;
    void combine(void *total, const void *next) const override;
    void finish(ITensorPack &tensors, const void *total) const override;
    Window input_window(int id, const ITensorInfo &input, const Window &output) const override;

private:
    /// All that decides the order in which a line's values are folded. It follows from the input's shape and strides,
    /// and never from a thread's share of the outputs.
    struct Order {
        /// Operand 0 is the index that an argmin gives, and operand 1 the input.
        Walk values;
        bool goes_along;
        /// The lines that are gathered at once to go along them.
        size_t gathered_lines;
    };

    bool is_chunked() const { return traits().chunking.partial_bytes != 0; }
    Chunking choose_chunks(const ITensorInfo &input) const;
    simd::Totals totals_in(const void *partial) const;

    /// Operand 0 is the output, or for a chunk the lines' number. The box is the input's.
    Walk walk_lines(const PerOperand<const ITensorInfo *> &infos, const Window &box) const;
    Order choose_order(const ITensorInfo &input, const Window &box, const Walk::Axis &lines) const;

    /// Folds `count` lines, of which the first starts at `input`.
    void fold(const simd::Totals &totals, uint8_t *input, ptrdiff_t line_stride, size_t count,
              const Order &order) const;
    void fold_along(const simd::Totals &totals, const simd::Plane &lines, simd::Block block,
                    size_t gathered_lines) const;
    void fold_across(const simd::Totals &totals, const simd::Plane &lines, simd::Block block) const;
    simd::Totals moved(const simd::Totals &totals, size_t count) const;
    void write(uint8_t *output, ptrdiff_t stride, const simd::Totals &totals, size_t count) const;

    ops::Fold _fold;
    Operands _operands;
    simd::ReduceLoops _loops;
    Converter _before;
    Converter _after;
    size_t _value_size;
    size_t _total_size;
    size_t _outputs;
    Walk _whole_lines;
    Order _whole_order;
};

} // namespace arm_compute::cpu
