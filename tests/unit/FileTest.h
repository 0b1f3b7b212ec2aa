#pragma once

#include "tests/support/Errors.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace arm_compute::test {

/// A test with one temporary file.
class FileTest : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path); }

    const std::string &holding(const std::string &contents) const {
        std::ofstream(path, std::ios::binary) << contents;
        return path;
    }

    std::string contents() const {
        std::ostringstream text;
        text << std::ifstream(path, std::ios::binary).rdbuf();
        return text.str();
    }

    /// What an error says after the file's name.
    template <typename Action>
    std::string cause_of(Action action) const {
        const std::string error = error_of(action);
        const size_t name = error.find(path + ": ");
        return name == std::string::npos ? "no file named: " + error : error.substr(name + path.size() + 2);
    }

    std::string path = testing::TempDir() + "muntin-file-" + std::to_string(getpid());
};

} // namespace arm_compute::test
