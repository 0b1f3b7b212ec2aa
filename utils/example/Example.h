#pragma once

#include <cstdlib>
#include <exception>
#include <iostream>
#include <memory>

namespace arm_compute::utils {

/// A program in three steps, for run_example().
class Example {
public:
    virtual ~Example() = default;

    /// False ends the program as a failure, without the other steps.
    virtual bool do_setup(int /*argc*/, char ** /*argv*/) { return true; }
    virtual void do_run() {}
    virtual void do_teardown() {}
};

/// Makes an Example and runs its steps. Returns main()'s status, after writing any exception's message to std::cerr.
template <typename Program>
int run_example(int argc, char **argv) {
    try {
        const std::unique_ptr<Example> example = std::make_unique<Program>();
        if (!example->do_setup(argc, argv)) return EXIT_FAILURE;
        example->do_run();
        example->do_teardown();
        return EXIT_SUCCESS;
    } catch (const std::exception &error) {
        std::cerr << (argc > 0 ? argv[0] : "example") << ": " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}

} // namespace arm_compute::utils
