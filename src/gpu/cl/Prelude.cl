// What the shared kernel source needs, in OpenCL C 1.2.
#pragma OPENCL FP_CONTRACT OFF
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double f64;
#endif

#define KERNEL __kernel
#define FUNCTION static inline __attribute__((always_inline))
#define GLOBAL __global
#define SHARED __local
#define GROUP ((u32)get_group_id(0))
#define GROUP_SIZE ((u32)get_local_size(0))
#define MEMBER ((u32)get_local_id(0))
#define ITEM ((u32)get_global_id(0))
#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)

#define high_product(a, b) mul_hi(a, b)
#define bits_in_u32(x) popcount(x)
#define bits_in_u64(x) popcount(x)
#define u32_bits_of(x) as_uint(x)
#define f32_from_bits(x) as_float(x)

// These need no cl_khr_fp16.
FUNCTION float f32_of_f16(ushort bits) { return vload_half(0, (const half *)&bits); }

FUNCTION ushort f16_of_f32(float x) {
    ushort bits;
    vstore_half_rte(x, 0, (half *)&bits);
    return bits;
}
