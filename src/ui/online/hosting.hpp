#pragma once

#include "ochimono/play/room_session.hpp"
#include "ochimono/ui/kit/dialog.hpp"

namespace ochimono::ui {

int hosting_port(Shell& shell);

void open_in_browser(Shell& shell, const std::string& address);

/// What to try when the router has given no port.
Dialog no_port_dialog(Shell& shell, sockets::PortMapping::State cause);

/// Why it gave none, in a sentence.
std::string no_port_words(sockets::PortMapping::State cause);

} // namespace ochimono::ui
