"""Times a GPU back end beside a peer on the same device: OpenCL beside OpenCV's UMat, and CUDA beside PyTorch.

Each line gives both times, the speed over the peer's, and the speed over that of the peer's copy of as many bytes.
"""

import argparse
import os
import statistics
import subprocess
import time

SIZES = {"U8": 1, "S16": 2, "F16": 2, "S32": 4, "F32": 4, "S64": 8, "F64": 8}


class OpenCv:
    def __init__(self, device):
        os.environ["OPENCV_OPENCL_DEVICE"] = f":ALL:{device}"
        import cv2
        import numpy

        self.cv, self.np, self.sync = cv2, numpy, cv2.ocl.finish
        assert cv2.ocl.useOpenCL() and cv2.ocl.Device_getDefault().name() == device, f"OpenCV cannot use {device}"

    def tensor(self, shape, kind):
        return self.cv.UMat(self.np.full(shape, 3.3).astype(f"{kind[0].lower().replace('s', 'i')}{SIZES[kind]}"))

    def cases(self):
        cv = self.cv
        for kind in ("U8", "S16", "F32"):
            yield f"Copy {kind} - -", lambda a, b, out: cv.repeat(a, 1, 1, out)
            yield f"add_sat {kind} - -", cv.add
            yield f"absdiff {kind} - -", cv.absdiff
            yield f"PixelWiseMultiplication {kind} - -", cv.multiply
            yield f"divide {kind} - -", cv.divide
            yield f"maximum {kind} - -", cv.max
            yield f"less {kind} U8 -", lambda a, b, out: cv.compare(a, b, cv.CMP_LT, out)
            yield f"transpose {kind} - -", lambda a, b, out: cv.transpose(a, out)
            yield f"pad {kind} - -", lambda a, b, out: cv.copyMakeBorder(a, 0, 0, 1, 1, cv.BORDER_CONSTANT, out)
            yield f"sum {kind} - -", lambda a, b, out: cv.sumElems(a)
            yield f"argmax {kind} - -", lambda a, b, out: cv.minMaxLoc(a)
            for axis in (0, 1):
                yield (
                    f"sum {kind} - {axis}",
                    lambda a, b, out, to=1 - axis: cv.reduce(a, to, cv.REDUCE_SUM, out, cv.CV_32F),
                )
                yield f"max {kind} - {axis}", lambda a, b, out, to=1 - axis: cv.reduce(a, to, cv.REDUCE_MAX, out)
        yield "bitwise_and U8 - -", cv.bitwise_and
        yield "bitwise_not U8 - -", lambda a, b, out: cv.bitwise_not(a, out)
        yield "astype F32 U8 -", lambda a, b, out: cv.convertScaleAbs(a, out)
        yield "power F32 - -", lambda a, b, out: cv.pow(a, 3.3, out)
        for kind in ("F32", "F64"):
            for name in ("sqrt", "exp", "log"):
                yield f"{name} {kind} - -", lambda a, b, out, name=name: getattr(cv, name)(a, out)

    def copy(self, a, out):
        self.cv.repeat(a, 1, 1, out)


