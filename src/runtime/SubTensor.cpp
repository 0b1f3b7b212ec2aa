#include "arm_compute/runtime/SubTensor.h"

#include "src/core/Box.h"

#include <atomic>
#include <mutex>

namespace arm_compute {

/// Takes its strides from the parent, and takes them again whenever the parent's stamp has changed.
class SubTensor::Info final : public ITensorInfo {
public:
    Info() = default;
    Info(const ITensor *parent, const TensorShape &shape, const Coordinates &corner)
        : ITensorInfo(*parent->info()), _parent(parent), _corner(corner) {
        require_box_within("SubTensor", tensor_shape(), shape, corner);
        set_tensor_shape(shape);
        follow_parent();
    }

    void follow_parent() {
        if (_parent == nullptr) return;
        const ITensorInfo &whole = *_parent->info();
        if (_followed.load(std::memory_order_acquire) == whole.stamp()) return;
        const std::scoped_lock lock(_mutex); // the workers of one run may all get here at once
        if (_followed.load(std::memory_order_relaxed) == whole.stamp()) return;
        if (whole.data_type() != data_type() || whole.num_channels() != num_channels())
            describe(tensor_shape(), whole.num_channels(), whole.data_type());
        set_quantization_info(whole.quantization_info());
        set_placement(place(tensor_shape(), element_size(), {}));
        _followed.store(whole.stamp(), std::memory_order_release);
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
    std::atomic<uint64_t> _followed{0};
    std::mutex _mutex;
};

SubTensor::SubTensor() : _info(std::make_unique<Info>()) {}

SubTensor::SubTensor(ITensor *parent, const TensorShape &shape, const Coordinates &corner, bool extend_parent)
    : _parent(parent) {
    if (parent == nullptr) throw_error("SubTensor: parent must not be null");
    ITensorInfo &whole = *parent->info();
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
