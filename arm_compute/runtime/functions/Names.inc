// Gives every function its name on one back end. Include it after All.h, with MUNTIN_BACKEND and MUNTIN_NAMED(name)
// defined; it undefines both.

#define MUNTIN_ALIAS(op, name, function, ...)                                                                          \
    using MUNTIN_NAMED(function) = functions::Elementwise<MUNTIN_BACKEND, ElementwiseOp::op>;
MUNTIN_ELEMENTWISE_FUNCTIONS(MUNTIN_ALIAS)
#undef MUNTIN_ALIAS

using MUNTIN_NAMED(ArithmeticAddition) = functions::ArithmeticAddition<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ArithmeticSubtraction) = functions::ArithmeticSubtraction<MUNTIN_BACKEND>;
using MUNTIN_NAMED(PixelWiseMultiplication) = functions::PixelWiseMultiplication<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ElementwiseMod) = MUNTIN_NAMED(ElementwiseFmod);
using MUNTIN_NAMED(ElementwiseComparison) = functions::ElementwiseComparison<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Select) = functions::Select<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Where) = functions::Where<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Threshold) = functions::Threshold<MUNTIN_BACKEND>;
using MUNTIN_NAMED(WeightedSum) = functions::WeightedSum<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Clip) = functions::Clip<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ActivationLayer) = functions::ActivationLayer<MUNTIN_BACKEND>;

using MUNTIN_NAMED(Cast) = functions::Cast<MUNTIN_BACKEND>;
using MUNTIN_NAMED(DepthConvertLayer) = functions::DepthConvertLayer<MUNTIN_BACKEND>;
using MUNTIN_NAMED(QuantizationLayer) = functions::QuantizationLayer<MUNTIN_BACKEND>;
using MUNTIN_NAMED(DequantizationLayer) = functions::DequantizationLayer<MUNTIN_BACKEND>;

using MUNTIN_NAMED(Transpose) = functions::Transpose<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Permute) = functions::Permute<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ReshapeLayer) = functions::ReshapeLayer<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Copy) = functions::Copy<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Fill) = functions::Fill<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ConcatenateLayer) = functions::ConcatenateLayer<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Slice) = functions::Slice<MUNTIN_BACKEND>;
using MUNTIN_NAMED(StridedSlice) = functions::StridedSlice<MUNTIN_BACKEND>;
using MUNTIN_NAMED(PadLayer) = functions::PadLayer<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Rotate) = functions::Rotate<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Flip) = functions::Flip<MUNTIN_BACKEND>;

using MUNTIN_NAMED(Reduce) = functions::Reduce<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ReduceMean) = functions::ReduceMean<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ArgMinMaxLayer) = functions::ArgMinMaxLayer<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ReductionOperation) = functions::ReduceAxis<MUNTIN_BACKEND>;
using MUNTIN_NAMED(SoftmaxLayer) = functions::SoftmaxLayer<MUNTIN_BACKEND, false>;
using MUNTIN_NAMED(LogSoftmaxLayer) = functions::SoftmaxLayer<MUNTIN_BACKEND, true>;

using MUNTIN_NAMED(ConvertColor) = functions::ConvertColor<MUNTIN_BACKEND>;
using MUNTIN_NAMED(ImageToTensor) = functions::ImageToTensor<MUNTIN_BACKEND>;
using MUNTIN_NAMED(GEMM) = functions::Gemm<MUNTIN_BACKEND>;
using MUNTIN_NAMED(MatMul) = functions::MatMul<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Scale) = functions::Scale<MUNTIN_BACKEND>;
using MUNTIN_NAMED(WarpAffine) = functions::WarpAffine<MUNTIN_BACKEND>;
using MUNTIN_NAMED(WarpPerspective) = functions::WarpPerspective<MUNTIN_BACKEND>;
using MUNTIN_NAMED(GaussianBlur) = functions::GaussianBlur<MUNTIN_BACKEND>;
using MUNTIN_NAMED(BoxBlur) = functions::BoxBlur<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Sobel) = functions::Sobel<MUNTIN_BACKEND>;
using MUNTIN_NAMED(SeparableFilter) = functions::SeparableFilter<MUNTIN_BACKEND>;
using MUNTIN_NAMED(Filter2D) = functions::Filter2D<MUNTIN_BACKEND>;
using MUNTIN_NAMED(MedianBlur) = functions::RankFilter<MUNTIN_BACKEND, op::RankFilter::Rank::Median>;
using MUNTIN_NAMED(Erode) = functions::RankFilter<MUNTIN_BACKEND, op::RankFilter::Rank::Least>;
using MUNTIN_NAMED(Dilate) = functions::RankFilter<MUNTIN_BACKEND, op::RankFilter::Rank::Greatest>;
using MUNTIN_NAMED(TableLookup) = functions::TableLookup<MUNTIN_BACKEND>;

template <ElementWiseUnary Op>
using MUNTIN_NAMED(ElementwiseUnaryLayer) = functions::Elementwise<MUNTIN_BACKEND, elementwise_op(Op)>;
template <ComparisonOperation Op>
using MUNTIN_NAMED(ElementwiseComparisonStatic) = functions::Elementwise<MUNTIN_BACKEND, elementwise_op(Op)>;
template <bool IsLog = false>
using MUNTIN_NAMED(SoftmaxLayerGeneric) = functions::SoftmaxLayer<MUNTIN_BACKEND, IsLog>;

#undef MUNTIN_BACKEND
#undef MUNTIN_NAMED
