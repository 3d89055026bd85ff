#pragma once

#include "ochimono/net/client.hpp"
#include "ochimono/net/hub.hpp"
#include "ochimono/play/key_source.hpp"
#include "ochimono/sockets/host.hpp"
#include "ochimono/sockets/port_mapping.hpp"
#include "ui/driver.hpp"

#include <deque>
#include <list>
#include <map>
#include <random>

namespace ochimono::test {

/// A real hub, which the driven game and its friends reach through memory. It runs on the game's clock,
/// whenever the game looks for messages.
class MemoryNetwork final : private net::Sockets {
  public:
    /// What lies between one client and the hub.
    struct Wire {
        bool cut = false;
        std::optional<net::Connection::State> answer{}; ///< To a dial, in place of the hub's.
        std::optional<net::ConnectionId> socket{};
        std::deque<std::string> arrived{};
    };

    /// Someone at another machine.
    struct Friend {
        std::shared_ptr<Wire> wire = std::make_shared<Wire>();
        std::unique_ptr<net::Connection> connection{};
        std::unique_ptr<net::Client> client{};
        std::unique_ptr<play::KeySource> keys{};
        std::optional<net::MatchResult> outcome{};
    };

    explicit MemoryNetwork(Driver& game);
    MemoryNetwork(const MemoryNetwork&) = delete;
    MemoryNetwork& operator=(const MemoryNetwork&) = delete;
    ~MemoryNetwork() override;

    /// Comes into the room that was last dialled.
    Friend& add_friend(const std::string& name);
    /// Makes a room.
    Friend& add_host(const std::string& name, const game::Replay& picked);
    /// Of the room that was last dialled.
    [[nodiscard]] std::string link() const { return link_.text(); }

    /// Lets time pass in short frames, even if the game is in no room.
    void wait(Tick time);
    /// A friend presses a key so many times.
    void tap(Friend& who, Action action, int times = 1);

    /// Quits the game and starts it again.
    void relaunch_game();
    /// The same, but the game has no time to say or save anything more.
    void kill_game();

    net::Hub& hub() { return hub_; }
    Wire& own_wire() { return *own_wire_; }
    [[nodiscard]] int dials() const { return static_cast<int>(sockets_.size()); }
    /// Whether the game has a server of its own running.
    [[nodiscard]] bool is_hosting() const { return hosting_; }

    /// What the router says to whoever asks it for a port.
    sockets::PortMapping::Status router;
    bool is_unplugged = false; ///< The game's machine has no address but its loopback one.
    int ports_asked_for = 0;   ///< and not given back
    std::vector<std::string> opened_in_browser;

  private:
    class Line;
    class Mapping;
    class OwnServer;

    void send(net::ConnectionId connection, std::string message) override;
    void close(net::ConnectionId connection) override;
    Friend& add(net::Visit visit);
    void connect_game();
    void run();

    Driver& game_;
    std::mt19937 chance_{1};
    net::Random random_ = [this] { return static_cast<std::uint32_t>(chance_()); };
    net::Hub hub_{*this, random_};
    std::map<net::ConnectionId, std::shared_ptr<Wire>> sockets_;
    std::shared_ptr<Wire> own_wire_ = std::make_shared<Wire>();
    net::Link link_;
    bool hosting_ = false;
    bool running_ = false;
    std::list<Friend> friends_;
};

/// The port that is in use, for `Network::host`.
inline constexpr int busy_port = 9000;

} // namespace ochimono::test