class Torch:
    def __init__(self, device):
        import torch

        self.torch, self.sync = torch, torch.cuda.synchronize
        assert torch.cuda.get_device_name() == device, f"PyTorch cannot use {device}"

    def tensor(self, shape, kind):
        name = {"U": "uint", "S": "int", "F": "float"}[kind[0]] + kind[1:]
        return self.torch.full(shape, 3.3, device="cuda").to(getattr(self.torch, name))

    def cases(self):
        torch = self.torch
        for kind in ("U8", "F16", "F32", "F64"):
            yield f"Copy {kind} - -", lambda a, b, out: out.copy_(a)
            for name in ("add", "multiply", "maximum"):
                yield f"{name} {kind} - -", lambda a, b, out, name=name: getattr(torch, name)(a, b, out=out)
            yield f"less {kind} U8 -", lambda a, b, out: torch.lt(a, b, out=out.view(torch.bool))
            yield f"transpose {kind} - -", lambda a, b, out: out.view(a.shape[::-1]).copy_(a.T)
        for kind in ("F16", "F32"):
            for name in ("abs", "sqrt", "exp", "log", "sin", "tanh", "sigmoid"):
                yield f"{name} {kind} - -", lambda a, b, out, name=name: getattr(torch, name)(a, out=out)
            yield f"divide {kind} - -", lambda a, b, out: torch.div(a, b, out=out)
            yield f"sum {kind} - -", lambda a, b, out: a.sum()
            yield f"softmax {kind} - -", lambda a, b, out: torch.softmax(a, 1, out=out)
            for axis in (0, 1):
                yield f"sum {kind} - {axis}", lambda a, b, out, to=1 - axis: a.sum(to)
                yield f"argmax {kind} - {axis}", lambda a, b, out, to=1 - axis: a.argmax(to)
        yield "logical_and U8 - -", lambda a, b, out: torch.logical_and(a, b, out=out)
        for kinds in ("U8 F32", "F32 U8", "F32 F16", "F16 F32"):
            yield f"astype {kinds} -", lambda a, b, out: out.copy_(a)

    def copy(self, a, out):
        out.copy_(a)


def seconds(peer, function, *tensors):
    """For one of ten runs, after as many again to warm the caches."""
    for _ in range(2):
        start = time.perf_counter()
        for _ in range(10):
            function(*tensors)
        peer.sync()
    return (time.perf_counter() - start) / 10


def race(timer, peer, case, function, size):
    name, kind, output_kind, _ = case.split()
    output_kind = output_kind.replace("-", kind)
    widest = max(SIZES[kind], SIZES[output_kind])
    width, height = map(int, size.split("x")) if "x" in size else (8192, (int(size) << 20) // 8192 // widest)
    tensors = [peer.tensor((height, width), each) for each in (kind, kind, output_kind)]
    inputs = 2 if name in BINARY else 1
    moved = inputs * SIZES[kind] + (0 if name in ("sum", "max", "argmax") else SIZES[output_kind])
    rounds = []
    for _ in range(8):
        print(case, width, height, file=timer.stdin, flush=True)
        ours = float(timer.stdout.readline())
        copy = seconds(peer, peer.copy, *tensors[:2]) * moved / (2 * SIZES[kind])
        rounds.append((ours, seconds(peer, function, *tensors), copy))
    ours, theirs, copy = map(statistics.median, zip(*rounds[1:], strict=True))
    print(f"{case:36} {ours * 1e6:10.1f} us {theirs * 1e6:10.1f} us {theirs / ours:7.2f}x {copy / ours:6.2f} of a copy")
    return theirs / ours


def start_up(options):
    """Milliseconds for a new process to fill two small tensors and add them, with the kernels cached."""
    times = []
    for _ in range(6):
        start = time.perf_counter()
        subprocess.run([options.timer, options.target], input=b"add F32 - - 64\n", stdout=subprocess.PIPE, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:]) * 1e3


BINARY = {"add", "add_sat", "absdiff", "multiply", "PixelWiseMultiplication", "divide", "maximum", "less", "power"}
BINARY |= {"bitwise_and", "logical_and"}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("timer", help="the program opencl_timer or cuda_timer")
parser.add_argument("target", choices=("opencl", "cuda"))
parser.add_argument("--size", default="256", help="WIDTHxHEIGHT, or the megabytes of the largest tensor")
parser.add_argument("--only", default="", help="run the cases that contain this")
options = parser.parse_args()
print(f"start to first result: {start_up(options):.0f} ms")
with subprocess.Popen(
    [options.timer, options.target], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
) as timer:
    device = timer.stdout.readline().strip()
    print(device, options.size)
    peer = (OpenCv if options.target == "opencl" else Torch)(device)
    ratios = [race(timer, peer, *case, options.size) for case in peer.cases() if options.only in case[0]]
print(f"mean {statistics.geometric_mean(ratios):.2f}x, worst {min(ratios):.2f}x")
