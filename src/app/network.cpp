#include "network.hpp"

#include "ochimono/platform/devices.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/sockets/dial.hpp"

namespace ochimono::app {

play::Network real_network() {
    return {.make_connection = [] { return sockets::make_connection(platform::Devices::wake); },
            .random = sockets::system_random(),
            .host = sockets::host,
            .map_port = [](int port) { return sockets::map_port(port, platform::Devices::wake); },
            .open_in_browser = platform::open_in_browser,
            .published_page = OCHIMONO_PAGE_ADDRESS};
}

} // namespace ochimono::app
