#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace ochimono {

/// Something that a person gave us and that we cannot use. The message names the place and the cause.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A file from a later release. It is left untouched.
struct NewerVersion : BadInput {
    using BadInput::BadInput;
};

/// ASCII only, so that no locale changes what a file means.
std::string lower_case(std::string_view text);

/// Someone's text made short and safe for a one-line message.
std::string in_quotes(std::string_view text);

inline constexpr int longest_name = 12; ///< In characters.
inline constexpr int longest_imported_name = 24;

/// Whether a player's name is short enough and has no control characters. It must be valid UTF-8.
bool is_valid_name(std::string_view name, int longest = longest_name);

/// Throws `BadInput` for a file saved as UTF-16, which a parser would only call bad syntax.
void require_utf8_family(std::string_view text);

} // namespace ochimono
