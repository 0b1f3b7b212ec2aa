#include "arm_compute/core/ITensorPack.h"

namespace arm_compute {

ITensorPack::ITensorPack(std::initializer_list<PackElement> elements) {
    _elements.reserve(elements.size());
    for (const PackElement &element : elements) add(element);
}

void ITensorPack::add(const PackElement &element) {
    const auto existing = std::ranges::find(_elements, element.id, &PackElement::id);
    if (existing == _elements.end()) {
        _elements.push_back(element);
    } else {
        *existing = element;
    }
}

void ITensorPack::remove_tensor(int id) {
    std::erase_if(_elements, [id](const PackElement &element) { return element.id == id; });
}

} // namespace arm_compute
