// Elementwise stages gather in clusters, and each cluster becomes one program. A cluster's dimensions are those of its
// first member. A copy that interleaves channels moves nothing here: it only changes how later tensors map to them.
#include "src/cpu/kernels/FusedKernel.h"
#include "src/gpu/kernels/Kernels.h"
#include "src/runtime/pipeline/Graph.h"

namespace arm_compute::pipeline {
namespace {

using ops::DimensionMap;

/// Of the 1,024 bytes of arguments that OpenCL promises, what a wide grid and its pointers leave.
constexpr size_t most_parameter_bytes = 360;
/// How many stages a cluster may be moved past, to meet a later member.
constexpr size_t farthest_move = 8;
/// Tuning a program takes more than linear time.
constexpr size_t most_members = 1024;

struct Port {
    size_t value;
    DimensionMap map;
    bool operator==(const Port &) const = default;
};

struct Member {
    const Stage *stage;
    ops::Mapping mapping;
    /// How its output maps to the cluster.
    DimensionMap map;
    std::vector<Port> inputs{};
    size_t output = 0;
};

bool is_number(const ops::Constant &constant) {
    return constant.bytes.size() == data_size_from_type(constant.info.data_type());
}

size_t channels_of(const ops::Mapping &mapping) {
    return mapping.program != nullptr && mapping.program->is_complex() ? 1 : (*mapping.roster)[0].num_channels();
}

/// What a cluster's kernel would take, if it ended here.
struct Outline {
    std::vector<Port> inputs, outputs;
    size_t constants = 0, parameter_bytes = 0;
    bool is_in_place = false;
};

class Cluster {
public:
    explicit Cluster(const Graph &graph) : _graph(&graph) {}

    /// Adds the graph's stage of that index, if it can.
    bool take(size_t index);
    /// Enough to say what it conflicts with.
    Stage outline() const;
    Stage finish() const;

private:
    std::optional<Member> member_of(const Stage &stage) const;
    bool add_ports(Outline &outline, const Member &member) const;
    ops::Fused fuse() const;

