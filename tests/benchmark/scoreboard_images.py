"""The scoreboard's groups of image functions. Each yields its cases for a height and a width."""

from collections.abc import Callable, Iterator
from functools import partial

import cv2
import muntin as mu
import numpy as np
import torch
from scoreboard_cases import Case, integers


def picture(height: int, width: int, channels: int = 1, dtype: str = "u1") -> np.ndarray:
    """Smooth shapes with a little noise."""
    coarse = integers((height // 16 + 2, width // 16 + 2, channels), low=40, high=200)
    smooth = cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
    return (smooth + integers(smooth.shape, high=8)).astype(dtype)


def frame(source: str, height: int, width: int) -> np.ndarray:
    if source in ("nv12", "i420"):
        return picture(height * 3 // 2, width)
    return picture(height, width, {"gray": 1, "yuyv": 2, "rgba": 4}.get(source, 3))


def case(name: str, ours: Callable[..., np.ndarray], peer: Callable[..., object], tolerance: float = 1) -> Case:
    out = ours()
    return Case(name, partial(ours, out=out), {"opencv": partial(peer, dst=out)}, tolerance)


def colours(*size: int) -> Iterator[Case]:
    codes = {
        ("nv12", "rgb"): cv2.COLOR_YUV2RGB_NV12,
        ("nv12", "rgba"): cv2.COLOR_YUV2RGBA_NV12,
        ("i420", "bgr"): cv2.COLOR_YUV2BGR_I420,
        ("yuyv", "rgb"): cv2.COLOR_YUV2RGB_YUY2,
        ("yuyv", "gray"): cv2.COLOR_YUV2GRAY_YUY2,
        ("rgb", "gray"): cv2.COLOR_RGB2GRAY,
        ("rgb", "bgr"): cv2.COLOR_RGB2BGR,
        ("rgba", "rgb"): cv2.COLOR_RGBA2RGB,
        ("gray", "rgb"): cv2.COLOR_GRAY2RGB,
        ("rgb", "i420"): cv2.COLOR_RGB2YUV_I420,
        ("rgb", "yuyv"): cv2.COLOR_RGB2YUV_YUY2,
    }
    for (source, target), code in codes.items():
        x = frame(source, *size)
        yield case(
            f"{source} to {target}", partial(mu.convert_color, x, source, target), partial(cv2.cvtColor, x, code)
        )


def geometry(height: int, width: int) -> Iterator[Case]:
    flags = {"linear": cv2.INTER_LINEAR, "nearest": cv2.INTER_NEAREST_EXACT, "area": cv2.INTER_AREA}
    scalings = [("linear", factor, "u1") for factor in (0.11, 0.37, 0.5, 1.3)]
    scalings += [("nearest", 0.4, "u1"), ("area", 0.5, "u1"), ("area", 0.25, "u1"), ("area", 0.3, "u1")]
    scalings += [("linear", 0.37, "f4"), ("linear", 1.3, "f4"), ("linear", 0.37, "i2")]
    for channels in (1, 3):
        for how, factor, dtype in scalings:
            x, size = picture(height, width, channels, dtype), (int(width * factor), int(height * factor))
            ours, peer = partial(mu.resize, x, *size, how), partial(cv2.resize, x, size, interpolation=flags[how])
            yield case(f"resize {how} {factor} {dtype} x{channels}", ours, peer)
        x, size = picture(height, width, channels), (width, height)
        turn = cv2.getRotationMatrix2D((width / 2, height / 2), 17, 1.1)
        tilt = np.vstack([turn, [0.1 / width, 0, 1]])
        yield case(
            f"warp affine x{channels}", partial(mu.warp_affine, x, turn, *size), partial(cv2.warpAffine, x, turn, size)
        )
        ours, peer = partial(mu.warp_perspective, x, tilt, *size), partial(cv2.warpPerspective, x, tilt, size)
        yield case(f"warp perspective x{channels}", ours, peer)
        yield case(
            f"rotate 90 x{channels}", partial(mu.rotate, x, 1), partial(cv2.rotate, x, cv2.ROTATE_90_CLOCKWISE), 0
        )
        yield case(f"mirror x{channels}", partial(mu.flip, x, True), partial(cv2.flip, x, 1), 0)


def filters(*size: int) -> Iterator[Case]:
    gray, rgb, real = picture(*size), picture(*size, 3), picture(*size, 1, "f4")
    for label, x in (("gray", gray), ("rgb", rgb), ("f4", real)):
        for side in (3, 5, 11):
            window = (side, side)
            yield case(
                f"gaussian {side} {label}", partial(mu.gaussian_blur, x, side), partial(cv2.GaussianBlur, x, window, 0)
            )
        for side in (3, 9, 31):
            yield case(f"box {side} {label}", partial(mu.box_blur, x, side), partial(cv2.blur, x, (side, side)))
        depth, weights = cv2.CV_32F if x is real else cv2.CV_16S, np.float32([[0, -1, 0], [-1, 5, -1], [0, -1, 0]])
        yield case(f"sobel {label}", partial(mu.sobel, x, 0, 1), partial(cv2.Sobel, x, depth, 0, 1), 1e-3)
        yield case(f"sharpen {label}", partial(mu.filter2d, x, weights), partial(cv2.filter2D, x, -1, weights))
    for side in (3, 5):
        yield case(f"median {side}", partial(mu.median_blur, gray, side), partial(cv2.medianBlur, gray, side), 0)
    for side in (3, 15):
        square = np.ones((side, side), "u1")
        yield case(f"dilate {side}", partial(mu.dilate, gray, side), partial(cv2.dilate, gray, square), 0)


def pixels(*size: int) -> Iterator[Case]:
    x, y, table = picture(*size), picture(*size), integers((256,))
    yield case("threshold", partial(mu.threshold, x, 99), lambda dst: cv2.threshold(x, 99, 255, 0, dst)[1], 0)
    yield case("lookup", partial(mu.lookup, x, table), partial(cv2.LUT, x, table), 0)
    yield case("weighted sum", partial(mu.weighted_sum, x, 0.3, y, 0.7), partial(cv2.addWeighted, x, 0.3, y, 0.7, 0))
    yield case("integral", partial(mu.integral, x), lambda dst: cv2.integral(x, dst), 0)
    yield case("canny", partial(mu.canny, x, 20, 60), lambda dst: cv2.Canny(x, 20, 60, dst), 0)
    mask = mu.threshold(x, 150)
    peers = {"opencv": lambda: cv2.connectedComponentsWithStatsWithAlgorithm(mask, 8, cv2.CV_32S, cv2.CCL_SAUF)[1]}
    yield Case("connected components", lambda: mu.connected_components(mask)[0], peers)


def images(*size: int) -> Iterator[Case]:
    """Single functions, on a wide choice of formats, scales and windows."""
    for group in (colours, geometry, filters, pixels):
        yield from group(*size)


def to_tensor(x: np.ndarray, source: str, height: int, width: int, side: int) -> Case:
    rows = side * height // width // 4 * 4
    luma, chroma, small = integers((rows, side)), integers((rows // 2, side // 2, 2)), integers((rows, side, 3))
    planes, tensor = integers((3, rows, side)), np.empty((3, rows, side), "f4")
    views, as_torch = list(planes if source == "nv12" else planes[::-1]), list(map(torch.from_numpy, (planes, tensor)))

    def shrink() -> np.ndarray:
        if source == "nv12":
            cv2.resize(x[:height], (side, rows), luma)
            cv2.resize(x[height:].reshape(height // 2, width // 2, 2), (side // 2, rows // 2), chroma)
            cv2.cvtColorTwoPlane(luma, chroma, cv2.COLOR_YUV2RGB_NV12, small)
        else:
            cv2.resize(x, (side, rows), small)
        cv2.split(small, views)
        return planes

    peers = {
        "opencv": lambda: np.multiply(shrink(), np.float32(1 / 255), out=tensor),
        "cv + torch": lambda: (shrink(), as_torch[1].copy_(as_torch[0]).mul_(1 / 255)),
    }
    ours = partial(mu.image_to_tensor, x, source, side, rows, "stretch", out=tensor)
    return Case(f"{source} to {side}", ours, peers, (6 if source == "nv12" else 1) / 255)


def camera(height: int, width: int) -> Iterator[Case]:
    """From a frame to a network's input."""
    chroma = cv2.resize(integers((3, 4, 2), low=100, high=156), (width // 2, height // 2))
    nv12 = np.vstack([picture(height, width), chroma.reshape(height // 2, width)])
    for side in (640, 416, 320):
        yield to_tensor(nv12, "nv12", height, width, side)
    yield to_tensor(picture(height, width, 3), "bgr", height, width, 640)
