// Runs a photo through every kind of kernel, and writes a sheet of six pictures:
//
//   the photo         its colours graded       the photo transposed
//   its edges         its set bits, counted    stripes by logic
//
// Usage: demo PHOTO OUTPUT.png
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/SubTensor.h"
#include "utils/image/ImageFile.h"

#include <chrono>
#include <cstdio>
#include <deque>
#include <tuple>

using namespace arm_compute;

namespace {

constexpr auto U8 = DataType::U8, S16 = DataType::S16, F16 = DataType::F16, F32 = DataType::F32;
constexpr auto saturate = ConvertPolicy::SATURATE;

/// Owns the tensors, and runs and times one function after another. Pictures have shape (3, width, height).
class Studio {
public:
    /// A tensor that the function which writes it describes.
    Tensor *result(DataType type = DataType::UNKNOWN) {
        _tensors.emplace_back().info()->set_data_type(type);
        return &_tensors.back();
    }

    /// A tensor whose value at each index is value(index).
    template <typename T, typename Value>
    Tensor *table(const TensorShape &shape, Value value) {
        Tensor *tensor = result();
        tensor->allocator()->init(TensorInfo(shape, 1, data_type_of<T>()));
        tensor->allocator()->allocate();
        for (size_t i = 0; i < shape.total_size(); ++i)
            reinterpret_cast<T *>(tensor->buffer())[i] = static_cast<T>(value(i));
        return tensor;
    }

    template <typename T>
    Tensor *scalar(float value) {
        return table<T>(TensorShape(1), [&](size_t /*index*/) { return value; });
    }

    /// A box of a tensor's pixels. Nothing is copied.
    ITensor *region(ITensor *whole, const TensorShape &shape, const Coordinates &corner) {
        return &_regions.emplace_back(whole, shape, corner);
    }

    /// An RGB888 image's memory, with its channels as dimension 0.
    Tensor *channels_of(const ITensor &image) {
        Tensor *view = result();
        view->allocator()->init(
            TensorInfo(TensorShape(3, image.info()->dimension(0), image.info()->dimension(1)), Format::U8));
        view->allocator()->import_memory(image.buffer()).throw_if_error();
        return view;
    }

    /// Configures and runs a function, prints its best time, and returns its output.
    template <typename Function, typename... Inputs, typename... Options>
    ITensor *run(const char *purpose, std::tuple<Inputs...> inputs, ITensor *output, Options... options) {
        Function function;
        std::apply([&](auto *...input) { function.configure(input..., output, options...); }, inputs);
        if (output->buffer() == nullptr) dynamic_cast<Tensor &>(*output).allocator()->allocate();

        std::chrono::duration<double> best = std::chrono::hours(1);
        for (int i = 0; i < 5; ++i) {
            const auto start = std::chrono::steady_clock::now();
            function.run();
            best = std::min<std::chrono::duration<double>>(best, std::chrono::steady_clock::now() - start);
        }
        const double bytes =
            std::apply([&](auto *...input) { return (bytes_of(*output) + ... + bytes_of(*input)); }, inputs);
        std::printf("NE%-24s %-28s %9.1f us %7.1f GB/s\n", Function::name, purpose, best.count() * 1e6,
                    bytes / best.count() / 1e9);
        return output;
    }

private:
    static double bytes_of(const ITensor &tensor) {
        return static_cast<double>(tensor.info()->tensor_shape().total_size() * tensor.info()->element_size());
    }

