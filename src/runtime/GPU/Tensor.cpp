#include "arm_compute/runtime/GPU/Tensor.h"

#include "src/core/Text.h"
#include "src/gpu/Transfer.h"

namespace arm_compute::gpu {

/// Memory and its mapping. Where the driver cannot map, the host gets a copy, which goes back at the last unmap().
class Allocator::Holding {
public:
    Holding(std::unique_ptr<Memory> memory, bool is_borrowed) : _memory(std::move(memory)), _is_borrowed(is_borrowed) {}
    Holding(const Holding &) = delete;
    Holding &operator=(const Holding &) = delete;
    ~Holding() {
        if (_maps > 0) status_of([&] { end_mapping(); });
    }

    const Memory &memory() const { return *_memory; }
    uint8_t *mapping() const { return _mapping; }
    size_t capacity() const { return _maps > 0 ? _mapped.total_size() : _memory->facts().bytes; }

    void map(const TensorInfo &info, bool blocking) {
        if (_maps == 0) {
            _mapped = info;
            _mapping = _memory->map(info.total_size(), blocking);
            if (_mapping == nullptr) {
                _mirror.resize(info.total_size());
                _memory->read(whole_mirror());
                _mapping = _mirror.data();
            }
        } else if (blocking) { // the first may not have been
            _memory->facts().driver->sync();
        }
        ++_maps;
    }

    void unmap() {
        if (--_maps == 0) end_mapping();
    }

private:
    Rows whole_mirror() { return {0, _mirror.size(), _mirror.data(), _mirror.size(), _mirror.size(), 1}; }

    void end_mapping() {
        uint8_t *mapping = std::exchange(_mapping, nullptr);
        if (_mirror.empty()) return _memory->unmap(mapping);
        if (_is_borrowed) { // the gaps may be another tensor's, and have changed since
            Transfer(_mapped.tensor_shape(), _mapped, _mapped).run(*_memory, mapping, true);
        } else {
            _memory->write(whole_mirror());
        }
        _mirror = std::vector<uint8_t>();
    }

    std::unique_ptr<Memory> _memory;
    bool _is_borrowed;
    size_t _maps = 0;
    uint8_t *_mapping = nullptr;
    TensorInfo _mapped;
    std::vector<uint8_t> _mirror;
};

Allocator::Allocator(Scheduler &scheduler) : _scheduler(&scheduler) {}
Allocator::Allocator(Allocator &&other) noexcept = default;
Allocator &Allocator::operator=(Allocator &&other) noexcept = default;
Allocator::~Allocator() = default;

void Allocator::init(const TensorInfo &info) {
    _info = info;
    _info.set_is_resizable(_holding == nullptr);
}

void Allocator::allocate() {
    if (_info.total_size() == 0) {
        throw_error("allocate: the tensor must have a shape and a type, got %s",
                    text(_info.tensor_shape(), " of ", _info.data_type()).c_str());
    }
    std::unique_ptr<Memory> memory = _scheduler->driver()->allocate(_info.total_size());
    memory->clear();
    memory->facts().driver->sync(); // the application may write to it next, from a queue of its own
    _holding = std::make_unique<Holding>(std::move(memory), false);
    _info.set_is_resizable(false);
}

void Allocator::borrow(std::unique_ptr<Memory> memory, const TensorInfo &description) {
    if (memory->facts().bytes < description.total_size()) {
        throw_error("import_memory: memory must have the tensor's %zu bytes, got %zu", description.total_size(),
                    memory->facts().bytes);
    }
    _holding = std::make_unique<Holding>(std::move(memory), true);
    init(description);
}

void Allocator::free() {
    _holding.reset();
    _info.set_is_resizable(true);
}

const Memory *Allocator::memory() const {
    if (!_holding) return nullptr;
    if (_info.total_size() > _holding->capacity()) {
        throw_error("Tensor: its description needs %zu bytes, but its memory has %zu; allocate or import again",
                    _info.total_size(), _holding->capacity());
    }
    return &_holding->memory();
}

uint8_t *Allocator::data() const { return memory() != nullptr ? _holding->mapping() : nullptr; }

void Allocator::map(bool blocking) {
    if (memory() == nullptr || _info.total_size() == 0)
        throw_error("map: the tensor must have a description and memory; allocate or import it first");
    _holding->map(_info, blocking);
}

void Allocator::unmap() {
    if (!_holding || _holding->mapping() == nullptr) throw_error("unmap: the tensor is not mapped");
    _holding->unmap();
}

} // namespace arm_compute::gpu
