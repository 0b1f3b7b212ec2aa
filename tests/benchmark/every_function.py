"""Times every function of the Python module on every type and on awkward shapes, the furthest from its limit first.

Each line gives nanoseconds per element, the speed over that of a copy of as many bytes, and that over NumPy's.
"""

import argparse
import itertools
import timeit
from collections.abc import Callable, Iterator

import muntin as mu
import numpy as np

TYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8", "c8", "c16"]
NUMPY_NAMES = {"popcount": "bitwise_count", "trunc_divide": "floor_divide"}
random = np.random.default_rng(0)
# A name, the function's name, its arguments and its options.
Case = tuple[str, str, tuple[object, ...], dict[str, object]]


def values(dtype: str, *shape: int) -> np.ndarray:
    return (random.uniform(0.1, 4, shape) if dtype[0] in "fc" else random.integers(1, 100, shape)).astype(dtype)


def ops(count: int) -> Iterator[Case]:
    for name, dtype in itertools.product(dir(mu), TYPES):
        signature = (getattr(mu, name).__doc__ or "").partition("\n")[0]
        for start, arity in (("(x: ArrayLike, *", 1), ("(x: ArrayLike, alpha", 1), ("(a: ArrayLike, b", 2)):
            if start in signature:
                yield f"{name} {dtype}", name, tuple(values(dtype, count) for _ in range(arity)), {}
    for dtype in TYPES:
        x = values(dtype, count)
        yield f"where {dtype}", "where", (random.random(count) < 0.5, x, x[::-1].copy()), {}
        yield f"clip {dtype}", "clip", (x, 1, 3), {}
        yield f"quantize {dtype}", "quantize", (x, 0.1), {}
        yield f"dequantize {dtype}", "dequantize", (x, 0.1), {}


def casts(count: int) -> Iterator[Case]:
    for source, target in itertools.product(TYPES[:11], repeat=2):
        yield f"astype {source} {target}", "astype", (values(source, count), target), {}


def shapes(count: int) -> Iterator[Case]:
    side = int(count**0.5)
    for dtype in ("u1", "f4"):
        image, tall, wide = (
            values(dtype, side + 9, side + 11),
            values(dtype, count // 3, 3),
            values(dtype, 3, count // 3),
        )
        region, rgba = image[4:-5, 3:-8], values(dtype, side, side // 4, 4)
        pairs = {
            "number": (image, 2),
            "number first": (2, image),
            "region": (region, region.copy()),
            "by row": (image, image[0]),
            "by column": (image, image[:, :1].copy()),
            "(N, 3) by channel": (tall, tall[0]),
            "(N, 3) by pixel": (tall, tall[:, :1].copy()),
            "(3, N) by plane": (wide, wide[:, :1].copy()),
            "three of four": (rgba[..., :3], rgba[..., :3].copy()),
            "one of three": (tall[:, 1], tall[:, 0].copy()),
            "every other": (image[::2, ::2], 2),
            "transposed": (image, image.T.copy().T),
            "mirrored": (image, image[:, ::-1]),
        }
        for label, operands in pairs.items():
            yield f"subtract {dtype} {label}", "subtract", operands, {}
        for label, x in (("image", image), ("(N, 3)", tall), ("(3, N)", wide), ("region", region)):
            yield f"transpose {dtype} {label}", "transpose", (x,), {}
            for axis in (0, 1):
                yield f"concatenate {dtype} {label} {axis}", "concatenate", ([x, x], axis), {}
            for mode in ("constant", "reflect"):
                yield f"pad {dtype} {label} {mode}", "pad", (x, 2, mode), {}
        yield f"concatenate {dtype} channels", "concatenate", ([values(dtype, count // 3, 1)] * 3, 1), {}
        yield f"transpose {dtype} channels kept", "transpose", (values(dtype, side, side // 3, 3), (1, 0, 2)), {}


def reductions(count: int) -> Iterator[Case]:
    side = int(count**0.5)
    for name in ("sum", "prod", "sum_of_squares", "mean", "max", "argmax", "softmax", "log_softmax"):
        for dtype, axis in itertools.product(TYPES[:11], (0, 1)):
            yield f"{name} {dtype} image {axis}", name, (values(dtype, side, side),), {"axis": axis}
    for name, dtype in itertools.product(("sum", "max", "argmax", "softmax"), ("u1", "f4")):
        for (label, shape), axis in itertools.product(
            (("(N, 3)", (count // 3, 3)), ("(3, N)", (3, count // 3)), ("(N, 21)", (count // 21, 21))), (0, 1)
        ):
            yield f"{name} {dtype} {label} {axis}", name, (values(dtype, *shape),), {"axis": axis}
        yield f"{name} {dtype} one row", name, (values(dtype, count),), {}
        yield f"{name} {dtype} region", name, (values(dtype, side, side + 9)[:, 2:-7],), {}


def seconds(call: Callable[[], object]) -> float:
    number = int(0.001 / min(timeit.repeat(call, number=1, repeat=2))) + 1
    return min(timeit.repeat(call, number=number, repeat=5)) / number


def measure(case: Case) -> tuple[float, str] | None:
    label, name, arguments, options = case
    try:
        out = np.asarray(getattr(mu, name)(*arguments, **options))
    except TypeError:
        return None
    arrays = [out, *(x for x in (arguments[0] if name == "concatenate" else arguments) if isinstance(x, np.ndarray))]
    source, target = np.ones((2, sum(x.nbytes for x in arrays) // 2), "u1")
    ours = seconds(lambda: getattr(mu, name)(*arguments, **options, out=out))
    of_copy = seconds(lambda: np.copyto(target, source)) / ours
    line = f"{label:36}{ours / max(x.size for x in arrays) * 1e9:7.3f} ns {of_copy:6.2f} of a copy"
    peer = getattr(np, NUMPY_NAMES.get(name, name), None)
    if peer is None or name in ("real", "imag"):  # those two only make views
        return of_copy, line
    if name in ("transpose", "astype"):
        view = peer(*arguments) if name == "transpose" else arguments[0]
        theirs = seconds(lambda: np.copyto(out, view, "unsafe"))
    else:
        theirs = seconds(lambda: peer(*arguments, **options, **({} if name in ("where", "pad") else {"out": out})))
    return of_copy, f"{line} {theirs / ours:7.2f}x NumPy"


def main() -> None:
    groups = {group.__name__: group for group in (ops, casts, shapes, reductions)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", choices=groups)
    parser.add_argument("--elements", type=int, default=60000)
    parser.add_argument("--only", default="", help="run the cases whose name contains this")
    args = parser.parse_args()
    mu.set_num_threads(1)
    np.seterr(all="ignore")
    cases = (case for case in groups[args.group](args.elements) if args.only in case[0])
    for _, line in sorted(filter(None, map(measure, cases))):
        print(line)


if __name__ == "__main__":
    main()
