#include "src/gpu/BinaryCache.h"

#include "src/core/Text.h"

#include <cstdio>
#include <cstdlib>
#include <iomanip>
#include <memory>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arm_compute::gpu {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

constexpr int digest_length = 16;
constexpr off_t largest_file = 1 << 28;

std::string digest(std::string_view bytes) {
    return text(std::hex, std::setfill('0'), std::setw(digest_length), std::hash<std::string_view>()(bytes));
}

} // namespace

fs::path BinaryCache::default_folder() {
    if (const char *chosen = secure_getenv("MUNTIN_CACHE_DIR")) return chosen;
    // The XDG specification says to ignore a relative path.
    if (const char *cache = secure_getenv("XDG_CACHE_HOME"); cache != nullptr && *cache == '/')
        return fs::path(cache) / "muntin";
    const char *home = secure_getenv("HOME");
    return home != nullptr && *home == '/' ? fs::path(home) / ".cache/muntin" : fs::path();
}

std::optional<std::string> BinaryCache::find(const std::string &key) const {
    if (_folder.empty()) return {};
    const File file(std::fopen(path_of(key).c_str(), "rbe"), &std::fclose);
    struct stat status{};
    // A binary is code, so one that another user wrote is not trusted.
    if (!file || fstat(fileno(file.get()), &status) != 0 || status.st_uid != geteuid() || status.st_size > largest_file)
        return {};
    std::string contents(static_cast<size_t>(status.st_size), '\0');
    contents.resize(std::fread(contents.data(), 1, contents.size(), file.get()));
    if (contents.size() < key.size() + digest_length || !contents.starts_with(key)) return {};
    std::string binary = contents.substr(key.size() + digest_length);
    if (contents.compare(key.size(), digest_length, digest(binary)) != 0) return {};
    return binary;
}

bool BinaryCache::is_writable() const {
    std::error_code ignored;
    if (fs::create_directories(_folder, ignored)) fs::permissions(_folder, fs::perms::owner_all, ignored);
    return access(_folder.c_str(), W_OK | X_OK) == 0;
}

void BinaryCache::store(const std::string &key, const std::string &binary) const {
    const std::string contents = key + digest(binary) + binary;
    std::string draft = _folder / "draft-XXXXXX";
    const int file = mkostemp(draft.data(), O_CLOEXEC);
    if (file < 0) return;
    const bool is_whole = std::cmp_equal(write(file, contents.data(), contents.size()), contents.size());
    if (close(file) != 0 || !is_whole || rename(draft.c_str(), path_of(key).c_str()) != 0) unlink(draft.c_str());
}

fs::path BinaryCache::path_of(const std::string &key) const { return _folder / digest(key); }

} // namespace arm_compute::gpu
