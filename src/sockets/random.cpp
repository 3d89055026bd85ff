#include "ochimono/sockets/dial.hpp"

#include <random>

namespace ochimono::sockets {

net::Random system_random() {
    return [] { return static_cast<std::uint32_t>(std::random_device()()); };
}

} // namespace ochimono::sockets
