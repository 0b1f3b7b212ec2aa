#include "utils/io/File.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

#include <sys/mman.h>

namespace arm_compute::utils {
namespace {

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

struct Close {
    void operator()(FILE *file) const { std::fclose(file); }
};

} // namespace

MappedFile::MappedFile(const std::filesystem::path &path) {
    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (error == std::errc::not_supported) throw_error("not a regular file");
    if (error) throw std::system_error(error);
    if (size == 0) throw_error("the file is empty");
    if (!std::in_range<ptrdiff_t>(size)) throw_error("%ju bytes do not fit in the address space", size);
    const std::unique_ptr<FILE, Close> file(std::fopen(path.c_str(), "rbe"));
    if (!file) throw_errno();
    const void *start = mmap(nullptr, static_cast<size_t>(size), PROT_READ, MAP_PRIVATE, fileno(file.get()), 0);
    if (start == MAP_FAILED) throw_errno();
    _bytes = {static_cast<const uint8_t *>(start), static_cast<size_t>(size)};
}

MappedFile::~MappedFile() { munmap(const_cast<uint8_t *>(_bytes.data()), _bytes.size()); }

void write_file(const std::filesystem::path &path, std::string_view header, Bytes body) {
    std::ofstream file(path, std::ios::binary);
    if (!file) throw_errno();
    file << header << as_text(body);
    file.close();
    if (!file) throw_errno();
}

} // namespace arm_compute::utils
