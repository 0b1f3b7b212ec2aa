// What the tests of image functions share.
#pragma once

#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "src/core/Text.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Real.h"

#include <deque>

namespace arm_compute::test {

/// An image of noise with random strides, as (channels, width, height).
class Picture : public TestTensor {
public:
    Picture(int columns, int rows, int depth, DataType type, Random &random)
        : TestTensor(random_info(TensorShape(depth, columns, rows), type, random).set_data_layout(DataLayout::NHWC),
                     random),
          width(columns), height(rows), channels(depth) {
        fill_evenly(*this, 0, 255, random);
        if (type == DataType::U8)
            std::generate_n(buffer(), info()->total_size(), [&] { return static_cast<uint8_t>(random()); });
    }

    double at(int x, int y, int c = 0) const { return static_cast<double>(real_at(*this, {c, x, y})); }

    double at(int x, int y, int c, const Border &border) const {
        const auto inside = [&](int position, int extent) {
            while (border.mode == BorderMode::REFLECT && extent > 1 && (position < 0 || position >= extent))
                position = position < 0 ? -position : 2 * extent - 2 - position;
            return std::clamp(position, 0, extent - 1);
        };
        const bool is_outside = inside(x, width) != x || inside(y, height) != y;
        return is_outside && border.mode == BorderMode::CONSTANT ? border.value
                                                                 : at(inside(x, width), inside(y, height), c);
    }

    double between(double x, double y, int c, const Border &border) const {
        const auto left = static_cast<int>(std::floor(x));
        const auto top = static_cast<int>(std::floor(y));
        const auto along = [&](int row) {
            return std::lerp(at(left, row, c, border), at(left + 1, row, c, border), x - left);
        };
        return std::lerp(along(top), along(top + 1), y - top);
    }

    const int width, height, channels;
};

class ImageTest : public EachTarget {
protected:
    int pick(std::initializer_list<int> choices) { return choices.begin()[random() % choices.size()]; }
    /// Below every vector's length, around each, and past two.
    int any_width() { return pick({1, 2, 5, 16, 31, 32, 33, 64, 67, 128, 131}); }
    Border any_border() { return {static_cast<BorderMode>(random() % 4), 77}; }

    Picture &picture(int width, int height, int channels, DataType type = DataType::U8) {
        return _pictures.emplace_back(width, height, channels, type, random);
    }
    Picture &any_picture(DataType type = DataType::U8) {
        const std::array size{any_width(), pick({1, 2, 9}), pick({1, 1, 2, 3, 4})};
        return picture(size[0], size[1], size[2], type);
    }

    /// Runs the last rows on their own too, with the rows that they do not claim to read spoiled. No gap may be
    /// written. That run is on the CPU, so it also shows that a GPU gives the same bits.
    static void check(const Operation &operation, const std::vector<Picture *> &inputs, Picture &output, double most,
                      const std::function<double(int, int, int)> &expected) {
        std::vector<uint8_t> untouched = output.bytes();
        run_operation(operation, {inputs.begin(), inputs.end()}, output);
        double worst = 0;
        for_each_position(output.info()->tensor_shape(), [&](const Coordinates &at) {
            const double error = std::abs(output.at(at[1], at[2], at[0]) - expected(at[1], at[2], at[0]));
            if (!(error <= worst)) worst = std::isnan(error) ? HUGE_VAL : error;
            std::copy_n(output.ptr_to_element(at), output.info()->element_size(), &untouched[output.offset_of(at)]);
        });
        const std::string context = text("operation ", operation.index(), " from ", inputs[0]->info()->data_type(),
                                         inputs[0]->info()->tensor_shape(), " to ", output.info()->tensor_shape());
        EXPECT_LE(worst, most) << context;
        if (target().gpu == nullptr || !std::holds_alternative<op::Warp>(operation))
            run_last_rows_alone(operation, inputs, output);
        EXPECT_TRUE(output.bytes() == untouched) << context;
    }

private:
    static void run_last_rows_alone(const Operation &operation, const std::vector<Picture *> &inputs, Picture &output) {
        Call call{"test", {}, output.info()};
        ITensorPack pack{{ACL_DST, &output}};
        for (Picture *input : inputs) {
            pack.add_tensor(input_id(call.inputs.size()), input);
            call.inputs.push_back(input->info());
        }
        const NEOperator op(operation, call);
        if (!op.kernel()->is_parallelisable()) return;
        Window part = op.kernel()->window();
        part.set(2, {output.height * 2 / 3, output.height});
        for (size_t i = 0; i < inputs.size(); ++i) {
            const Window::Dimension read = op.kernel()->input_window(input_id(i), *inputs[i]->info(), part)[2];
            for_each_position(inputs[i]->info()->tensor_shape(), [&](const Coordinates &at) {
                if (at[2] < read.start() || at[2] >= read.end()) *inputs[i]->ptr_to_element(at) ^= 0x55;
            });
        }
        Scheduler::get().schedule_op(op.kernel(), 2, part, pack);
    }

    std::deque<Picture> _pictures;
};

} // namespace arm_compute::test
