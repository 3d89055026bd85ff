#include "bench.hpp"
#include "ochimono/net/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <thread>

namespace ochimono::bench {
namespace {

/// Eight keys and two pieces a second, spread over the well so that a round lasts a while.
class Typist final : public game::Source {
  public:
    std::vector<Input> inputs_for(const game::Match& match) override {
        constexpr std::array sides{Action::left, Action::right, Action::cw};
        const Tick key = match.now() / 125;
        const Tick phase = match.now() % 125;
        if (phase != 0 && phase != 60) {
            return {};
        }
        return {{.action = key % 4 == 3 ? Action::hard : sides.at(key / 4 % 3),
                 .edge = phase == 0 ? Edge::press : Edge::release}};
    }
};

/// What both players of a match have sent and heard.
struct Traffic {
    std::array<std::map<Tick, std::int64_t>, 2> sent_at; // by the tick at which a stretch ends
    std::vector<std::int64_t> delays;
    std::int64_t bytes = 0;
};

/// A real connection that notes when inputs leave and arrive.
class TimedConnection final : public net::Connection {
  public:
    TimedConnection(Traffic& traffic, int side) : traffic_(traffic), side_(side) {}

    void dial(const net::Link& link) override { real_->dial(link); }
    void hang_up() override { real_->hang_up(); }
    [[nodiscard]] State state() const override { return real_->state(); }

    void send(std::string message) override {
        count(message);
        const net::ClientMessage read = net::read_client_message(message);
        if (const auto* play = std::get_if<net::up::Play>(&read)) {
            traffic_.sent_at.at(side_)[play->stretch.until] = microseconds();
        }
        real_->send(std::move(message));
    }

    std::optional<std::string> receive() override {
        if (arrived_.empty()) {
            return std::nullopt;
        }
        const auto [time, message] = std::move(arrived_.front());
        arrived_.pop_front();
        count(message);
        const net::ServerMessage read = net::read_server_message(message);
        if (const auto* relay = std::get_if<net::down::Relay>(&read)) {
            note_delay(relay->stretches.front().second.until, time);
        }
        return message;
    }

    /// Call it far more often than a client updates, since it is what stamps a message.
    void collect() {
        while (auto message = real_->receive()) {
            arrived_.emplace_back(microseconds(), std::move(*message));
        }
    }

  private:
    // A packet has 52 bytes of headers, and a WebSocket's frame up to 6.
    void count(const std::string& message) { traffic_.bytes += std::ssize(message) + 58; }

    void note_delay(Tick until, std::int64_t time) {
        auto& sent_at = traffic_.sent_at.at(1 - side_);
        if (const auto sent = sent_at.extract(until)) {
            traffic_.delays.push_back(time - sent.mapped());
        }
    }

    Traffic& traffic_;
    int side_;
    std::deque<std::pair<std::int64_t, std::string>> arrived_;
    std::unique_ptr<net::Connection> real_ = sockets::make_connection([] {});
};

/// Two people who play each other again and again.
struct Table {
    explicit Table(const net::Link& server) {
        clients[0] = std::make_unique<net::Client>(lines[0], first_visit(server, net::most_rounds));
    }

    void update(Tick now) {
        if (!clients[1] && clients[0]->phase() == net::Client::Phase::joined) {
            clients[1] = std::make_unique<net::Client>(lines[1], second_visit(clients[0]->visit()));
        }
        for (const auto& client : clients) {
            if (client) {
                client->update(now, &typist);
                const net::Member* me = client->room().member(client->me());
                if (client->take_news().room_changed && me != nullptr && !me->ready &&
                    !client->room().playing) {
                    client->set_ready(true);
                }
            }
        }
    }

    [[nodiscard]] bool is_playing() const {
        return clients[1] && clients[1]->phase() == net::Client::Phase::joined && clients[1]->room().playing;
    }

    Traffic traffic;
    Typist typist;
    std::array<TimedConnection, 2> lines{TimedConnection(traffic, 0), TimedConnection(traffic, 1)};
    std::array<std::unique_ptr<net::Client>, 2> clients;
};

// Each table has a frame every 16 ms, and they take turns as people's frames would.
void play_for(std::deque<Table>& tables, int seconds) {
    constexpr std::size_t turns = 16;
    const std::int64_t end = microseconds() + (std::int64_t{seconds} * 1'000'000);
    auto due = std::chrono::steady_clock::now();
    for (std::size_t turn = 0; microseconds() < end; ++turn) {
        for (std::size_t index = 0; index < tables.size(); ++index) {
            std::ranges::for_each(tables[index].lines, &TimedConnection::collect);
            if (index % turns == turn % turns) {
                tables[index].update(microseconds() / 1000);
            }
        }
        std::this_thread::sleep_until(due += std::chrono::milliseconds(1));
    }
}

} // namespace

void measure_load(const net::Link& server, int matches, int seconds) {
    constexpr int seconds_to_settle = 8;
    std::deque<Table> tables;
    for (int match = 0; match < matches; ++match) {
        tables.emplace_back(server);
    }
    play_for(tables, seconds_to_settle);
    for (Table& table : tables) {
        table.traffic = {};
    }
    play_for(tables, seconds);

    std::vector<std::int64_t> delays;
    std::int64_t bytes = 0;
    for (const Table& table : tables) {
        delays.insert(delays.end(), table.traffic.delays.begin(), table.traffic.delays.end());
        bytes += table.traffic.bytes;
    }
    std::ranges::sort(delays);
    const auto delay_at = [&](std::size_t percent) {
        return static_cast<double>(delays.at((delays.size() - 1) * percent / 100)) / 1000;
    };
    fmt::print("{} of {} matches in play: {} relays a second, median {:.1f} ms, 99th percentile {:.1f} ms; "
               "{} bytes a second for a player, both ways together\n",
               std::ranges::count_if(tables, &Table::is_playing), matches, std::ssize(delays) / seconds,
               delay_at(50), delay_at(99), bytes / seconds / matches / 2);
}

} // namespace ochimono::bench
