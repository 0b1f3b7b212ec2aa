#include "src/cpu/kernels/ProductKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/ProgramRunner.h"

#include <cstring>

namespace arm_compute::cpu {
namespace {

using simd::Factors;
using simd::Plane;

constexpr auto value_size = static_cast<ptrdiff_t>(sizeof(float));
constexpr size_t block_rows = 60, block_columns = 192, block_depth = 320;
/// With so few rows, packing B would take longer than using it.
constexpr size_t few_rows = 4;
/// For those, B is read along so many of its rows at once; or along its columns, for so long.
constexpr size_t row_depth = 96, rows_depth = 12, dots_depth = 4096;
/// B is as good as packed if it lies within so many bytes.
constexpr size_t compact_bytes = 40 << 10;

/// The transposed output is the product of the transposed B and A.
Factors turned(const Factors &given) {
    return {turned(given.to), turned(given.addend), turned(given.b), turned(given.a), given.columns,
            given.rows,       given.depth,          given.alpha,     given.beta};
}

bool suits_turning(const Factors &given) {
    if (given.rows <= few_rows && given.rows <= given.columns) return false;
    if (given.columns <= few_rows && given.depth > 16) return true;
    return given.to.column_stride != value_size && given.to.row_stride == value_size;
}

Factors part_of(Factors given, size_t column, size_t row, size_t columns, size_t rows) {
    given.to = moved(given.to, column, row);
    if (given.beta != 0) given.addend = moved(given.addend, column, row);
    given.a = moved(given.a, 0, row);
    given.b = moved(given.b, column, 0);
    given.columns = std::min(columns, given.columns - column);
    given.rows = std::min(rows, given.rows - row);
    return given;
}

/// An axis of one element may have any stride, so it gets the one that the loops like.
Plane matrix_of(const ITensorInfo &info, uint8_t *first, bool is_transposed, bool broadcasts) {
    const auto stride = [&](size_t d) {
        return info.dimension(d) == 1 && !broadcasts ? value_size : broadcast_stride(info, d);
    };
    const Plane stored{first, stride(0), stride(1)};
    return is_transposed ? turned(stored) : stored;
}

} // namespace

ProductKernel::ProductKernel(const ops::Product &product, const Call &call)
    : _product(product), _operands(call, {}, 0, 2), _general(active_routines()), _loops(active_product_routines()),
      _depth(call.inputs[0]->dimension(product.is_transposed[0] ? 1 : 0)) {
    if (product.beta != 0) _addend.emplace(call, Operands::Rules{.allows_in_place = true}, 2, 1);
    if (!product.activation.instructions.empty()) _activation.emplace(product.activation);

    const TensorShape &shape = call.output->tensor_shape();
    const size_t narrow = std::min(shape[0], shape[1]), wide = std::max(shape[0], shape[1]);
    const size_t depth = std::min(_depth, block_depth);
    _panels_offset =
        round_up(sizeof(float) * std::max(std::min(wide, block_rows) * depth, few_rows * std::min(_depth, dots_depth)),
                 cache_line);
    KernelTraits traits{
        .cost = static_cast<float>(_depth + 8) / static_cast<float>(_loops.lanes) * (narrow <= few_rows ? 1.5f : 0.5f),
        .scratch_bytes =
            _panels_offset + sizeof(float) * depth * round_up(std::min(wide, block_columns), _loops.tile_columns)};
    // Threads that share columns each pack them, and with few rows short runs of B are slow to read.
    traits.split_granule.fill(1);
    traits.split_granule[0] = narrow <= few_rows ? 512 : 64;
    traits.split_granule[1] = shape[0] >= 512 ? 540 : 120;
    configure(calculate_max_window(shape), traits);
}

void ProductKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    if (&window != &this->window()) ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    BoundOperands bound = _operands.bind(tensors);
    const BoundOperands addend = _addend ? _addend->bind(tensors) : bound;
    bound.infos[3] = addend.infos[_addend ? 1 : 0];
    bound.planes[3] = addend.planes[_addend ? 1 : 0];

    Walk batches;
    for (size_t d = 2; d < bound.infos[0]->num_dimensions(); ++d) {
        PerOperand<ptrdiff_t> strides{};
        for (size_t i = 0; i < strides.size(); ++i) strides[i] = broadcast_stride(*bound.infos[i], d);
        batches.add(window[d].start(), window[d].end(), strides);
    }
    batches.for_each_position(0, [&](const PerOperand<ptrdiff_t> &offsets) {
        const auto matrix = [&](size_t i, bool is_transposed = false) {
            return matrix_of(*bound.infos[i], bound.planes[i].data + offsets[i], is_transposed, i == 3);
        };
        const Factors whole{matrix(0),
                            matrix(3),
                            matrix(1, _product.is_transposed[0]),
                            matrix(2, _product.is_transposed[1]),
                            bound.infos[0]->dimension(1),
                            bound.infos[0]->dimension(0),
                            _depth,
                            _product.alpha,
                            _product.beta};
        const Factors part =
            part_of(whole, static_cast<size_t>(window.x().start()), static_cast<size_t>(window.y().start()),
                    window.num_iterations(0), window.num_iterations(1));
        const bool turns = suits_turning(whole);
        multiply(turns ? turned(part) : part, method_for(turns ? turned(whole) : whole),
                 static_cast<uint8_t *>(info.scratch));
    });
}

