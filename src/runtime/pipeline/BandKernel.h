// Runs a group's stages band by band. Its window counts the bands, so the scheduler spreads them like any other work.
//
// For each band it works back from the rows to be stored to those that every stage must compute. A stage whose output
// another one reads writes to a line buffer, which keeps the rows that the next band needs too. Kernels see a line
// buffer as a whole tensor whose other rows they never touch.
#pragma once

#include "src/runtime/pipeline/Arena.h"

#include <atomic>
#include <chrono>
#include <deque>

namespace arm_compute::pipeline {

/// Nanoseconds, summed over threads.
using Clock = std::atomic<int64_t>;

/// Calls run(), and adds its time to the clock if there is one.
template <typename Run>
void timed(Clock *clock, Run run) {
    if (clock == nullptr) return run();
    const auto start = std::chrono::steady_clock::now();
    run();
    *clock += std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
}

class BandKernel final : public ICPPKernel {
public:
    BandKernel(const Graph &graph, const Group &group, const Arena &arena);

    const char *name() const override { return "BandKernel"; }
    int band_rows() const { return _band_rows; }

    /// Call before each run. `clocks` is null, or has one for each stage. It allocates only for more threads than ever.
    void get_ready(unsigned int threads, Clock *clocks);
    void run(const Window &window, const ThreadInfo &info) override;
    void combine(void *total, const void *next) const override { _members.back().kernel->combine(total, next); }
    void finish(ITensorPack &tensors, const void *total) const override;

private:
    struct Rows {
        int first = 0, end = 0;
        bool empty() const { return end <= first; }
        size_t size() const { return empty() ? 0 : static_cast<size_t>(end - first); }
    };

    struct Line {
        size_t value, writer;
        mutable TensorInfo info;
        size_t row_bytes;
        /// Where its rows are copied to, if the value is stored too.
        ITensor *stored;
        size_t offset = 0;
    };

    struct Member {
        const Stage *stage;
        ICPPKernel *kernel;
        size_t dimension;
        int rows, granule;
        bool is_stored = false, is_buffered = false;
        /// The ids and lines that it reads.
        std::vector<std::pair<int, size_t>> reads{};
        size_t capacity = 0, carried_offset = 0;
    };

    /// A member's part in a band.
    struct Progress {
        Rows needed, computed, held;
    };

    class LineView;

    /// What one thread needs of its own.
    struct Lane {
        std::atomic<bool> is_taken{false};
        std::vector<std::unique_ptr<ITensor>> views;
        std::vector<ITensorPack> packs;
        std::vector<Progress> progress;
    };

    int bands() const { return (_members.back().rows - 1) / _band_rows + 1; }
    static Window window_of(const Member &member, Rows rows);
    /// The rows that a band stores of a member's outputs.
    Rows share_of(const Member &member, int band) const;
    /// Fills in what is needed and computed, given what is held.
    void work_back(int band, std::span<Progress> progress) const;
    /// Makes room for what the bands need, from a cold start, and returns where the line buffers end.
    size_t lay_out(Rows some_bands);
    void choose_band_rows(float cost, size_t kernel_scratch);

    void run_band(int band, Lane &lane, const ThreadInfo &info) const;
    void make_room(size_t member, Lane &lane, uint8_t *scratch) const;
    void store(const Line &line, const ITensor &view, const Window &window) const;

    const Arena &_arena;
    std::vector<Member> _members;
    std::vector<Line> _lines;
    int _band_rows = 0;
    /// Scratch holds what kernels carry between bands, the line buffers, and then each kernel's own.
    size_t _carried_bytes = 0, _kernel_scratch_offset = 0;
    std::deque<Lane> _lanes;
    Clock *_clocks = nullptr;
};

} // namespace arm_compute::pipeline
