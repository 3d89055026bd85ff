#pragma once

#include "range_coder.hpp"

#include <string>
#include <string_view>

// The outside of a share code: its mark, version, length and check, by which it is found in a message.
namespace ochimono::game {

inline constexpr std::string_view code_letters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// From "#game=" on. Throws `BadInput` if there are too many digits.
std::string wrap_code(const CodeDigits& body);

/// The body of the first whole code in the text. Throws `BadInput`.
CodeDigits unwrap_code(std::string_view text);

} // namespace ochimono::game
