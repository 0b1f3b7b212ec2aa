"""Where NumPy has the name, the result and its type are NumPy's."""

import muntin as mu
import numpy as np
import pytest

INTEGERS = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8"]
FLOATS = ["f2", "f4", "f8"]
NUMBERS = INTEGERS + FLOATS
COMPLEX = ["c8", "c16"]
EVERY_TYPE = ["?", *NUMBERS, *COMPLEX]

UNARY = {
    "abs negative": NUMBERS + COMPLEX,
    "sign square": NUMBERS,
    "reciprocal sqrt exp log sin cos tanh floor ceil rint isnan isinf isfinite": FLOATS,
    "logical_not": ["?", "u1"],
    "bitwise_not": ["?", *INTEGERS],
    "real imag conj": COMPLEX,
}
BINARY = {
    "add subtract multiply": NUMBERS + COMPLEX,
    "divide": FLOATS + COMPLEX,
    "fmod remainder": NUMBERS,
    "power": [*FLOATS, "u1", "u2", "u4", "u8"],
    "minimum maximum less less_equal greater greater_equal equal not_equal": ["?", *NUMBERS],
    "logical_and logical_or": ["?", "u1"],
    "bitwise_and bitwise_or bitwise_xor": ["?", *INTEGERS],
}


def names_and_types(table):
    return [(name, types) for names, types in table.items() for name in names.split()]


def assert_same(got, wanted, roundings=4):
    assert (type(got), got.dtype, got.shape) == (type(wanted), wanted.dtype, wanted.shape)
    if got.dtype.kind in "fc":
        precision = np.finfo(got.dtype)
        np.testing.assert_allclose(got, wanted, roundings * precision.eps, precision.smallest_subnormal)
    else:
        np.testing.assert_array_equal(got, wanted)


@pytest.mark.parametrize(("name", "types"), names_and_types(UNARY) + names_and_types(BINARY))
def test_elementwise_gives_numpys_result_or_refuses(name, types, make):
    is_binary = name in dict(names_and_types(BINARY))
    for dtype in EVERY_TYPE:
        inputs = [make(dtype), make(dtype, (5, 1))][: 1 + is_binary]
        if dtype in types:
            with np.errstate(all="ignore"):
                assert_same(getattr(mu, name)(*inputs), getattr(np, name)(*inputs))
        elif not (name == "power" and dtype in INTEGERS):
            with pytest.raises(TypeError, match=f"^{name}: .*astype"):
                getattr(mu, name)(*inputs)


@pytest.mark.parametrize("dtype", NUMBERS)
def test_a_number_on_either_side(dtype, make):
    x = make(dtype)
    assert_same(mu.subtract(x, 3), x - 3)
    assert_same(mu.subtract(3, x), 3 - x)
    assert_same(mu.power(x, 2), x**2, roundings=0)
    assert_same(mu.where(x > 1, x, 7), np.where(x > 1, x, 7))
    for low, high in ((1, 5), (None, 5), (1, None), (make(dtype), 5), (1, make(dtype)), (None, make(dtype))):
        assert_same(mu.clip(x, low, high), np.clip(x, low, high))


def test_numbers_alone_and_complex_numbers(make):
    assert_same(mu.add(1, 0.5), np.add(1, 0.5))
    assert_same(mu.where([True, False], 1, 2), np.where([True, False], 1, 2))
    assert_same(mu.clip(np.float32([1]), np.nan, 2), np.float32([np.nan]))
    z = make("c8")
    assert_same(mu.add(z, 2), z + 2)
    assert_same(mu.multiply(1j, z), 1j * z)
    assert_same(mu.where(z.real > 0, z, 1j), np.where(z.real > 0, z, 1j))
    assert_same(mu.complex(z.real, z.imag), z)


@pytest.mark.parametrize("source", ["?", *NUMBERS])
def test_astype(source, make):
    x = make(source)
    for target in ["?", *NUMBERS]:
        in_range = abs(x) if source in FLOATS else x
        with np.errstate(all="ignore"):
            assert_same(mu.astype(in_range, target), in_range.astype(target), roundings=0)


@pytest.mark.parametrize("dtype", EVERY_TYPE)
def test_layout(dtype, make):
    x = make(dtype, (3, 40, 35))
    for axes in (None, (2, 0, 1), [1, -1, 0], (0, 1, 2)):
        assert_same(mu.transpose(x, axes), np.transpose(x, axes))
    parts = [x, make(dtype, (3, 0, 35)), make(dtype, (3, 2, 35))]
    assert_same(mu.concatenate(parts, -2), np.concatenate(parts, -2))
    for mode in ("constant", "reflect", "symmetric"):
        for width in (1, (2, 0), ((0, 0), (3, 4), (1, 20))):
            assert_same(mu.pad(x, width, mode), np.pad(x, width, mode))


@pytest.mark.parametrize("dtype", ["?", *NUMBERS])
def test_reductions(dtype, make):
    x = make(dtype, (3, 41, 70))
    for axis in (None, 0, 1, -1, (0, 2)):
        for keepdims in (False, True):
            for name in ("min", "max", "argmin", "argmax")[: 2 if isinstance(axis, tuple) else 4]:
                assert_same(getattr(mu, name)(x, axis, keepdims), getattr(np, name)(x, axis, keepdims=keepdims))
            for name in ("sum", "mean") if dtype in FLOATS else ("sum", "prod"):
                values = abs(x) if dtype in FLOATS else x
                wide = getattr(np, name)(values, axis, "f8" if dtype in FLOATS else None, keepdims=keepdims)
                assert_same(
                    getattr(mu, name)(values, axis, keepdims), wide.astype(dtype) if dtype in FLOATS else wide, 8
                )


def test_empty_arrays():
    assert_same(mu.add(np.empty((0, 5)), np.ones((1, 5))), np.empty((0, 5)))
    assert_same(mu.sum(np.empty((0, 3), "u1"), 0), np.zeros(3, "u8"))
    assert_same(mu.prod(np.empty(0)), np.float64(1))
    assert_same(mu.max(np.empty((0, 3)), 1), np.empty(0))
    assert_same(mu.pad(np.empty(0), 1, constant_values=2), np.float64([2, 2]))
    assert np.isnan(mu.mean(np.empty(0)))
    with pytest.raises(ValueError, match="do not broadcast"):
        mu.add(np.empty(0), np.ones(2))
    with pytest.raises(ValueError, match="empty axis"):
        mu.argmax(np.empty((0, 3)), 0)


@pytest.mark.parametrize(
    "shapes",
    [
        ((9, 40), (40, 21)),
        ((40,), (40, 21)),
        ((2, 9, 40), (40,)),
        ((40,), (40,)),
        ((40,), (3, 40, 1)),
        ((3, 1, 5, 7), (2, 7, 1)),
        ((4, 0), (0, 3)),
        ((0, 4, 2), (2, 3)),
    ],
)
def test_matmul(make, shapes):
    a, b = (make("f4", shape) for shape in shapes)
    expected = a @ b
    out = make("f4", expected.shape)
    assert mu.matmul(a, b, out=out) is out
    for result in (mu.matmul(a, b), out, mu.fuse(lambda a, b: a @ b)(a, b)):
        np.testing.assert_allclose(result, expected, atol=1e-4, strict=True)
    with pytest.raises(ValueError, match="must be as long as the columns"):
        mu.matmul(a, make("f4", (41, 2)))
