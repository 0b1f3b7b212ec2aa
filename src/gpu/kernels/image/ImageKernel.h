// The base of the image kernels. They all have the entry point and arguments of Pixels.cl.
#pragma once

#include "src/gpu/Source.h"
#include "src/gpu/kernels/Kernel.h"
#include "src/ops/image/Image.h"

#include <bit>

namespace arm_compute::gpu {

/// The structs of Image.cl. Floats are held as their bits, so that by_value() can see that nothing is padding.
struct alignas(8) Image {
    Image(const ITensorInfo &info, const ops::ImageShape &shape, int64_t first_byte);

    int64_t first, channel_stride, pixel_stride, row_stride;
    int32_t width, height, channels, unused = 0;
};

inline uint32_t bits_of(float value) { return std::bit_cast<uint32_t>(value); }

struct DeviceBorder {
    DeviceBorder(const Border &border) : mode(border.mode), value(bits_of(border.value)) {}

    BorderMode mode;
    uint32_t value;
};

class ImageKernel : public Kernel {
protected:
    using Buffers = std::array<const Memory *, 3>;

    ImageKernel(Device &device, const Call &call, size_t inputs = 1, DataLayout layout = DataLayout::UNKNOWN);

    /// Compiles files that define the Setup and compute() that Pixels.cl needs.
    void compile_for_pixels(std::initializer_list<std::string_view> parts, const Source::Words &words = {});
    /// The same for files that define a kernel whose work groups each take `pixels` of a row.
    void compile_for_groups(size_t pixels, std::initializer_list<std::string_view> parts, const Source::Words &words);

    BoundOperands bind(const ITensorPack &tensors) const { return _operands.bind(tensors); }
    Image image_of(const BoundOperands &bound, size_t operand) const;

    /// For every pixel of the output, whose batches and channels are the first input's. That input is `a`.
    void launch(const BoundOperands &bound, const Argument &setup, const Memory *b = nullptr,
                const Memory *c = nullptr) const;
    /// For every pixel of one image.
    void launch(const Image &to, const Memory &output, const Argument &setup, const Buffers &buffers) const;

    /// Memory that holds a copy of the numbers.
    template <typename Numbers>
    std::unique_ptr<Memory> uploaded(const Numbers &numbers) const {
        return device().upload({reinterpret_cast<const uint8_t *>(numbers.data()), std::span(numbers).size_bytes()});
    }

private:
    Source source_of(std::initializer_list<std::string_view> parts, Source::Words words) const;
    Grid grid_of(const Image &to, int64_t input_channel_stride) const;
    void launch(const Grid &grid, const Image &to, const Memory &output, const Argument &setup,
                const Buffers &buffers) const;

    Operands _operands;
    DataLayout _layout;
    size_t _pixels = 1;
    Worker _worker = Worker::Item;
    const Entry *_entry = nullptr;
};

} // namespace arm_compute::gpu
