"""The scoreboard's group of fused functions. The peers take a pass for each step, in buffers that they reuse."""

from collections.abc import Iterator
from functools import partial

import cv2
import muntin as mu
import numpy as np
import torch
from scoreboard_cases import Case, floats
from scoreboard_images import picture


def formula(*size: int) -> Case:
    a, b, out = (floats(size, low=-4) for _ in range(3))
    x, y, result = map(torch.from_numpy, (a, b, out))
    ours = mu.fuse(lambda a, b: mu.relu(mu.tanh((a - b) * 0.5) * a + b))
    peers = {"torch": lambda: torch.sub(x, y, out=result).mul_(0.5).tanh_().mul_(x).add_(y).relu_()}
    return Case("formula of six ops", partial(ours, a, b, out=out), peers, 1e-5)


def normalisation(*size: int) -> Case:
    rgb, out = picture(*size, 3), np.empty((3, *size), "f4")
    gain, offset = np.float32([0.017, 0.018, 0.016]), np.float32([-2.1, -2.0, -1.8])
    planes = cv2.split(rgb)
    ours = mu.fuse(lambda rgb: mu.transpose(rgb.astype("f4") * gain + offset, (2, 0, 1)))

    def peer() -> np.ndarray:
        for plane, by, shift, into in zip(cv2.split(rgb, planes), gain.tolist(), offset.tolist(), out, strict=True):
            cv2.addWeighted(plane, by, plane, 0, shift, into, cv2.CV_32F)
        return out

    return Case("RGB to normalised planes", partial(ours, rgb, out=out), {"opencv": peer}, 1e-5)


def filters(*size: int) -> Iterator[Case]:
    new, old, first, second = (picture(*size) for _ in range(4))
    across, down = (np.empty(size, "i2") for _ in range(2))

    @mu.fuse
    def moving(new: np.ndarray, old: np.ndarray) -> np.ndarray:
        return mu.dilate(mu.threshold(mu.absdiff(mu.gaussian_blur(new, 5), old), 20), 3)

    def moving_peer() -> np.ndarray:
        cv2.GaussianBlur(new, (5, 5), 0, first)
        cv2.threshold(cv2.absdiff(first, old, first), 20, 255, cv2.THRESH_BINARY, first)
        return cv2.dilate(first, None, second)

    @mu.fuse
    def gradient(image: np.ndarray) -> np.ndarray:
        blurred = mu.gaussian_blur(image, 3)
        return (abs(mu.sobel(blurred, 1, 0)) + abs(mu.sobel(blurred, 0, 1))).clip(0, 255).astype("u1")

    def gradient_peer() -> np.ndarray:
        cv2.GaussianBlur(new, (3, 3), 0, first)
        cv2.spatialGradient(first, across, down)
        cv2.convertScaleAbs(across, first)
        cv2.convertScaleAbs(down, second)
        return cv2.add(first, second, second)

    @mu.fuse
    def brighter(new: np.ndarray, old: np.ndarray) -> np.ndarray:
        return (new > (old.astype("f4") * 0.75 + 40).astype("u1")).sum()

    def brighter_peer() -> int:
        cv2.convertScaleAbs(old, first, 0.75, 40 - 0.375)  # it rounds to nearest
        return cv2.countNonZero(cv2.compare(new, first, cv2.CMP_GT, first))

    yield Case("motion mask", partial(moving, new, old, out=second), {"opencv": moving_peer})
    yield Case("gradient magnitude", partial(gradient, new, out=second), {"opencv": gradient_peer})
    yield Case("count of brighter pixels", partial(brighter, new, old), {"opencv": brighter_peer})


def fusion(*size: int) -> Iterator[Case]:
    yield formula(*size)
    yield normalisation(*size)
    yield from filters(*size)
