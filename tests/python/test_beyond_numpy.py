"""The functions that NumPy lacks."""

import muntin as mu
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal


def test_integer_functions():
    a, b = np.int8([-7, 100, -128, 5]), np.int8([2, 100, -1, 0])
    assert_array_equal(mu.trunc_divide(a, b), [-3, 1, -128, 0])
    assert_array_equal(mu.add_sat(a, b), [-5, 127, -128, 5])
    assert_array_equal(mu.subtract_sat(a, 100), [-107, 0, -128, -95])
    assert_array_equal(mu.absdiff(a, 100), [107, 0, 127, 95])
    assert_array_equal(mu.popcount(np.int16([-3, 5])), np.uint8([15, 2]), strict=True)
    assert mu.sum_of_squares(a) == 49 + 10000 + 16384 + 25


def test_floats_saturate_on_their_way_to_integers():
    assert_array_equal(mu.astype(np.float32([np.inf, -3e9, np.nan, 1.7]), "i2"), [32767, -32768, 0, 1])


def test_activations(make):
    x = make("f8")
    assert_allclose(mu.rsqrt(abs(x)), abs(x) ** -0.5)
    assert_allclose(mu.sigmoid(x), 1 / (1 + np.exp(-x)))
    assert_allclose(mu.softplus(x), np.logaddexp(x, 0))
    assert_array_equal(mu.relu(x), np.maximum(x, 0))
    for alpha in (0.5, 2):
        assert_allclose(mu.leaky_relu(x, alpha), np.where(x > 0, x, alpha * x))
        assert_allclose(mu.elu(x, alpha), np.where(x > 0, x, alpha * np.expm1(x)))
        assert_allclose(mu.swish(x, alpha), x / (1 + np.exp(-alpha * x)))


def test_softmax(make):
    x = make("f4", (4, 50, 33))
    for axis in (0, 1, -1):
        wanted = np.exp(x.astype("f8")) / np.exp(x.astype("f8")).sum(axis, keepdims=True)
        assert_allclose(mu.softmax(x, axis), wanted, 4e-6)
        assert_allclose(mu.log_softmax(x, axis=axis), np.log(wanted), atol=4e-6)


def test_quantisation():
    x = np.float32([0.25, 1.25, -9, 500])
    assert_array_equal(mu.quantize(x, 0.5, 10), np.uint8([10, 12, 0, 255]), strict=True)
    assert_array_equal(mu.quantize(x, 1, dtype="i1"), np.int8([0, 1, -9, 127]), strict=True)
    assert_array_equal(mu.dequantize(np.uint8([10, 12]), 0.5, 10), np.float32([0, 1]), strict=True)
    assert_array_equal(mu.dequantize(np.uint8([10, 12]), 2, 10), [0, 4])
