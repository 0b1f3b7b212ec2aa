#include "src/runtime/scheduler/KernelWithMemory.h"

#include "src/core/Arithmetic.h"

#include <cstring>

namespace arm_compute {

KernelWithMemory::KernelWithMemory(ICPPKernel &kernel, const Window &window)
    : _kernel(kernel), _whole(window),
      _partial_stride(round_up(kernel.traits().chunking.partial_bytes, ThreadMemory::alignment)),
      _chunks(std::max<size_t>(
          divide_up(window.num_iterations(kernel.traits().chunking.dimension), kernel.traits().chunking.iterations),
          1)),
      _partials(_chunks * _partial_stride) {
    if (reduces()) {
        const float chunk_cost = kernel.cost_of(window) / static_cast<float>(_chunks);
        configure(calculate_max_window(TensorShape(_chunks)), {.cost = chunk_cost, .split_granule = {1}});
    } else {
        configure(window, {.cost = kernel.traits().cost, .split_granule = kernel.traits().split_granule});
    }
}

void KernelWithMemory::run_op(ITensorPack &tensors, const Window &part, const ThreadInfo &info) {
    const ThreadMemory scratch(_kernel.traits().scratch_bytes);
    ThreadInfo supplied = info;
    supplied.scratch = scratch.data();
    if (!reduces()) {
        run_kernel(_kernel, tensors, part, supplied);
        return;
    }
    for (auto chunk = static_cast<size_t>(part.x().start()); chunk < static_cast<size_t>(part.x().end()); ++chunk) {
        supplied.partial = std::memset(partial(chunk), 0, _partial_stride);
        run_kernel(_kernel, tensors, window_of(chunk), supplied);
    }
}

void KernelWithMemory::run(const Window &part, const ThreadInfo &info) {
    ITensorPack none;
    run_op(none, part, info);
}

void KernelWithMemory::finish_reduction(ITensorPack &tensors) const {
    for (size_t chunk = 1; chunk < _chunks; ++chunk) _kernel.combine(partial(0), partial(chunk));
    _kernel.finish(tensors, partial(0));
}

Window KernelWithMemory::window_of(size_t chunk) const {
    const Chunking &chunking = _kernel.traits().chunking;
    const Window::Dimension &range = _whole[chunking.dimension];
    const auto start_of = [&](size_t index) {
        return index == _chunks ? range.end()
                                : range.start() + static_cast<int>(index * chunking.iterations) * range.step();
    };
    Window window = _whole;
    window.set(chunking.dimension, {start_of(chunk), start_of(chunk + 1), range.step()});
    return window;
}

} // namespace arm_compute
