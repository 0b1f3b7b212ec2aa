// What the filters' kernels share. See FilterKernel.cpp.
typedef struct {
    Image from;
    Border border;
    s32 width, height, vertical_divisor, horizontal_divisor;
} Setup;
