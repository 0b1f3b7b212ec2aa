// Infos, memory, views and values.
#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/core/PixelValue.h"
#include "arm_compute/runtime/SubTensor.h"
#include "src/core/Overlap.h"
#include "tests/support/Errors.h"
#include "tests/support/TestTensor.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace arm_compute::test {
namespace {

TEST(TensorInfo, PadsDimensionsZeroAndOne) {
    TensorInfo info(TensorShape(3, 2, 2), Format::RGB888);
    EXPECT_EQ(info.strides_in_bytes(), Strides(3, 9, 18));
    EXPECT_TRUE(info.extend_padding({1, 2, 3, 4}));
    EXPECT_FALSE(info.extend_padding(PaddingSize(1)));
    EXPECT_EQ(info.strides_in_bytes(), Strides(3, 27, 162));
    EXPECT_EQ(info.offset_element_in_bytes({1, 0, 1}), 27 + 12 + 3 + 162);
    EXPECT_EQ(info.total_size(), 324U);
    EXPECT_EQ(info.dimension(DataLayoutDimension::CHANNEL), 2U);
}

TEST(TensorInfo, RefusesWhatCannotBeAddressed) {
    TensorInfo info(TensorShape(4), Format::U8);
    EXPECT_EQ(error_of([&] { info.set_tensor_shape(TensorShape(1U << 31)); }),
              "TensorInfo: every extent must be below 2^31, got (2147483648)");
    EXPECT_NE(error_of([&] { info.set_tensor_shape({1 << 30, 1 << 30, 1 << 30}); }).find("overflows"),
              std::string::npos);
    EXPECT_EQ(
        error_of([&] { info.init({3, 2}, Format::U8, {1, 8}, 0, 10); }),
        "TensorInfo: shape (3, 2) with strides (1, 8) must lie within the buffer's 10 bytes, but covers bytes 0 to 10");
    EXPECT_THROW(info.init({3, 2}, Format::U8, {1, -8}, 7, 100), std::runtime_error);
    EXPECT_EQ(info.tensor_shape(), TensorShape(4));
}

TEST(TensorInfo, OnlyAnEmptyOneIsFilledIn) {
    TensorInfo info;
    EXPECT_TRUE(auto_init_if_empty(info, TensorInfo({2, 3}, 1, DataType::QASYMM8, QuantizationInfo(0.5f, 3))));
    EXPECT_FALSE(auto_init_if_empty(info, {4}, 1, DataType::F32));
    EXPECT_EQ(info.total_size(), 6U);
    EXPECT_EQ(info.quantization_info(), QuantizationInfo(0.5f, 3));
}

TEST(Tensor, AllocatesZeroedAndAligned) {
    Tensor tensor = allocated({5, 3}, DataType::F32);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(tensor.buffer()) % 64, 0U);
    EXPECT_EQ(values_of<float>(tensor), std::vector<float>(15));
    EXPECT_THROW(tensor.info()->auto_padding(), std::runtime_error);
    tensor.info()->set_data_type(DataType::F64);
    EXPECT_EQ(error_of([&] { tensor.buffer(); }),
              "Tensor: its description needs 120 bytes, but its memory has 60; allocate or import again");
    tensor.allocator()->free();
    EXPECT_TRUE(tensor.info()->is_resizable());
    EXPECT_EQ(tensor.buffer(), nullptr);
}

TEST(Tensor, ImportsOnlyWithTheAlignmentAskedFor) {
    alignas(16) std::array<uint8_t, 32> memory{};
    Tensor tensor;
    tensor.allocator()->init(TensorInfo(4, 4, Format::U8), 16);
    EXPECT_EQ(tensor.allocator()->import_memory(nullptr).error_description(),
              "TensorAllocator::import_memory: memory must not be null");
    EXPECT_FALSE(tensor.allocator()->import_memory(&memory[1]));
    EXPECT_TRUE(tensor.allocator()->import_memory(&memory[16]));
    EXPECT_EQ(tensor.buffer(), &memory[16]);
}

TEST(Tensor, KeepsItsAllocationWhileItImportsPartsOfIt) {
    Tensor tensor = tensor_of<uint8_t>({1, 2, 3, 4});
    uint8_t *start = tensor.buffer();
    tensor.allocator()->init(TensorInfo(2, 1, Format::U8));
    ASSERT_TRUE(tensor.allocator()->import_memory(start + 2));
    ASSERT_TRUE(tensor.allocator()->import_memory(start));
    EXPECT_EQ(values_of<uint8_t>(tensor), (std::vector<uint8_t>{1, 2}));
}

TEST(Tensor, CannotOutgrowImportedMemoryOrLoseItsStrides) {
    std::array<uint8_t, 10> memory{};
    Tensor tensor;
    tensor.allocator()->info().init({2, 2}, Format::U8, {1, 8}, 0, 10);
    EXPECT_EQ(error_of([&] { tensor.info()->auto_padding(); }),
              "TensorInfo: padding cannot be added to strides that the caller gave");
    ASSERT_TRUE(tensor.allocator()->import_memory(memory.data()));
    tensor.info()->set_tensor_shape({4, 4});
    EXPECT_THROW(tensor.buffer(), std::runtime_error);
}

