#include "src/runtime/pipeline/Arena.h"

#include "src/core/Arithmetic.h"

#include <map>

namespace arm_compute::pipeline {
namespace {

/// Enough for any access of a GPU.
constexpr size_t alignment = 256;

struct Block {
    size_t value, bytes;
    /// The stages from the first to before the end need it.
    size_t first, end;
    size_t offset = 0;
};

/// The largest go first, each to the lowest place that is free for its lifetime. Returns the bytes that they take.
size_t place(std::vector<Block> &blocks) {
    std::ranges::sort(blocks, std::greater(), [](const Block &block) { return std::pair(block.bytes, ~block.first); });
    size_t total = 0;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        std::vector<Block> rivals;
        std::copy_if(blocks.begin(), block, std::back_inserter(rivals),
                     [&](const Block &other) { return other.first < block->end && block->first < other.end; });
        std::ranges::sort(rivals, {}, &Block::offset);
        for (const Block &rival : rivals) {
            if (block->offset + block->bytes > rival.offset)
                block->offset = std::max(block->offset, rival.offset + rival.bytes);
        }
        if (block->offset + block->bytes > PTRDIFF_MAX) throw std::bad_alloc();
        total = std::max(total, block->offset + block->bytes);
    }
    return total;
}

} // namespace

DeviceView::DeviceView(const ITensorInfo &info, const gpu::Memory &memory, size_t offset)
    : _info(info), _memory(memory) {
    _info.init(info.tensor_shape(), info.num_channels(), info.data_type(), info.strides_in_bytes(),
               offset + info.offset_first_element_in_bytes(), offset + info.total_size());
}

Arena::Arena(const Graph &graph, const std::vector<Group> &groups) : _tensors(graph.values.size()) {
    std::map<gpu::Device *, std::vector<Block>> blocks;
    std::vector<bool> is_placed(graph.values.size());
    for (const Group &group : groups) {
        for (const Stage &stage : std::span(graph.stages).first(group.end).subspan(group.first)) {
            for (const Use &use : stage.uses) {
                const Value &value = graph.values[use.value];
                if (value.has_memory) _tensors[use.value] = const_cast<ITensor *>(value.tensor);
                const bool stays_inside = group.is_banded() && value.last_reader != 0 && value.last_reader < group.end;
                if (!use.writes || value.has_memory || stays_inside || is_placed[use.value]) continue;
                is_placed[use.value] = true;
                const size_t end = std::ranges::upper_bound(groups, value.last_reader, {}, &Group::end)->end;
                blocks[value.device].push_back(
                    {use.value, round_up(value.info().total_size(), alignment), group.first, std::max(end, group.end)});
            }
        }
    }
    for (auto &[device, own] : blocks) {
        const size_t bytes = place(own);
        _bytes += bytes;
        if (device != nullptr) {
            _on_devices.push_back(device->driver().allocate(bytes));
        } else {
            _on_host.allocator()->init({TensorShape(alignment, bytes / alignment), Format::U8});
            _on_host.allocator()->allocate();
        }
        for (const Block &block : own) {
            const ITensorInfo &info = graph.values[block.value].info();
            if (device != nullptr) {
                _views.push_back(std::make_unique<DeviceView>(info, *_on_devices.back(), block.offset));
            } else {
                auto view = std::make_unique<Tensor>();
                view->allocator()->init(info);
                view->allocator()->import_memory(_on_host.buffer() + block.offset).throw_if_error();
                _views.push_back(std::move(view));
            }
            _tensors[block.value] = _views.back().get();
        }
    }
}

} // namespace arm_compute::pipeline
