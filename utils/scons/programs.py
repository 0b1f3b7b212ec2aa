"""The examples, tests and benchmarks. They link libmuntin statically, so that they can be copied to a board."""

from pathlib import Path

from SCons.Environment import Base as Environment
from SCons.Node.FS import File

from library import Library, compile_all, sources

IMAGE_LIBRARIES = ["png16", "z", "turbojpeg", "exif"]


def declare(base: Environment, muntin: Library) -> None:
    env = base.Clone()
    if env["arch"] != "native":
        packages = f"build/deps/{env['arch']}/usr"
        env.Append(CXXFLAGS=["-isystem", f"{packages}/include", "-isystem", f"{packages}/include/$TRIPLET"])
        env.Append(LINKFLAGS=[f"-L{packages}/lib/$TRIPLET"])
    images = compile_all(env, sources(env, "utils/image"))

    def program(alias: str, name: str, objects: list[File], libraries: list[str]) -> None:
        env.Alias(alias, env.Program(f"$OUT/bin/{name}", [*objects, muntin.static], LIBS=libraries))

    program("examples", "demo", [*compile_all(env, ["examples/demo.cpp"]), *images], IMAGE_LIBRARIES)
    program("examples", "own_kernel", compile_all(env, ["examples/own_kernel.cpp"]), [])

    # Optimising tests would only slow the build, but under emulation they are too slow with none.
    tests = env.Clone()
    tests.Append(CXXFLAGS=["-O1", "-isystem", "/usr/include/eigen3"])
    support = compile_all(tests, sources(env, "tests/support"))
    for suite, extras, libraries in (("unit", images, IMAGE_LIBRARIES), ("validation", [], [])):
        objects = [*compile_all(tests, sources(env, f"tests/{suite}")), *support, *extras]
        program("tests", f"{suite}_tests", objects, ["gtest_main", "gtest", *libraries])

    if env["arch"] == "native":
        onnx = tests.Clone()
        onnx.Append(CPPDEFINES={"ONNX_ML": 1, "ONNX_NAMESPACE": "onnx"})
        objects = compile_all(onnx, sources(env, "tests/onnx"))
        program("onnx_tests", "onnx_tests", objects, ["onnx_proto", "protobuf", "gtest"])
        program("support_table", "support_table", compile_all(tests, ["tests/checks/support_table.cpp"]), [])

    # The plain loops that Muntin is measured against get everything that the compiler can give them.
    benchmarks = env.Clone()
    benchmarks.Append(CXXFLAGS=["-O3", "-march=native"] if env["arch"] == "native" else [])
    for file in sources(env, "tests/benchmark"):
        name = Path(file).stem
        if name == "arm_workloads" and env["TRIPLET"].startswith("aarch64"):
            program("benchmarks", name, compile_all(env, [file]), [])
        elif name != "arm_workloads" and env["arch"] == "native":
            program("benchmarks", f"benchmark_{name}", compile_all(benchmarks, [file]), ["benchmark"])
