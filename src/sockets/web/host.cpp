#include "ochimono/sockets/host.hpp"

#include "meeting_place.hpp"
#include "ochimono/net/hub.hpp"
#include "ochimono/os/web/page.hpp"
#include "ochimono/sockets/dial.hpp"

#include <emscripten/bind.h>

namespace ochimono::sockets {
namespace {

using emscripten::val;

val page_limits() {
    val limits = val::object();
    limits.set("step", static_cast<int>(net::Hub::step));
    limits.set("message", net::largest_client_message);
    limits.set("unsent", net::Limits{}.unsent_bytes);
    return limits;
}

/// A server's hub, with `HostedRoom` of assets/web/types.d.ts for its sockets and its clock.
class PageHost final : public Host, private net::Sockets {
  public:
    /// The one that the page runs. A new room's may be made before the last has gone.
    static inline PageHost* newest = nullptr;

    explicit PageHost(const net::Link& link)
        : link_(link), room_(os::page().call<val>("hostRoom", meeting_place(link), page_limits())),
          hub_(*this, system_random(),
               {.connections_an_address = 4 * net::most_members,
                .only_room = link.code,
                .is_cut_off = [this] { return room_.call<bool>("isCutOff"); }}) {
        newest = this;
    }

    ~PageHost() override {
        hub_.stop();
        room_.call<void>("release");
        newest = newest == this ? nullptr : newest;
    }

    [[nodiscard]] std::vector<OwnAddress> addresses() const override {
        net::Link link = link_;
        link.meeting->host_key = room_.call<std::string>("key");
        if (link.meeting->host_key.empty()) {
            return {};
        }
        return {{link, room_.call<bool>("isCutOff")    ? Reach::no_tracker
                       : room_.call<bool>("isBlocked") ? Reach::no_path
                                                       : Reach::meeting}};
    }

    [[nodiscard]] bool has_page() const override { return true; }

    void run() {
        const auto now = static_cast<Tick>(room_.call<double>("time"));
        for (val event; !(event = room_.call<val>("nextEvent")).isUndefined();) {
            const auto type = event["type"].as<std::string>();
            const auto connection = event["id"].as<unsigned>();
            const auto text = event["text"].as<std::string>();
            if (type == "opened") {
                hub_.opened(connection, link_.path(), text, now);
            } else if (type == "received") {
                hub_.received(connection, text, now);
            } else if (type == "closed") {
                hub_.closed(connection, now);
            } else {
                hub_.stop();
            }
        }
        hub_.pass_time(now);
    }

  private:
    void send(net::ConnectionId connection, std::string message) override {
        room_.call<void>("send", static_cast<unsigned>(connection), message);
    }
    void close(net::ConnectionId connection) override {
        room_.call<void>("close", static_cast<unsigned>(connection));
    }

    net::Link link_;
    val room_;
    net::Hub hub_;
};

void run_room() {
    if (PageHost::newest != nullptr) {
        PageHost::newest->run();
    }
}

} // namespace

std::unique_ptr<Host> host_in_page(const net::Link& room) {
    return std::make_unique<PageHost>(room);
}

EMSCRIPTEN_BINDINGS(page_host) {
    emscripten::function("runRoom", run_room);
}

} // namespace ochimono::sockets
