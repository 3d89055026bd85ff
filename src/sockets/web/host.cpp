#include "ochimono/sockets/host.hpp"

namespace ochimono::sockets {

bool can_host() {
    return false;
}

std::unique_ptr<Host> host(int /*port*/, const std::string& /*code*/, Guests /*guests*/) {
    throw CannotListen(CannotListen::Cause::not_allowed, "a page cannot open a port");
}

} // namespace ochimono::sockets
