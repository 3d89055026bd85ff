#include "share_text.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/pasted_text.hpp"
#include "ochimono/game/share_code.hpp"

#include <fmt/format.h>

#include <optional>

namespace ochimono::game {
namespace {

constexpr std::string_view code_mark = "#game";
constexpr char code_version = '1';
constexpr int length_digits = 3;
constexpr int check_digits = 4;
constexpr std::size_t longest_body = 200'000;

std::uint32_t check_of(const CodeDigits& body) {
    constexpr std::uint32_t prime = 14'776'331; // The largest of four digits.
    std::uint32_t check = 1;
    for (const std::uint8_t digit : body) {
        check = (check * code_base + digit) % prime;
    }
    return check;
}

std::string in_code_letters(std::size_t number, int width) {
    std::string letters;
    for (; width > 0; --width, number /= code_base) {
        letters.insert(letters.begin(), code_letters[number % code_base]);
    }
    return letters;
}

std::uint32_t take_code_number(std::string_view& text, int width) {
    std::uint32_t number = 0;
    for (; width > 0; --width) {
        const std::size_t digit = text.empty() ? std::string_view::npos : code_letters.find(text.front());
        if (digit == std::string_view::npos) {
            throw BadInput("the code is cut short; ask for all of it again, or for a file if it is long");
        }
        number = number * code_base + static_cast<std::uint32_t>(digit);
        text.remove_prefix(1);
    }
    return number;
}

void require_short_body(std::size_t length) {
    if (length > longest_body) {
        throw BadInput(fmt::format("the code is longer than the limit of {} characters", longest_body));
    }
}

// A line may be broken anywhere in a code, and a code says its length, so the spaces tell nothing.
std::string without_spaces(std::string_view pasted) {
    std::string text = pasted.size() <= longest_pasted_text ? plain_text(pasted) : "";
    std::erase(text, ' ');
    return text;
}

// What follows each mark. Mail takes an equals sign at the end of a line for its own.
std::vector<std::string_view> code_starts(std::string_view text) {
    constexpr std::size_t most_tried = 16;
    const std::string lowered = lower_case(text);
    std::vector<std::string_view> starts;
    for (auto at = lowered.find(code_mark); at != std::string::npos && starts.size() < most_tried;
         at = lowered.find(code_mark, at + 1)) {
        const std::string_view rest = text.substr(at + code_mark.size());
        if (rest.starts_with('=') || rest.starts_with(code_version)) {
            starts.push_back(rest.substr(rest.starts_with('=') ? 1 : 0));
        }
    }
    return starts;
}

CodeDigits body_at(std::string_view text) {
    const char version = code_letters[take_code_number(text, 1)];
    if (version > code_version && version <= '9') {
        throw NewerVersion(
            fmt::format("version {} is newer than this ochimono, which knows {}", version, code_version));
    }
    if (version != code_version) {
        refuse_damaged_code();
    }
    const std::uint32_t length = take_code_number(text, length_digits);
    const std::uint32_t check = take_code_number(text, check_digits);
    require_short_body(length);
    CodeDigits body(length);
    for (std::uint8_t& digit : body) {
        digit = static_cast<std::uint8_t>(take_code_number(text, 1));
    }
    if (check != check_of(body)) {
        refuse_damaged_code();
    }
    return body;
}

} // namespace

std::string wrap_code(const CodeDigits& body) {
    require_short_body(body.size());
    std::string text =
        fmt::format("{}={}{}{}", code_mark, code_version, in_code_letters(body.size(), length_digits),
                    in_code_letters(check_of(body), check_digits));
    for (const std::uint8_t digit : body) {
        text += code_letters[digit];
    }
    return text;
}

CodeDigits unwrap_code(std::string_view text) {
    const std::string plain = without_spaces(text);
    std::optional<std::string> first_fault;
    for (const std::string_view start : code_starts(plain)) {
        try {
            return body_at(start);
        } catch (const BadInput& fault) { // A link's label may be the start of the link.
            first_fault = first_fault.value_or(fault.what());
        }
    }
    if (!first_fault) {
        refuse_damaged_code();
    }
    throw BadInput(*first_fault);
}

bool has_share_code(std::string_view text) {
    return !code_starts(without_spaces(text)).empty();
}

} // namespace ochimono::game
