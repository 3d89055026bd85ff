#include "ochimono/game/pasted_text.hpp"

#include "ochimono/core/unicode.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace ochimono::game {
namespace {

/// Some spelling at the start of a text, and what it stands for.
struct Spelling {
    std::size_t length;
    std::string meaning;
};

/// HTML's names, and the escapes of JSON, Markdown and mail, for the characters that matter to a code.
std::optional<Spelling> named_spelling(std::string_view text) {
    static constexpr auto names = std::to_array<std::array<std::string_view, 2>>(
        {{"&amp;", "&"},    {"&commat;", "@"}, {"&plus;", "+"}, {"&sol;", "/"},  {"&quest;", "?"},
         {"&percnt;", "%"}, {"&gt;", ">"},     {"&nbsp;", " "}, {"&shy;", ""},   {"&ZeroWidthSpace;", ""},
         {"<wbr>", ""},     {"<wbr/>", ""},    {"<br>", "\n"},  {"<br/>", "\n"}, {"<br />", "\n"},
         {"\\/", "/"},      {"\\+", "+"},      {"\\?", "?"},    {"\\@", "@"},    {"\\n", "\n"},
         {"\\r", "\r"},     {"\\\n", "\n"},    {"\\\r", "\r"},  {"=\n", "\n"},   {"=\r", "\r"}});
    for (const auto& [name, meaning] : names) {
        if (text.starts_with(name)) {
            return Spelling{name.size(), std::string(meaning)};
        }
    }
    return std::nullopt;
}

/// HTML's "&#64;" and "&#x40;", and JSON's backslash, u and four digits.
std::optional<Spelling> numbered_spelling(std::string_view text) {
    const bool is_json = text.starts_with("\\u");
    if (!is_json && !text.starts_with("&#")) {
        return std::nullopt;
    }
    const bool has_x = text.starts_with("&#x") || text.starts_with("&#X");
    const std::string_view number = text.substr(has_x ? 3 : 2, is_json ? 4 : 8);
    unsigned code = 0;
    const auto [end, error] =
        std::from_chars(number.data(), number.data() + number.size(), code, is_json || has_x ? 16 : 10);
    const auto length = static_cast<std::size_t>(end - text.data());
    if (error != std::errc() || (is_json ? length != 6 : !text.substr(length).starts_with(';'))) {
        return std::nullopt;
    }
    return Spelling{is_json ? length : length + 1, utf8_of(static_cast<char32_t>(code))};
}

std::string without_markup(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        std::optional<Spelling> spelling;
        if (std::string_view("&<\\=").find(text.front()) != std::string_view::npos) {
            spelling = named_spelling(text);
            spelling = spelling ? spelling : numbered_spelling(text);
        }
        plain += spelling ? std::string_view(spelling->meaning) : text.substr(0, 1);
        text.remove_prefix(spelling ? spelling->length : 1);
    }
    return plain;
}

bool is_invisible(char32_t code) {
    return code == 0 || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

bool is_line_break(char32_t code) {
    return (code >= U'\n' && code <= U'\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

bool is_space(char32_t code) {
    return code == U' ' || code == U'\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200A) ||
           code == 0x202F || code == 0x3000;
}

std::string with_plain_spaces(std::string_view text) {
    std::u32string plain;
    bool in_margin = false; // between a line break and the next line's own text
    for (const char32_t code : code_points(text)) {
        if (is_invisible(code)) {
            continue;
        }
        in_margin = is_line_break(code) || (in_margin && (is_space(code) || code == U'>' || code == U'＞'));
        const std::u32string_view last =
            std::u32string_view(plain).substr(std::max<std::size_t>(plain.size(), 2) - 2);
        const bool splits_escape = in_margin && last.find(U'%') != std::u32string_view::npos;
        if (is_line_break(code) && !splits_escape) {
            plain += U'\n'; // kept until the last layer is off, which may bring out a quoting mark
        } else if (!splits_escape) {
            plain += in_margin || is_space(code) ? U' ' : code == U'＠' ? U'@' : code;
        }
    }
    return utf8_of(plain);
}

/// Turns each "%40" into its byte. A plus sign is one of fumen's digits, so it stays.
std::string without_percent_escapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        unsigned byte = 0;
        const bool is_escape =
            text.size() >= 3 && text.front() == '%' &&
            std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        plain += is_escape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return plain;
}

} // namespace

std::string plain_text(std::string_view pasted, PercentEscapes escapes) {
    // Each redirector that a link passes through adds a layer. The limit keeps the time linear.
    constexpr int most_layers = 6;
    std::string text = with_plain_spaces(pasted);
    for (int layer = 0; layer < most_layers; ++layer) {
        std::string inner = with_plain_spaces(
            without_markup(escapes == PercentEscapes::kept ? text : without_percent_escapes(text)));
        if (inner == text) {
            break;
        }
        text = std::move(inner);
    }
    std::ranges::replace(text, '\n', ' ');
    return text;
}

} // namespace ochimono::game
