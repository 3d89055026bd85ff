#include "ochimono/sockets/dial.hpp"

#include <random>

namespace ochimono::sockets {

net::Random system_random() {
    return
        [device = std::make_shared<std::random_device>()] { return static_cast<std::uint32_t>((*device)()); };
}

} // namespace ochimono::sockets