    std::deque<Tensor> _tensors;
    std::deque<SubTensor> _regions;
};

using std::tuple;

void grade(Studio &studio, ITensor *photo, ITensor *picture) {
    Tensor *gains =
        studio.table<float>(TensorShape(3), [](size_t channel) { return 1.0 + 0.6 * static_cast<double>(channel); });
    ITensor *floats = studio.run<NECast>("U8 to F32", tuple(photo), studio.result(F32), saturate);
    ITensor *cooled = studio.run<NEPixelWiseMultiplication>("a gain for each channel", tuple(floats, gains),
                                                            studio.result(), 1.f, saturate, RoundingPolicy::TO_ZERO);
    ITensor *halves = studio.run<NECast>("F32 to F16", tuple(cooled), studio.result(F16), saturate);
    ITensor *darker = studio.run<NEArithmeticSubtraction>("lower the blacks", tuple(halves, studio.scalar<half>(30)),
                                                          studio.result(), saturate);
    studio.run<NECast>("F16 to U8", tuple(darker), picture, saturate);
}

void edges(Studio &studio, ITensor *photo, ITensor *sheet, const Coordinates &corner) {
    const size_t width = photo->info()->dimension(1);
    const size_t height = photo->info()->dimension(2);
    if (width < 2 || height < 2) return;
    const TensorShape shape(3, width - 1, height - 1);
    const auto shifted = [&](int x, int y) { return studio.region(photo, shape, {0, x, y}); };
    ITensor *across =
        studio.run<NEAbsoluteDifference>("change to the right", tuple(shifted(0, 0), shifted(1, 0)), studio.result());
    ITensor *down =
        studio.run<NEAbsoluteDifference>("change downwards", tuple(shifted(0, 0), shifted(0, 1)), studio.result());
    ITensor *change = studio.run<NEArithmeticAddition>("both changes", tuple(across, down), studio.result(), saturate);
    ITensor *wide = studio.run<NECast>("U8 to S16", tuple(change), studio.result(S16), saturate);
    ITensor *bright = studio.run<NEElementwiseMul>("brighten", tuple(wide, studio.scalar<int16_t>(6)), studio.result());
    studio.run<NECast>("S16 to U8", tuple(bright), studio.region(sheet, shape, corner), saturate);
}

void count_bits(Studio &studio, ITensor *photo, ITensor *picture) {
    ITensor *counts = studio.run<NEPopulationCount>("bits in each value", tuple(photo), studio.result());
    studio.run<NEElementwiseMul>("0 to 8 as brightness", tuple(counts, studio.scalar<uint8_t>(31)), picture);
}

/// Keeps a lattice of stripes, and the bright values between them.
void stripes(Studio &studio, ITensor *photo, ITensor *picture) {
    const size_t width = photo->info()->dimension(1);
    const size_t height = photo->info()->dimension(2);
    const auto gap = [&](size_t index) { return index * 30 / width % 3; };
    Tensor *column_gaps = studio.table<uint8_t>(TensorShape(1, width), gap);
    Tensor *row_gaps = studio.table<uint8_t>(TensorShape(1, 1, height), gap);
    ITensor *panes = studio.run<NELogicalAnd>("a row and a column", tuple(column_gaps, row_gaps), studio.result());
    ITensor *lattice = studio.run<NELogicalNot>("between the panes", tuple(panes), studio.result());
    ITensor *bright = studio.run<NEArithmeticSubtraction>(
        "non-zero where bright", tuple(photo, studio.scalar<uint8_t>(170)), studio.result(U8), saturate);
    ITensor *mask = studio.run<NELogicalOr>("lattice or bright", tuple(lattice, bright), studio.result());
    studio.run<NEElementwiseMul>("apply the mask", tuple(photo, mask), picture);
}

void make_sheet(const char *photo_path, const char *sheet_path) {
    Tensor image = utils::read_image(photo_path);
    const auto width = static_cast<int>(image.info()->dimension(0));
    const auto height = static_cast<int>(image.info()->dimension(1));
    std::printf("%d x %d pixels; instruction set %s; %u thread(s)\n\n", width, height, CPUInfo::get().isa(),
                NEScheduler::get().num_threads());

    Tensor sheet_image;
    sheet_image.allocator()->init(TensorInfo(TensorShape(3 * width, 2 * height), Format::RGB888));
    sheet_image.allocator()->allocate();

    // Each function writes its picture straight into the sheet.
    Studio studio;
    Tensor *photo = studio.channels_of(image);
    Tensor *sheet = studio.channels_of(sheet_image);
    const auto panel = [&](int column, int row) {
        return studio.region(sheet, photo->info()->tensor_shape(), {0, column * width, row * height});
    };
    panel(0, 0)->copy_from(*photo);
    grade(studio, photo, panel(1, 0));
    const int side = std::min(width, height);
    const TensorShape square(side, side);
    ITensor *middle = studio.region(&image, square, {(width - side) / 2, (height - side) / 2});
    studio.run<NETranspose>("the middle square", tuple(middle),
                            studio.region(&sheet_image, square, {2 * width + (width - side) / 2, (height - side) / 2}));
    edges(studio, photo, sheet, {0, 0, height});
    count_bits(studio, photo, panel(1, 1));
    stripes(studio, photo, panel(2, 1));

    utils::write_png(sheet_image, sheet_path);
    std::printf("\nWrote %s\n", sheet_path);
}

} // namespace

int main(int argc, char **argv) {
    try {
        if (argc != 3) throw_error("usage: demo PHOTO OUTPUT.png");
        make_sheet(argv[1], argv[2]);
        return 0;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "demo: %s\n", error.what());
        return 1;
    }
}
