#include "tests/unit/FileTest.h"
#include "utils/Utils.h"

namespace arm_compute::test {
namespace {

using namespace std::string_literals;

std::string npy(const std::string &dictionary, const std::string &values = "") {
    return "\x93NUMPY\1\0"s + static_cast<char>(dictionary.size()) + '\0' + dictionary + values;
}

std::string dictionary(const std::string &descr, const std::string &shape, const std::string &fortran = "False") {
    return "{'descr': '" + descr + "', 'fortran_order': " + fortran + ", 'shape': " + shape + ", }";
}

class NpyFile : public FileTest {
protected:
    Tensor load(const std::string &file, DataType type = DataType::U8) {
        loader.open(holding(file));
        Tensor tensor;
        loader.init_tensor(tensor, type);
        tensor.allocator()->allocate();
        loader.fill_tensor(tensor);
        return tensor;
    }

    std::string refusal(const std::string &file) {
        return cause_of([&] { load(file); });
    }

    utils::NPYLoader loader;
};

TEST_F(NpyFile, EitherOrderIsTheSameArray) {
    for (const bool is_fortran : {false, true}) {
        std::string header = dictionary("|u1", "(2, 3)", is_fortran ? "True" : "False");
        header.resize(117, ' ');
        const std::string file = npy(header + '\n', is_fortran ? "adbecf" : "abcdef");
        const Tensor tensor = load(file);
        EXPECT_EQ(loader.is_fortran(), is_fortran);
        EXPECT_EQ(tensor.info()->tensor_shape(), TensorShape(3, 2));
        EXPECT_EQ(std::string(tensor.buffer(), tensor.buffer() + 6), "abcdef");
        utils::save_to_npy(tensor, path, is_fortran);
        EXPECT_EQ(contents(), file);
    }
}

TEST_F(NpyFile, EveryTypeAndRankRoundTrips) {
    using enum DataType;
    for (const DataType type : {U8, S8, U16, S16, U32, S32, U64, S64, F16, F32, F64, QASYMM8, QSYMM16}) {
        for (const TensorShape &shape : {TensorShape(1), {7}, {1, 5}, {4, 1, 3}, {2, 3, 2, 3, 1, 2}}) {
            Tensor tensor = allocated(shape, type);
            utils::fill_random_tensor(tensor, 0, 127);
            for (const bool is_fortran : {false, true}) {
                utils::save_to_npy(tensor, path, is_fortran);
                const Tensor loaded = load(contents(), type);
                ASSERT_EQ(loaded.info()->tensor_shape(), shape);
                ASSERT_EQ(values_of<uint8_t>(loaded), values_of<uint8_t>(tensor));
            }
        }
    }
}

TEST_F(NpyFile, ChannelsAreTheLastAxis) {
    Tensor image;
    image.allocator()->info().init_auto_padding({2, 2}, Format::RGB888);
    image.allocator()->allocate();
    loader.open(holding(npy(dictionary("|u1", "(2, 2, 3)"), "abcdefghijkl")));
    loader.fill_tensor(image);
    EXPECT_EQ(image.ptr_to_element({1, 1})[2], 'l');
    utils::save_to_npy(image, path, true);
    EXPECT_NE(contents().find("(2, 2, 3)"), std::string::npos);
    EXPECT_TRUE(contents().ends_with("agdjbhekcifl"));
}

TEST_F(NpyFile, OtherWritersHeadersAreRead) {
    const auto first = [&](const std::string &file) { return values_of<uint16_t>(load(file, DataType::U16)).at(0); };
    EXPECT_EQ(first(npy(dictionary(">u2", "(1,)"), "\1\2")), 0x102);
    EXPECT_EQ(first(npy(dictionary("<u2", "()"), "\1\2")), 0x201);
    EXPECT_EQ(first(npy(R"({"shape":(1L,1L),"descr":"=u2","fortran_order":True})", "\1\2")), 0x201);
    std::string version_2 = npy(dictionary("<u2", "(1,)"), "\1\2").insert(10, 2, '\0');
    version_2[6] = 2;
    EXPECT_EQ(first(version_2), 0x201);
    EXPECT_EQ(load(npy(dictionary("|b1", "(1,)"), "\1")).buffer()[0], 1);
}

TEST_F(NpyFile, BadFilesAreRefusedWithTheCause) {
    EXPECT_EQ(refusal("1,2,3"), "not a .npy file");
    EXPECT_EQ(refusal("PK\3\4"), "a zip or .npz archive, not a .npy file; unzip it first");
    EXPECT_EQ(refusal(npy("{'descr': [('x', '<f4')]}")), "structured arrays are not supported");
    EXPECT_EQ(refusal(npy("{'descr': '|u1'}")), "damaged .npy header: expected descr, fortran_order and shape");
    EXPECT_EQ(refusal(npy(dictionary("<c8", "(1,)"))),
              "the dtype must be bool, an integer or a float of up to 64 bits, got '<c8'");
    EXPECT_EQ(refusal(npy(dictionary("|u1", "(-1,)"))), "damaged .npy header: expected an extent");
    EXPECT_EQ(refusal(npy(dictionary("|u1", "(0, 3)"))), "an extent must be at least 1 and below 2^31, got 0");
    EXPECT_EQ(refusal(npy(dictionary("|u1", "(4294967297,)"))),
              "an extent must be at least 1 and below 2^31, got 4294967297");
    EXPECT_EQ(refusal(npy(dictionary("|u1", "(2,2,2,2,2,2,2)"))), "an array may have at most 6 dimensions");
    EXPECT_EQ(refusal(npy(dictionary("|u1", "(40000, 50000)"))),
              "truncated .npy: its values need 2000000000 bytes, got 0");
    EXPECT_NE(refusal(npy(dictionary("<f8", "(2000000000, 2000000000, 9)"))).find("overflow"), std::string::npos);
    EXPECT_FALSE(loader.is_open());

    const std::string file = npy(dictionary("|u1", "(2, 3)"), "abcdef");
    for (size_t size = 6; size < file.size(); ++size)
        ASSERT_TRUE(refusal(file.substr(0, size)).starts_with("truncated .npy: ")) << size;
}

TEST_F(NpyFile, TheTensorMustMatch) {
    Tensor tensor = allocated({2, 3}, DataType::U8);
    EXPECT_EQ(error_of([&] { loader.fill_tensor(tensor); }), "NPYLoader: no file is open");
    EXPECT_EQ(cause_of([&] { load(npy(dictionary("|u1", "(2, 3)"), "abcdef"), DataType::F32); }),
              "it holds U8, but the tensor is F32; convert the array with astype()");
    EXPECT_EQ(cause_of([&] { loader.fill_tensor(tensor); }),
              "the tensor must have the shape (3, 2), which is the array's reversed, got (2, 3)");
    EXPECT_EQ(cause_of([&] { utils::save_to_npy(Tensor(), path); }),
              "the tensor has no shape or no type; initialise it first");
}

} // namespace
} // namespace arm_compute::test
