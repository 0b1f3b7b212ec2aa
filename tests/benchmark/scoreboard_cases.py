"""The scoreboard's groups. Each yields its cases for a height and a width."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import cv2
import muntin as mu
import numpy as np
import torch

random = np.random.default_rng(0)
NUMPY_NAMES = {"popcount": "bitwise_count"}
TORCH_NAMES = {"power": "pow", "isfinite": "", "popcount": ""}


@dataclass
class Case:
    name: str
    ours: Callable[[], object]
    # The first one's result is the reference.
    peers: dict[str, Callable[[], object]]
    tolerance: float = 0


def floats(shape: tuple[int, ...], dtype: str = "f4", low: float = 0.1) -> np.ndarray:
    return random.uniform(low, 4, shape).astype(dtype)


def integers(shape: tuple[int, ...], dtype: str = "u1", low: int = 0, high: int = 256) -> np.ndarray:
    return random.integers(low, high, shape).astype(dtype)


def elementwise(name: str, *inputs: np.ndarray, note: str = "", opencv: Callable[..., object] | None = None) -> Case:
    """An op against its namesakes."""
    out = getattr(mu, name)(*inputs)
    peers = {}
    if numpy_op := getattr(np, NUMPY_NAMES.get(name, name), None):
        peers["numpy"] = partial(numpy_op, *inputs, out=out)
    if torch_op := getattr(torch, TORCH_NAMES.get(name, name), None):
        peers["torch"] = partial(torch_op, *map(torch.from_numpy, inputs), out=torch.from_numpy(out))
    if opencv:
        peers["opencv"] = partial(opencv, *inputs, out)
    ours = partial(getattr(mu, name), *inputs, out=out)
    return Case(f"{name} {inputs[0].dtype} {note}".strip(), ours, peers, 1e-6 * (out.dtype.kind in "fc"))


def cast(x: np.ndarray, dtype: str) -> Case:
    out = np.empty(x.shape, dtype)
    peers = {
        "torch": partial(torch.from_numpy(out).copy_, torch.from_numpy(x)),
        "numpy": partial(np.copyto, out, x, casting="unsafe"),
    }
    return Case(f"astype {x.dtype} to {out.dtype}", partial(mu.astype, x, out.dtype, out=out), peers)


def stream(*shape: int) -> Iterator[Case]:
    """Ops that every library runs near the speed of memory."""
    a, b = floats(shape), floats(shape)
    for name in ("abs", "negative", "square", "reciprocal", "floor", "isfinite"):
        yield elementwise(name, a)
    yield elementwise("sqrt", a, opencv=cv2.sqrt)
    yield elementwise("add", a, b, opencv=cv2.add)
    yield elementwise("add", floats(shape, "f8"), floats(shape, "f8"), opencv=cv2.add)
    yield elementwise("add", a[3:-2, 5:-4], b[3:-2, 5:-4], note="regions", opencv=cv2.add)
    yield elementwise("multiply", a, floats((shape[0], 1)), note="by column")
    yield elementwise("divide", a, b, opencv=cv2.divide)
    yield elementwise("maximum", a, b)
    yield elementwise("less", a, b)
    yield elementwise("logical_and", integers(shape, high=3), integers(shape, high=3))
    yield elementwise("logical_not", integers(shape, high=3))
    yield cast(a, "f2")
    yield cast(integers(shape), "f4")
    for x in (integers(shape), integers(shape, "u2"), a, floats(shape, "f8")):
        y = np.empty(shape[::-1], x.dtype)
        yield Case(f"transpose {x.dtype}", partial(mu.transpose, x, out=y), {"opencv": partial(cv2.transpose, x, y)})
    rgb, planes = integers((*shape, 3)), np.empty((3, *shape), "u1")
    split = partial(cv2.split, rgb, list(planes))
    yield Case("transpose HWC to CHW uint8", partial(mu.transpose, rgb, (2, 0, 1), out=planes), {"opencv": split})


def compute(*shape: int) -> Iterator[Case]:
    """Ops whose arithmetic shows."""
    a, b, signed = floats(shape), floats(shape), floats(shape, low=-4)
    yield elementwise("exp", signed, opencv=cv2.exp)
    yield elementwise("log", a, opencv=cv2.log)
    for name in ("tanh", "sin", "cos", "sign", "sigmoid"):
        yield elementwise(name, signed)
    yield elementwise("rsqrt", a)
    yield elementwise("power", a, b)
    yield elementwise("fmod", a, b)
    yield elementwise("exp", floats(shape, "f8"), opencv=cv2.exp)
    yield elementwise("add", floats(shape, "f2"), floats(shape, "f2"))
    yield elementwise("tanh", floats(shape, "f2"))
    yield elementwise("abs", (a + 1j * b).astype("c8"))
    yield elementwise("fmod", integers(shape, "i4", high=1 << 30), integers(shape, "i4", low=1, high=1 << 16))
    for dtype, bits in (("u1", 8), ("i4", 31), ("i8", 62)):
        yield elementwise("popcount", integers(shape, dtype, high=1 << bits))
    mean = np.float32([1, 2, 3])
    shift = np.hstack([np.eye(3), -mean[:, None]]).astype("f4")
    rgb = floats((*shape, 3))
    yield elementwise("subtract", rgb, mean, note="by channel", opencv=lambda x, _, out: cv2.transform(x, shift, out))

    mask, out = a > b, np.empty_like(a)
    t_mask, t_a, t_b, t_out = map(torch.from_numpy, (mask, a, b, out))
    peers = {
        "torch": partial(torch.where, t_mask, t_a, t_b, out=t_out),
        "opencv": lambda: (np.copyto(out, b), cv2.copyTo(a, mask.view("u1"), out)),
    }
    yield Case("where float32", partial(mu.where, mask, a, b, out=out), peers)
    yield Case("sum rows float32", partial(mu.sum, a, 1), {"numpy": partial(a.sum, 1), "torch": partial(t_a.sum, 1)})
    peers = {"numpy": partial(a.argmax, 0), "torch": partial(t_a.argmax, 0), "opencv": partial(cv2.reduceArgMax, a, 0)}
    yield Case("argmax columns float32", partial(mu.argmax, a, 0), peers)
    peers = {"torch": partial(torch.softmax, t_a, 1, out=t_out)}
    yield Case("softmax rows float32", partial(mu.softmax, a, 1, out=out), peers)


def products(height: int, width: int) -> Iterator[Case]:
    for rows, columns, depth in (
        (height, height, height),
        (width, 96, 200),
        (50, 500, width),
        (1, height, width),
        (30, 30, 30),
    ):
        a, b, out = floats((rows, depth)), floats((depth, columns)), floats((rows, columns))
        peers = {
            "numpy": partial(np.matmul, a, b, out=out),
            "torch": partial(torch.mm, torch.from_numpy(a), torch.from_numpy(b), out=torch.from_numpy(out)),
        }
        yield Case(f"{rows} x {depth} by {depth} x {columns}", partial(mu.matmul, a, b, out=out), peers)
