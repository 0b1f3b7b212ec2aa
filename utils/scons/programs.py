"""The examples, tests and benchmarks. They link libmuntin statically, so that they can be copied to a board."""

from pathlib import Path

from SCons.Environment import Base as Environment
from SCons.Node.FS import File

from back_ends import BackEnd
from library import Library, compile_all, sources
from utilities import IMAGE_LIBRARIES, Utilities, with_packages

GTEST = ["gtest_main", "gtest"]


def with_gpus(base: Environment, *gpus: BackEnd) -> Environment:
    env = base.Clone()
    for gpu in gpus:
        gpu.toolkit.add_to(env)
        env.Prepend(MUNTIN=gpu.binaries.static)
    return env


def program(env: Environment, alias: str, name: str, objects: list[File], libraries: list[str]) -> list[File]:
    built: list[File] = env.Program(f"$OUT/bin/{name}", [*objects, *env["MUNTIN"]], LIBS=[*libraries, *env["LIBS"]])
    env.Alias(alias, built)
    return built


def declare_examples(env: Environment, gpus: dict[str, BackEnd], utils: Utilities) -> None:
    on_gpus = with_gpus(env, *gpus.values())
    for source in env.Glob("#examples/*.cpp"):
        name = Path(source.name).stem
        # own_kernel shows that a CPU program needs no GPU library.
        on = env if name == "own_kernel" else on_gpus
        program(on, "examples", name, compile_all(on, [f"examples/{source.name}"]) + utils.objects, IMAGE_LIBRARIES)


def declare_tests(base: Environment, gpus: dict[str, BackEnd], utils: Utilities) -> None:
    # Optimising tests would only slow the build, but under emulation they are too slow with none.
    env = base.Clone()
    env.Append(CXXFLAGS=["-O1", "-isystem", "/usr/include/eigen3"])

    def compiled(folder: str, on: Environment = env) -> list[File]:
        return compile_all(on, sources(on, f"tests/{folder}"))

    support = compiled("support")
    validation = compiled("validation/shared") + support
    program(env, "tests", "unit_tests", compiled("unit") + support + utils.objects, GTEST + IMAGE_LIBRARIES)
    program(env, "tests", "validation_tests", validation + compiled("validation/cpu"), GTEST)
    for name, gpu in gpus.items():
        on_gpu = with_gpus(env, gpu)
        objects = validation + compiled("validation/gpu") + compiled(f"validation/{name}", on_gpu)
        suite = program(on_gpu, "gpu_tests", f"{name}_tests", objects, GTEST)
        objects = on_gpu.Object(f"$OUT/obj/tests/benchmark/gpu/timer.{name}.o", "#tests/benchmark/gpu/timer.cpp")
        objects += compile_all(env, ["tests/support/Catalogue.cpp"])
        timer = program(on_gpu, "gpu_benchmarks", f"{name}_timer", objects, [])
        if name == "cuda":
            contents = [suite, timer, "#tests/benchmark/gpu/race.py", "#tests/benchmark/gpu/run_cuda.sh"]
            pack = "tar -czf $TARGET --transform 's|.*/|muntin-cuda/|' $SOURCES"
            env.Alias("cuda_bundle", env.Command("$OUT/muntin-cuda.tar.gz", contents, pack))

    if env["arch"] == "native":
        onnx = env.Clone()
        onnx.Append(CPPDEFINES={"ONNX_ML": 1, "ONNX_NAMESPACE": "onnx"})
        objects = compiled("onnx", onnx) + compile_all(env, ["tests/validation/shared/Target.cpp"])
        program(env, "onnx_tests", "onnx_tests", objects, ["onnx_proto", "protobuf", "gtest"])
        program(
            env, "support_table", "support_table", compile_all(env, ["tests/checks/support_table.cpp"]) + support, []
        )


def declare_benchmarks(env: Environment) -> None:
    # The plain loops that Muntin is measured against get everything that the compiler can give them.
    native = env.Clone()
    native.Append(CXXFLAGS=["-O3", "-march=native"])
    for file in sources(env, "tests/benchmark"):
        name = Path(file).stem
        if name == "arm_workloads" and env["TRIPLET"].startswith("aarch64"):
            program(env, "benchmarks", name, compile_all(env, [file]), [])
        elif name not in ("arm_workloads", "timer") and env["arch"] == "native":
            program(env, "benchmarks", f"benchmark_{name}", compile_all(native, [file]), ["benchmark"])


def declare(base: Environment, muntin: Library, gpus: dict[str, BackEnd], utils: Utilities) -> None:
    env = with_packages(base.Clone(MUNTIN=list(muntin.binaries.static), LIBS=[]))
    declare_examples(env, gpus, utils)
    declare_tests(env, gpus, utils)
    declare_benchmarks(env)
