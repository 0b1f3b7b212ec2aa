// NumPy's .npy files. A tensor's shape is the array's reversed, and its channels, if several, are the last axis.
// C or Fortran order changes only how a file stores the array. Errors name the file and the cause.
#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <filesystem>

namespace arm_compute::utils {

/// Loads a file into a tensor on any back end.
class MUNTIN_API NPYLoader {
public:
    /// Reads the whole file, so that any fault in it is thrown here.
    void open(const std::filesystem::path &path);
    bool is_open() const { return _values.buffer() != nullptr; }
    void close() { *this = NPYLoader(); }
    bool is_fortran() const { return _is_fortran; }
    DataType data_type() const { return values().info()->data_type(); }

    /// Gives `tensor` the file's shape. `type` is the file's, or a quantised type that is stored as it.
    template <typename AnyTensor>
    void init_tensor(AnyTensor &tensor, DataType type) const {
        tensor.allocator()->init(describe(type));
    }
    /// `tensor` has memory, and the file's shape and type.
    void fill_tensor(ITensor &tensor) const;

private:
    const Tensor &values() const;
    TensorInfo describe(DataType type) const;

    std::filesystem::path _path;
    Tensor _values;
    bool _is_fortran = false;
};

/// Writes a tensor from any back end; for a quantised type, its stored values.
MUNTIN_API void save_to_npy(const ITensor &tensor, const std::filesystem::path &path, bool fortran_order = false);

} // namespace arm_compute::utils
