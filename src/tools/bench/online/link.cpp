#include "bench.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/net/cpu_seat.hpp"

#include <fmt/format.h>

#include <map>
#include <thread>

namespace ochimono::bench {
namespace {

using Boards = std::map<Tick, Field>;

/// A CPU that notes its own board whenever it presses a key.
class BoardNotingCpu final : public game::Source {
  public:
    BoardNotingCpu(const game::Replay& start, int seat, Boards& seen)
        : cpu_(engine::make_cpu(engine::cpu_level(6), start.mode->judged_for, start.seed, seat)), seat_(seat),
          seen_(seen) {}

    void look(const game::Match& match) override { cpu_->look(match); }

    std::vector<Input> inputs_for(const game::Match& match) override {
        std::vector<Input> inputs = cpu_->inputs_for(match);
        if (!inputs.empty()) {
            seen_.emplace(match.now(), match.well(seat_)->field);
        }
        return inputs;
    }

  private:
    std::unique_ptr<game::Source> cpu_;
    int seat_;
    Boards& seen_;
};

struct Totals {
    int matches = 0;
    Tick played = 0;
    Tick waited = 0;
    int boards = 0;
    int rewritten = 0;
    int ping = 0;
};

class Side {
  public:
    explicit Side(net::Visit visit)
        : seat_(*connection_, std::move(visit), [this](const game::Replay& start, int seat) {
              return std::make_unique<BoardNotingCpu>(start, seat, seen_);
          }) {}

    [[nodiscard]] const net::Client& client() const { return seat_.client(); }

    bool update() {
        if (const net::ShownMatch* match = client().match()) {
            waited_ = match->time_waited();
            ping_ = client().room().member(client().me())->ping;
        }
        return seat_.update(microseconds() / 1000);
    }

    /// Compares the boards that the player saw with those of the server's recording.
    void add_to(Totals& totals) const {
        const auto& result = seat_.result();
        if (!result || !result->own) {
            throw std::runtime_error(
                std::string(net::sentence_of(client().failure().value_or(net::Failure::link_lost))));
        }
        game::Session session(result->recording());
        for (const auto& [tick, board] : seen_) {
            if (tick <= session.replay().end) {
                session.seek(tick - 1);
                ++totals.boards;
                totals.rewritten += session.match().well(*result->own)->field == board ? 0 : 1;
            }
        }
        totals.played += session.replay().end;
        totals.waited += waited_;
        totals.ping = ping_;
    }

  private:
    Boards seen_;
    Tick waited_ = 0;
    int ping_ = 0;
    std::unique_ptr<net::Connection> connection_ = sockets::make_connection([] {});
    net::CpuSeat seat_;
};

void play_match(const net::Link& server, Totals& totals) {
    constexpr std::chrono::milliseconds frame{8};
    Side first(first_visit(server, 1));
    while (first.update() && first.client().phase() == net::Client::Phase::joining) {
        std::this_thread::sleep_for(frame);
    }
    Side second(second_visit(first.client().visit()));
    for (bool first_plays = true, second_plays = true; first_plays || second_plays;) {
        first_plays = first_plays && first.update();
        second_plays = second_plays && second.update();
        std::this_thread::sleep_for(frame);
    }
    first.add_to(totals);
    second.add_to(totals);
    ++totals.matches;
}

} // namespace

void measure_link(const net::Link& server, int seconds) {
    Totals totals;
    while (totals.played < 2 * one_second * seconds) {
        play_match(server, totals);
    }
    fmt::print("{} matches, {} s, ping {} ms: waiting took {:.2f}% of the time, and {} of {} boards were "
               "rewritten\n",
               totals.matches, totals.played / 2 / one_second, totals.ping,
               100.0 * static_cast<double>(totals.waited) / static_cast<double>(totals.played),
               totals.rewritten, totals.boards);
}

} // namespace ochimono::bench
