#include "utils/npy/NpyFile.h"

#include "utils/io/HostTensor.h"
#include "utils/npy/NpyHeader.h"

#include <bit>

namespace arm_compute::utils {
namespace {

static_assert(std::endian::native == std::endian::little);

/// Where a file keeps each value.
TensorInfo stored_layout(const NpyHeader &header) {
    TensorInfo info(header.shape, 1, header.type);
    if (!header.is_fortran) return info;
    Strides strides;
    size_t bytes = info.element_size();
    for (size_t d = header.shape.num_dimensions(); d-- > 0;) {
        strides.set(d, static_cast<int64_t>(bytes));
        bytes *= header.shape[d];
    }
    info.init(header.shape, 1, header.type, strides, 0, bytes);
    return info;
}

TensorShape shape_with_channels(const ITensorInfo &info) {
    TensorShape shape = info.tensor_shape();
    if (info.num_channels() > 1) {
        shape.shift_right(1);
        shape.set(0, info.num_channels());
    }
    return shape;
}

/// A dense tensor's memory under another description.
Tensor view_of(const Tensor &dense, const TensorShape &shape, size_t channels) {
    Tensor view;
    view.allocator()->init(TensorInfo(shape, channels, dense.info()->data_type()));
    view.allocator()->import_memory(dense.buffer()).throw_if_error();
    return view;
}

Tensor decode(const NpyHeader &header, std::string_view body) {
    const TensorInfo layout = stored_layout(header);
    const size_t bytes = layout.total_size();
    if (body.size() < bytes) throw_error("truncated .npy: its values need %zu bytes, got %zu", bytes, body.size());
    Tensor stored = allocate_tensor(layout);
    uint8_t *data = stored.buffer();
    body.copy(reinterpret_cast<char *>(data), bytes);
    if (header.is_big_endian) {
        const size_t size = layout.element_size();
        for (size_t i = 0; i < bytes; i += size) std::reverse(data + i, data + i + size);
    }
    return header.is_fortran ? dense_copy(stored) : std::move(stored);
}

} // namespace

void NPYLoader::open(const std::filesystem::path &path) {
    close();
    naming_file("read", path, [&] {
        const MappedFile file(path);
        std::string_view unread = as_text(file.bytes());
        const NpyHeader header = take_npy_header(unread);
        _values = decode(header, unread);
        _is_fortran = header.is_fortran;
    });
    _path = path;
}

const Tensor &NPYLoader::values() const {
    if (!is_open()) throw_error("NPYLoader: no file is open");
    return _values;
}

TensorInfo NPYLoader::describe(DataType type) const {
    if (storage_type(type) != data_type()) {
        throw_error("cannot load %s: it holds %s, but the tensor is %s; convert the array with astype()", _path.c_str(),
                    string_from_data_type(data_type()).c_str(), string_from_data_type(type).c_str());
    }
    return {_values.info()->tensor_shape(), 1, type};
}

void NPYLoader::fill_tensor(ITensor &tensor) const {
    const ITensorInfo &info = *tensor.info();
    const TensorShape shape = describe(info.data_type()).tensor_shape();
    naming_file("load", _path, [&] {
        if (!have_same_extents(shape_with_channels(info), shape)) {
            throw_error("the tensor must have the shape %s, which is the array's reversed, got %s",
                        to_string(shape).c_str(), to_string(shape_with_channels(info)).c_str());
        }
        tensor.copy_from(view_of(_values, info.tensor_shape(), info.num_channels()));
    });
}

void save_to_npy(const ITensor &tensor, const std::filesystem::path &path, bool fortran_order) {
    naming_file("write", path, [&] {
        Tensor values = dense_copy(tensor);
        const NpyHeader header{tensor.info()->data_type(), shape_with_channels(*tensor.info()), fortran_order};
        if (fortran_order) {
            Tensor reordered = allocate_tensor(stored_layout(header));
            reordered.copy_from(view_of(values, header.shape, 1));
            values = std::move(reordered);
        }
        write_file(path, npy_header_text(header), bytes_of(values));
    });
}

} // namespace arm_compute::utils