ProductKernel::Method ProductKernel::method_for(const Factors &whole) const {
    if (whole.rows <= few_rows && whole.b.row_stride == value_size && whole.depth >= 2 * _loops.lanes)
        return Method::Dots;
    if (whole.b.column_stride != value_size) return Method::Packed;
    if (whole.depth * static_cast<size_t>(std::abs(whole.b.row_stride)) <= compact_bytes) return Method::Direct;
    return whole.rows <= few_rows ? Method::Rows : Method::Packed;
}

void ProductKernel::multiply(const Factors &part, Method method, uint8_t *scratch) const {
    const size_t deepest = method == Method::Rows   ? (part.rows == 1 ? row_depth : rows_depth)
                           : method == Method::Dots ? dots_depth
                                                    : block_depth;
    const size_t widest = method == Method::Packed ? block_columns : 4096;
    for (size_t column = 0; column < part.columns; column += widest) {
        Factors block = part_of(part, column, 0, widest, part.rows);
        for (size_t left = part.depth, blocks = divide_up(left, deepest); blocks > 0; --blocks) {
            block.depth = divide_up(left, blocks);
            multiply_block(block, method, blocks == 1, scratch);
            left -= block.depth;
            if (left == 0) break;
            block.a = moved(block.a, block.depth, 0);
            block.b = moved(block.b, 0, block.depth);
            block.addend = block.to;
            block.beta = 1;
        }
    }
}

void ProductKernel::multiply_block(Factors block, Method method, bool is_last, uint8_t *scratch) const {
    // The columns that the loops read where they lie.
    const size_t direct = method == Method::Dots     ? block.columns
                          : method == Method::Packed ? 0
                                                     : round_down(block.columns, _loops.lanes);
    const Plane panels = direct < block.columns ? packed(moved(block.b, direct, 0), block.columns - direct, block.depth,
                                                         scratch + _panels_offset)
                                                : Plane{};
    for (size_t row = 0; row < block.rows; row += block_rows) {
        Factors strip = part_of(block, 0, row, block.columns, block_rows);
        if (strip.a.column_stride != value_size) {
            const Plane copy{scratch, value_size, value_size * static_cast<ptrdiff_t>(strip.depth)};
            _general.copy(copy, strip.a, strip.depth, strip.rows, sizeof(float), simd::Stores::Cached);
            strip.a = copy;
        }
        if (direct > 0) {
            Factors first = part_of(strip, 0, 0, direct, strip.rows);
            if (method != Method::Dots) first.b.column_stride *= static_cast<ptrdiff_t>(_loops.tile_columns);
            (method == Method::Dots ? _loops.by_dots : _loops.by_tiles)(first);
        }
        if (direct < strip.columns) {
            Factors rest = part_of(strip, direct, 0, strip.columns, strip.rows);
            rest.b = panels;
            _loops.by_tiles(rest);
        }
        if (is_last && _activation) {
            ProgramRunner::Storage storage;
            ProgramRunner(*_activation, storage, true, simd::Stores::Cached)
                .run(std::array{strip.to, strip.to}.data(), strip.columns, strip.rows);
        }
    }
}

Plane ProductKernel::packed(const Plane &b, size_t columns, size_t depth, uint8_t *scratch) const {
    const size_t width = _loops.tile_columns;
    const auto row_bytes = static_cast<ptrdiff_t>(width) * value_size;
    const Plane panels{scratch, row_bytes * static_cast<ptrdiff_t>(depth), row_bytes};
    const size_t quick = b.column_stride == value_size ? columns / width : 0;
    _loops.pack(panels, b, quick, depth);
    for (size_t panel = quick; panel * width < columns; ++panel) {
        const Plane to{address(panels, panel, 0), value_size, row_bytes};
        const size_t count = std::min(width, columns - panel * width);
        if (count % _loops.lanes != 0) std::memset(to.data, 0, static_cast<size_t>(panels.column_stride));
        _general.copy(to, moved(b, panel * width, 0), count, depth, sizeof(float), simd::Stores::Cached);
    }
    return panels;
}

} // namespace arm_compute::cpu
