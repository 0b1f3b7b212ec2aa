"""Times the Python module beside the fastest of NumPy, OpenCV and PyTorch, which must be installed.

Every contender gets the same inputs and thread count, and a preallocated output where it takes one. The exit status
says whether every result is right and the group meets its targets: the worst case at every size, and the geometric mean
near 1080p.
"""

import argparse
import os
import statistics
import sys
import time
from collections.abc import Callable

# The geometric mean and the worst case of the fastest peer's time over Muntin's.
TARGETS = {
    "stream": (1.05, 0.9),
    "compute": (2.25, 0.9),
    "images": (2.0, 0.9),
    "camera": (3.0, 1.5),
    "fusion": (3.0, 1.5),
    "products": (0.97, 0.9),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("group", choices=TARGETS)
parser.add_argument("--size", default="1920x1080", help="WIDTHxHEIGHT")
parser.add_argument("--threads", type=int, default=1)
parser.add_argument("--only", default="", help="run the cases whose name contains this")
args = parser.parse_args()

# The peers read these as they load. Their idle workers would otherwise spin through the next contender's turn.
os.environ.update(OMP_NUM_THREADS=str(args.threads), OPENBLAS_NUM_THREADS=str(args.threads))
os.environ.update(KMP_BLOCKTIME="1", GOMP_SPINCOUNT="30000", OPENBLAS_THREAD_TIMEOUT="21")

import cv2
import muntin as mu
import numpy as np
import torch
from scoreboard_cases import Case, compute, products, stream
from scoreboard_fusion import fusion
from scoreboard_images import camera, images


def is_right(case: Case) -> bool:
    reference = np.asarray(next(iter(case.peers.values()))())
    wanted = reference.astype("f8").ravel()
    reference[...] = 0  # the contenders share their output
    got = np.asarray(case.ours())
    relative = {"float16": 2e-3, "float32": 1e-4, "float64": 1e-12}.get(got.dtype.name, 0)
    return got.size == wanted.size and np.allclose(got.ravel(), wanted, relative, case.tolerance)


def seconds(call: Callable[[], object]) -> float:
    time.sleep(0.005 * (args.threads > 1))  # until the last contender's workers have stopped spinning
    call()
    calls, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < 0.015:
        call()
        calls += 1
    return elapsed / calls


def race(case: Case, worst_target: float) -> float:
    """Prints and returns the median over the rounds of the fastest peer's time over Muntin's."""
    contenders, rounds = {"muntin": case.ours, **case.peers}, []
    for count in (5, 16):
        rounds += [{name: seconds(call) for name, call in contenders.items()} for _ in range(count)]
        micros = {name: statistics.median(times[name] for times in rounds) * 1e6 for name in contenders}
        best = min(case.peers, key=micros.get)
        ratio = statistics.median(times[best] / times["muntin"] for times in rounds)
        if not 0.7 < ratio / worst_target < 1.05:  # only a close call needs the longer run
            break
    print(f"{case.name:36}{micros['muntin']:10.1f} us {best:>12}{micros[best]:10.1f} us {ratio:7.2f}x", flush=True)
    return ratio


def main() -> bool:
    for set_threads in (mu.set_num_threads, cv2.setNumThreads, torch.set_num_threads):
        set_threads(args.threads)
    print(f"{mu.info()}; numpy {np.__version__}, opencv {cv2.__version__}, torch {torch.__version__}")
    width, height = map(int, args.size.split("x"))
    mean_target, worst_target = TARGETS[args.group]
    ratios = {}
    groups = {group.__name__: group for group in (stream, compute, images, camera, fusion, products)}
    for case in groups[args.group](height, width):
        if args.only in case.name:
            if not is_right(case):
                sys.exit(f"{case.name}: the result is wrong")
            ratios[case.name] = race(case, worst_target)
    mean, worst = statistics.geometric_mean(ratios.values()), min(ratios, key=ratios.get)
    print(f"mean {mean:.2f}x (target {mean_target}), worst {ratios[worst]:.2f}x (target {worst_target}) on {worst}")
    return ratios[worst] >= worst_target and (mean >= mean_target or not 1e6 < width * height < 4e6)


if __name__ == "__main__":
    sys.exit(not main())
