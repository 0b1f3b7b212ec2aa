"""Outputs, overlap, other kinds of array, threads and errors."""

import ast
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import muntin as mu
import numpy as np
import pytest
from numpy.testing import assert_array_equal


class Foreign:
    """A tensor that speaks DLPack and nothing else."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


def test_out_is_returned_and_its_gaps_are_kept():
    image = np.zeros((4, 6), "u1")
    region = image[1:3, 1::2]
    assert mu.add(region, 1, out=region) is region
    assert (image.sum(), region.sum()) == (6, 6)
    total = np.empty((), "u8")
    assert mu.sum(image, out=total) is total
    assert total == 6


def test_overlapping_inputs_are_read_before_they_are_written():
    x = np.arange(1, 6)
    mu.add(x[1:], x[:-1], out=x[1:])
    assert_array_equal(x, [1, 3, 5, 7, 9])
    square = np.arange(10000.0).reshape(100, 100)
    for call, wanted in ((mu.transpose, square.T), (lambda a, out: mu.subtract(a, a[3], out=out), square - square[3])):
        y = square.copy()
        assert_array_equal(call(y, out=y), wanted)


def test_dlpack_tensors_are_used_in_place():
    x, result = np.arange(12, dtype="f4").reshape(3, 4).T, np.zeros((4, 6), "f4")
    out = Foreign(result[:, ::2])
    assert mu.negative(Foreign(x), out=out) is out
    assert_array_equal(result[:, ::2], -x)


def test_unaligned_and_repeating_arrays():
    packed = np.zeros(300, [("tag", "u1"), ("value", "f8")])["value"]
    mu.add(np.broadcast_to(np.float64(2), 300), packed, out=packed)
    assert mu.sum(packed) == 600
    shifted = np.zeros(4 * 300 + 1, "u1")[1:].view("f4")
    assert_array_equal(mu.exp(shifted, out=shifted), np.ones(300))


def test_a_result_is_laid_out_like_its_input():
    assert mu.abs(np.ones((3, 4), order="F")).flags.f_contiguous


def test_more_shapes_than_are_kept_from_several_threads():
    def work(value):
        return all((mu.add(np.ones(size), value) == 1 + value).all() for size in range(400, 1000))

    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(work, range(6)))


def test_other_threads_run_meanwhile():
    x, go, ran = np.ones(1 << 20), threading.Event(), []
    other = threading.Thread(target=lambda: (go.wait(), ran.append(True)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(mu.sum(x) and ran for _ in range(10000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_thread_count():
    mu.set_num_threads(3)
    assert mu.get_num_threads() == mu.info()["threads"] == 3
    mu.set_num_threads(0)


BYTES, REALS = np.ones((2, 3), "u1"), np.ones((2, 3), "f4")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: mu.add(BYTES, REALS), TypeError, "add: takes arrays of one type, got uint8 and float32; .*astype"),
        (lambda: mu.mean(BYTES), TypeError, "mean: takes floats, got uint8; .*astype"),
        (lambda: mu.multiply(BYTES, 0.5), TypeError, "0.5 cannot take the array's type, uint8"),
        (lambda: mu.add(REALS, 1j), TypeError, "cannot take the array's type"),
        (lambda: mu.add(BYTES, 256), OverflowError, "256 does not fit uint8"),
        (lambda: mu.add(BYTES, -1), OverflowError, "-1 does not fit uint8"),
        (lambda: mu.add(REALS, 1e39), OverflowError, "does not fit float32"),
        (lambda: mu.add(BYTES, BYTES.T), ValueError, r"shapes \(2, 3\) and \(3, 2\) do not broadcast"),
        (lambda: mu.abs(BYTES, out=REALS), TypeError, "out must be uint8, got float32"),
        (lambda: mu.abs(BYTES, out=BYTES.T), ValueError, r"out must have shape \(2, 3\), got \(3, 2\)"),
        (lambda: mu.abs(BYTES, out=np.broadcast_to(BYTES, (2, 3))), ValueError, "out must be writable"),
        (lambda: mu.abs(BYTES, out=[0]), TypeError, "out must be a NumPy array"),
        (lambda: mu.abs(REALS.astype(">f4")), TypeError, "native byte order"),
        (lambda: mu.abs(np.ma.array(REALS)), TypeError, "mask"),
        (lambda: mu.abs("text"), TypeError, "abs: takes bool, integers"),
        (lambda: mu.abs(np.ones([1] * 7)), ValueError, "at most 6 dimensions, got 7"),
        (lambda: mu.sum(np.broadcast_to(np.uint8(1), 1 << 31)), ValueError, r"below 2\^31"),
        (lambda: mu.sum(BYTES, 2), ValueError, "axis 2 is out of range"),
        (lambda: mu.sum(BYTES, (1, -1)), ValueError, "each axis once"),
        (lambda: mu.transpose(BYTES, (0, 0)), ValueError, "each axis"),
        (lambda: mu.concatenate([BYTES, BYTES.T]), ValueError, "must differ only along axis 0"),
        (lambda: mu.pad(BYTES, -1), ValueError, "not negative"),
        (lambda: mu.pad(BYTES, 2, "reflect"), ValueError, "padding must be at most 1"),
        (lambda: mu.quantize(REALS, 0), ValueError, "quantisation scale"),
        (lambda: mu.where(REALS, 1, 2), TypeError, "a mask of bool or uint8"),
    ],
)
def test_errors_name_the_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_every_function_has_a_stub_and_a_docstring():
    stubs = ast.parse(Path(mu.__file__).with_name("__init__.pyi").read_text())
    documented = {
        node.name for node in stubs.body if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node)
    }
    assert documented == {name for name in dir(mu) if not name.startswith("_")}
