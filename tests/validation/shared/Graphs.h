// Random graphs of functions, built twice: to run one by one, and as a pipeline in which most tensors have no memory.
#pragma once

#include "arm_compute/core/Operation.h"
#include "tests/support/TestTensor.h"

namespace arm_compute::test {

struct RandomGraph {
    struct Node {
        TensorInfo info;
        bool is_input = false, has_memory = false;
    };

    struct Edge {
        Operation operation;
        std::vector<size_t> inputs;
        std::vector<Scalar> scalars;
        size_t output;
    };

    /// Without `uses_images` there are only elementwise ops, copies and sums, which compile few kernels on a GPU.
    RandomGraph(Random &random, size_t edge_count, bool uses_images, int most_rows);

    Call call_of(const Edge &edge) const;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

} // namespace arm_compute::test
