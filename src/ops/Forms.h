// Every ops::lower(), and the forms that they give.
#pragma once

#include "src/ops/Elementwise.h"
#include "src/ops/Layers.h"
#include "src/ops/Layout.h"
#include "src/ops/Product.h"
#include "src/ops/Reduction.h"
#include "src/ops/image/Analysis.h"
#include "src/ops/image/Color.h"
#include "src/ops/image/Filter.h"
#include "src/ops/image/Geometry.h"
#include "src/ops/image/Tensorizing.h"
