#pragma once

#include <string>
#include <string_view>

namespace ochimono::game {

/// Undoes what links, web pages, mail and chat do to text. Invisible characters are dropped, and every kind
/// of white space, like the marks that quote a line, becomes a plain space.
std::string plain_text(std::string_view pasted);

} // namespace ochimono::game
