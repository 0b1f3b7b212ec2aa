// Runs a photo through every kind of kernel, and writes a sheet of six pictures:
//
//   the photo         its colours graded       the photo transposed
//   its edges         its set bits, counted    stripes by logic
//
// Usage: gallery [--target cpu|opencl|cuda] PHOTO OUTPUT.png
#include "utils/Targets.h"
#include "utils/image/ImageFile.h"

#include <cstdio>
#include <deque>
#include <tuple>

using namespace arm_compute;

namespace {

using std::tuple;

constexpr auto U8 = DataType::U8, S16 = DataType::S16, F16 = DataType::F16, F32 = DataType::F32;
constexpr auto saturate = ConvertPolicy::SATURATE;

/// An RGB888 image's memory, with its channels as dimension 0.
Tensor channels_of(const ITensor &image) {
    Tensor view;
    view.allocator()->init(
        TensorInfo(TensorShape(3, image.info()->dimension(0), image.info()->dimension(1)), Format::U8));
    view.allocator()->import_memory(image.buffer()).throw_if_error();
    return view;
}

/// Owns the tensors, and runs and times one function after another. Pictures have shape (3, width, height).
template <typename Target>
class Studio {
public:
    /// Each function writes its picture straight into the sheet.
    void fill(Tensor host_sheet, const Tensor &host_photo) {
        View *photo = copy_of(host_photo);
        View *sheet = copy_of(host_sheet);
        const TensorShape &shape = photo->info()->tensor_shape();
        const auto width = static_cast<int>(shape[1]);
        const auto height = static_cast<int>(shape[2]);
        const auto panel = [&](int column, int row) { return region(sheet, shape, {0, column * width, row * height}); };
        run<Copy>("the photo", tuple(photo), panel(0, 0));
        grade(photo, panel(1, 0));
        const int side = std::min(width, height);
        const auto middle = [&](View *of, int column) {
            return region(of, TensorShape(3, side, side),
                          {0, column * width + (width - side) / 2, (height - side) / 2});
        };
        run<Permute>("the middle square", tuple(middle(photo, 0)), middle(sheet, 2), PermutationVector(0, 2, 1));
        edges(photo, sheet, {0, 0, height});
        count_bits(photo, panel(1, 1));
        stripes(photo, panel(2, 1));
        host_sheet.copy_from(*sheet);
    }

private:
    using Backend = typename Target::Backend;
    using View = typename Backend::Tensor;

// Cast is NECast, CLCast or CUDACast, and so on.
#define MUNTIN_BACKEND Backend
#define MUNTIN_NAMED(name) name
#include "arm_compute/runtime/functions/Names.inc"

    void grade(View *photo, View *picture) {
        View *gains =
            table<float>(TensorShape(3), [](size_t channel) { return 1.0 + 0.6 * static_cast<double>(channel); });
        View *floats = run<Cast>("U8 to F32", tuple(photo), result(F32), saturate);
        View *cooled = run<PixelWiseMultiplication>("a gain for each channel", tuple(floats, gains), result(), 1.f,
                                                    saturate, RoundingPolicy::TO_ZERO);
        View *halves = run<Cast>("F32 to F16", tuple(cooled), result(F16), saturate);
        View *darker =
            run<ArithmeticSubtraction>("lower the blacks", tuple(halves, scalar<half>(30)), result(), saturate);
        run<Cast>("F16 to U8", tuple(darker), picture, saturate);
    }

    void edges(View *photo, View *sheet, const Coordinates &corner) {
        const size_t width = photo->info()->dimension(1);
        const size_t height = photo->info()->dimension(2);
        if (width < 2 || height < 2) return;
        const TensorShape shape(3, width - 1, height - 1);
        const auto shifted = [&](int x, int y) { return region(photo, shape, {0, x, y}); };
        View *across = run<AbsoluteDifference>("change to the right", tuple(shifted(0, 0), shifted(1, 0)), result());
        View *down = run<AbsoluteDifference>("change downwards", tuple(shifted(0, 0), shifted(0, 1)), result());
        View *change = run<ArithmeticAddition>("both changes", tuple(across, down), result(), saturate);
        View *wide = run<Cast>("U8 to S16", tuple(change), result(S16), saturate);
        View *bright = run<ElementwiseMul>("brighten", tuple(wide, scalar<int16_t>(6)), result());
        run<Cast>("S16 to U8", tuple(bright), region(sheet, shape, corner), saturate);
    }

