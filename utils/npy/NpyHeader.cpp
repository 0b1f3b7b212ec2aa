#include "utils/npy/NpyHeader.h"

#include <charconv>
#include <optional>

namespace arm_compute::utils {
namespace {

constexpr std::string_view signature = "\x93NUMPY";

struct TypeCode {
    std::string_view code;
    DataType type;
};

constexpr TypeCode type_codes[] = {{"u1", DataType::U8},  {"i1", DataType::S8},  {"u2", DataType::U16},
                                   {"i2", DataType::S16}, {"u4", DataType::U32}, {"i4", DataType::S32},
                                   {"u8", DataType::U64}, {"i8", DataType::S64}, {"f2", DataType::F16},
                                   {"f4", DataType::F32}, {"f8", DataType::F64}, {"b1", DataType::U8}};

/// Reads {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }, with its keys in any order.
class DictionaryParser {
public:
    explicit DictionaryParser(std::string_view text) : _text(text) {}

    NpyHeader parse() {
        std::optional<std::string_view> descr;
        std::optional<bool> is_fortran;
        std::optional<TensorShape> shape;
        list("{", "}", [&] {
            const std::string_view key = quoted();
            expect(":");
            if (key == "descr") {
                if (accept("[")) throw_error("structured arrays are not supported");
                descr = quoted();
            } else if (key == "fortran_order") {
                is_fortran = boolean();
            } else if (key == "shape") {
                shape = reversed_shape();
            } else {
                fail("no keys but descr, fortran_order and shape");
            }
        });
        if (!descr || !is_fortran || !shape) fail("descr, fortran_order and shape");
        return {type_of(*descr), *shape, *is_fortran, descr->starts_with('>')};
    }

private:
    [[noreturn]] static void fail(std::string_view expected) {
        throw_error("damaged .npy header: expected %s", std::string(expected).c_str());
    }

    static DataType type_of(std::string_view descr) {
        const std::string_view code = descr.substr(descr.find_first_of("<>|=") == 0 ? 1 : 0);
        const auto *found = std::ranges::find(type_codes, code, &TypeCode::code);
        if (found != std::end(type_codes)) return found->type;
        throw_error("the dtype must be bool, an integer or a float of up to 64 bits, got '%s'",
                    std::string(descr.substr(0, 16)).c_str());
    }

    void skip_space() { _text.remove_prefix(std::min(_text.find_first_not_of(" \t\r\n"), _text.size())); }

    bool accept(std::string_view token) {
        skip_space();
        if (!_text.starts_with(token)) return false;
        _text.remove_prefix(token.size());
        return true;
    }

    void expect(std::string_view token) {
        if (!accept(token)) fail(token);
    }

    template <typename Item>
    void list(std::string_view open, std::string_view close, Item item) {
        expect(open);
        while (!accept(close)) {
            item();
            if (!accept(",")) return expect(close);
        }
    }

    std::string_view quoted() {
        const size_t end = accept("'") ? _text.find('\'') : accept("\"") ? _text.find('"') : std::string_view::npos;
        if (end == std::string_view::npos) fail("a string");
        const std::string_view contents = _text.substr(0, end);
        _text.remove_prefix(end + 1);
        return contents;
    }

    bool boolean() {
        if (accept("True")) return true;
        if (!accept("False")) fail("True or False");
        return false;
    }

    size_t extent() {
        skip_space();
        uint32_t value = 0;
        const auto [end, error] = std::from_chars(_text.data(), _text.data() + _text.size(), value);
        if (error == std::errc::invalid_argument) fail("an extent");
        const std::string digits(_text.substr(0, static_cast<size_t>(end - _text.data())));
        if (error != std::errc() || value == 0 || value > INT32_MAX)
            throw_error("an extent must be at least 1 and below 2^31, got %.24s", digits.c_str());
        _text.remove_prefix(digits.size());
        accept("L"); // as Python 2 wrote
        return value;
    }

    TensorShape reversed_shape() {
        std::vector<size_t> extents;
        list("(", ")", [&] {
            if (extents.size() == MAX_DIMS) throw_error("an array may have at most %zu dimensions", MAX_DIMS);
            extents.insert(extents.begin(), extent());
        });
        TensorShape shape(1);
        for (size_t d = 0; d < extents.size(); ++d) shape.set(d, extents[d]);
        return shape;
    }

    std::string_view _text;
};

} // namespace

NpyHeader take_npy_header(std::string_view &file) {
    const auto take = [&](size_t count) {
        if (count > file.size()) throw_error("truncated .npy: the file ends in its header");
        const std::string_view taken = file.substr(0, count);
        file.remove_prefix(count);
        return taken;
    };
    if (file.starts_with("PK")) throw_error("a zip or .npz archive, not a .npy file; unzip it first");
    if (!file.starts_with(signature)) throw_error("not a .npy file");
    const auto version = static_cast<uint8_t>(take(signature.size() + 2)[signature.size()]);
    if (version < 1 || version > 3) throw_error("the .npy version must be 1, 2 or 3, got %d", version);
    const std::string_view little_endian = take(version == 1 ? 2 : 4);
    size_t length = 0;
    for (size_t i = 0; i < little_endian.size(); ++i) length |= size_t{static_cast<uint8_t>(little_endian[i])} << 8 * i;
    return DictionaryParser(take(length)).parse();
}

std::string npy_header_text(const NpyHeader &header) {
    const auto *found = std::ranges::find(type_codes, storage_type(header.type), &TypeCode::type);
    if (found == std::end(type_codes))
        throw_error("NumPy has no dtype for %s", string_from_data_type(header.type).c_str());
    std::string text = "{'descr': '";
    text += data_size_from_type(header.type) == 1 ? '|' : header.is_big_endian ? '>' : '<';
    text.append(found->code).append("', 'fortran_order': ").append(header.is_fortran ? "True" : "False");
    text += ", 'shape': (";
    const size_t rank = header.shape.num_dimensions();
    for (size_t d = rank; d-- > 0;) text.append(std::to_string(header.shape[d])).append(d > 0 ? ", " : "");
    text += rank == 1 ? ",), }" : "), }";

    constexpr size_t alignment = 64;
    std::string start(signature);
    start += {1, 0, 0, 0};
    text.append(alignment - 1 - (start.size() + text.size()) % alignment, ' ') += '\n';
    start[signature.size() + 2] = static_cast<char>(text.size()); // six extents leave the length's high byte 0
    return start + text;
}

} // namespace arm_compute::utils
