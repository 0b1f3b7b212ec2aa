// The helpers of programs written for ACL, and the headers that such programs expect this one to bring in.
#pragma once

#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/core/Window.h"
#include "arm_compute/runtime/Tensor.h"
#include "utils/example/Example.h"
#include "utils/example/Operands.h"
#include "utils/image/ImageFile.h"
#include "utils/npy/NpyFile.h"

#ifdef ARM_COMPUTE_CL
#include "arm_compute/runtime/CL/CLTensor.h"
#endif

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <memory>
#include <random>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>
