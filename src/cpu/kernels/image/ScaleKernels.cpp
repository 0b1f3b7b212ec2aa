#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"
#include "src/cpu/kernels/image/Sampler.h"

namespace arm_compute::cpu {
namespace {

using Axes = ops::ScaleAxes;

int clamped(int position, size_t extent) {
    return ops::within(position, static_cast<int>(extent), BorderMode::REPLICATE);
}

class ScaleKernel : public ImageKernel {
public:
    ScaleKernel(const ops::Scaling &scaling, const Call &call, ops::Resampling down)
        : ImageKernel(call, scaling.info.data_layout), _down(std::move(down)) {}

    const char *name() const override { return "Scale"; }

protected:
    Range input_rows(size_t /*input*/, Range rows) const override {
        if (rows.first == rows.second) return {};
        const auto [low, high] =
            std::minmax_element(_down.first.begin() + rows.first, _down.first.begin() + rows.second);
        return {*low, *high + static_cast<int>(_down.taps)};
    }

    const ops::Resampling &down() const { return _down; }

private:
    ops::Resampling _down;
};

/// Up to two taps each way on bytes, in fixed point. It reads only the pixels that count.
class SamplingKernel final : public ScaleKernel {
public:
    SamplingKernel(const ops::Scaling &scaling, const Call &call, const Axes &axes)
        : ScaleKernel(scaling, call, axes.down), _memory(bytes_for(axes)), _arena(_memory.data()),
          _sampler(loops, values_of(axes), _arena) {
        const auto channels = static_cast<int>(axes.input.channels);
        Sampler::Tap *tap = _sampler.taps(values_of(axes)).data();
        for (size_t x = 0; x < axes.across.first.size(); ++x) {
            const int first = axes.across.first[x];
            const int16_t fraction = axes.across.fraction_at(x);
            const int second = fraction != 0 ? first + 1 : first;
            for (int c = 0; c < channels; ++c) *tap++ = {first * channels + c, second * channels + c, fraction};
        }
        for (size_t y = 0; y < axes.down.first.size(); ++y) _fractions.push_back(axes.down.fraction_at(y));
        _sampler.plan(axes.input.values());
        finish_configuring(0.6f);
    }

private:
    static size_t values_of(const Axes &axes) { return axes.across.first.size() * axes.input.channels; }

    size_t bytes_for(const Axes &axes) const {
        Arena counter;
        const Sampler sized(loops, values_of(axes), counter);
        return counter.used();
    }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        RowReader reader(loops, images[1], 2, arena);
        const RowWriter writer(loops, images[0], arena);
        for (int y = rows.first; y < rows.second; ++y) {
            const int first = down().first[static_cast<size_t>(y)];
            const int16_t fraction = _fractions[static_cast<size_t>(y)];
            const simd::RowPair pair{reader[first], reader[fraction != 0 ? first + 1 : first], fraction};
            writer.write(y, [&](uint8_t *row) { _sampler.to_bytes(row, pair); });
        }
    }

    std::vector<uint8_t> _memory;
    Arena _arena;
    Sampler _sampler;
    std::vector<int16_t> _fractions;
};

/// Any weights on any type, in F32: down the columns, and then along the row.
class WeighingKernel final : public ScaleKernel {
public:
    WeighingKernel(const ops::Scaling &scaling, const Call &call, const Axes &axes)
        : ScaleKernel(scaling, call, axes.down), _type(storage_type(scaling.output.data_type())),
          _border(scaling.border_value), _load(loops.image.find_mix({ops::Mix::Kind::Real, 0, _type, DataType::F32})),
          _add(loops, {ops::Mix::Kind::Real, 2, DataType::F32, DataType::F32, {1, 1}}),
          _store(loops, {ops::Mix::Kind::Real, 1, DataType::F32, _type, {1}}), _taps(axes.across.taps),
          _count(loops.padded(axes.across.first.size() * axes.input.channels)), _indices(_taps * _count),
          _weights(_taps * _count) {
        const size_t channels = axes.input.channels;
        for (size_t i = 0; i < axes.across.first.size() * channels; ++i) {
            for (size_t k = 0; k < _taps; ++k) {
                const int x = axes.across.first[i / channels] + static_cast<int>(k);
                const bool is_inside = x >= 0 && std::cmp_less(x, axes.input.width);
                _indices[k * _count + i] = static_cast<int32_t>(
                    is_inside ? static_cast<size_t>(x) * channels + i % channels : axes.input.values());
                _weights[k * _count + i] = axes.across.weights[i / channels * _taps + k];
            }
        }
        finish_configuring(static_cast<float>(_taps) * (1.5f + static_cast<float>(down().taps) / 4));
    }

private:
    static constexpr size_t rows_at_once = 8;

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        const Image &input = images[1];
        const size_t count = loops.padded(input.values());
        RowReader reader(loops, input, rows_at_once, arena);
        const RowWriter writer(loops, images[0], arena);
        uint8_t *constant_row = arena.take(count * input.value_size);
        // The value after a sum's last is the border's.
        std::array sums{arena.take<float>(count + 1), arena.take<float>(count + 1), arena.take<float>(count + 1)};
        auto *results = arena.take<float>(_count);
        if (rows.first != rows.second && down().reads_border) fill_line(constant_row, _type, _border, count);

        const auto bytes = [](float *line) { return reinterpret_cast<uint8_t *>(line); };
        for (int y = rows.first; y < rows.second; ++y) {
            const float *all_weights = &down().weights[static_cast<size_t>(y) * down().taps];
            for (size_t done = 0; done < down().taps; done += rows_at_once) {
                std::array<const uint8_t *, rows_at_once> lines{};
                std::array<float, rows_at_once> weights{};
                size_t used = 0;
                for (size_t k = done; k < std::min(done + rows_at_once, down().taps); ++k) {
                    if (all_weights[k] == 0) continue;
                    const int source = down().first[static_cast<size_t>(y)] + static_cast<int>(k);
                    lines[used] = source == clamped(source, input.height) ? reader[source] : constant_row;
                    weights[used++] = all_weights[k];
                }
                if (used == 0) continue;
                _load(bytes(sums[done == 0 ? 0 : 1]), lines.data(), {used, weights.data()}, count);
                if (done == 0) continue;
                _add.run(bytes(sums[2]), std::array<const uint8_t *, 2>{bytes(sums[0]), bytes(sums[1])}.data(), count);
                std::swap(sums[0], sums[2]);
            }
            sums[0][input.values()] = _border;
            loops.image.gather(results, sums[0], _indices.data(), _weights.data(), _taps, _count);
            const uint8_t *line = bytes(results);
            writer.write(y, [&](uint8_t *row) { _store.run(row, &line, _count); });
        }
    }

    DataType _type;
    float _border;
    simd::MixLoop _load;
    Mixer _add, _store;
    size_t _taps, _count;
    std::vector<int32_t> _indices;
    std::vector<float> _weights;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Scaling &scaling, const Call &call) {
    const Axes axes(scaling, *call.inputs[0]);
    if (axes.are_in_fixed_point) return std::make_unique<SamplingKernel>(scaling, call, axes);
    return std::make_unique<WeighingKernel>(scaling, call, axes);
}

} // namespace arm_compute::cpu
