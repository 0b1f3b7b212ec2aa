#include "arm_compute/runtime/SubTensor.h"

#include "arm_compute/core/TensorInfo.h"
#include "src/core/Box.h"

#include <atomic>
#include <mutex>

namespace arm_compute {

/// Takes its strides from the parent, and takes them again whenever the parent has changed.
class SubTensor::Info final : public ITensorInfo {
public:
    Info() = default;
    Info(const ITensor *parent, const TensorShape &shape, const Coordinates &corner)
        : ITensorInfo(*parent->info()), _parent(parent), _corner(corner), _parent_was(*parent->info()) {
        require_box_within("SubTensor", tensor_shape(), shape, corner);
        set_tensor_shape(shape);
        follow_parent();
    }

    void follow_parent() {
        if (_parent == nullptr) return;
        const ITensorInfo &whole = *_parent->info();
        const uint64_t state =
            whole.stamp() << 4 | static_cast<uint64_t>(whole.data_layout()) << 1 | (whole.is_resizable() ? 1 : 0);
        if (_followed.load(std::memory_order_acquire) == state) return;
        const std::scoped_lock lock(_mutex); // the workers of one run may all get here at once
        if (_followed.load(std::memory_order_relaxed) == state) return;
        if (whole.data_type() != data_type() || whole.num_channels() != num_channels())
            describe(tensor_shape(), whole.num_channels(), whole.data_type());
        // What was set on the view stands until the parent's own changes.
        if (whole.quantization_info() != _parent_was.quantization_info())
            set_quantization_info(whole.quantization_info());
        if (whole.data_layout() != _parent_was.data_layout()) set_data_layout(whole.data_layout());
        set_is_resizable(whole.is_resizable());
        set_placement(place(tensor_shape(), element_size(), {}));
        _parent_was = whole;
        _followed.store(state, std::memory_order_release);
    }

    bool extend_padding(const PaddingSize &padding) override {
        const bool has_grown = _parent != nullptr && _parent->info()->extend_padding(padding);
        follow_parent();
        return has_grown;
    }

private:
    Placement place(const TensorShape &shape, size_t element_size, const PaddingSize & /*padding*/) const override {
        if (_parent == nullptr) throw_error("SubTensor: has no parent");
        const ITensorInfo &whole = *_parent->info();
        if (element_size != whole.element_size())
            throw_error("SubTensor: must have the parent's elements of %zu bytes, got %zu", whole.element_size(),
                        element_size);
        require_box_within("SubTensor", whole.tensor_shape(), shape, _corner);
        return {whole.strides_in_bytes(), static_cast<size_t>(whole.offset_element_in_bytes(_corner)),
                whole.total_size(), whole.padding()};
    }

    const ITensor *_parent = nullptr;
    Coordinates _corner;
    TensorInfo _parent_was;
    std::atomic<uint64_t> _followed{0};
    std::mutex _mutex;
};

SubTensor::SubTensor() : _info(std::make_unique<Info>()) {}

SubTensor::SubTensor(ITensor *parent, const TensorShape &shape, const Coordinates &corner, bool extend_parent)
    : _parent(parent) {
    if (parent == nullptr) throw_error("SubTensor: parent must not be null");
    ITensorInfo &whole = *parent->info();
    if (whole.element_size() == 0) throw_error("SubTensor: parent must have a type");
    if (extend_parent && whole.is_resizable()) {
        TensorShape extended = whole.tensor_shape();
        for (size_t d = 0; d < MAX_DIMS; ++d)
            extended.set(d, std::max(extended[d], static_cast<size_t>(std::max(corner[d], 0)) + shape[d]));
        whole.set_tensor_shape(extended);
    }
    _info = std::make_unique<Info>(parent, shape, corner);
}

SubTensor::SubTensor(SubTensor &&other) noexcept = default;
SubTensor &SubTensor::operator=(SubTensor &&other) noexcept = default;
SubTensor::~SubTensor() = default;

ITensorInfo *SubTensor::info() const {
    _info->follow_parent();
    return _info.get();
}

} // namespace arm_compute
