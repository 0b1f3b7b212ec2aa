#include "src/gpu/kernels/image/ImageKernel.h"

#include "src/core/Arithmetic.h"
#include "src/core/Text.h"
#include "src/gpu/source/Files.h"

namespace arm_compute::gpu {
namespace {

/// The views of Image.cl.
enum View : size_t { To, From, Channel, Column = Grid::counter, Row };

constexpr size_t channels_at_once = 4;

Grid::PerView step(std::initializer_list<std::pair<View, int64_t>> moves) {
    Grid::PerView all{};
    for (const auto &[view, distance] : moves) all[view] = distance;
    return all;
}

} // namespace

Image::Image(const ITensorInfo &info, const ops::ImageShape &shape, int64_t first_byte)
    : first(first_byte), width(static_cast<int32_t>(shape.width)), height(static_cast<int32_t>(shape.height)),
      channels(static_cast<int32_t>(shape.channels)) {
    const ops::ImageStrides strides(shape, info);
    channel_stride = strides.channel_stride;
    pixel_stride = strides.pixel_stride;
    row_stride = strides.row_stride;
}

ImageKernel::ImageKernel(Device &device, const Call &call, size_t inputs, DataLayout layout)
    : Kernel(device, call), _operands(device.driver(), call, {.uses_quantization = true}, 0, inputs), _layout(layout) {}

Source ImageKernel::source_of(std::initializer_list<std::string_view> parts, Source::Words words) const {
    const DataType output = storage_type(_operands.roster()[0].data_type());
    const DataType input = storage_type(_operands.roster()[1].data_type());
    words.insert({{"IN", name_of(input)},
                  {"OUT", name_of(output)},
                  {"REAL", input == DataType::F16 ? "f32_of_f16" : "(f32)"},
                  {"NARROWED", output == DataType::F16 ? "f16_of_f32" : ""},
                  {"OUT_IS_INTEGER", text(!is_data_type_float(output))},
                  {"LOWEST", end_of_range(output, false)},
                  {"HIGHEST", end_of_range(output, true)},
                  {"CONSTANT_BORDER", text(static_cast<int>(BorderMode::CONSTANT))},
                  {"REFLECTING_BORDER", text(static_cast<int>(BorderMode::REFLECT))}});
    Source source(device().traits(), _pixels);
    source.add(files::Image, words);
    for (const std::string_view part : parts) source.add(part, words);
    if (_worker == Worker::Item) source.add(files::Pixels, words);
    return source;
}

void ImageKernel::compile_for_pixels(std::initializer_list<std::string_view> parts, const Source::Words &words) {
    _pixels = device().traits().is_cpu ? 256 : 4;
    _entry = &device().entry(source_of(parts, words).code(), "image");
}

void ImageKernel::compile_for_groups(size_t pixels, std::initializer_list<std::string_view> parts,
                                     const Source::Words &words) {
    _pixels = pixels;
    _worker = Worker::Group;
    _entry = &device().entry(source_of(parts, words).code(), "image");
}

Image ImageKernel::image_of(const BoundOperands &bound, size_t operand) const {
    return {*bound.infos[operand], ops::ImageShape(_operands.roster()[operand], _layout),
            bound.locations[operand].offset};
}

Grid ImageKernel::grid_of(const Image &to, int64_t input_channel_stride) const {
    Grid grid;
    grid.skip(To, to.first);
    grid.add(divide_up(static_cast<size_t>(to.channels), channels_at_once),
             step({{To, to.channel_stride}, {From, input_channel_stride}, {Channel, 1}}), channels_at_once);
    grid.add(divide_up(static_cast<size_t>(to.width), _pixels), step({{To, to.pixel_stride}, {Column, 1}}), _pixels);
    grid.add(static_cast<size_t>(to.height), step({{To, to.row_stride}, {Row, 1}}));
    return grid;
}

void ImageKernel::launch(const BoundOperands &bound, const Argument &setup, const Memory *b, const Memory *c) const {
    const Image to = image_of(bound, 0);
    Grid grid = grid_of(to, image_of(bound, 1).channel_stride);
    for (size_t d = ops::ImageShape(_operands.roster()[0], _layout).y_dimension() + 1; d < MAX_DIMS; ++d)
        grid.add(bound.infos[0]->dimension(d),
                 step({{To, broadcast_stride(*bound.infos[0], d)}, {From, broadcast_stride(*bound.infos[1], d)}}));
    const Memory *a = bound.locations[1].memory;
    launch(grid, to, *bound.locations[0].memory, setup, {a, b != nullptr ? b : a, c != nullptr ? c : a});
}

void ImageKernel::launch(const Image &to, const Memory &output, const Argument &setup, const Buffers &buffers) const {
    launch(grid_of(to, 0), to, output, setup, buffers);
}

void ImageKernel::launch(const Grid &grid, const Image &to, const Memory &output, const Argument &setup,
                         const Buffers &buffers) const {
    device().launch(*_entry, grid,
                    std::array{by_value(to), setup, output.pointer(), buffers[0]->pointer(), buffers[1]->pointer(),
                               buffers[2]->pointer()},
                    _worker);
}

} // namespace arm_compute::gpu
