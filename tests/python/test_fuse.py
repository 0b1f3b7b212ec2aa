import gc
import threading
import weakref

import muntin as mu
import numpy as np
import pytest

SQUARE = np.ones((3, 3), "f4") / 9
TABLE = np.arange(256, dtype="u1")[::-1]


def edges(x, _):
    smooth = mu.gaussian_blur(x, 3)
    return mu.astype(mu.minimum(abs(mu.sobel(smooth, 1, 0)) + abs(mu.sobel(smooth, 0, 1)), 255), "u1")


def in_place(a, b):
    total = a * b
    total += 1
    mu.box_blur(total, 3, out=total)
    mu.negative(total[::2], out=total[1::2])
    return total


CASES = [
    ("f4", lambda a, b: mu.clip(mu.sigmoid(a * b + 0.5) * a - b, -1, 1)),
    ("f4", lambda a, b: (1 - a / 3, mu.where(a > b, 2, -b), a, +b, np.float32(2) * a**2)),
    ("f4", lambda a, b: {"rows": (a - b[0]).sum(axis=1), "best": [(a[3, 4] * b.T).argmax(), None]}),
    ("f4", lambda a, b: mu.dequantize(mu.quantize(a, 0.1, 128) ^ 1, 0.2)),
    ("f4", lambda a, b: mu.softmax(mu.concatenate([mu.pad(a, ((1, 2), (0, 0))), b * b]), 0)),
    ("f4", lambda a, b: mu.filter2d((a + b)[1:, ::-1].reshape(-1, 7 * 10), SQUARE)),
    ("f4", in_place),
    ("f2", lambda a, b: (a * 0.1 + b).astype("f8") - 1e-9),
    ("c8", lambda a, b: mu.abs(a * (1 + 2j) - mu.conj(b))),
    ("i8", lambda a, b: (a % 7 & ~b) + (2**63 - 1)),
    ("?", lambda a, b: (a | ~b).astype("u1") * 3),
    ("u1", edges),
    ("u1", lambda a, b: mu.dilate(mu.threshold(mu.absdiff(mu.gaussian_blur(a, 5), b), 25), 3)),
    ("u1", lambda a, b: (mu.canny(mu.lookup(a, TABLE), 50, 90), mu.histogram(a + b), mu.hamming_match(a, b))),
    ("u1", lambda a, b: mu.transpose(mu.resize(mu.convert_color(a, "nv12", "rgb"), 31, 17) - TABLE[:3], (2, 0, 1))),
    (
        "u1",
        lambda a, b: mu.convert_color(
            mu.convert_color((a[:24], b[:12].reshape(12, 35, 2)), "nv12", "rgb"), "rgb", "i420"
        ),
    ),
    ("u1", lambda a, b: mu.image_to_tensor(mu.median_blur(a, 3), "gray", 20, 10, roi=(3, 4, 30, 20)) * 2),
]


def leaves(tree):
    if isinstance(tree, dict | tuple | list):
        return [leaf for item in (tree.values() if isinstance(tree, dict) else tree) for leaf in leaves(item)]
    return [] if tree is None else [tree]


@pytest.mark.parametrize(("dtype", "function"), CASES)
def test_gives_the_bits_of_the_steps(make, dtype, function):
    fused = mu.fuse(function)
    for _ in range(6):
        a, b = make(dtype, (36, 70)), make(dtype, (36, 70))
        expected = function(a.copy(), b.copy())
        result = fused(a, b)
        assert type(result) is type(expected)
        outs = [make(leaf.dtype, leaf.shape) for leaf in leaves(expected)]
        assert fused(a, b, out=outs) is outs
        for wanted, new, given in zip(leaves(expected), leaves(result), outs, strict=True):
            assert type(new) is type(wanted)
            assert not np.shares_memory(new, a)
            for got in (new, given):
                # NumPy's own sums take another order, and Muntin's depends on the strides.
                np.testing.assert_allclose(got, wanted, rtol=1e-4 * (wanted.shape in {(36,), (75, 70)}), strict=True)


