#include "bench.hpp"
#include "net/uplink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <thread>

namespace ochimono::bench {
namespace {

/// Eight keys and two pieces a second, spread over the well so that a round lasts a while.
std::vector<Input> keys_between(Tick from, Tick until) {
    constexpr std::array sides{Action::left, Action::right, Action::cw};
    std::vector<Input> inputs;
    for (Tick tick = from; tick < until; ++tick) {
        const Tick key = tick / 125;
        const Tick phase = tick % 125;
        if (phase == 0 || phase == 60) {
            inputs.push_back({.tick = tick,
                              .action = key % 4 == 3 ? Action::hard : sides.at(key / 4 % 3),
                              .edge = phase == 0 ? Edge::press : Edge::release});
        }
    }
    return inputs;
}

/// When each side of one match sent its inputs, and how long they took to reach the other.
struct Traffic {
    std::array<std::map<Tick, std::int64_t>, 2> sent_at; // by the tick at which a batch ends
    std::vector<std::int64_t> delays;
};

/// Plays one match after another, blind. It sends what a client would, but runs no rules: a thousand real
/// clients need more than one core, and would then send too little.
class BlindPlayer {
  public:
    BlindPlayer(net::Visit visit, Traffic& traffic, int side)
        : visit_(std::move(visit)), traffic_(traffic), side_(side) {}

    [[nodiscard]] const net::Visit& visit() const { return visit_; }
    [[nodiscard]] bool has_joined() const { return uplink_.phase() == net::Client::Phase::joined; }
    [[nodiscard]] bool is_playing() const { return has_joined() && start_; }

    void update(Tick now) {
        now_ = now;
        while (const auto message = uplink_.receive(now)) {
            std::visit([this](const auto& kind) { this->take(kind); }, *message);
        }
        uplink_.maintain(now, net::rejoin_time);
        play();
    }

  private:
    void take(const auto& /*message*/) {}
    void take(const net::down::Begin& begin) { match_ = begin.match; }
    void take(const net::down::Live& live) { start_ = now_ + live.starts_in; }

    void take(const net::down::Room& room) {
        if (!room.state.playing && !room.state.member(uplink_.me())->ready) {
            uplink_.request(net::up::Ready{});
        }
    }

    void take(const net::down::Relay& relay) {
        heard_ = relay.batches.front().second.until;
        if (const auto sent = traffic_.sent_at.at(1 - side_).extract(heard_)) {
            traffic_.delays.push_back(last_arrival_ - sent.mapped());
        }
    }

    void take(const net::down::Result& /*result*/) {
        uplink_.send(net::up::Done{match_});
        traffic_.sent_at.at(side_).clear();
        start_.reset();
        sent_ = heard_ = 0;
    }

    void play() {
        const Tick until =
            std::min(now_ - start_.value_or(now_), heard_ + game::mode_named("versus").attack_delay);
        if (until <= sent_ || now_ < next_message_) {
            return;
        }
        traffic_.sent_at.at(side_)[until] = microseconds();
        uplink_.send(net::up::Play{match_, {.until = until, .inputs = keys_between(sent_, until)}});
        sent_ = until;
        next_message_ = now_ + net::urgent_interval;
    }

    net::Visit visit_;
    Traffic& traffic_;
    int side_;
    // The sockets' thread stamps it, so that a delay does not include the wait for the next frame.
    std::atomic<std::int64_t> last_arrival_ = 0;
    std::unique_ptr<net::Connection> connection_ =
        sockets::make_connection([this] { last_arrival_ = microseconds(); });
    net::Uplink uplink_{*connection_, visit_};

    Tick now_ = 0;
    int match_ = 0;
    std::optional<Tick> start_;
    Tick sent_ = 0;
    Tick heard_ = 0;
    Tick next_message_ = 0;
};

/// Two people who play each other again and again.
struct Table {
    explicit Table(const net::Link& server) : host(first_visit(server, net::most_rounds), traffic, 0) {}

    void update(Tick now) {
        host.update(now);
        if (guest) {
            guest->update(now);
        } else if (host.has_joined()) {
            guest.emplace(second_visit(host.visit()), traffic, 1);
        }
    }

    [[nodiscard]] bool is_playing() const { return host.is_playing(); }

    Traffic traffic;
    BlindPlayer host;
    std::optional<BlindPlayer> guest;
};

// Each table has a frame every 16 ms, and they take turns as people's frames would.
void play_for(std::deque<Table>& tables, int seconds) {
    constexpr std::size_t turns = 16;
    const std::int64_t end = microseconds() + (std::int64_t{seconds} * 1'000'000);
    auto due = std::chrono::steady_clock::now();
    for (std::size_t turn = 0; microseconds() < end; ++turn) {
        for (std::size_t index = turn % turns; index < tables.size(); index += turns) {
            tables[index].update(microseconds() / 1000);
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
        table.traffic.delays.clear();
    }
    play_for(tables, seconds);

    std::vector<std::int64_t> delays;
    for (const Table& table : tables) {
        delays.insert(delays.end(), table.traffic.delays.begin(), table.traffic.delays.end());
    }
    std::ranges::sort(delays);
    const auto delay_at = [&](std::size_t percent) {
        return static_cast<double>(delays.at((delays.size() - 1) * percent / 100)) / 1000;
    };
    fmt::print("{} of {} matches in play: {} relays a second, median {:.1f} ms, 99th percentile {:.1f} ms\n",
               std::ranges::count_if(tables, &Table::is_playing), matches, std::ssize(delays) / seconds,
               delay_at(50), delay_at(99));
}

} // namespace ochimono::bench
