#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace ochimono {

/// Something that a person gave us and that we cannot use. The message names the place and the cause.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// ASCII only, so that no locale changes what a file means.
std::string lower_case(std::string_view text);

/// Someone's text made short and safe for a one-line message.
std::string in_quotes(std::string_view text);

/// Throws `BadInput` for a file saved as UTF-16, which a parser would only call bad syntax.
void require_utf8_family(std::string_view text);

} // namespace ochimono
