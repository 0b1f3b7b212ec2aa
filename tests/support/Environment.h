// Changes to the process's surroundings that last as long as an object.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

namespace arm_compute::test {

// NOLINTBEGIN(concurrency-mt-unsafe): tests change the environment from one thread
class ScopedVariable {
public:
    /// Null unsets it.
    ScopedVariable(const char *name, const char *value) : _name(name) {
        if (const char *before = std::getenv(name)) _before = before;
        set(value);
    }
    ScopedVariable(const ScopedVariable &) = delete;
    ScopedVariable &operator=(const ScopedVariable &) = delete;
    ~ScopedVariable() { set(_before ? _before->c_str() : nullptr); }

private:
    void set(const char *value) const { value != nullptr ? setenv(_name, value, 1) : unsetenv(_name); }

    const char *_name;
    std::optional<std::string> _before;
};
// NOLINTEND(concurrency-mt-unsafe)

struct TemporaryFolder {
    TemporaryFolder() {
        std::string name = std::filesystem::temp_directory_path() / "muntin-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
        path = name;
    }
    TemporaryFolder(const TemporaryFolder &) = delete;
    TemporaryFolder &operator=(const TemporaryFolder &) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path;
};

} // namespace arm_compute::test