def test_traces_once_for_each_kind_of_call(make):
    calls = []
    scaled = mu.fuse(lambda x, by=1: calls.append(by) or x * by)
    for shape, by in [((5, 7), 2), ((5, 7), 2), ((7,), 2), ((7,), 0.0), ((7,), -0.0), ((7,), 0.0)]:
        x = make("f4", shape)
        assert scaled(x, by=by).tobytes() == (x * by).tobytes()
    for by in np.float32([3, 4]):
        assert scaled(x, by).tobytes() == (x * by).tobytes()
    assert len(calls) == 5


def test_stores_no_intermediate(make):
    words = mu.fuse(edges).describe(make("u1", (720, 1280)), None)
    assert "Arena: 0 bytes" in words
    assert "Group 2" not in words


@pytest.mark.parametrize(
    "function",
    [
        lambda a, b: (a * b + a,),
        lambda a, b: (mu.box_blur(a + b, 3),),
        lambda a, b: (a + 1, a * b),
        lambda a, b: (b, a),
        lambda a, b: (a[::-1] + b,),
        lambda a, b: (b + 1, a),
    ],
)
def test_out_may_be_an_argument(make, function):
    a, b = make("f4", (300, 200)), make("f4", (300, 200))
    expected = function(a.copy(), b.copy())
    outs = (a, b)[: len(expected)]
    mu.fuse(function)(a, b, out=outs)
    np.testing.assert_array_equal(outs, expected)


def test_writes_its_arguments_and_reads_what_it_refers_to():
    step = np.ones(3, "i4")

    @mu.fuse
    def count(total):
        total += step

    total = np.zeros((2, 3), "i4")
    assert count(total) is None
    step[0] = 5
    count(total)
    assert total.tolist() == [[6, 2, 2]] * 2
    with pytest.raises(ValueError, match="must be writable"):
        count(np.broadcast_to(step, (2, 3)))


def test_nests_binds_and_takes_empty_arrays():
    double = mu.fuse(lambda x: x + x)

    class Scaler:
        @mu.fuse
        def apply(self, x):
            """Four times x."""
            return double(double(x)), mu.sum(x)

    assert Scaler.apply.__doc__ == "Four times x."
    for x in (np.arange(3), np.zeros((0, 2), "i8")):
        result, total = Scaler().apply(x)
        np.testing.assert_array_equal(result, 4 * x, strict=True)
        assert total == x.sum()


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: x if x.sum() > 0 else -x, "no values yet"),
        (np.asarray, "no values yet"),
        (lambda x: x[[0, 1]], "integers and slices"),
        (lambda x: x / 2, "astype"),
        (lambda x: mu.add(x, 1, out=np.empty((16, 16), "u1")), "out must be traced too"),
        (lambda x: mu.lookup(x, x.reshape(256)), "table must not be traced"),
        (mu.connected_components, "cannot be fused"),
        (lambda x: mu.fuse(lambda y: x + y)(np.uint8(1)), "fused function"),
    ],
)
def test_says_what_it_cannot_trace(function, message):
    with pytest.raises(TypeError, match=message):
        mu.fuse(function)(np.zeros((16, 16), "u1"))


def test_checks_out_and_escaped_values():
    kept = []
    fused = mu.fuse(lambda x: kept.append(x) or x + 1)
    x = np.zeros(4, "f4")
    with pytest.raises(ValueError, match=r"out must have shape \(4,\), got \(5,\)"):
        fused(x, out=np.zeros(5, "f4"))
    with pytest.raises(ValueError, match=r"out must hold 1 array\(s\), got 2"):
        fused(x, out=(x, x))
    with pytest.raises(TypeError, match="outside the call that traced it"):
        kept[0] + 1


def test_keeps_no_array_and_can_be_collected():
    class Owner:
        pass

    owner, x = Owner(), np.zeros(9)
    owner.fused = mu.fuse(lambda x, _: x[1:] * 2)
    owner.fused(x, owner)
    references = [weakref.ref(x), weakref.ref(owner)]
    del x
    assert references[0]() is None
    del owner
    gc.collect()
    assert references[1]() is None


def test_threads_share_one(make):
    fused = mu.fuse(edges)
    images = [make("u1", (200, 300)) for _ in range(4)]
    right = []

    def work(image):
        expected = edges(image, None)
        right.append(all(np.array_equal(fused(image, None), expected) for _ in range(50)))

    threads = [threading.Thread(target=work, args=(image,)) for image in images]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert right == [True] * 4
