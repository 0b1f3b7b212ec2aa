// An application's own kernel on the scheduler: a threshold, from U8 to U8.
#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/NEON/INEKernel.h"
#include "arm_compute/runtime/NEON/NEScheduler.h"
#include "arm_compute/runtime/Tensor.h"

#include <algorithm>
#include <cstdio>
#include <numeric>

using namespace arm_compute;

namespace {

class ThresholdKernel : public INEKernel {
public:
    const char *name() const override { return "ThresholdKernel"; }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        ARM_COMPUTE_RETURN_ERROR_ON_NULLPTR(input, output);
        ARM_COMPUTE_RETURN_ERROR_ON_DATA_TYPE_CHANNEL_NOT_IN(input, 1, DataType::U8);
        if (output->total_size() == 0) return {};
        ARM_COMPUTE_RETURN_ERROR_ON_MISMATCHING_SHAPES(input, output);
        ARM_COMPUTE_RETURN_ERROR_ON_MISMATCHING_DATA_TYPES(input, output);
        return {};
    }

    void configure(const ITensorInfo *input, ITensorInfo *output, uint8_t level) {
        ARM_COMPUTE_ERROR_THROW_ON(validate(input, output));
        auto_init_if_empty(*output, *input);
        _level = level;
        // About two cycles an element; cut between any two rows, but never within one.
        INEKernel::configure(calculate_max_window(*input), {.cost = 2, .split_granule = {0, 1, 1}});
    }

    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo & /*info*/) override {
        ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(INEKernel::window(), window);
        Iterator in(tensors.get_const_tensor(ACL_SRC), window);
        Iterator out(tensors.get_tensor(ACL_DST), window);
        execute_window_loop(window, [&](const Coordinates &) { *out.ptr() = *in.ptr() > _level ? 255 : 0; }, in, out);
    }

private:
    uint8_t _level = 0;
};

} // namespace

int main() {
    constexpr ptrdiff_t pixels = ptrdiff_t{640} * 480;
    Tensor image;
    Tensor mask;
    image.allocator()->init(TensorInfo(640, 480, Format::U8));

    ThresholdKernel kernel;
    kernel.configure(image.info(), mask.info(), 191);
    image.allocator()->allocate();
    mask.allocator()->allocate();
    std::iota(image.buffer(), image.buffer() + pixels, uint8_t{0});

    ITensorPack tensors{{ACL_SRC, &image}, {ACL_DST, &mask}};
    NEScheduler::get().schedule_op(&kernel, Window::DimY, kernel.window(), tensors);
    std::printf("%td of %td pixels are above the level\n", std::count(mask.buffer(), mask.buffer() + pixels, 255),
                pixels);
}
