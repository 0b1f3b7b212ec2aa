"""The image functions against OpenCV, on noise, at sizes around every vector's and below every window's."""

import cv2
import muntin as mu
import numpy as np
import pytest

SIZES = [(1, 1), (2, 3), (9, 5), (7, 67), (21, 131), (40, 300)]
BORDERS = {"constant": cv2.BORDER_CONSTANT, "replicate": cv2.BORDER_REPLICATE, "reflect": cv2.BORDER_REFLECT_101}


def noise(*shape, dtype="u1"):
    return np.random.default_rng(shape).integers(0, 256, shape).astype(dtype)


def images(dtype="u1"):
    return [noise(*size, *channels, dtype=dtype) for size in SIZES for channels in ((), (2,), (3,), (4,))]


def assert_within(got, wanted, most):
    assert got.shape == wanted.shape and got.dtype == wanted.dtype
    assert np.abs(got.astype("f8") - wanted).max() <= most, got.shape


@pytest.mark.parametrize("border", BORDERS)
@pytest.mark.parametrize(("dtype", "most"), [("u1", 1), ("f4", 2e-3)])
def test_linear_filters(border, dtype, most):
    flag = {"borderType": BORDERS[border]}
    row, column, matrix = np.float32([0.5, -0.25, 1]), np.float32([0.1, 0.2, 0.3, 0.2, 0.1]), noise(5, 3) / 1000 - 0.07
    for x in images(dtype):
        for size, sigma in ((1, 0), (3, 0), (5, 0), (7, 0), (9, 0), (11, 0), (3, 0.1), (7, 2), (31, 9)):
            if min(x.shape[:2]) > 1:  # OpenCV drops the window along a side of one pixel
                wanted = cv2.GaussianBlur(x, (size, size), sigma, **flag)
                assert_within(mu.gaussian_blur(x, size, sigma, border), wanted, most)
        for size in (3, 9, 15, 17):
            assert_within(mu.box_blur(x, size, border), cv2.blur(x, (size, size), **flag), most)
        assert_within(
            mu.separable_filter(x, row, column, border=border), cv2.sepFilter2D(x, -1, row, column, **flag), most
        )
        assert_within(mu.filter2d(x, matrix, border=border), cv2.filter2D(x, -1, matrix, **flag), most)
        for dx, dy, size in ((1, 0, 3), (0, 1, 3), (2, 1, 5), (1, 0, 7)):
            wanted = cv2.Sobel(x, cv2.CV_16S if dtype == "u1" else cv2.CV_32F, dx, dy, ksize=size, **flag)
            assert_within(mu.sobel(x, dx, dy, size, border), wanted, 0)


def test_rank_filters():
    for x in images():
        for size in (3, 5, 9):
            square = np.ones((size, size), "u1")
            assert_within(mu.erode(x, size), cv2.erode(x, square), 0)
            assert_within(mu.dilate(x, size), cv2.dilate(x, square), 0)
        for size in (3, 5):
            assert_within(mu.median_blur(x, size), cv2.medianBlur(x, size), 0)


@pytest.mark.parametrize(("dtype", "most"), [("u1", 1), ("i2", 1), ("f4", 2e-2)])
def test_resize(dtype, most):
    for x in images(dtype):
        for width, height in ((1, 1), (5, 4), (33, 7), (100, 13), (401, 50)):
            assert_within(mu.resize(x, width, height), cv2.resize(x, (width, height)), most)
            rows, columns = (
                (2 * np.arange(n) + 1) * m // (2 * n) for n, m in zip((height, width), x.shape, strict=False)
            )
            assert_within(mu.resize(x, width, height, "nearest"), x[rows][:, columns], 0)
            if width <= x.shape[1] and height <= x.shape[0]:
                wanted = cv2.resize(x, (width, height), interpolation=cv2.INTER_AREA)
                assert_within(mu.resize(x, width, height, "area"), wanted, most)


@pytest.mark.parametrize("border", BORDERS)
def test_warps(border):
    affine = cv2.getRotationMatrix2D((20, 9), 17, 1.1)
    perspective = np.vstack([affine, [1e-3, -2e-3, 1]])
    flags = {"borderMode": BORDERS[border], "borderValue": (9,) * 4}
    for x in images():
        if x.shape[2:] == (2,):  # for which OpenCV rounds positions to 1/32
            continue
        for ours, theirs, matrix in (
            (mu.warp_affine, cv2.warpAffine, affine),
            (mu.warp_perspective, cv2.warpPerspective, perspective),
        ):
            assert_within(
                ours(x, matrix, 150, 30, border=border, border_value=9), theirs(x, matrix, (150, 30), **flags), 1
            )
        shift = np.float32([[1, 0, 2.25], [0, 1, -0.75]])
        wanted = cv2.warpAffine(x, shift, (70, 9), flags=cv2.INTER_NEAREST, **flags)
        assert_within(mu.warp_affine(x, shift, 70, 9, "nearest", border, 9), wanted, 0)


