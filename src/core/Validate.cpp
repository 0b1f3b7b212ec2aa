#include "arm_compute/core/Validate.h"

#include "src/core/Text.h"

#include <vector>

namespace arm_compute::detail {
namespace {

/// The text of one of the macro's arguments.
std::string argument(CheckSite site, size_t index) {
    std::vector<std::string> arguments(1);
    int depth = 0;
    for (const char letter : std::string_view(site.arguments)) {
        if (letter == '(' || letter == '{') ++depth;
        if (letter == ')' || letter == '}') --depth;
        if (letter == ',' && depth == 0) {
            arguments.emplace_back();
        } else if (letter != ' ' || !arguments.back().empty()) {
            arguments.back() += letter;
        }
    }
    return arguments[std::min(index, arguments.size() - 1)]; // a parameter pack is one text for many
}

Status failure(CheckSite site, size_t index, const std::string &problem) {
    return create_error(function_name(site.signature), argument(site, index) + " " + problem);
}

/// Requires every item to have the same property as the first; `describe` gives it as text.
template <typename Item, typename Same, typename Describe>
Status check_same(CheckSite site, std::initializer_list<Item> items, const char *property, Same same,
                  Describe describe) {
    const Item *item = items.begin();
    for (size_t i = 0; i < items.size(); ++i) {
        if constexpr (std::is_same_v<Item, CheckedInfo>) {
            if (item[i].info == nullptr) return failure(site, i, "must not be null");
        }
        if (same(item[0], item[i])) continue;
        return failure(site, i,
                       text("must have the ", property, " of ", argument(site, 0), ", ", describe(item[0]), ", got ",
                            describe(item[i])));
    }
    return {};
}

} // namespace

Status check_not_null(CheckSite site, std::initializer_list<const void *> pointers) {
    const auto *null = std::ranges::find(pointers, nullptr);
    return null == pointers.end() ? Status()
                                  : failure(site, static_cast<size_t>(null - pointers.begin()), "must not be null");
}

Status check_type_in(CheckSite site, CheckedInfo tensor, std::initializer_list<DataType> allowed) {
    ARM_COMPUTE_RETURN_ON_ERROR(check_not_null(site, {tensor.info}));
    if (std::ranges::find(allowed, tensor.info->data_type()) != allowed.end()) return {};
    return failure(site, 0, text("must be ", one_of(allowed), ", got ", tensor.info->data_type()));
}

Status check_channels_and_type_in(CheckSite site, CheckedInfo tensor, size_t num_channels,
                                  std::initializer_list<DataType> allowed) {
    ARM_COMPUTE_RETURN_ON_ERROR(check_type_in(site, tensor, allowed));
    if (tensor.info->num_channels() == num_channels) return {};
    return failure(site, 0, text("must have ", num_channels, " channel(s), got ", tensor.info->num_channels()));
}

Status check_same_shapes(CheckSite site, std::initializer_list<CheckedInfo> tensors) {
    const auto shape = [](CheckedInfo tensor) { return tensor.info->tensor_shape(); };
    return check_same(
        site, tensors, "shape", [&](CheckedInfo a, CheckedInfo b) { return have_same_extents(shape(a), shape(b)); },
        shape);
}

Status check_same_extents(CheckSite site, std::initializer_list<TensorShape> shapes) {
    return check_same(site, shapes, "extents", have_same_extents, std::identity());
}

Status check_same_types(CheckSite site, std::initializer_list<CheckedInfo> tensors) {
    const auto type = [](CheckedInfo tensor) { return tensor.info->data_type(); };
    return check_same(site, tensors, "type", [&](CheckedInfo a, CheckedInfo b) { return type(a) == type(b); }, type);
}

Status check_configured(CheckSite site, const IKernel *kernel) {
    ARM_COMPUTE_RETURN_ON_ERROR(check_not_null(site, {kernel}));
    if (kernel->is_window_configured()) return {};
    return create_error(function_name(site.signature), "the kernel is not configured; call configure() first");
}

Status check_subwindow(CheckSite site, const Window &full, const Window &part) {
    const auto range = [](const Window::Dimension &r) {
        return text("[", r.start(), ", ", r.end(), ") step ", r.step());
    };
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const int step = full[d].step();
        const auto is_on_a_step = [&](int bound) {
            return step <= 1 || (int64_t{bound} - full[d].start()) % step == 0;
        };
        const bool is_inside =
            full[d].start() <= part[d].start() && part[d].start() <= part[d].end() && part[d].end() <= full[d].end();
        if (is_inside && part[d].step() == step && is_on_a_step(part[d].start()) && is_on_a_step(part[d].end()))
            continue;
        return failure(site, 0,
                       text("must be whole steps of ", range(full[d]), " in dimension ", d, ", got ", range(part[d])));
    }
    return {};
}

} // namespace arm_compute::detail
