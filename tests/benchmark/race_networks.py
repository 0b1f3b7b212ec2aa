"""Times benchmark_networks beside ONNX Runtime on the same two networks, in turns. Needs onnx and onnxruntime.

Usage: race_networks.py build/native/bin/benchmark_networks
"""

import json
import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

IMAGE = (1, 3, 224, 224)


class Network:
    def __init__(self) -> None:
        self.nodes, self.constants, self.channels = [], [], {"image": 3}

    def constant(self, shape: tuple[int, ...], value: float) -> str:
        self.constants.append(numpy_helper.from_array(np.full(shape, value, "f4"), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def add(self, op: str, *inputs: str, channels: int = 0, **attributes: object) -> str:
        name = f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [name], **attributes))
        self.channels[name] = channels or self.channels[inputs[0]]
        return name

    def convolve(self, x: str, filters: int, size: int, stride: int, groups: int = 1) -> str:
        shared = self.channels[x] // groups
        weights = self.constant((filters, shared, size, size), 1 / (shared * size * size))
        placement = {"strides": [stride] * 2, "pads": [size // 2] * 4, "group": groups}
        return self.add("Conv", x, weights, self.constant((filters,), 0.01), channels=filters, **placement)

    def session(self, x: str, threads: int) -> onnxruntime.InferenceSession:
        row = self.add("Flatten", self.add("GlobalAveragePool", x))
        weights = self.constant((1000, self.channels[x]), 1 / self.channels[x])
        logits = self.add("Gemm", row, weights, self.constant((1000,), 0.01), transB=1)
        ends = [
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)]
            for name, shape in (("image", IMAGE), (logits, (1, 1000)))
        ]
        graph = helper.make_graph(self.nodes, "network", *ends, self.constants)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        return onnxruntime.InferenceSession(model.SerializeToString(), options)


def resnet18(net: Network) -> str:
    x = net.add(
        "MaxPool", net.add("Relu", net.convolve("image", 64, 7, 2)), kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4
    )
    for channels in (64, 64, 128, 128, 256, 256, 512, 512):
        stride = 1 if channels == net.channels[x] else 2
        shortcut = x if stride == 1 else net.convolve(x, channels, 1, 2)
        inner = net.add("Relu", net.convolve(x, channels, 3, stride))
        x = net.add("Relu", net.add("Add", net.convolve(inner, channels, 3, 1), shortcut))
    return x


def mobilenet_v2(net: Network) -> str:
    def clipped(x: str, filters: int, size: int, stride: int, groups: int = 1) -> str:
        return net.add("Clip", net.convolve(x, filters, size, stride, groups), net.constant((), 0), net.constant((), 6))

    x = net.convolve(clipped(clipped("image", 32, 3, 2), 32, 3, 1, 32), 16, 1, 1)
    for channels, blocks, stride in ((24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1)):
        for block in range(blocks):
            wide = 6 * net.channels[x]
            narrow = net.convolve(
                clipped(clipped(x, wide, 1, 1), wide, 3, 1 if block else stride, wide), channels, 1, 1
            )
            x = net.add("Add", narrow, x) if block else narrow
    return clipped(x, 1280, 1, 1)


def race(build: Callable[[Network], str], threads: int) -> None:
    network = Network()
    session, feed = network.session(build(network), threads), {"image": np.ones(IMAGE, "f4")}
    command = [sys.argv[1], f"--benchmark_filter={build.__name__}/{threads}", "--benchmark_format=json"]
    rounds = []
    for _ in range(5):
        ours = json.loads(subprocess.check_output(command))["benchmarks"][0]["real_time"] / 1e3
        theirs = statistics.median(timeit.repeat(lambda: session.run(None, feed), number=1, repeat=21)) * 1e3
        rounds.append((theirs / ours, ours, theirs))
    ratio, ours, theirs = sorted(rounds)[len(rounds) // 2]
    print(f"{build.__name__}, {threads} thread(s): {ours:.1f} ms, ONNX Runtime {theirs:.1f} ms, {ratio:.2f}x")


if __name__ == "__main__":
    print("ONNX Runtime", onnxruntime.__version__)
    for count in (1, 2):
        race(resnet18, count)
        race(mobilenet_v2, count)
