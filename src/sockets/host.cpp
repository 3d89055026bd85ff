#include "ochimono/sockets/host.hpp"

#include "server.hpp"
#include "system.hpp"

#include <algorithm>
#include <thread>

namespace ochimono::sockets {
namespace {

// A damaged page must not keep two copies of the game from playing.
Site installed_site() {
    const std::string folder = Site::installed();
    try {
        return folder.empty() ? Site() : Site(folder);
    } catch (const std::runtime_error&) {
        return {};
    }
}

class HostThread final : public Host {
  public:
    HostThread(int port, Guests guests, const Interfaces& own, Site site, const net::Limits& limits)
        : has_page_(site.has_page()),
          server_({.port = port,
                   .admits =
                       [guests, own](const std::string& peer) {
                           return guests == Guests::anywhere || is_nearby(peer, own);
                       }},
                  std::move(site), limits),
          addresses_(rank_addresses(own, server_.listener().port(), guests)),
          thread_([this] { server_.listener().run(); }) {}

    ~HostThread() override {
        server_.listener().stop();
        thread_.join();
    }

    [[nodiscard]] std::vector<OwnAddress> addresses() const override { return addresses_; }
    [[nodiscard]] bool has_page() const override { return has_page_; }

  private:
    bool has_page_;
    Server server_;
    std::vector<OwnAddress> addresses_;
    std::thread thread_;
};

} // namespace

// The limits are too low to take the files and the memory that the game needs.
std::unique_ptr<Host> host(int port, const std::string& code, Guests guests) {
    const Interfaces own = own_interfaces();
    const auto has_lost_address = [best = rank_addresses(own, port).front()] {
        return best.reach != Reach::this_machine &&
               std::ranges::count(interface_addresses(), best.server.host) == 0;
    };
    return std::make_unique<HostThread>(port, guests, own, installed_site(),
                                        net::Limits{.connections = 128,
                                                    .connections_an_address = 2 * net::most_members,
                                                    .only_room = code,
                                                    .is_cut_off = has_lost_address});
}

} // namespace ochimono::sockets
