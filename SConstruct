"""Builds Muntin under build/. `scons -h` lists the options and targets."""

import os
import sys

sys.path.insert(0, Dir("#utils/scons").abspath)
sys.dont_write_bytecode = True

import back_ends
import install
import library
import programs
import python_module
import toolchain
import utilities

SWITCH = ("auto", "0", "1")
options = Variables(args=ARGUMENTS)
options.AddVariables(
    EnumVariable("arch", "What to build for", "native", ("native", "armv8a", "armv7a")),
    ("isa", "Build for this instruction set alone, such as neon_fp16 or avx2: quicker, and smaller", ""),
    EnumVariable("opencl", "The OpenCL back end; auto is for the host, if its headers are there", "auto", SWITCH),
    EnumVariable("cuda", "The CUDA back end, from $CUDA_PATH or beside nvcc; auto likewise", "auto", SWITCH),
    EnumVariable("utils", "libmuntin-utils, which needs the image libraries; auto likewise", "auto", SWITCH),
    BoolVariable("debug", "Debug symbols and little optimisation", False),
    BoolVariable("werror", "Warnings are errors", False),
    EnumVariable(
        "sanitize", "Instrument everything; address includes undefined behaviour", "none", ("none", "address", "thread")
    ),
    ("cxx", "The C++ compiler, if not the architecture's g++", ""),
    ("python", "The interpreter that `scons python` builds the module for; it needs NumPy and nanobind", ""),
    ("prefix", "Where `scons install` puts the files", "/usr/local"),
)
env = Environment(
    variables=options,
    ENV=os.environ,
    tools=["g++", "gnulink", "ar", "textfile", "compilation_db", "install", "filesystem"],
)
if unknown := options.UnknownVariables():
    sys.exit(f"scons: unknown option {', '.join(unknown)}; `scons -h` lists the options")
Help(
    options.GenerateHelpText(env) + "\nTargets: library (the default), examples, tests, onnx_tests, benchmarks, python,"
    " install, gpu_tests, gpu_benchmarks, cuda_bundle, support_table, compile_commands\n"
)

SetOption("num_jobs", toolchain.parallel_jobs())
SetOption("implicit_cache", True)
env.Decider("content-timestamp")

toolchain.configure(env)
env.SConsignFile(env.File("$OUT/signatures").abspath)
muntin = library.declare(env)
gpus = back_ends.declare(env, muntin)
utils = utilities.declare(env, muntin)
programs.declare(env, muntin, gpus, utils)
python_module.declare(env, muntin)
install.declare(env, muntin, gpus, utils)
env.Alias("compile_commands", env.AlwaysBuild(env.CompilationDatabase("$OUT/compile_commands.json")))
Default("library")
