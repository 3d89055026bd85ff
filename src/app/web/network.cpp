#include "../network.hpp"

#include "ochimono/os/web/page.hpp"
#include "ochimono/sockets/dial.hpp"

namespace ochimono::app {

play::Network real_network() {
    play::Network network{.make_connection = [] { return sockets::make_connection({}); },
                          .random = sockets::system_random(),
                          .open_in_browser =
                              [](const std::string& address) {
                                  emscripten::val::global("location").call<void>("assign", address);
                              },
                          .published_page = OCHIMONO_PAGE_ADDRESS};
    if (os::page().call<bool>("canMeet")) {
        network.host_in_page = sockets::host_in_page;
    }
    return network;
}

} // namespace ochimono::app
