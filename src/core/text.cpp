#include "ochimono/core/text.hpp"

#include "ochimono/core/unicode.hpp"

#include <algorithm>

namespace ochimono {

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; });
    return lowered;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_bytes = 40;
    std::string shown;
    // The text may be huge, and only its start can be shown.
    for (const char32_t code : code_points(text.substr(0, 2 * most_bytes))) {
        const std::string character = for_terminal(utf8_of(code));
        if (shown.size() + character.size() > most_bytes) {
            return '"' + shown + "...\"";
        }
        shown += character;
    }
    return '"' + shown + (text.size() > 2 * most_bytes ? "...\"" : "\"");
}

bool is_valid_name(std::string_view name, int longest) {
    const std::u32string codes = code_points(name);
    return std::ssize(codes) <= longest && std::ranges::none_of(codes, is_control) && utf8_of(codes) == name;
}

void require_utf8_family(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw BadInput("line 1: the file is saved as UTF-16; save it as UTF-8");
    }
}

} // namespace ochimono
