#include "utils/python/Module.h"

#include "arm_compute/runtime/Scheduler.h"

#define MUNTIN_QUOTE(text) #text
#define MUNTIN_TEXT_OF(macro) MUNTIN_QUOTE(macro)

using namespace arm_compute;
using namespace arm_compute::python;

NB_MODULE(muntin, module) { // NOLINT(performance-unnecessary-value-param)
    import_numpy();
    module.doc() = "Muntin's functions on NumPy arrays and DLPack tensors, with any strides and without copies.\n\n"
                   "Inputs are never promoted: arrays must have one type, and a Python number takes theirs.\n"
                   "A function with an array for its result takes out=, and returns it.";
    module.attr("__version__") = MUNTIN_TEXT_OF(MUNTIN_VERSION);

    module.def(
        "set_num_threads",
        [](int count) {
            if (count < 0) raise(PyExc_ValueError, "set_num_threads", "n must not be negative, got {}", count);
            const nb::gil_scoped_release released;
            Scheduler::get().set_num_threads(static_cast<unsigned int>(count));
        },
        nb::arg("n"), "Sets the most threads that a call may use; 0 means one for each usable core.");
    module.def(
        "get_num_threads", [] { return Scheduler::get().num_threads(); }, "The most threads that a call may use.");
    module.def(
        "info",
        [] {
            nb::dict facts;
            facts["version"] = MUNTIN_TEXT_OF(MUNTIN_VERSION);
            facts["instruction_set"] = CPUInfo::get().isa();
            facts["threads"] = Scheduler::get().num_threads();
            return facts;
        },
        nb::sig("def info() -> dict[str, Any]"), "The version, the instruction set in use and the number of threads.");

    define_elementwise(module);
    define_conversions(module);
    define_layout(module);
    define_reductions(module);
    define_products(module);
    define_analysis(module);
    define_camera(module);
    define_filters(module);
    define_geometry(module);
    define_fuse(module);
}
