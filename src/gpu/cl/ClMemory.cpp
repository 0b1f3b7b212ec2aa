#include "arm_compute/core/CL/ICLTensor.h"
#include "src/gpu/cl/ClDriver.h"

namespace arm_compute {
namespace gpu {
namespace {

class ClMemory final : public Memory {
public:
    ClMemory(Facts facts, cl::Buffer buffer) : Memory(std::move(facts)), _buffer(std::move(buffer)) {}

    const cl::Buffer &buffer() const { return _buffer; }
    Argument pointer() const override { return {static_cast<const void *>(&_buffer()), sizeof(cl_mem)}; }

    void clear() const override {
        check_cl(queue().enqueueFillBuffer(_buffer, cl_uchar{0}, 0, facts().bytes), "clEnqueueFillBuffer");
    }

    void copy(size_t offset, const Memory &source, size_t source_offset, size_t bytes) const override {
        check_cl(queue().enqueueCopyBuffer(buffer_of(source), _buffer, source_offset, offset, bytes),
                 "clEnqueueCopyBuffer");
    }

    void read(const Rows &rows) const override {
        check_cl(rows.count == 1 ? queue().enqueueReadBuffer(_buffer, CL_TRUE, rows.offset, rows.width, rows.host)
                                 : queue().enqueueReadBufferRect(_buffer, CL_TRUE, origin(rows), {}, region(rows),
                                                                 rows.pitch, 0, rows.host_pitch, 0, rows.host),
                 "reading a buffer");
    }

    void write(const Rows &rows) const override {
        check_cl(rows.count == 1 ? queue().enqueueWriteBuffer(_buffer, CL_TRUE, rows.offset, rows.width, rows.host)
                                 : queue().enqueueWriteBufferRect(_buffer, CL_TRUE, origin(rows), {}, region(rows),
                                                                  rows.pitch, 0, rows.host_pitch, 0, rows.host),
                 "writing a buffer");
    }

    uint8_t *map(size_t bytes, bool blocking) const override {
        cl_int code = CL_SUCCESS;
        void *mapping = queue().enqueueMapBuffer(_buffer, blocking ? CL_TRUE : CL_FALSE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                                 bytes, nullptr, nullptr, &code);
        check_cl(code, "clEnqueueMapBuffer");
        return static_cast<uint8_t *>(mapping);
    }

    void unmap(uint8_t *mapping) const override {
        check_cl(queue().enqueueUnmapMemObject(_buffer, mapping), "clEnqueueUnmapMemObject");
    }

private:
    using Triple = std::array<size_t, 3>;

    static Triple origin(const Rows &rows) { return {rows.offset % rows.pitch, rows.offset / rows.pitch, 0}; }
    static Triple region(const Rows &rows) { return {rows.width, rows.count, 1}; }
    cl::CommandQueue &queue() const { return static_cast<ClDriver &>(*facts().driver).queue(); }

    cl::Buffer _buffer;
};

} // namespace

std::unique_ptr<Memory> ClDriver::allocate(size_t bytes) {
    if (const cl_ulong most = property<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(_device); bytes > most)
        throw_error("OpenCL: a buffer on %s may have at most %llu bytes, got %zu", _traits.name.c_str(),
                    static_cast<unsigned long long>(most), bytes);
    const bool is_unified = property<CL_DEVICE_HOST_UNIFIED_MEMORY>(_device) == CL_TRUE;
    cl_int code = CL_SUCCESS;
    const cl::Buffer buffer(_context, CL_MEM_READ_WRITE | (is_unified ? CL_MEM_ALLOC_HOST_PTR : 0), bytes, nullptr,
                            &code);
    check_cl(code, "clCreateBuffer");
    return borrow(buffer);
}

std::unique_ptr<Memory> ClDriver::borrow(const cl::Buffer &buffer) {
    if (buffer() == nullptr) throw_error("import_memory: buffer must not be null");
    if (property<CL_MEM_CONTEXT>(buffer)() != _context())
        throw_error("import_memory: buffer must belong to the scheduler's context, got another's");
    const cl_mem_flags flags = property<CL_MEM_FLAGS>(buffer);
    Memory::Facts facts{shared_from_this(),
                        property<CL_MEM_SIZE>(buffer),
                        buffer(),
                        0,
                        (flags & CL_MEM_WRITE_ONLY) == 0,
                        (flags & CL_MEM_READ_ONLY) == 0};
    // A device may work on the host's bytes where they lie. Otherwise buffers and sub-buffers are well aligned.
    if ((flags & CL_MEM_USE_HOST_PTR) != 0) {
        facts.space = nullptr;
        facts.address = reinterpret_cast<uintptr_t>(property<CL_MEM_HOST_PTR>(buffer));
    } else if (const cl::Memory parent = property<CL_MEM_ASSOCIATED_MEMOBJECT>(buffer); parent() != nullptr) {
        facts.space = parent();
        facts.address = property<CL_MEM_OFFSET>(buffer);
    }
    return std::make_unique<ClMemory>(std::move(facts), buffer);
}

const cl::Buffer &buffer_of(const Memory &memory) { return static_cast<const ClMemory &>(memory).buffer(); }

} // namespace gpu

const cl::Buffer &ICLTensor::cl_buffer() const {
    static const cl::Buffer none;
    return memory() != nullptr ? gpu::buffer_of(*memory()) : none;
}

} // namespace arm_compute
