// Products of F32 matrices; see op::Gemm. A is (K, M), B is (N, K), and the output is (N, M).
#pragma once

#include "arm_compute/function_info/GEMMInfo.h"
#include "arm_compute/function_info/MatMulInfo.h"
#include "arm_compute/runtime/functions/Function.h"

#include <memory>

namespace arm_compute {
class IMemoryManager;
class IWeightsManager;
} // namespace arm_compute

namespace arm_compute::functions {

/// d = alpha * a * b + beta * c. `c` may be null or `d`, and is not read if beta is 0.
template <typename Backend>
class Gemm : public Function<Gemm<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "GEMM";

    /// The scheduler supplies its working memory.
    Gemm(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr, IWeightsManager * /*weights*/ = nullptr) {}

    void configure(const Tensor *a, const Tensor *b, const Tensor *c, Tensor *d, float alpha, float beta,
                   const GEMMInfo &gemm_info = {}) {
        this->set_up(describe(alpha, beta, c != nullptr, gemm_info), inputs<Tensor>(a, b, c, d, beta, gemm_info), d);
    }

    static Status validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *d,
                           float alpha, float beta, const GEMMInfo &gemm_info = {}) {
        return status_of([&] {
            Gemm::check(describe(alpha, beta, c != nullptr, gemm_info), inputs(a, b, c, d, beta, gemm_info), d)
                .throw_if_error();
        });
    }

private:
    static op::Gemm describe(float alpha, float beta, bool has_c, const GEMMInfo &info) {
        if (info.unsupported() != nullptr)
            throw_error("%s%s: gemm_info must not ask for %s", Backend::prefix, name, info.unsupported());
        if (info.accumulate() && has_c && beta != 0)
            throw_error("%s%s: c must be null or beta 0 to accumulate, got both", Backend::prefix, name);
        return {alpha, info.accumulate() ? 1 : beta, info.pretranspose_A(), info.pretranspose_B(),
                info.activation_info()};
    }

    template <typename T>
    static std::vector<Operand<T>> inputs(const T *a, const T *b, const T *c, const T *d, float beta,
                                          const GEMMInfo &info) {
        if (info.accumulate()) return {a, b, d};
        if (c != nullptr && beta != 0) return {a, b, c};
        return {a, b};
    }
};

/// dst = lhs * rhs, for each batch.
template <typename Backend>
class MatMul : public Function<MatMul<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "MatMul";

    void configure(const Tensor *lhs, const Tensor *rhs, Tensor *dst, const MatMulInfo &info = {},
                   const MatMulSettings &settings = {}, const ActivationLayerInfo &act_info = {}) {
        this->set_up(describe(info, settings, act_info), {lhs, rhs}, dst);
    }

    static Status validate(const ITensorInfo *lhs, const ITensorInfo *rhs, const ITensorInfo *dst,
                           const MatMulInfo &info = {}, const MatMulSettings &settings = {},
                           const ActivationLayerInfo &act_info = {}) {
        return status_of([&] { MatMul::check(describe(info, settings, act_info), {lhs, rhs}, dst).throw_if_error(); });
    }

private:
    static op::Gemm describe(const MatMulInfo &info, const MatMulSettings &settings,
                             const ActivationLayerInfo &act_info) {
        if (settings.fixed_format())
            throw_error("%s%s: settings must not ask for a fixed weight format", Backend::prefix, name);
        return {1, 0, info.adj_lhs(), info.adj_rhs(), act_info};
    }
};

} // namespace arm_compute::functions