def test_turns_and_flips():
    for x in images():
        for turns in range(-1, 5):
            assert_within(mu.rotate(x, turns), np.rot90(x, -turns), 0)
            assert_within(mu.rotate(x, turns, mirror=True), np.rot90(x, -turns)[:, ::-1], 0)
        assert_within(mu.flip(x, horizontally=True), x[:, ::-1], 0)
        assert_within(mu.flip(x, vertically=True), x[::-1], 0)
        assert_within(mu.flip(x, True, True), x[::-1, ::-1], 0)


@pytest.mark.parametrize(("height", "width"), [(2, 2), (6, 34), (12, 202)])
def test_colour(height, width):
    def check(x, source, target, code, most):
        assert_within(mu.convert_color(x, source, target), cv2.cvtColor(x, getattr(cv2, f"COLOR_{code}")), most)

    for order in ("rgb", "bgr", "rgba", "bgra"):
        name, pixels = order.upper(), noise(height, width, len(order))
        for yuv in ("nv12", "nv21", "i420"):
            check(noise(height * 3 // 2, width), yuv, order, f"YUV2{name}_{yuv.upper()}", 1)
        for yuv in ("yuyv", "uyvy"):
            check(noise(height, width, 2), yuv, order, f"YUV2{name}_{yuv.upper()}", 1)
            check(pixels, order, yuv, f"{name}2YUV_{yuv.upper()}", 1)
        check(pixels, order, "i420", f"{name}2YUV_I420", 1)
        check(pixels, order, "gray", f"{name}2GRAY", 1)
        check(noise(height, width), "gray", order, f"GRAY2{name}", 0)
        for other in {"rgb", "bgr", "rgba", "bgra"} - {order}:
            check(pixels, order, other, f"{name}2{other.upper()}", 0)
    check(noise(height, width, 2), "uyvy", "gray", "YUV2GRAY_UYVY", 0)
    check(noise(height * 3 // 2, width), "nv12", "gray", "YUV2GRAY_NV12", 0)


def test_pixels_and_statistics():
    for x in images():
        assert_within(mu.threshold(x, 99.5), cv2.threshold(x, 99.5, 255, cv2.THRESH_BINARY)[1], 0)
        assert_within(mu.lookup(x, noise(256)), cv2.LUT(x, noise(256)), 0)
        assert_within(mu.weighted_sum(x, 0.7, x[::-1], -0.4, 30), cv2.addWeighted(x, 0.7, x[::-1], -0.4, 30), 1)
        counts = [np.bincount(channel.ravel(), minlength=256) for channel in np.atleast_3d(x).T]
        assert np.array_equal(mu.histogram(x), counts if x.ndim == 3 else counts[0])
        if x.ndim == 2:
            assert_within(mu.integral(x), cv2.integral(x), 0)


@pytest.mark.parametrize("size", [*SIZES, (300, 401)])
def test_edges_and_components(size):
    for x in (noise(*size), cv2.GaussianBlur(noise(*size), (0, 0), 2)):
        for low, high in ((0, 0), (15, 40), (200, 700)):
            assert_within(mu.canny(x, low, high), cv2.Canny(x, low, high), 0)
        for connectivity in (4, 8):
            labels, boxes = mu.connected_components(x > 127, connectivity)
            count, theirs, stats, _ = cv2.connectedComponentsWithStats(np.uint8(x > 127), connectivity=connectivity)
            renamed = np.zeros(count, int)
            renamed[labels] = theirs
            assert np.array_equal(renamed[labels], theirs) and np.array_equal(boxes, stats[renamed[1:]])


@pytest.mark.parametrize(("length", "count"), [(1, 300), (32, 2), (61, 131), (300, 70)])
def test_hamming(length, count):
    query, train = noise(140, length), noise(count, length)
    train[-1] = ~query[0]
    matrix = np.unpackbits(query[:, None] ^ train, axis=2).sum(2)
    indices, distances = mu.hamming_match(query, train)
    assert np.array_equal(indices, np.argsort(matrix, kind="stable")[:, :2])
    assert np.array_equal(distances, cv2.batchDistance(query, train, cv2.CV_32S, normType=cv2.NORM_HAMMING, K=2)[0])
    assert mu.hamming_match(query[:1], train[-1:])[0].tolist() == [[0, -1]]


def pixels_of(x, source="rgb", **options):
    return mu.image_to_tensor(x, source, layout="hwc", dtype="u1", **options)


def test_image_to_tensor_fits():
    x = noise(90, 200, 3)
    assert_within(pixels_of(x, width=77, height=41, fit="stretch"), cv2.resize(x, (77, 41)), 1)
    boxed = cv2.copyMakeBorder(cv2.resize(x, (100, 45)), 27, 28, 0, 0, cv2.BORDER_CONSTANT, value=(114,) * 3)
    assert_within(pixels_of(x, width=100, height=100), boxed, 1)
    assert_within(pixels_of(x, width=130, height=130, fit="crop"), cv2.resize(x[:, 55:145], (130, 130)), 1)
    assert_within(pixels_of(x, "bgr", width=200, height=90), x[..., ::-1], 0)
    assert np.allclose(mu.tensor_to_frame(200, 90, 100, 100), [[2, 0, 0], [0, 2, -54]])


def test_image_to_tensor_regions_turns_and_mirrors():
    x = noise(90, 200, 3)
    for turns in range(4):
        for mirror in (False, True):
            wanted = np.rot90(x[10:50, 30:101], -turns)[:, :: -1 if mirror else 1]
            got = pixels_of(x, width=80, height=33, fit="stretch", roi=(30, 10, 71, 40), turns=turns, mirror=mirror)
            assert_within(got, cv2.resize(wanted, (80, 33)), 1)
    inside, outside = pixels_of(x, width=20, height=20, fit="stretch", pad=7, roi=[(0, 0, 20, 20), (-5, 80, 20, 20)])
    assert_within(inside, x[:20, :20], 0)
    assert_within(outside, np.pad(x[80:, :15], ((0, 10), (5, 0), (0, 0)), constant_values=7), 0)

    roi = (70, 25, 60, 40, 25)
    matrix = mu.tensor_to_frame(200, 90, 75, 50, roi=roi)
    assert matrix[1, 0] > 0  # clockwise
    matrix[:, 2] += matrix[:, :2].sum(1) / 2 - 0.5  # OpenCV counts from pixel centres
    wanted = cv2.warpAffine(x, matrix, (75, 50), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)
    assert_within(pixels_of(x, width=75, height=50, roi=roi)[1:-1, 1:-1], wanted[1:-1, 1:-1], 1)


@pytest.mark.parametrize("source", ["nv12", "nv21", "i420", "yuyv", "uyvy"])
@pytest.mark.parametrize("turns", [0, 1])
def test_image_to_tensor_from_smooth_yuv(source, turns):
    frame = mu.convert_color(
        cv2.resize(noise(3, 4, 3) // 2 + 60, (321, 201))[:, : 321 - ("y" in source)], "rgb", source
    )
    wanted = cv2.resize(np.rot90(mu.convert_color(frame, source, "rgb"), -turns), (131, 70))
    assert_within(pixels_of(frame, source, width=131, height=70, fit="stretch", turns=turns), wanted, 4)


def test_image_to_tensor_values():
    x, mean, std = noise(5, 70, 3), np.float32([0.4, 0.5, 0.6]), np.float32([0.2, 0.3, 0.25])
    wanted = ((x[..., ::-1] / 255 - mean) / std).transpose(2, 0, 1)
    options = {"width": 70, "height": 5, "mean": mean, "std": std, "order": "bgr"}
    assert_within(mu.image_to_tensor(x, "rgb", **options), wanted.astype("f4"), 1e-5)
    assert_within(mu.image_to_tensor(x, "rgb", dtype="f2", **options), wanted.astype("f2"), 2e-3)
    steps = np.clip(np.rint(wanted / 0.02) - 3, -128, 127).astype("i1")
    assert_within(mu.image_to_tensor(x, "rgb", dtype="i1", scale=0.02, zero_point=-3, **options), steps, 1)
    assert_within(pixels_of(x[..., 0], "gray", width=70, height=5, order="gray"), x[..., :1], 0)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda x: mu.gaussian_blur(x, 4), ValueError, "size must be odd"),
        (lambda x: mu.erode(x.astype("f4"), 3), TypeError, "astype"),
        (lambda x: mu.box_blur(x, 3, "wrap"), ValueError, "border must be one of"),
        (lambda x: mu.resize(x[0], 4, 4), ValueError, "takes an image"),
        (lambda x: mu.warp_affine(x, np.zeros((2, 3)), 4, 4), ValueError, "have an inverse"),
        (lambda x: mu.convert_color(x, "rgb", "gray"), ValueError, r"must have shape \(8, 8, 3\)"),
        (lambda x: mu.convert_color(x, "nv12", "rgb"), ValueError, "4:2:0"),
        (lambda x: mu.image_to_tensor(x, "gray", 4, 4, roi=(0, 0, 0, 1)), ValueError, "positive size"),
        (lambda x: mu.image_to_tensor(x, "gray", 4, 4, dtype="u1", mean=1), ValueError, "holds pixels"),
    ],
)
def test_errors_name_the_cause(call, error, words):
    with pytest.raises(error, match=words):
        call(noise(8, 8))
