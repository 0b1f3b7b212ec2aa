// What the shared kernel source needs, in CUDA as NVRTC compiles it: with no headers.
typedef double f64;

#define KERNEL extern "C" __global__
#define FUNCTION static __device__ __forceinline__
#define GLOBAL
#define SHARED __shared__
#define GROUP blockIdx.x
#define GROUP_SIZE blockDim.x
#define MEMBER threadIdx.x
#define ITEM (GROUP * GROUP_SIZE + MEMBER)
#define BARRIER __syncthreads()

#define high_product(a, b) __umulhi(a, b)
#define bits_in_u32(x) __popc(x)
#define bits_in_u64(x) __popcll(x)
#define u32_bits_of(x) __float_as_uint(x)
#define f32_from_bits(x) __uint_as_float(x)
#define INFINITY f32_from_bits(0x7F800000)

FUNCTION float f32_of_f16(unsigned short bits) {
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
}

FUNCTION unsigned short f16_of_f32(float x) {
    unsigned short bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
}