    const Graph *_graph;
    std::vector<Member> _members;
    Outline _outline;
};

std::optional<Member> Cluster::member_of(const Stage &stage) const {
    if (!stage.mapping || _members.size() == most_members) return {};
    const ops::Mapping &mapping = *stage.mapping;
    DimensionMap before = ops::same_dimensions;
    if (!_members.empty()) {
        const Member &last = _members.back();
        if (stage.device != last.stage->device || channels_of(mapping) != channels_of(last.mapping) ||
            !have_same_extents((*mapping.roster)[mapping.program != nullptr ? 0 : 1].tensor_shape(),
                               (*last.mapping.roster)[0].tensor_shape()))
            return {};
        before = last.map;
    }
    Member member{&stage, mapping, {}, std::vector<Port>(mapping.roster->size() - 1)};
    for (size_t d = 0; d < MAX_DIMS; ++d)
        member.map[d] = static_cast<size_t>(std::ranges::find(mapping.source, before[d]) - mapping.source.begin());
    for (const Use &use : stage.uses) {
        if (use.id == ACL_DST) member.output = use.value;
        if (std::cmp_less(use.id, member.inputs.size()))
            member.inputs[static_cast<size_t>(use.id)] = {use.value, before};
    }
    if (mapping.program != nullptr && mapping.program->first_input_dimension != 0) {
        for (size_t &d : member.inputs[0].map) d = d == mapping.program->first_input_dimension ? 0 : MAX_DIMS - 1;
    }
    return member;
}

/// Memory may be shared only by an output and what was read before it, element for element.
bool Cluster::add_ports(Outline &outline, const Member &member) const {
    for (const Port &input : member.inputs) {
        if (std::ranges::count(outline.outputs, input) != 0) continue;
        for (const Port &output : outline.outputs) {
            if (output.value == input.value || _graph->sharing(output.value, input.value) != Sharing::None)
                return false;
        }
        if (std::ranges::count(outline.inputs, input) == 0) outline.inputs.push_back(input);
    }
    for (const Port &input : outline.inputs) {
        const Sharing sharing = _graph->sharing(input.value, member.output);
        if (sharing == Sharing::None) continue;
        if (sharing == Sharing::Partial || input.map != member.map) return false;
        outline.is_in_place = true;
    }
    std::erase_if(outline.outputs, [&](const Port &output) {
        return _graph->values[output.value].has_memory &&
               _graph->values[output.value].tensor == _graph->values[member.output].tensor;
    });
    for (const Port &output : outline.outputs) {
        if (_graph->sharing(output.value, member.output) != Sharing::None) return false;
    }
    outline.outputs.insert(outline.outputs.begin(), {member.output, member.map});
    return true;
}

bool Cluster::take(size_t index) {
    std::optional<Member> member = member_of(_graph->stages[index]);
    if (!member) return false;
    Outline outline = _outline;
    if (!add_ports(outline, *member)) return false;
    std::erase_if(outline.outputs, [&](const Port &output) {
        const Value &value = _graph->values[output.value];
        return !value.has_memory && value.last_reader <= index && output.value != member->output;
    });
    if (const ops::Program *program = member->mapping.program) {
        for (const ops::Constant &constant : program->constants) {
            outline.constants += is_number(constant) ? 0 : 1;
            outline.parameter_bytes += sizeof(double);
        }
        for (const ops::Instruction &instruction : program->instructions) {
            const ElementwiseRow &row = row_of(instruction.op);
            if (!row.has_function() || row.signature == Signature::Truth) outline.parameter_bytes += 2 * sizeof(double);
        }
    }
    const size_t operands = outline.inputs.size() + outline.outputs.size() + outline.constants;
    if (member->stage->device != nullptr
            ? operands > gpu::Grid::most_operands || outline.parameter_bytes > most_parameter_bytes
            : operands > WideWalk::operands)
        return false;
    _outline = std::move(outline);
    _members.push_back(std::move(*member));
    return true;
}

Stage Cluster::outline() const {
    Stage stage;
    for (int id = ACL_DST; const Port &output : _outline.outputs) stage.uses.push_back({id++, output.value, true});
    for (size_t i = 0; const Port &input : _outline.inputs)
        stage.uses.push_back({input_id(i++), input.value, false, true});
    return stage;
}

ops::Fused Cluster::fuse() const {
    const Member &last = _members.back();
    ops::Fused fused{{}, (*last.mapping.roster)[0].tensor_shape(), channels_of(last.mapping)};
    ops::Program &program = fused.program;
    const auto add_operand = [&](const DimensionMap &map) {
        DimensionMap &from_last = fused.maps.emplace_back();
        for (size_t d = 0; d < MAX_DIMS; ++d) from_last[last.map[d]] = map[d];
    };
    for (const Port &output : _outline.outputs) add_operand(output.map);
    for (const Port &input : _outline.inputs) {
        add_operand(input.map);
        program.inputs.push_back(storage_type(_graph->values[input.value].info().data_type()));
    }
    std::unordered_map<const ops::Constant *, ops::Value> constants;
    for (const bool takes_numbers : {false, true}) {
        for (const Member &member : _members) {
            if (member.mapping.program == nullptr) continue;
            for (const ops::Constant &constant : member.mapping.program->constants) {
                if (is_number(constant) != takes_numbers) continue;
                constants[&constant] = program.add_constant(constant);
                takes_numbers ? static_cast<void>(++program.numbers) : add_operand(member.map);
            }
        }
    }

    std::unordered_map<size_t, ops::Value> made;
    const auto copied = [&](ops::Value value) {
        return program.add({ElementwiseOp::Cast, program.type_of(value), {value}});
    };
    for (const Member &member : _members) {
        std::vector<ops::Value> own;
        for (const Port &input : member.inputs) {
            const auto found = made.find(input.value);
            own.push_back(found != made.end() ? found->second
                                              : static_cast<size_t>(std::ranges::find(_outline.inputs, input) -
                                                                    _outline.inputs.begin()));
        }
        if (const ops::Program *part = member.mapping.program) {
            // A table takes and gives any bytes as U8.
            for (size_t i = 0; i < own.size(); ++i) {
                if (program.type_of(own[i]) != part->inputs[i])
                    own[i] = program.add({ElementwiseOp::CastWrap, part->inputs[i], {own[i]}});
            }
            for (const ops::Constant &constant : part->constants) own.push_back(constants[&constant]);
            for (ops::Instruction instruction : part->instructions) {
                for (ops::Value &operand : instruction.operands) operand = own[operand];
                own.push_back(program.add(std::move(instruction)));
            }
        } else if (_outline.is_in_place) {
            own.push_back(copied(own[0]));
        }
        made[member.output] = own.back();
    }
    for (const Port &output : _outline.outputs) {
        const ops::Value value = made[output.value];
        const bool is_taken = value < program.inputs.size() || std::ranges::count(program.outputs, value) != 0;
        program.outputs.push_back(is_taken ? copied(value) : value);
    }
    return fused;
}

Stage Cluster::finish() const {
    if (_members.size() == 1) return *_members[0].stage;
    Stage stage = outline();
    stage.device = _members[0].stage->device;
    for (const Member &member : _members) {
        if (!stage.name.ends_with(member.stage->name))
            stage.name += (stage.name.empty() ? "" : " + ") + member.stage->name;
        stage.absorbed.push_back(member.stage->absorbed[0]);
    }
    ops::Fused fused = fuse();
    stage.writes_window = std::ranges::all_of(std::span(fused.maps).first(fused.outputs()),
                                              [](const DimensionMap &map) { return map == ops::same_dimensions; });
    if (stage.device != nullptr) {
        stage.merged = gpu::kernel_for(*stage.device, std::move(fused));
    } else {
        std::vector<const ITensorInfo *> infos(stage.uses.size());
        std::ranges::transform(stage.uses, infos.begin(),
                               [&](const Use &use) { return &_graph->values[use.value].info(); });
        stage.merged = std::make_shared<cpu::FusedKernel>(std::move(fused), infos, _outline.is_in_place);
    }
    stage.kernel = stage.merged.get();
    return stage;
}

} // namespace

void merge_elementwise(Graph &graph) {
    std::vector<std::variant<Cluster, const Stage *>> items;
    const auto stage_of = [](const auto &item, Stage (Cluster::*of_cluster)() const) {
        const auto *cluster = std::get_if<Cluster>(&item);
        return cluster != nullptr ? (cluster->*of_cluster)() : *std::get<const Stage *>(item);
    };
    const auto join_earlier = [&](size_t index) {
        for (auto item = items.end();
             item != items.begin() && std::cmp_less_equal(items.end() - item, farthest_move);) {
            auto *cluster = std::get_if<Cluster>(&*--item);
            const auto blocks = [&](const auto &later) {
                return graph.conflict(cluster->outline(), stage_of(later, &Cluster::outline));
            };
            if (cluster == nullptr || std::any_of(item + 1, items.end(), blocks) || !cluster->take(index)) continue;
            std::rotate(item, item + 1, items.end());
            return true;
        }
        return false;
    };
    for (size_t i = 0; i < graph.stages.size(); ++i) {
        if (graph.stages[i].mapping && join_earlier(i)) continue;
        Cluster fresh(graph);
        fresh.take(i) ? items.emplace_back(std::move(fresh)) : items.emplace_back(&graph.stages[i]);
    }
    std::vector<Stage> stages(items.size());
    std::ranges::transform(items, stages.begin(), [&](const auto &item) { return stage_of(item, &Cluster::finish); });
    graph.stages = std::move(stages);
    graph.find_last_readers();
}

} // namespace arm_compute::pipeline
