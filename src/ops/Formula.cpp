#include "src/ops/Formula.h"

#include "src/ops/Checks.h"

namespace arm_compute::ops {
namespace {

using enum DataType;

bool is_signed(DataType type) { return TypeSet(S8, S16, S32, S64).contains(type); }

/// UNKNOWN if no type holds both.
DataType holding_both(DataType a, DataType b) {
    if (std::pair(is_data_type_float(a), data_size_from_type(a)) <
        std::pair(is_data_type_float(b), data_size_from_type(b)))
        std::swap(a, b);
    if (is_data_type_float(a)) return a == F16 && !is_data_type_float(b) && data_size_from_type(b) > 1 ? F32 : a;
    if (is_signed(a) == is_signed(b) || (is_signed(a) && data_size_from_type(a) > data_size_from_type(b))) return a;
    return data_size_from_type(a) == 1   ? S16
           : data_size_from_type(a) == 2 ? S32
           : data_size_from_type(a) == 4 ? S64
                                         : UNKNOWN;
}

void add_to_key(std::vector<int64_t> &key, const PixelValue &number) {
    key.insert(key.end(), {static_cast<int64_t>(number.data_type()), number.value.s64});
}

/// All that tells two operations of a formula apart; nothing for others, which are then never taken for the same.
std::optional<std::vector<int64_t>> key_of(const Operation &operation) {
    std::vector<int64_t> key{static_cast<int64_t>(operation.index())};
    const auto add_activation = [&](const ActivationLayerInfo &activation) {
        key.push_back(activation.enabled() ? static_cast<int64_t>(activation.activation()) : -1);
        for (const float parameter : {activation.a(), activation.b()}) add_to_key(key, parameter);
    };
    if (const auto *row = std::get_if<op::Elementwise>(&operation)) {
        key.insert(key.end(), {static_cast<int64_t>(row->op), row->truth});
        add_activation(row->activation);
    } else if (const auto *clip = std::get_if<op::Clip>(&operation)) {
        for (const PixelValue &bound : {clip->low, clip->high}) add_to_key(key, bound);
    } else if (const auto *activation = std::get_if<op::Activation>(&operation)) {
        add_activation(activation->activation);
    } else if (!std::holds_alternative<op::Dequantize>(operation)) {
        return {};
    }
    return key;
}

} // namespace

size_t Formulas::add(const Expression &formula) {
    for (std::vector pending{&formula.node()}; !pending.empty();) {
        const Expression::Node &node = *pending.back();
        std::vector<Operand> operands;
        for (const Expression &operand : node.operands) {
            const auto found = _lowered.find(&operand.node());
            if (found == _lowered.end()) break;
            operands.push_back(found->second);
        }
        if (operands.size() < node.operands.size()) {
            pending.push_back(&node.operands[operands.size()].node());
        } else {
            if (!_lowered.contains(&node)) _lowered.emplace(&node, lower(node, std::move(operands)));
            pending.pop_back();
        }
    }
    const Operand &result = _lowered.at(&formula.node());
    return converted(result, type_of(result));
}

Formulas::Operand Formulas::lower(const Expression::Node &node, std::vector<Operand> operands) {
    if (const auto *number = std::get_if<PixelValue>(&node.meaning)) return *number;
    if (const auto *variable = std::get_if<Variable>(&node.meaning)) return *variable;
    if (const auto *operation = std::get_if<Operation>(&node.meaning))
        return apply(*operation, std::move(operands), node.type);
    const ITensor *tensor = std::get<const ITensor *>(node.meaning);
    if (tensor == nullptr) refuse({_function, {}, nullptr}, "a tensor of a formula must not be null");
    const size_t term = intern({-1, reinterpret_cast<intptr_t>(tensor)}, {*tensor->info(), tensor});
    return is_data_type_quantized(tensor->info()->data_type())
               ? add_result({.info = {}, .operation = op::Dequantize{}, .inputs = {term}})
               : term;
}

DataType Formulas::type_of(const Operand &operand) const {
    if (const auto *term = std::get_if<size_t>(&operand)) return _terms[*term].info.data_type();
    const auto *number = std::get_if<PixelValue>(&operand);
    const DataType type = (number != nullptr ? *number : std::get<Variable>(operand).state()->value).data_type();
    return type != UNKNOWN ? type : S32;
}

DataType Formulas::common_type(const Operation &operation, std::span<const Operand> operands) const {
    const auto is_term = [](const Operand &operand) { return std::holds_alternative<size_t>(operand); };
    const bool has_term = std::ranges::any_of(operands, is_term);
    std::optional<DataType> common;
    bool needs_floats = false;
    for (const Operand &operand : operands) {
        const DataType type = type_of(operand);
        needs_floats = needs_floats || is_data_type_float(type);
        if (has_term && !is_term(operand)) continue;
        if (type == UNKNOWN) refuse({_function, {}, nullptr}, "a tensor of a formula must have a shape and a type");
        const DataType before = common.value_or(type);
        if (common = holding_both(before, type); common == UNKNOWN)
            refuse({_function, {}, nullptr}, "no type holds both ", before, " and ", type, "; cast one of them");
    }
    if (const auto *row = std::get_if<op::Elementwise>(&operation))
        needs_floats = needs_floats || !row_of(row->op).types.contains(U8);
    return needs_floats && !is_data_type_float(common.value_or(F32)) ? F32 : common.value_or(F32);
}

size_t Formulas::apply(Operation operation, std::vector<Operand> operands, DataType result) {
    auto *row = std::get_if<op::Elementwise>(&operation);
    const size_t first =
        row != nullptr && row->op == ElementwiseOp::Select && !operands.empty() ? 1 : 0; // after a mask
    const DataType type = common_type(operation, std::span(operands).subspan(first));
    Term term{{1, result != UNKNOWN ? result : first != 0 ? type : UNKNOWN}};
    const bool has_tensor = !std::ranges::all_of(
        operands, [](const Operand &operand) { return std::holds_alternative<PixelValue>(operand); });
    for (size_t i = 0; i < operands.size(); ++i) {
        if (const auto *number = std::get_if<PixelValue>(&operands[i]); number != nullptr && has_tensor) {
            term.scalars.push_back({i, *number});
        } else {
            term.inputs.push_back(converted(operands[i], i < first ? type_of(operands[i]) : type));
        }
    }
    const bool is_complex =
        !term.inputs.empty() && _terms[term.inputs[0]].info.num_channels() == 2 && type_sets::parts.contains(type);
    for (const ElementwiseRow &namesake : elementwise_table) {
        if (is_complex && row != nullptr && namesake.takes_complex() &&
            std::string_view(namesake.name) == row_of(row->op).name)
            row->op = namesake.op;
    }
    term.operation = std::move(operation);
    return add_result(std::move(term));
}

size_t Formulas::converted(const Operand &operand, DataType type) {
    if (const auto *term = std::get_if<size_t>(&operand))
        return type_of(operand) == type
                   ? *term
                   : add_result({.info = {1, type}, .operation = op::cast(ConvertPolicy::SATURATE), .inputs = {*term}});
    const auto *number = std::get_if<PixelValue>(&operand);
    const Variable variable = number != nullptr ? Variable(*number) : std::get<Variable>(operand);
    return intern({-2, reinterpret_cast<intptr_t>(variable.state().get()), static_cast<int64_t>(type)},
                  {{TensorShape(1), 1, type}, nullptr, variable});
}

size_t Formulas::add_output(size_t term, const ITensorInfo &output, bool must_be_last) {
    const DataType own = _terms[term].info.data_type();
    const DataType type = output.data_type() != UNKNOWN ? output.data_type() : own;
    if (is_data_type_quantized(type)) {
        term = add_result({.info = {{}, 1, type, output.quantization_info()},
                           .operation = op::Quantize{},
                           .inputs = {converted(term, is_data_type_float(own) ? own : F32)}},
                          false);
    } else if (type != own || !_terms[term].operation || std::ranges::count(_outputs, term) != 0 ||
               (must_be_last && term + 1 != _terms.size())) {
        term = add_result({.info = {1, type}, .operation = op::cast(ConvertPolicy::SATURATE), .inputs = {term}}, false);
    }
    return _outputs.emplace_back(term);
}

size_t Formulas::add_result(Term term, bool may_reuse) {
    const Operation &operation = term.operation.value(); // NOLINT(bugprone-unchecked-optional-access): callers set it
    std::optional<std::vector<int64_t>> key = may_reuse ? key_of(operation) : std::nullopt;
    if (!key) key = {-3, std::ssize(_terms)};
    key->insert(key->end(), term.inputs.begin(), term.inputs.end());
    key->push_back(-1 - static_cast<int64_t>(term.info.data_type()));
    for (const Scalar &scalar : term.scalars) {
        key->push_back(static_cast<int64_t>(scalar.position));
        add_to_key(*key, scalar.value);
    }
    Call call = call_of(term);
    if (const auto *row = std::get_if<op::Elementwise>(&operation)) call.function += text(": ", row_of(row->op).name);
    describe_output(operation, call, &term.info);
    return intern(std::move(*key), std::move(term));
}

size_t Formulas::intern(std::vector<int64_t> key, Term term) {
    const auto [found, is_new] = _known.try_emplace(std::move(key), _terms.size());
    if (is_new) _terms.push_back(std::move(term));
    return found->second;
}

Call Formulas::call_of(const Term &term) const {
    Call call{_function, {}, &term.info, term.scalars};
    for (const size_t input : term.inputs) call.inputs.push_back(&_terms[input].info);
    return call;
}

} // namespace arm_compute::ops
