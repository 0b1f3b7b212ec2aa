#include "src/gpu/kernels/Mapper.h"

#include "src/core/Arithmetic.h"
#include "src/core/Text.h"
#include "src/gpu/Source.h"
#include "src/gpu/source/Files.h"

#include <bit>

namespace arm_compute::gpu {
namespace {

/// See Map.cl.
struct alignas(8) Run {
    std::array<int64_t, Mapper::most_operands> steps;
    int64_t length;
    uint32_t spacing;
    uint32_t packed;
};

/// An item's lanes are 2^spacing positions apart, and the items between take the positions between.
Grid grid_of(const WideWalk &walk, size_t views, size_t axis, size_t lanes, uint32_t spacing) {
    Grid grid(views);
    grid.add(size_t{1} << spacing, Grid::step_of(walk[axis], Grid::counter));
    grid.add(divide_up(walk[axis].extent, lanes << spacing), Grid::step_of(walk[axis], Grid::counter),
             lanes << spacing);
    grid.add_rest(walk, {axis});
    // Items that split the same pixels into channels should be neighbours, or the input is read once for each channel.
    const WideWalk::Axis &densest = walk[walk.densest(1, 1)];
    grid.order_by(densest.strides[1] != 0 && densest.extent < 16 ? 1 : 0);
    return grid;
}

} // namespace

size_t lanes_for(const DeviceTraits &device, size_t value_size) { return (device.is_cpu ? 512 : 16) / value_size; }

bool is_packed(const Grid &grid, size_t view, const Memory &memory, int64_t step, size_t value_size, size_t lanes,
               int64_t jump) {
    // A driver may work on a host buffer where it lies, or on an aligned copy, so address and offset must each be
    // aligned.
    const Memory::Facts &facts = memory.facts();
    const size_t unit = unit_of_pack(facts.driver->traits(), lanes * value_size);
    return std::cmp_equal(step, value_size) && static_cast<size_t>(jump) % unit == 0 && facts.address % unit == 0 &&
           grid.is_aligned(view, unit);
}

ops::Program copying(DataType type) {
    using enum DataType;
    return {{std::array{U8, U16, U32, U64}.at(static_cast<size_t>(std::countr_zero(data_size_from_type(type))))}};
}

Mapper::Mapper(Device &device, const ops::Program &program)
    : _device(device), _only_copies(program.instructions.empty()) {
    std::vector<Element> operands;
    for (const ops::Value output : program.results()) operands.push_back(element_of(program, output));
    const size_t outputs = operands.size();
    for (ops::Value input = 0; input < program.inputs.size() - program.numbers; ++input)
        operands.push_back(element_of(program, input));
    for (const Element &operand : operands) _sizes.push_back(operand.bytes);
    _lanes = lanes_for(device.traits(), std::ranges::max(_sizes));
    _views = operands.size() > max_operands ? Grid::most_views : Grid::usual_views;

    Source source(device.traits(), _lanes, _views);
    source.add_function("compute", program, true);
    std::string lists = "#define OUTPUTS(DO)";
    for (size_t i = 0; i < operands.size(); ++i) {
        source.add_packs(operands[i]);
        lists += text(i == outputs ? "\n#define INPUTS(DO)" : "", " DO(", i, ", ", operands[i].name, ", ",
                      Grid::view_of(i), ")");
    }
    source.add(lists + "\n");
    source.add(files::Map, {{"MOST_OPERANDS", text(most_operands)}});
    _parameters = source.parameters();
    _entry = &device.entry(source.code(), "map");
    for (const ops::Constant &constant : std::span(program.constants).first(program.constants.size() - program.numbers))
        _constants.push_back(device.upload(constant.bytes));
}

void Mapper::run(const WideWalk &walk, std::array<Location, most_operands> operands) const {
    if (_only_copies && walk.rank() == 1 && std::cmp_equal(walk[0].strides[0], _sizes[0]) &&
        walk[0].strides[1] == walk[0].strides[0]) {
        const auto start = [&](size_t i) { return static_cast<size_t>(operands[i].offset + walk.offsets()[i]); };
        operands[0].memory->copy(start(0), *operands[1].memory, start(1), walk[0].extent * _sizes[0]);
        return;
    }
    const size_t count = _sizes.size();
    for (size_t i = 0; i < _constants.size(); ++i) operands[count - _constants.size() + i] = {_constants[i].get()};
    const size_t axis = walk.densest(0, enough_for(_lanes));
    Run run{{}, static_cast<int64_t>(walk[axis].extent), 0, 0};
    Grid grid;
    const auto plan = [&](uint32_t spacing) {
        grid = grid_of(walk, _views, axis, _lanes, spacing);
        run.spacing = spacing;
        run.packed = 0;
        for (size_t i = 0; i < count; ++i) {
            grid.skip(Grid::view_of(i), operands[i].offset);
            run.steps[i] = walk[axis].strides[i] * (int64_t{1} << spacing);
            if (spacing == 0 && is_packed(grid, Grid::view_of(i), *operands[i].memory, run.steps[i], _sizes[i], _lanes))
                run.packed |= 1U << i;
        }
    };
    plan(0);
    // Values that are written one at a time merge best if neighbouring items write neighbouring ones.
    if ((run.packed & 1) == 0 && !_device.traits().is_cpu && walk[axis].extent >= _lanes << (log_of_warp - 1))
        plan(log_of_warp);

    std::array<Argument, Device::max_arguments> arguments{by_value(run), {_parameters.data(), _parameters.size()}};
    for (size_t i = 0; i < count; ++i) arguments[2 + i] = operands[i].memory->pointer();
    _device.launch(*_entry, grid, std::span(arguments).first(2 + count));
}

} // namespace arm_compute::gpu
