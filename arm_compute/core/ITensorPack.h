#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/experimental/Types.h"

#include <initializer_list>
#include <vector>

namespace arm_compute {

/// The tensors of one run, each under a TensorType id. It does not own them.
class MUNTIN_API ITensorPack {
public:
    struct PackElement {
        PackElement(int role, ITensor *writable) : id(role), tensor(writable), ctensor(writable) {}
        PackElement(int role, const ITensor *read_only) : id(role), ctensor(read_only) {}

        int id;
        ITensor *tensor = nullptr;
        const ITensor *ctensor;
    };

    ITensorPack() = default;
    ITensorPack(std::initializer_list<PackElement> elements);

    /// Each of these replaces any tensor that has the same id.
    void add_tensor(int id, ITensor *tensor) { add({id, tensor}); }
    void add_tensor(int id, const ITensor *tensor) { add({id, tensor}); }
    void add_const_tensor(int id, const ITensor *tensor) { add({id, tensor}); }
    void remove_tensor(int id);

    /// Null if the tensor is missing or was added as const.
    ITensor *get_tensor(int id) const {
        const PackElement *element = find(id);
        return element != nullptr ? element->tensor : nullptr;
    }
    /// Null if the tensor is missing.
    const ITensor *get_const_tensor(int id) const {
        const PackElement *element = find(id);
        return element != nullptr ? element->ctensor : nullptr;
    }

    size_t size() const { return _elements.size(); }
    bool empty() const { return _elements.empty(); }
    /// The elements, in the order in which they were added.
    const PackElement *begin() const { return _elements.data(); }
    const PackElement *end() const { return begin() + size(); }

private:
    void add(const PackElement &element);
    const PackElement *find(int id) const {
        for (const PackElement &element : _elements) {
            if (element.id == id) return &element;
        }
        return nullptr;
    }

    std::vector<PackElement> _elements;
};

} // namespace arm_compute
