#pragma once

#include "src/runtime/pipeline/BandKernel.h"

namespace arm_compute::pipeline {

/// How to run some functions, for as long as they and the memory of their tensors stay as they are.
class Plan {
public:
    explicit Plan(const std::vector<IFunction *> &functions);

    bool still_holds();
    void run(bool is_timed);

    std::string describe() const;
    size_t scratch_bytes() const;
    size_t arena_bytes() const { return _arena.bytes(); }
    void reset_clocks();

private:
    /// A group's kernel, or else the pack of its one stage.
    struct Work {
        std::unique_ptr<BandKernel> bands;
        ITensorPack tensors;
        bool is_checked = false;
    };

    Watch::Change look();
    /// What the kernels that were merged would have checked.
    void check(const Group &group) const;
    void run_alone(const Stage &stage, ITensorPack &tensors, bool is_timed);
    size_t scratch_of(size_t group) const;

    Graph _graph;
    std::vector<Group> _groups;
    Arena _arena;
    std::vector<Work> _work;
    std::vector<std::weak_ptr<const void>> _configurations;
    std::vector<Clock> _clocks;
    int64_t _timed_runs = 0;
};

} // namespace arm_compute::pipeline
