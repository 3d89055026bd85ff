#include "ui/online/memory_network.hpp"

#include "ochimono/play/network.hpp"

#include <filesystem>
#include <utility>

namespace ochimono::test {

class MemoryNetwork::Line final : public net::Connection {
  public:
    Line(MemoryNetwork& network, std::shared_ptr<Wire> wire) : network_(network), wire_(std::move(wire)) {}

    void dial(const net::Link& link) override {
        hang_up();
        wire_->arrived.clear();
        network_.link_ = link;
        if (!wire_->cut && !wire_->answer) {
            wire_->socket = network_.sockets_.size() + 1;
            network_.sockets_[*wire_->socket] = wire_;
            network_.hub_.opened(*wire_->socket, link.path(), "192.0.2.1", network_.game_.now());
        }
    }

    void hang_up() override {
        if (const auto socket = std::exchange(wire_->socket, std::nullopt)) {
            network_.hub_.closed(*socket, network_.game_.now());
        }
    }

    [[nodiscard]] State state() const override {
        return wire_->answer.value_or(wire_->socket ? State::open : State::closed);
    }

    void send(std::string message) override {
        if (wire_->socket && !wire_->cut) {
            network_.hub_.received(*wire_->socket, message, network_.game_.now());
        }
    }

    std::optional<std::string> receive() override {
        if (wire_->cut) {
            wire_->arrived.clear();
            hang_up();
        }
        if (wire_->arrived.empty()) {
            network_.run();
        }
        if (wire_->arrived.empty()) {
            return std::nullopt;
        }
        std::string message = std::move(wire_->arrived.front());
        wire_->arrived.pop_front();
        return message;
    }

  private:
    MemoryNetwork& network_;
    std::shared_ptr<Wire> wire_;
};

class MemoryNetwork::OwnServer final : public sockets::Host {
  public:
    OwnServer(MemoryNetwork& network, int port) : network_(network), port_(port == 0 ? 40'000 : port) {
        network_.hosting_ = true;
    }
    OwnServer(const OwnServer&) = delete;
    OwnServer& operator=(const OwnServer&) = delete;
    ~OwnServer() override {
        network_.hub_.stop();
        network_.hosting_ = false;
    }

    [[nodiscard]] std::vector<sockets::OwnAddress> addresses() const override {
        using enum sockets::Reach;
        const sockets::OwnAddress loopback{{.host = "127.0.0.1", .port = port_}, this_machine};
        if (network_.is_unplugged) {
            return {loopback};
        }
        return {{{.host = "192.168.1.20", .port = port_}, home_network},
                {{.host = "2001:db8:1234:5678:9abc:def0:1234:5678", .port = port_}, internet},
                loopback};
    }
    [[nodiscard]] bool has_page() const override { return false; }

  private:
    MemoryNetwork& network_;
    int port_;
};

class MemoryNetwork::Mapping final : public sockets::PortMapping {
  public:
    explicit Mapping(MemoryNetwork& network) : network_(network) { ++network_.ports_asked_for; }
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;
    ~Mapping() override { --network_.ports_asked_for; }

    [[nodiscard]] Status status() const override { return network_.router; }

  private:
    MemoryNetwork& network_;
};

MemoryNetwork::MemoryNetwork(Driver& game) : game_(game) {
    game_.shell().files().choices().set("online.name_asked", 1);
    game_.shell().files().choices().set("duel.lesson_seen", 1);
    game_.shell().files().change_progress([](store::PuzzleProgress& progress) { progress.swap_seen = true; });
    connect_game();
}

void MemoryNetwork::relaunch_game() {
    game_.relaunch();
    connect_game();
}

void MemoryNetwork::kill_game() {
    namespace fs = std::filesystem;
    const ScratchFolder copy;
    game_.settle();
    fs::copy(game_.folder().path(), copy.path(), fs::copy_options::recursive);
    own_wire_->cut = true;
    game_.frontend().finish();
    fs::remove_all(game_.folder().path());
    fs::copy(copy.path(), game_.folder().path(), fs::copy_options::recursive);
    relaunch_game();
    own_wire_->cut = false;
}

void MemoryNetwork::connect_game() {
    const auto host = [this](int port, const std::string& /*code*/,
                             sockets::Guests /*guests*/) -> std::unique_ptr<sockets::Host> {
        if (port == busy_port) {
            throw sockets::CannotListen("in use");
        }
        return std::make_unique<OwnServer>(*this, port);
    };
    game_.shell().set_network(std::make_shared<play::Network>(play::Network{
        .make_connection = [this] { return std::make_unique<Line>(*this, own_wire_); },
        .random = random_,
        .host = host,
        .map_port = [this](int /*port*/) { return std::make_unique<Mapping>(*this); },
        .open_in_browser = [this](const std::string& address) { opened_in_browser.push_back(address); }}));
}

// The screens hold connections, and go only once they have faded.
MemoryNetwork::~MemoryNetwork() {
    game_.relaunch();
}

MemoryNetwork::Friend& MemoryNetwork::add_friend(const std::string& name) {
    return add({.link = link_, .seat = {.name = name}});
}

MemoryNetwork::Friend& MemoryNetwork::add_host(const std::string& name, const game::Replay& picked) {
    return add({.link = {.host = "example.org", .code = net::new_code(random_)},
                .seat = {.name = name},
                .new_room = picked});
}

MemoryNetwork::Friend& MemoryNetwork::add(net::Visit visit) {
    visit.secret = net::new_secret(random_);
    visit.seat.player = {game::Player::Kind::person};
    Friend& added = friends_.emplace_back();
    added.connection = std::make_unique<Line>(*this, added.wire);
    added.client = std::make_unique<net::Client>(*added.connection, std::move(visit));
    wait(100);
    return added;
}

void MemoryNetwork::wait(Tick time) {
    for (const Tick end = game_.now() + time; game_.now() < end;) {
        game_.wait(net::Hub::step);
        run();
    }
}

void MemoryNetwork::tap(Friend& who, Action action, int times) {
    for (; times > 0; --times) {
        who.keys->press({"key"}, action, game_.now());
        who.keys->release({"key"});
        wait(50);
    }
}

void MemoryNetwork::run() {
    if (std::exchange(running_, true)) {
        return;
    }
    for (Friend& other : friends_) {
        other.client->update(game_.now(), other.keys.get());
        net::Changes changes = other.client->take_changes();
        if (changes.new_match) {
            other.keys = std::make_unique<play::KeySource>(other.client->match()->mode());
        }
        if (changes.result) {
            other.outcome = std::move(changes.result);
        }
    }
    hub_.pass_time(game_.now());
    running_ = false;
}

void MemoryNetwork::send(net::ConnectionId connection, std::string message) {
    if (Wire& wire = *sockets_.at(connection); wire.socket == connection) {
        wire.arrived.push_back(std::move(message));
    }
}

void MemoryNetwork::close(net::ConnectionId connection) {
    if (Wire& wire = *sockets_.at(connection); wire.socket == connection) {
        wire.socket.reset();
    }
}

} // namespace ochimono::test
