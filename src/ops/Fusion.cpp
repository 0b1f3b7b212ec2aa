#include "src/ops/Fusion.h"

namespace arm_compute::ops {

std::optional<Mapping> mapping_of(const Move &move, const Roster &roster) {
    constexpr size_t most_channels = 4;
    const Piece &piece = move.pieces[0];
    if (move.pieces.size() != 1 || roster.size() != 2 || piece.input != 0 || piece.steps != Piece().steps ||
        !move.conversions.empty() || !type_sets::numbers.contains(storage_type(move.output.data_type())))
        return {};
    // All else must keep its order.
    std::vector<size_t> sources;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const size_t extent = move.output.dimension(d);
        if (extent != roster[1].dimension(piece.source[d])) return {};
        if (extent > most_channels) sources.push_back(piece.source[d]);
    }
    DimensionMap sorted = piece.source;
    std::ranges::sort(sorted);
    if (!std::ranges::is_sorted(sources) || sorted != same_dimensions ||
        (piece.source != same_dimensions && move.output.num_channels() != 1))
        return {};
    return Mapping{&roster, nullptr, piece.source};
}

const ITensor &Fused::tensor(const ITensorPack &pack, size_t operand) const {
    return *pack.get_const_tensor(operand < outputs() ? ACL_DST + static_cast<int>(operand)
                                                      : input_id(operand - outputs()));
}

Window Fused::input_window(int id, const ITensorInfo &input, const Window &output) const {
    size_t operand = outputs();
    while (input_id(operand - outputs()) != id) ++operand;
    Window window;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (input.dimension(maps[operand][d]) > 1) window.set(maps[operand][d], output[d]);
    }
    return window;
}

Fused::Infos Fused::infos(const ITensorPack &pack) const {
    Infos all{};
    for (size_t i = 0; i < tensors(); ++i) all[i] = tensor(pack, i).info();
    return all;
}

WideWalk Fused::walk(Infos infos, const Window &window) const {
    for (size_t i = tensors(); i < maps.size(); ++i) infos[i] = &constant(i).info;
    WideWalk walk;
    WideWalk::Strides strides{};
    for (size_t i = 0; i < maps.size(); ++i)
        strides[i] =
            infos[i]->num_channels() > 1 ? static_cast<ptrdiff_t>(data_size_from_type(infos[i]->data_type())) : 0;
    if (channels > 1) walk.add(0, static_cast<int>(channels), strides);
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (window[d] == Window::Dimension()) continue;
        for (size_t i = 0; i < maps.size(); ++i) strides[i] = broadcast_stride(*infos[i], maps[i][d]);
        walk.add(window[d].start(), window[d].end(), strides);
    }
    walk.simplify();
    return walk;
}

} // namespace arm_compute::ops
