#include "ochimono/sockets/dial.hpp"

#include "meeting_place.hpp"
#include "ochimono/os/web/page.hpp"

#include <map>

namespace ochimono::sockets {
namespace {

using emscripten::val;

/// `RoomSocket` in assets/web/types.d.ts does the work, and wakes the game itself.
class PageConnection final : public net::Connection {
  public:
    ~PageConnection() override { socket_.call<void>("release"); }

    void dial(const net::Link& link) override {
        if (link.meeting) {
            socket_.call<void>("meet", meeting_place(link));
        } else {
            socket_.call<void>("dial", link.socket_url());
        }
    }

    void hang_up() override { socket_.call<void>("hangUp"); }
    void send(std::string message) override { socket_.call<void>("send", message); }

    [[nodiscard]] State state() const override {
        static const std::map<std::string, State> states{{"closed", State::closed},
                                                         {"dialling", State::dialling},
                                                         {"open", State::open},
                                                         {"no_tracker", State::no_tracker},
                                                         {"no_path", State::no_path}};
        return states.at(socket_.call<std::string>("state"));
    }

    std::optional<std::string> receive() override {
        const val message = socket_.call<val>("receive");
        return message.isString() ? std::optional(message.as<std::string>()) : std::nullopt;
    }

  private:
    val socket_ = os::page().call<val>("newSocket");
};

} // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems keep it
std::unique_ptr<net::Connection> make_connection(std::function<void()> /*wake*/) {
    return std::make_unique<PageConnection>();
}

} // namespace ochimono::sockets