    void count_bits(View *photo, View *picture) {
        View *counts = run<PopulationCount>("bits in each value", tuple(photo), result());
        run<ElementwiseMul>("0 to 8 as brightness", tuple(counts, scalar<uint8_t>(31)), picture);
    }

    /// Keeps a lattice of stripes, and the bright values between them.
    void stripes(View *photo, View *picture) {
        const size_t width = photo->info()->dimension(1);
        const size_t height = photo->info()->dimension(2);
        const auto gap = [&](size_t index) { return index * 30 / width % 3; };
        View *column_gaps = table<uint8_t>(TensorShape(1, width), gap);
        View *row_gaps = table<uint8_t>(TensorShape(1, 1, height), gap);
        View *panes = run<LogicalAnd>("a row and a column", tuple(column_gaps, row_gaps), result());
        View *lattice = run<LogicalNot>("between the panes", tuple(panes), result());
        View *bright = run<ArithmeticSubtraction>("non-zero where bright", tuple(photo, scalar<uint8_t>(170)),
                                                  result(U8), saturate);
        View *mask = run<LogicalOr>("lattice or bright", tuple(lattice, bright), result());
        run<ElementwiseMul>("apply the mask", tuple(photo, mask), picture);
    }

    /// A tensor that the function which writes it describes.
    typename Target::Tensor *result(DataType type = DataType::UNKNOWN) {
        _tensors.emplace_back().info()->set_data_type(type);
        return &_tensors.back();
    }

    View *copy_of(const Tensor &on_host) {
        auto *tensor = result();
        tensor->allocator()->init(*on_host.info());
        tensor->allocator()->allocate();
        tensor->copy_from(on_host);
        return tensor;
    }

    /// A tensor whose value at each index is value(index).
    template <typename T, typename Value>
    View *table(const TensorShape &shape, Value value) {
        Tensor values;
        values.allocator()->init(TensorInfo(shape, 1, data_type_of<T>()));
        values.allocator()->allocate();
        for (size_t i = 0; i < shape.total_size(); ++i)
            reinterpret_cast<T *>(values.buffer())[i] = static_cast<T>(value(i));
        return copy_of(values);
    }

    template <typename T>
    View *scalar(float value) {
        return table<T>(TensorShape(1), [&](size_t /*index*/) { return value; });
    }

    /// A box of a tensor's pixels. Nothing is copied.
    View *region(View *whole, const TensorShape &shape, const Coordinates &corner) {
        return &_regions.emplace_back(whole, shape, corner);
    }

    /// Configures and runs a function, prints its best time, and returns its output.
    template <typename Function, typename... Inputs, typename... Options>
    View *run(const char *purpose, tuple<Inputs...> inputs, View *output, Options... options) {
        Function function;
        std::apply([&](auto *...input) { function.configure(input..., output, options...); }, inputs);
        if (output->info()->is_resizable()) dynamic_cast<typename Target::Tensor &>(*output).allocator()->allocate();

        const double micros = utils::best_time<Target>({&function});
        const double bytes =
            std::apply([&](auto *...input) { return (bytes_of(*output) + ... + bytes_of(*input)); }, inputs);
        std::printf("%s%-24s %-28s %9.1f us %7.1f GB/s\n", Backend::prefix, Function::name, purpose, micros,
                    bytes / micros / 1e3);
        return output;
    }

    static double bytes_of(const ITensor &tensor) {
        return static_cast<double>(tensor.info()->tensor_shape().total_size() * tensor.info()->element_size());
    }

    std::deque<typename Target::Tensor> _tensors;
    std::deque<typename Target::SubTensor> _regions;
};

template <typename Target>
void make_sheet(const char *photo_path, const char *sheet_path) {
    const Tensor photo = utils::read_image(photo_path);
    const size_t width = photo.info()->dimension(0);
    const size_t height = photo.info()->dimension(1);
    std::printf("%zu x %zu pixels; %s\n\n", width, height, Target::description().c_str());

    Tensor sheet;
    sheet.allocator()->init(TensorInfo(TensorShape(3 * width, 2 * height), Format::RGB888));
    sheet.allocator()->allocate();
    Studio<Target>().fill(channels_of(sheet), channels_of(photo));
    utils::write_png(sheet, sheet_path);
    std::printf("\nWrote %s\n", sheet_path);
}

} // namespace

int main(int argc, char **argv) {
    return utils::main_on_target(
        "gallery", argc, argv,
        []<typename Target>(Target, const char *photo, const char *sheet) { make_sheet<Target>(photo, sheet); });
}
