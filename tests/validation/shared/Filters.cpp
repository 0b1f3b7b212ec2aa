// The filters and geometry, against their definitions.
#include "tests/support/Values.h"
#include "tests/validation/shared/Pictures.h"

#include <numeric>

namespace arm_compute::test {
namespace {

using enum DataType;
using enum InterpolationPolicy;
using Weights = std::vector<float>;

class Filters : public ImageTest {
protected:
    void check_linear(const Operation &operation, const Border &border, const Weights &row, const Weights &column,
                      double divisor, DataType from, DataType to, double most) {
        Picture &input = any_picture(from);
        check(operation, {&input}, picture(input.width, input.height, input.channels, to), most,
              [&](int x, int y, int c) {
                  double sum = 0;
                  for (int j = 0; j < std::ssize(column); ++j) {
                      for (int i = 0; i < std::ssize(row); ++i)
                          sum += double{row[i]} * column[j] *
                                 input.at(x + i - static_cast<int>(row.size() / 2),
                                          y + j - static_cast<int>(column.size() / 2), c, border);
                  }
                  return to == F32 ? sum / divisor
                                   : std::clamp(most == 0 ? std::floor(sum / divisor + 0.5) : sum / divisor,
                                                to == U8 ? 0. : -32768, to == U8 ? 255. : 32767);
              });
    }
};

TEST_P(Filters, Linear) {
    for (int trial = 0; trial < 12; ++trial) {
        const Border border = any_border();
        for (const Weights &weights : {Weights{1, 2, 1}, {1, 4, 6, 4, 1}, {2, 7, 14, 18, 14, 7, 2}}) {
            const op::GaussianBlur blur{static_cast<int>(weights.size()), 0, border};
            const double divisor = std::pow(std::reduce(weights.begin(), weights.end()), 2);
            check_linear(blur, border, weights, weights, divisor, U8, U8, weights.size() < 7 ? 0 : 0.55);
            if (trial < 3) check_linear(blur, border, weights, weights, divisor, F32, F32, 1e-4);
        }
        const int size = trial == 0 ? 31 : pick({1, 3, 3, 5, 7, 9, 17});
        check_linear(op::BoxBlur{size, border}, border, Weights(size, 1), Weights(size, 1), size * size, U8, U8, 0);
        check_linear(op::Sobel{1, 0, 3, border}, border, {-1, 0, 1}, {1, 2, 1}, 1, U8, S16, 0);
        check_linear(op::Sobel{0, 1, 3, border}, border, {1, 2, 1}, {-1, 0, 1}, 1, U8, S16, 0);
        check_linear(op::Sobel{2, 1, 5, border}, border, {1, 0, -2, 0, 1}, {-1, -2, 0, 2, 1}, 1, U8, S16, 0);
        const DataType type = std::array{U8, S16, F32}[trial % 3];
        check_linear(op::SeparableFilter{{0.5, -1, 0.25}, {2}, border}, border, {0.5, -1, 0.25}, {2}, 1, U8, type, 0);
        check_linear(op::Filter2D{{1, 2, 3, -2, -4, -6, 0.5, 1, 1.5}, 3, border}, border, {1, 2, 3}, {1, -2, 0.5}, 1,
                     U8, type, 0);
    }
}

TEST_P(Filters, Ranks) {
    using Rank = op::RankFilter::Rank;
    for (int trial = 0; trial < 36; ++trial) {
        const auto rank = static_cast<Rank>(trial % 3);
        const int size = rank == Rank::Median ? pick({3, 5}) : pick({1, 3, 5, 7});
        const Border border = any_border();
        Picture &input = any_picture();
        check(op::RankFilter{rank, size, border}, {&input}, picture(input.width, input.height, input.channels), 0,
              [&](int x, int y, int c) {
                  std::vector<double> window(static_cast<size_t>(size) * size);
                  for (int i = 0; i < size * size; ++i)
                      window[i] = input.at(x + i % size - size / 2, y + i / size - size / 2, c, border);
                  std::ranges::sort(window);
                  return window[(window.size() - 1) * static_cast<size_t>(rank) / 2];
              });
    }
}

TEST_P(Filters, HaveTheSameBytesOnAnyNumberOfThreads) {
    const Picture &input = picture(500, 130, 3);
    for (const Operation &operation : {Operation(op::GaussianBlur{7, 2}), {op::Scale{{AREA, BorderMode::REPLICATE}}}}) {
        std::vector<std::vector<uint8_t>> results;
        for (const unsigned int threads : {1, 3}) {
            Scheduler::get().set_num_threads(threads);
            Tensor output = allocated(input.info()->tensor_shape(), U8);
            output.info()->set_data_layout(DataLayout::NHWC);
            run_operation(operation, {&input}, output);
            results.push_back(values_of<uint8_t>(output));
        }
        EXPECT_TRUE(results[0] == results[1]);
    }
}

TEST_P(Filters, LookupAndWeightedSum) {
    for (int trial = 0; trial < 20; ++trial) {
        op::TableLookup lookup{};
        std::ranges::generate(lookup.table, [&] { return static_cast<uint8_t>(random()); });
        Picture &a = any_picture();
        Picture &b = picture(a.width, a.height, a.channels);
        check(op::WeightedSum{0.75, -0.5, 20}, {&a, &b}, picture(a.width, a.height, a.channels), 0,
              [&](int x, int y, int c) {
                  return std::max(std::nearbyint(a.at(x, y, c) * 0.75 - b.at(x, y, c) / 2 + 20), 0.);
              });
        check(lookup, {&a}, b, 0,
              [&](int x, int y, int c) { return lookup.table.at(static_cast<size_t>(a.at(x, y, c))); });
    }
}

TEST_P(Filters, Turns) {
    for (int trial = 0; trial < 48; ++trial) {
        const op::Orient orient{trial % 4, trial % 8 >= 4};
        const int width = any_width(), height = pick({5, 6, 9, 70});
        const bool is_sideways = orient.turns % 2 != 0;
        const TensorShape turned = is_sideways ? TensorShape(height, width) : TensorShape(width, height);
        const Format format = trial < 16 ? Format::U8 : Format::RGB888;
        const TestTensor input(TensorInfo(TensorShape(width, height), format), random);
        TestTensor output(TensorInfo(turned, format), random);
        run_operation(orient, {&input}, output);
        for_each_position(input.info()->tensor_shape(), [&](const Coordinates &from) {
            int x = from.x(), y = from.y();
            for (int turn = 0; turn < orient.turns; ++turn)
                x = (turn % 2 == 0 ? height : width) - 1 - std::exchange(y, x);
            if (orient.mirror) x = static_cast<int>(turned[0]) - 1 - x;
            ASSERT_EQ(
                std::memcmp(input.ptr_to_element(from), output.ptr_to_element({x, y}), input.info()->element_size()), 0)
                << trial;
        });
    }
}

TEST_P(Filters, Scaling) {
    for (int trial = 0; trial < 90; ++trial) {
        const DataType type = std::array{U8, U8, U8, S16, F16, F32}[trial / 3 % 6];
        const auto how = static_cast<InterpolationPolicy>(trial % 3);
        const Border border = any_border();
        const bool is_centred = random() % 3 != 0;
        Picture &input = any_picture(type);
        const int width = any_width();
        Picture &output = picture(width, pick({1, 4, 11}), input.channels, type);
        const ScaleKernelInfo info(how, border.mode, border.value,
                                   is_centred ? SamplingPolicy::CENTER : SamplingPolicy::TOP_LEFT);
        check(op::Scale{info}, {&input}, output,
              how == NEAREST_NEIGHBOR ? 0
              : type == F32           ? 1e-3
                                      : 0.55,
              [&](int x, int y, int c) {
                  const double half = is_centred ? 0.5 : 0;
                  const double across = (x + half) * input.width / output.width;
                  const double down = (y + half) * input.height / output.height;
                  if (how == NEAREST_NEIGHBOR) return input.at(static_cast<int>(across), static_cast<int>(down), c);
                  if (how == BILINEAR) return input.between(across - half, down - half, c, border);
                  const auto share = [](int to, int from, int in, int out) {
                      return std::max(std::min((to + 1) * in, (from + 1) * out) - std::max(to * in, from * out), 0) /
                             double(in);
                  };
                  double mean = 0;
                  for (int j = 0; j < input.height; ++j) {
                      for (int i = x * input.width / output.width;
                           i < input.width && i * output.width < (x + 1) * input.width; ++i)
                          mean += share(x, i, input.width, output.width) * share(y, j, input.height, output.height) *
                                  input.at(i, j, c);
                  }
                  return mean;
              });
    }
}

TEST_P(Filters, ScalingKnownAnswers) {
    const auto scaled = [](const std::vector<uint8_t> &values, size_t width, const ScaleKernelInfo &info) {
        const Tensor input = tensor_of(values);
        Tensor output = allocated(TensorShape(width), U8);
        AnyScale scale;
        scale.configure(&input, &output, info);
        scale.run();
        return values_of<uint8_t>(output);
    };
    using Bytes = std::vector<uint8_t>;
    EXPECT_EQ(scaled({0, 1, 2, 3, 4, 5, 6}, 3, {NEAREST_NEIGHBOR, BorderMode::UNDEFINED}), (Bytes{1, 3, 5}));
    EXPECT_EQ(scaled({0, 100}, 4, {BILINEAR, BorderMode::UNDEFINED}), (Bytes{0, 25, 75, 100}));
    EXPECT_EQ(scaled({0, 90}, 4, {BILINEAR, BorderMode::REPLICATE, {}, SamplingPolicy::TOP_LEFT, false, true}),
              (Bytes{0, 30, 60, 90}));
}

TEST_P(Filters, Warps) {
    for (int trial = 0; trial < 40; ++trial) {
        const Border border = any_border();
        const int width = any_width();
        Picture &input = picture(width, 30, 1 + trial % 4);
        const double tilt = trial % 3 == 0 ? 1e-3 : 0;
        // A turn and a shift, whose inverse is written out below.
        const op::Warp warp{{0.8, -0.6, 3, 0.6, 0.8, -2, 0.8 * tilt, -0.6 * tilt, 1 + 3 * tilt}, BILINEAR, border};
        check(warp, {&input}, picture(any_width(), 6, input.channels), 0.56, [&](int x, int y, int c) {
            const double u = x / (1 - tilt * x) - 3;
            const double v = y / (1 - tilt * x) + 2;
            return input.between(0.8 * u + 0.6 * v, 0.8 * v - 0.6 * u, c, border);
        });
    }
}

MUNTIN_FOR_EACH_TARGET(Filters);

} // namespace
} // namespace arm_compute::test
