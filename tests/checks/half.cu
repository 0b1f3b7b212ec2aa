// Compiled by nvcc to show that half works in device code and converts with CUDA's own.
#include "arm_compute/core/Half.h"

#include <cuda_fp16.h>

// CUDA has a global name "half" of its own.
using Half = arm_compute::half;

__global__ void blend(const __half *in, __half *out, int *whole, double weight) {
    Half value(in[threadIdx.x]);
    value *= Half(weight);
    value = value < Half(1) ? -value : value + std::numeric_limits<Half>::epsilon();
    out[threadIdx.x] = __half(value);
    whole[threadIdx.x] = static_cast<int>(value);
}

Half on_the_host(Half value) { return Half(__half(value)); }
