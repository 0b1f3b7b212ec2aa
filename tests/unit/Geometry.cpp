// Shapes, windows and iterators.
#include "arm_compute/core/Helpers.h"
#include "tests/support/Errors.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using Range = Window::Dimension;

TEST(TensorShape, TrailingOnesLowerTheRank) {
    EXPECT_EQ(TensorShape(3, 1, 1).num_dimensions(), 1U);
    EXPECT_EQ(TensorShape(3)[5], 1U);
    EXPECT_EQ(TensorShape().total_size(), 0U);
    EXPECT_EQ(TensorShape().set(2, 1, false).num_dimensions(), 3U);
    EXPECT_EQ(TensorShape(3, 4).set(1, 0), TensorShape());
    EXPECT_EQ(error_of([] { TensorShape().set(6, 2); }),
              "dimension 6 is out of range: tensors have at most 6 dimensions");
}

TEST(TensorShape, Rearranges) {
    TensorShape shape(2, 3, 4, 5);
    EXPECT_EQ(shape.collapsed_from(1), TensorShape(2, 60));
    EXPECT_EQ(shape.collapsed_from(1).total_size(), 120U);
    EXPECT_EQ(shape.total_size_upper(2), 20U);
    EXPECT_EQ(shape.total_size_lower(2), 6U);
    EXPECT_EQ(index2coords(shape, 11), Coordinates(1, 2, 1, 0));
    EXPECT_EQ(coords2index(shape, {1, 2, 1}), 11);
    permute(shape, {2, 0, 1});
    EXPECT_EQ(shape, TensorShape(4, 2, 3, 5));
    shape.remove_dimension(1);
    shape.shift_right(1);
    EXPECT_EQ(shape, TensorShape(1, 4, 3, 5));
}

TEST(TensorShape, Broadcasts) {
    EXPECT_EQ(TensorShape::broadcast_shape(TensorShape(3), TensorShape(1, 4), TensorShape(3, 1, 2)),
              TensorShape(3, 4, 2));
    EXPECT_EQ(TensorShape::broadcast_shape(TensorShape(3), TensorShape(2)).total_size(), 0U);
}

TEST(Window, CoversARegionInWholeSteps) {
    const Window window = calculate_max_window(TensorShape(10, 7), Steps(4), true, BorderSize(1, 2, 0, 3));
    EXPECT_EQ(window.x(), Range(3, 11, 4));
    EXPECT_EQ(window.y(), Range(1, 7));
    EXPECT_EQ(window.shape(), TensorShape(2, 6));
}

TEST(Window, LowestIdsTakeTheRemainder) {
    const Window window = calculate_max_window(TensorShape(14), Steps(2));
    EXPECT_EQ(window.split_window(0, 0, 3).x(), Range(0, 6, 2));
    EXPECT_EQ(window.split_window(0, 2, 3).x(), Range(10, 14, 2));
}

TEST(Window, CollapsesOnlyWhatIsWhole) {
    const Window full = calculate_max_window(TensorShape(2, 3, 4));
    EXPECT_EQ(full.collapse(full, 1).shape(), TensorShape(2, 12));
    bool has_collapsed = true;
    const Window part = full.split_window(1, 0, 3);
    EXPECT_EQ(part.collapse_if_possible(full, 1, &has_collapsed), part);
    EXPECT_FALSE(has_collapsed);
}

TEST(Window, SlidesMovesAndValidates) {
    Window window = calculate_max_window(TensorShape(2, 3, 4, 5));
    Window slice = window.first_slice_window_2D();
    int slices = 1;
    while (window.slide_window_slice_2D(slice)) ++slices;
    EXPECT_EQ(slices, 20);
    window.shift(0, 1);
    window.scale(0, 2);
    EXPECT_EQ(window.x(), Range(2, 6, 2));
    window.adjust(0, 1, false);
    EXPECT_EQ(error_of([&] { window.validate(); }),
              "Window: dimension 0 must run forwards in whole steps, got [2, 7) with step 2");
}

TEST(Iterator, StepsByItsOwnWindow) {
    const Tensor rows = tensor_of<uint8_t>({1, 2, 3, 4, 5, 6}, {3, 2});
    const Tensor column = tensor_of<uint8_t>({10, 20}, {1, 2});
    Window window = calculate_max_window(*rows.info());
    window.adjust(0, 1, true);
    Iterator a(&rows, window);
    Iterator b(&column, window.broadcast_if_dimension_le_one(*column.info()));
    std::vector<int> sums;
    execute_window_loop(window, [&](const Coordinates &) { sums.push_back(*a.ptr() + *b.ptr()); }, a, b);
    EXPECT_EQ(sums, (std::vector{12, 13, 25, 26}));
    a.reset(1);
    EXPECT_EQ(a.offset(), 1);
}

} // namespace
} // namespace arm_compute::test