TEST(TensorInfo, CountsAnExtentPastTheRank) {
    TensorShape shape(2, 3, 4);
    shape.remove(1);
    shape[2] = 2;
    EXPECT_EQ(TensorInfo(shape, Format::U8).strides_in_bytes(), Strides(1, 2, 8));
}

TEST(Tensor, SharesPartOfAnotherAndPrints) {
    Tensor part;
    {
        Tensor whole = tensor_of<int8_t>({1, 2, 3, 4, -5, 6}, {3, 2});
        TensorInfo info({2, 2}, 1, DataType::S8);
        part.allocator()->init(*whole.allocator(), {1, 0}, info);
    }
    std::ostringstream printed;
    part.print(printed);
    EXPECT_EQ(printed.str(), "2 3\n-5 6\n");
}

TEST(SubTensor, FollowsItsParent) {
    Tensor parent;
    parent.allocator()->init(TensorInfo(4, 3, Format::U8));
    SubTensor part(&parent, {2, 2}, {1, 1});
    part.info()->set_quantization_info(0.5f);
    parent.info()->set_data_layout(DataLayout::NHWC).extend_padding({0, 1, 0, 0});
    parent.allocator()->allocate();
    EXPECT_EQ(part.info()->quantization_info(), 0.5f);
    EXPECT_EQ(part.info()->data_layout(), DataLayout::NHWC);
    EXPECT_FALSE(part.info()->is_resizable());
    part.copy_from(tensor_of<uint8_t>({1, 2, 3, 4}, {2, 2}));
    EXPECT_EQ(values_of<uint8_t>(parent), (std::vector<uint8_t>{0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 3, 4, 0, 0}));
    EXPECT_EQ(error_of([&] { SubTensor(&parent, {2, 2}, {3, 0}); }),
              "SubTensor: shape (2, 2) at (3, 0) must lie within the parent's (4, 3)");
}

TEST(Overlap, AgreesWithListingEveryByte) {
    Random random(1);
    std::array<uint8_t, 4096> memory{};
    const auto bytes_of = [](const TensorInfo &info, size_t start) {
        std::set<size_t> bytes;
        for_each_position(info.tensor_shape(), [&](const Coordinates &position) {
            for (size_t i = 0; i < info.element_size(); ++i)
                bytes.insert(start + info.offset_element_in_bytes(position) + i);
        });
        return bytes;
    };
    const auto any_info = [&] {
        return spaced_info({1 + random() % 3, 1 + random() % 3, 2}, DataType::U8, 1 + random() % 2, Spacing::Scrambled,
                           random);
    };
    for (int trial = 0; trial < 2000; ++trial) {
        const TensorInfo a = any_info();
        const TensorInfo b = any_info();
        const size_t start = random() % 40;
        const std::set<size_t> taken = bytes_of(a, 20);
        const bool share = std::ranges::any_of(bytes_of(b, start), [&](size_t byte) { return taken.contains(byte); });
        ASSERT_EQ(may_overlap(a, &memory[20 + a.offset_first_element_in_bytes()], b,
                              &memory[start + b.offset_first_element_in_bytes()]),
                  share);
    }
}

TEST(ITensorPack, KeepsConstTensorsConst) {
    Tensor a;
    const Tensor b;
    ITensorPack pack{{ACL_SRC, &b}, {ACL_DST, &a}};
    EXPECT_EQ(pack.get_tensor(ACL_SRC), nullptr);
    EXPECT_EQ(pack.get_const_tensor(ACL_DST), &a);
    pack.add_tensor(ACL_SRC, &a);
    pack.remove_tensor(ACL_DST);
    EXPECT_EQ(pack.size(), 1U);
    EXPECT_EQ(pack.get_tensor(ACL_SRC), &a);
}

TEST(PixelValue, ConvertsToTheTypeAskedFor) {
    EXPECT_EQ(PixelValue(1).get<float>(), 1.f);
    EXPECT_EQ(PixelValue(300.f).get<uint8_t>(), 255);
    EXPECT_EQ(PixelValue().get<double>(), 0);
    EXPECT_EQ(PixelValue(2., DataType::QASYMM8, QuantizationInfo(0.5f, 3)).value.u8, 7);
}

TEST(Quantization, RoundsTiesToEvenAndSaturates) {
    const QuantizationInfo unit(1.f);
    EXPECT_EQ(quantize_qasymm8_signed(0.5f, unit), 0);
    EXPECT_EQ(quantize_qasymm8_signed(2.5f, unit), 2);
    EXPECT_EQ(quantize_qasymm8_signed(2.5f, unit, RoundingPolicy::TO_NEAREST_UP), 3);
    EXPECT_EQ(quantize_qasymm8_signed(-0.7f, unit), -1);
    EXPECT_EQ(quantize_qasymm8_signed(200, unit), 127);
    EXPECT_EQ(dequantize_qasymm8(7, QuantizationInfo(0.5f, 3)), 2);
    EXPECT_EQ(unit, QuantizationInfo(1.f, 0));
}

} // namespace
} // namespace arm_compute::test
