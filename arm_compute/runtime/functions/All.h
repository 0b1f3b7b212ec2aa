// Every function template. Names.inc gives them their names on a back end.
#pragma once

#include "arm_compute/runtime/functions/Activation.h"
#include "arm_compute/runtime/functions/Analysis.h"
#include "arm_compute/runtime/functions/Arithmetic.h"
#include "arm_compute/runtime/functions/Camera.h"
#include "arm_compute/runtime/functions/Conversion.h"
#include "arm_compute/runtime/functions/Elementwise.h"
#include "arm_compute/runtime/functions/Filter.h"
#include "arm_compute/runtime/functions/Geometry.h"
#include "arm_compute/runtime/functions/Layers.h"
#include "arm_compute/runtime/functions/Layout.h"
#include "arm_compute/runtime/functions/MatrixProduct.h"
#include "arm_compute/runtime/functions/Reduction.h"
#include "arm_compute/runtime/functions/Selection.h"
