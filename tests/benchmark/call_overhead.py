"""What a Python call on 64 floats with out= costs, beside NumPy's."""

import statistics
import timeit

import muntin as mu
import numpy as np

a, b, out = (np.ones(64, "f4") for _ in range(3))
for call in ("add(a, b, out=out)", "multiply(a, 2.0, out=out)", "abs(a, out=out)", "exp(a, out=out)", "sum(a)"):
    timers = [timeit.Timer(f"module.{call}", globals={**globals(), "module": module}) for module in (mu, np)]
    rounds = [[timer.timeit(20000) / 20000 * 1e9 for timer in timers] for _ in range(21)]
    ours, theirs = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{call:28}{ours:6.0f} ns   numpy {theirs:6.0f} ns {theirs / ours:6.2f}x")
