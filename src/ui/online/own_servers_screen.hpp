#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// The characters of a link that a pad or the mouse can pick.
inline constexpr std::string_view link_letters = "abcdefghijklmnopqrstuvwxyz0123456789.:/-_[]#=@&~%+ ";

/// For those who run a server, or who would rather not use the public ones.
std::unique_ptr<Screen> own_servers_screen(Shell& shell);

} // namespace ochimono::ui
