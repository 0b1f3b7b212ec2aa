// Statistics, edges, components and matching, against plain loops.
#include "tests/support/Values.h"
#include "tests/validation/shared/Pictures.h"

#include <bit>

namespace arm_compute::test {
namespace {

using enum DataType;
using Grid = std::vector<std::vector<int>>;

/// Gives `label` to everything that is joined to a pixel by pixels that hold `open`.
void flood(Grid &grid, int x, int y, int open, int label, int connectivity) {
    grid[y][x] = label;
    for (std::vector<std::pair<int, int>> waiting{{x, y}}; !waiting.empty();) {
        std::tie(x, y) = waiting.back();
        waiting.pop_back();
        for (int i = 0; i < 9; ++i) {
            const int u = x + i % 3 - 1, v = y + i / 3 - 1;
            if (u < 0 || v < 0 || v == std::ssize(grid) || u == std::ssize(grid[0]) || grid[v][u] != open ||
                (connectivity == 4 && i % 2 == 0))
                continue;
            grid[v][u] = label;
            waiting.emplace_back(u, v);
        }
    }
}

class Analysis : public ImageTest {};

TEST_P(Analysis, Integral) {
    for (int trial = 0; trial < 20; ++trial) {
        Picture &gray = picture(any_width(), 3, 1);
        Picture &sums = picture(gray.width + 1, 4, 1, S32);
        check(op::Integral{}, {&gray}, sums, 0, [&](int x, int y, int /*c*/) {
            return x == 0 || y == 0
                       ? 0
                       : gray.at(x - 1, y - 1) + sums.at(x - 1, y) + sums.at(x, y - 1) - sums.at(x - 1, y - 1);
        });
    }
}

TEST_P(Analysis, Histogram) {
    for (int trial = 0; trial < 12; ++trial) {
        const Picture &input = trial == 0 ? picture(301, 300, 3) : any_picture();
        std::vector<uint32_t> expected(size_t{256} * input.channels);
        for_each_position(input.info()->tensor_shape(),
                          [&](const Coordinates &at) { ++expected[at[0] * 256 + *input.ptr_to_element(at)]; });
        Tensor counts = allocated({256, input.channels}, U32);
        run_operation(op::Histogram{}, {&input}, counts);
        EXPECT_EQ(values_of<uint32_t>(counts), expected);
    }
}

TEST_P(Analysis, Canny) {
    for (int trial = 0; trial < 12; ++trial) {
        const Picture &input = picture(any_width(), trial == 0 ? 200 : 14, 1);
        const auto slope = [&](int x, int y, int across, int down) {
            double sum = 0;
            for (const int side : {-1, 0, 0, 1}) {
                for (const int sign : {-1, 1})
                    sum += sign * input.at(x + sign * across + side * down, y + sign * down + side * across, 0,
                                           BorderMode::REPLICATE);
            }
            return sum;
        };
        const auto magnitude = [&](int x, int y) {
            return x < 0 || y < 0 || x == input.width || y == input.height
                       ? 0
                       : std::abs(slope(x, y, 1, 0)) + std::abs(slope(x, y, 0, 1));
        };
        constexpr int weak = 1;
        Grid edges(input.height, std::vector<int>(input.width));
        const auto for_each_pixel = [&](const auto &visit) {
            for_each_position({input.width, input.height}, [&](const Coordinates &at) { visit(at.x(), at.y()); });
        };
        for_each_pixel([&](int x, int y) {
            const double dx = slope(x, y, 1, 0), dy = slope(x, y, 0, 1), own = magnitude(x, y);
            const double steepness = std::abs(dy / dx);
            const int down = steepness < 13573. / 32768 ? 0 : 1;
            const int across = steepness > 2 + 13573. / 32768 ? 0 : down != 0 && dx * dy < 0 ? -1 : 1;
            const bool is_ridge = own > magnitude(x - across, y - down) &&
                                  own + (across * down == 0 ? 1 : 0) > magnitude(x + across, y + down);
            edges[y][x] = is_ridge && own > 300 ? weak : 0;
        });
        for_each_pixel([&](int x, int y) {
            if (edges[y][x] == weak && magnitude(x, y) > 800) flood(edges, x, y, weak, 255, 8);
        });
        Picture &output = picture(input.width, input.height, 1);
        NECanny canny;
        canny.configure(&input, &output, 300, 800);
        canny.run();
        for_each_pixel([&](int x, int y) { ASSERT_EQ(output.at(x, y), edges[y][x] == 255 ? 255 : 0) << trial; });
    }
}

TEST_P(Analysis, ConnectedComponents) {
    for (int trial = 0; trial < 16; ++trial) {
        const int connectivity = trial % 2 == 0 ? 4 : 8;
        Picture &input = picture(any_width(), 15, 1);
        Grid expected(input.height, std::vector<int>(input.width));
        const TensorShape size(input.width, input.height);
        for_each_position(size, [&](const Coordinates &at) {
            uint8_t &pixel = *input.ptr_to_element({0, at.x(), at.y()});
            if (pixel < 16 * trial) pixel = 0;
            expected[at.y()][at.x()] = pixel != 0 ? -1 : 0;
        });
        Picture &labels = picture(input.width, input.height, 1, S32);
        Tensor boxes = allocated({5, 3}, S32);
        NEConnectedComponents components;
        components.configure(&input, &labels, &boxes, connectivity);
        components.run();
        int count = 0;
        std::array<int, 3> areas{};
        for_each_position(size, [&](const Coordinates &at) {
            const int &label = expected[at.y()][at.x()];
            if (label < 0) flood(expected, at.x(), at.y(), -1, ++count, connectivity);
            if (label > 0 && label <= 3) ++areas[label - 1];
            ASSERT_EQ(labels.at(at.x(), at.y()), label);
        });
        EXPECT_EQ(components.count(), static_cast<size_t>(count));
        for (size_t i = 0; i < areas.size(); ++i) EXPECT_EQ(values_of<int>(boxes)[5 * i + 4], areas[i]);
    }
}

TEST_P(Analysis, HammingMatch) {
    for (const auto &[length, count] : {std::pair(1, 140), {32, 131}, {33, 2}}) {
        const TestTensor query(random_info({length, 131}, U8, random), random);
        const TestTensor train(random_info({length, count}, U8, random), random);
        TestTensor matches(random_info({2, 131, 2}, S32, random), random);
        run_operation(op::HammingMatch{}, {&query, &train}, matches);
        for (int q = 0; q < 131; ++q) {
            std::vector<std::pair<int, int>> nearest;
            for (int t = 0; t < count; ++t) {
                int distance = 0;
                for (int i = 0; i < length; ++i)
                    distance += std::popcount(
                        static_cast<uint8_t>(*query.ptr_to_element({i, q}) ^ *train.ptr_to_element({i, t})));
                nearest.emplace_back(distance, t);
            }
            std::ranges::sort(nearest);
            for (const int rank : {0, 1}) {
                ASSERT_EQ(real_at(matches, {rank, q, 0}), nearest[rank].second);
                ASSERT_EQ(real_at(matches, {rank, q, 1}), nearest[rank].first);
            }
        }
    }
}

MUNTIN_FOR_EACH_TARGET(Analysis);

} // namespace
} // namespace arm_compute::test
