#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ochimono::game {

/// In an address that is to be dialled, "%20" must stay as it is.
enum class PercentEscapes : std::uint8_t { decoded, kept };

/// Undoes what links, web pages, mail and chat do to text. Invisible characters are dropped, and every kind
/// of white space, like the marks that quote a line, becomes a plain space.
std::string plain_text(std::string_view pasted, PercentEscapes escapes = PercentEscapes::decoded);

} // namespace ochimono::game
