import numpy as np
import pytest


@pytest.fixture
def random():
    return np.random.default_rng(1)


@pytest.fixture
def make(random):
    """Makes an array with ordinary values, at strides that may be transposed, reversed or sparse."""

    def make_array(dtype, shape=(5, 67)):
        kind = np.dtype(dtype).kind
        order = random.permutation(len(shape)) if random.random() < 0.3 else np.arange(len(shape))
        steps = random.choice([1, 1, 1, -1, 2], len(shape))
        size = [shape[axis] * abs(steps[axis]) for axis in order]
        if kind in "iu":
            values = random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, size, dtype, endpoint=True)
        elif kind == "c":
            values = random.normal(size=size) + 1j * random.normal(size=size)
        else:
            values = random.random(size) < 0.5 if kind == "b" else random.normal(0, 3, size)
        whole = np.asarray(values).astype(dtype).transpose(np.argsort(order))
        return whole[(..., *(slice(None, None, step) for step in steps))]

    return make_array
