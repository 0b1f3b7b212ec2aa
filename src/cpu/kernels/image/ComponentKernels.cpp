#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"

#include <span>

namespace arm_compute::cpu {
namespace {

/// S32 values, wherever they lie.
struct Integers {
    int32_t at(size_t x, size_t y) const {
        int32_t value = 0;
        std::memcpy(&value, address(x, y), sizeof value);
        return value;
    }
    void set(size_t x, size_t y, int32_t value) const { std::memcpy(address(x, y), &value, sizeof value); }
    uint8_t *address(size_t x, size_t y) const {
        return image.row(static_cast<ptrdiff_t>(y)) + static_cast<ptrdiff_t>(x) * image.pixel_stride;
    }

    Image image;
};

/// Calls visit(first, end) for each run of pixels that are not 0.
template <typename Visit>
void for_each_run(const uint8_t *row, size_t width, Visit visit) {
    for (size_t x = 0; x < width;) {
        for (uint64_t eight = 0; x + 8 <= width && (std::memcpy(&eight, row + x, 8), eight == 0);) x += 8;
        while (x < width && row[x] == 0) ++x;
        const size_t first = x;
        while (x < width && row[x] != 0) ++x;
        if (x > first) visit(first, x);
    }
}

/// Union-find over runs, kept in the labels themselves: a run's first pixel holds one more than the index of its
/// parent's, which is never a later one. A second pass numbers the roots in order.
class LabellingKernel final : public WholeImageKernel {
public:
    LabellingKernel(const op::LabelComponents &labelling, const Call &call)
        : WholeImageKernel(call), _reach(labelling.connectivity == 8 ? 1 : 0) {
        finish_configuring(2);
    }

    const char *name() const override { return "LabelComponents"; }

private:
    struct Run {
        size_t first, end;
    };

    void run_image(const Images &images, Arena &arena) const override {
        const size_t width = images[1].width;
        RowReader reader(loops, images[1], 1, arena);
        const RowWriter writer(loops, images[0], arena);
        std::array runs{arena.take<Run>(width / 2 + 1), arena.take<Run>(width / 2 + 1)};
        auto *line = arena.take<int32_t>(width);
        if (images[0].data == nullptr) return;

        const Integers labels{images[0]};
        const auto id_of = [&](size_t x, size_t y) { return static_cast<int32_t>(y * width + x + 1); };
        const auto parent = [&](int32_t id) {
            return labels.at(static_cast<size_t>(id - 1) % width, static_cast<size_t>(id - 1) / width);
        };
        const auto adopt = [&](int32_t id, int32_t by) {
            labels.set(static_cast<size_t>(id - 1) % width, static_cast<size_t>(id - 1) / width, by);
        };
        const auto root_of = [&](int32_t id) {
            for (int32_t above = parent(id); above != id; above = parent(id))
                adopt(std::exchange(id, parent(above)), parent(above));
            return id;
        };
        std::span<const Run> previous;
        for (size_t y = 0; y < images[1].height; ++y) {
            Run *end_of_runs = runs[y % 2];
            for_each_run(reader[static_cast<int>(y)], width, [&](size_t first, size_t end) {
                *end_of_runs++ = {first, end};
                int32_t root = id_of(first, y);
                labels.set(first, y, root);
                while (!previous.empty() && previous[0].end + _reach <= first) previous = previous.subspan(1);
                for (const Run &touched : previous) {
                    if (touched.first >= end + _reach) break;
                    const int32_t other = root_of(id_of(touched.first, y - 1));
                    adopt(std::max(root, other), std::min(root, other));
                    root = std::min(root, other);
                }
            });
            previous = {runs[y % 2], end_of_runs};
        }

        int32_t count = 0;
        for (size_t y = 0; y < images[1].height; ++y) {
            std::fill_n(line, width, 0);
            for_each_run(reader[static_cast<int>(y)], width, [&](size_t first, size_t end) {
                const int32_t above = labels.at(first, y);
                labels.set(first, y, above == id_of(first, y) ? ++count : parent(above));
                std::fill(line + first, line + end, labels.at(first, y));
            });
            writer.write(static_cast<int>(y), [&](uint8_t *to) { std::memcpy(to, line, width * sizeof(int32_t)); });
        }
    }

    size_t _reach;
};

class MeasuringKernel final : public WholeImageKernel {
public:
    explicit MeasuringKernel(const Call &call) : WholeImageKernel(call) { finish_configuring(1); }

    const char *name() const override { return "MeasureComponents"; }

private:
    enum Column : size_t { Left, Top, Width, Height, Area };

    void run_image(const Images &images, Arena & /*arena*/) const override {
        if (images[0].data == nullptr) return;
        const Integers boxes{images[0]};
        const Integers labels{images[1]};
        for (size_t row = 0; row < boxes.image.height; ++row) {
            for (size_t column = Left; column <= Area; ++column) boxes.set(column, row, 0);
        }
        for (size_t y = 0; y < labels.image.height; ++y) {
            for (size_t x = 0; x < labels.image.width;) {
                const int32_t label = labels.at(x, y);
                const auto first = static_cast<int32_t>(x);
                while (x < labels.image.width && labels.at(x, y) == label) ++x;
                if (label > 0 && std::cmp_less_equal(label, boxes.image.height))
                    add_run(boxes, static_cast<size_t>(label - 1), first, static_cast<int32_t>(x),
                            static_cast<int32_t>(y));
            }
        }
    }

    static void add_run(const Integers &boxes, size_t row, int32_t first, int32_t end, int32_t y) {
        const bool is_new = boxes.at(Area, row) == 0;
        const int32_t left = is_new ? first : std::min(first, boxes.at(Left, row));
        boxes.set(Width, row, std::max(end, boxes.at(Left, row) + boxes.at(Width, row)) - left);
        boxes.set(Left, row, left);
        if (is_new) boxes.set(Top, row, y);
        boxes.set(Height, row, y + 1 - boxes.at(Top, row));
        boxes.set(Area, row, boxes.at(Area, row) + (end - first));
    }
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::LabelComponents> &labelling, const Call &call) {
    return std::make_unique<LabellingKernel>(labelling.operation, call);
}

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::MeasureComponents> & /*measuring*/, const Call &call) {
    return std::make_unique<MeasuringKernel>(call);
}

} // namespace arm_compute::cpu
