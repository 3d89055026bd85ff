#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>

namespace ochimono::store {

/// A TOML text that reads as `wanted`, which adds to or changes the values of `text` and removes none.
/// toml++ cannot write comments, so the text is edited where it stands. A layout that defeats that, such as a
/// key missing from an inline table, is written anew. Gives nothing if toml++ cannot read back what it wrote,
/// as with the key "a'b".
std::optional<std::string> edited(std::string_view text, const toml::table& wanted);

} // namespace ochimono::store
