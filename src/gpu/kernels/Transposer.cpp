#include "src/gpu/kernels/Transposer.h"

#include "src/core/Arithmetic.h"
#include "src/core/Text.h"
#include "src/gpu/Source.h"
#include "src/gpu/kernels/Mapper.h"
#include "src/gpu/source/Files.h"

namespace arm_compute::gpu {
namespace {

/// See Transpose.cl.
struct alignas(8) Plane {
    std::array<int64_t, 2> x_steps, y_steps;
    int64_t width, height;
    uint64_t packed;
};

constexpr size_t blocks_on_a_side = 16;

/// A tile's rows are then at least 128 bytes for the usual sizes, and the tile at most 17 KB.
size_t block_side(size_t element_size) {
    return element_size == 1 ? 8 : element_size <= 4 ? 4 : element_size <= 8 ? 2 : 1;
}

} // namespace

bool Transposer::suits(const DeviceTraits &device, const ITensorInfo &info) {
    const size_t size = info.element_size();
    return size <= 16 &&
           block_side(size) * block_side(size) * size * blocks_on_a_side * (blocks_on_a_side + 1) <= device.local_bytes;
}

Transposer::Transposer(Device &device, const ITensorInfo &info) : _device(device), _element_size(info.element_size()) {
    const std::string value = name_of(copying(info.data_type()).inputs[0]);
    Source source(device.traits(), block_side(_element_size));
    source.add(info.num_channels() == 1
                   ? text("typedef ", value, " Element;\n")
                   : text("typedef struct { ", value, " values[", info.num_channels(), "]; } Element;\n"));
    source.add_packs({"Element", _element_size});
    source.add(files::Transpose, {{"SIDE", text(blocks_on_a_side)}});
    _entry = &device.entry(source.code(), "transpose");
}

bool Transposer::run(const Walk &walk, const Location &to, const Location &from) const {
    const size_t x = walk.densest(1, 1);
    const size_t y = walk.densest(0, 1);
    if (x == y || walk[x].strides[1] == 0 || std::min(walk[x].extent, walk[y].extent) < 16) return false;

    const size_t lanes = block_side(_element_size);
    const size_t side = lanes * blocks_on_a_side;
    Grid grid;
    grid.add(divide_up(walk[y].extent, side), Grid::step_of(walk[y], Grid::counter + 1), side);
    grid.add(divide_up(walk[x].extent, side), Grid::step_of(walk[x], Grid::counter), side);
    grid.add_rest(walk, {x, y});
    grid.skip(0, to.offset);
    grid.skip(1, from.offset);

    const auto moves_packs = [&](size_t operand, const Memory &memory, size_t along, size_t across) {
        return is_packed(grid, operand, memory, walk[along].strides[operand], _element_size, lanes,
                         walk[across].strides[operand]);
    };
    const Plane plane{{walk[x].strides[0], walk[x].strides[1]},
                      {walk[y].strides[0], walk[y].strides[1]},
                      static_cast<int64_t>(walk[x].extent),
                      static_cast<int64_t>(walk[y].extent),
                      (moves_packs(0, *to.memory, y, x) ? 1U : 0) | (moves_packs(1, *from.memory, x, y) ? 2U : 0)};
    _device.launch(*_entry, grid, std::array{by_value(plane), to.memory->pointer(), from.memory->pointer()},
                   Worker::Group);
    return true;
}

} // namespace arm_compute::gpu
