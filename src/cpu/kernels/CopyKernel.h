#pragma once

#include "src/cpu/kernels/Converter.h"
#include "src/cpu/kernels/Planes.h"
#include "src/cpu/kernels/Streaming.h"
#include "src/ops/Fusion.h"

namespace arm_compute::cpu {

/// Moves elements from one arrangement to another, piece by piece. Its window covers the output.
class CopyKernel final : public ICPPKernel, public ops::Mergeable {
public:
    CopyKernel(const ops::Move &move, const Call &call);

    const char *name() const override { return "CopyKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;
    Window input_window(int id, const ITensorInfo &input, const Window &output) const override;
    std::optional<ops::Mapping> mapping() const override {
        return ops::mapping_of(_move, _sources[0].operands.roster());
    }

private:
    /// An input, or the lack of any, paired with the output.
    struct Source {
        Operands operands;
        std::optional<Converter> converter{};
    };

    struct Plan {
        Walk walk;
        /// An element, or a run of them that is contiguous in both tensors.
        size_t unit_bytes;
    };

    Plan plan(const ops::Piece &piece, const PerOperand<const ITensorInfo *> &infos) const;
    const Source &source_of(const ops::Piece &piece) const {
        return _sources[piece.input == ops::Piece::constant ? 0 : piece.input];
    }
    void copy(const ops::Piece &piece, const Plan &plan, PerOperand<simd::Plane> tensors, simd::Stores stores) const;

    ops::Move _move;
    std::vector<Source> _sources;
    const simd::Routines &_routines;
    StorePolicy _stores;
    /// For each piece, whole and with the strides as configured.
    std::vector<Plan> _plans;
};

} // namespace arm_compute::cpu
