#!/usr/bin/env bash
# Runs the CUDA tests and benchmark of the bundle that it came in. Needs a device, the CUDA toolkit and PyTorch.
set -uo pipefail
cd "$(dirname "$0")" || exit 1

./cuda_timer cuda </dev/null || exit # the tests would only skip
shards=$(($(nproc) < 8 ? $(nproc) : 8))
seq 0 $((shards - 1)) | xargs -P "$shards" -I{} env GTEST_TOTAL_SHARDS="$shards" GTEST_SHARD_INDEX={} \
    ./cuda_tests --gtest_brief=1 --gtest_filter='-*Nvrtc*'
tests=$?
python3 race.py ./cuda_timer cuda && exit $tests
