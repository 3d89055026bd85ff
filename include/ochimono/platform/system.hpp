#pragma once

#include "ochimono/core/languages.hpp"

#include "ochimono/core/time.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ochimono::platform {

/// A steady clock.
std::int64_t microseconds();
inline Tick milliseconds() {
    return microseconds() / 1000;
}

/// The path of a file that ships with the game, such as "art/tile.svg".
std::string asset_path(std::string_view name);

/// The names of the shipped files that start with `prefix`.
std::vector<std::string> asset_names(std::string_view prefix);

/// Throws, naming the first shipped file that is missing, so that no game is cut short by one.
void require_assets();

/// The first of the system's languages that the game has, ranked as gettext ranks them, or else English.
const Language& system_language();

/// The desktop does not say whether a browser came of it.
void open_in_browser(const std::string& address);

/// A page gets the text only with a paste of the browser's own. Otherwise this opens a box to paste into and
/// is false, and Ctrl+V comes when that has been done.
bool ask_for_clipboard();
std::string clipboard_text();
void set_clipboard_text(const std::string& text);

} // namespace ochimono::platform
