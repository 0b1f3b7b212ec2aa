// A pipeline's functions as stages that read and write values. Each write to a tensor makes a new value, so a tensor
// without memory can be written again, or in place, and each of its values still lives only as long as it must.
#pragma once

#include "arm_compute/runtime/IFunction.h"
#include "src/gpu/Device.h"
#include "src/ops/Fusion.h"
#include "src/runtime/pipeline/Watch.h"

namespace arm_compute::pipeline {

struct Value {
    const ITensor *tensor;
    /// Its index in the Watch.
    size_t watched;
    bool has_memory;
    /// Of the stage that writes it; null for the CPU.
    gpu::Device *device = nullptr;
    /// The last stage that reads it, or 0.
    size_t last_reader = 0;

    const ITensorInfo &info() const { return *tensor->info(); }
};

/// A value under an id of a kernel's pack. One that is updated has two uses.
struct Use {
    int id;
    size_t value;
    bool writes;
    /// Whether the pack had it as const.
    bool is_const = false;
};

/// A step that merged with others, so that its kernel's own checks do not run.
struct Absorbed {
    const ops::Roster *roster;
    const ITensorPack *tensors;
};

struct Stage {
    std::string name;
    /// In place of a kernel: a function that lists no steps.
    IFunction *barrier = nullptr;
    IKernel *kernel = nullptr;
    gpu::Device *device = nullptr;
    unsigned int split_dimension = Window::DimY;
    std::vector<Use> uses{};
    std::optional<ops::Mapping> mapping{};
    /// Whether it only reads its inputs, and a window of it only writes that part of its outputs.
    bool writes_window = false;
    std::vector<Absorbed> absorbed{};
    std::shared_ptr<IKernel> merged{};

    /// Whether it may touch tensors that it does not list.
    bool is_opaque() const { return uses.empty(); }
};

struct Graph {
    /// Prepares the functions. Throws if a tensor lacks memory that it needs.
    explicit Graph(const std::vector<IFunction *> &functions);

    /// Between values that have memory. Others share none.
    Sharing sharing(size_t a, size_t b) const { return watch.sharing(values[a].watched, values[b].watched); }
    /// Whether two stages must keep their order.
    bool conflict(const Stage &a, const Stage &b) const;
    /// Call when the stages have changed.
    void find_last_readers();

    Watch watch;
    std::vector<Step> steps;
    std::vector<Value> values;
    std::vector<Stage> stages;
};

/// The pack of a stage's kernel, given where each value is.
ITensorPack pack_of(const Stage &stage, const std::function<ITensor *(size_t)> &tensor_of);

/// Merges elementwise stages, and the copies between them, into as few as it can.
void merge_elementwise(Graph &graph);

} // namespace arm_compute::pipeline
