#include "arm_compute/core/ITensor.h"

#include "arm_compute/core/Iterator.h"
#include "src/core/Overlap.h"

#include <cstring>
#include <ostream>

namespace arm_compute {

void ITensor::copy_from(const ITensor &source) {
    if (&source == this) return;
    const ITensorInfo &from = *source.info();
    const ITensorInfo &to = *info();
    const TensorShape &shape = from.tensor_shape();
    if (storage_type(from.data_type()) != storage_type(to.data_type()) || from.num_channels() != to.num_channels()) {
        throw_error("ITensor::copy_from: source must hold %zu x %s, got %zu x %s", to.num_channels(),
                    string_from_data_type(to.data_type()).c_str(), from.num_channels(),
                    string_from_data_type(from.data_type()).c_str());
    }
    if (!std::ranges::equal(shape, to.tensor_shape(), std::less_equal<>())) {
        throw_error("ITensor::copy_from: source must fit in %s, got %s", to_string(to.tensor_shape()).c_str(),
                    to_string(shape).c_str());
    }
    if (copy_remotely(*this, source) || source.copy_remotely(*this, source)) return;

    Window window = calculate_max_window(shape);
    size_t bytes = from.element_size();
    if (std::cmp_equal(from.strides_in_bytes()[0], bytes) && std::cmp_equal(to.strides_in_bytes()[0], bytes)) {
        bytes *= shape[0];
        window.set(Window::DimX, {});
    }
    Iterator in(&source, window);
    Iterator out(this, window);
    if (may_overlap(from, in.ptr(), to, out.ptr()))
        throw_error("ITensor::copy_from: source must not overlap this tensor");
    execute_window_loop(window, [&](const Coordinates &) { std::memcpy(out.ptr(), in.ptr(), bytes); }, in, out);
}

void ITensor::print(std::ostream &stream, const IOFormatInfo &format) const {
    const Window window = calculate_max_window(info()->tensor_shape());
    Iterator element(this, window);
    const auto print_element = [&](const Coordinates &position) {
        for (size_t channel = 0; channel < info()->num_channels(); ++channel) {
            if (position.x() > 0 || channel > 0) stream << format.element_delim;
            visit_type(info()->data_type(), [&](auto value) {
                std::memcpy(&value, element.ptr() + channel * sizeof value, sizeof value);
                stream << +value;
            });
        }
        if (position.x() + 1 == window.x().end()) stream << format.row_delim;
    };
    const std::streamsize old_precision = stream.precision(format.precision);
    execute_window_loop(window, print_element, element);
    stream.precision(old_precision);
}

} // namespace arm_compute
