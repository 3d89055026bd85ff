// A code is JSON, packed by lz-string: LZW on UTF-16, with each character spelled out at its first use.
// No C++ library for it is kept up, or packaged for any of our systems.

#include "jstris_code.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/imports/imports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>

namespace ochimono::imports {
namespace jstris {
namespace {

// It has room for `most_events`. A short code can unpack to gigabytes, so this is checked on the way.
constexpr std::size_t longest_code = std::size_t{1} << 20;
constexpr std::string_view code_start = "N4Ig"; // the opening of any JSON object, packed
constexpr std::string_view blanks =
    "\xEF\xBB\xBF\xC2\xA0 \t\r\n"; // with a BOM's bytes and a no-break space's

[[noreturn]] void refuse_damage() {
    throw BadInput("the code is damaged or cut short; copy all of it again");
}

void require_short(std::size_t size) {
    if (size > longest_code) {
        throw BadInput(fmt::format("it is larger than the limit of {} MiB", longest_code >> 20));
    }
}

std::size_t take_lowest_first(Bits& bits, std::size_t count) {
    std::size_t number = 0;
    for (std::size_t bit = 0; bit < count; ++bit) {
        number |= static_cast<std::size_t>(bits.take(1)) << bit;
    }
    return number;
}

std::string decompress(std::string_view code) {
    /// A stretch of the text so far.
    struct Phrase {
        std::size_t start = 0;
        std::size_t size = 0;
    };
    constexpr std::size_t end_mark = 2; // 0 and 1 announce a new character, of 8 bits or of 16.
    Bits bits(code, '-');
    std::u32string text;
    std::vector<Phrase> phrases(end_mark + 1);
    for (Phrase last;;) {
        const std::size_t number = take_lowest_first(bits, std::bit_width(phrases.size()));
        const std::size_t start = text.size();
        if (number == end_mark) {
            return utf8_of(text);
        }
        if (number < end_mark) {
            text += static_cast<char32_t>(take_lowest_first(bits, 8U << number));
            phrases.push_back({start, 1});
        }
        if (last.size > 0) {
            phrases.push_back({last.start, last.size + 1});
        }
        if (number >= phrases.size()) {
            refuse_damage();
        }
        // One at a time, since the newest phrase ends with the first character that is copied here.
        for (std::size_t copied = 0; copied < phrases[number].size; ++copied) {
            text += text[phrases[number].start + copied];
        }
        require_short(text.size());
        last = {start, text.size() - start};
    }
}

std::string without_percent_escapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, 2);
        unsigned byte = 0;
        const bool is_escape =
            text[at] == '%' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr == digits.data() + 2;
        plain += is_escape ? static_cast<char>(byte) : text[at];
        at += is_escape ? 2 : 0;
    }
    return plain;
}

std::string_view from_first_mark(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

nlohmann::json unpack_digits(std::string code) {
    std::erase_if(code, [](char mark) { return blanks.find(mark) != std::string_view::npos; });
    const std::string text = decompress(code);
    try {
        return game::parse_json(text);
    } catch (const BadInput&) { // A line and a column of text that the player never saw would not help.
        refuse_damage();
    }
}

} // namespace

int Bits::take(int count) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+";
    int number = 0;
    for (; count > 0; --count, ++used_) {
        if (left() == 0) {
            refuse_damage();
        }
        const char mark = text_[used_ / 6];
        const std::size_t digit = mark == last_digit_ ? digits.size() : digits.find(mark);
        if (digit == std::string_view::npos) {
            refuse_damage();
        }
        number = 2 * number + static_cast<int>((digit >> (5 - used_ % 6)) & 1U);
    }
    return number;
}

nlohmann::json unpack_code(std::string_view pasted) {
    require_short(pasted.size());
    std::string code = without_percent_escapes(from_first_mark(pasted));
    // A code that has been part of an address has a space for each plus. Other spaces only break it up.
    if (code.find('+') == std::string::npos && code.find(' ') != std::string::npos) {
        try {
            return unpack_digits(code);
        } catch (const BadInput&) {
            std::ranges::replace(code, ' ', '+');
        }
    }
    return unpack_digits(std::move(code));
}

} // namespace jstris

bool is_jstris_code(std::string_view text) {
    return jstris::from_first_mark(text).starts_with(jstris::code_start);
}

std::string_view from_jstris_code(std::string_view text) {
    return text.substr(std::min(text.size(), text.find(jstris::code_start)));
}

} // namespace ochimono::imports
