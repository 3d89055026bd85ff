#include "referee.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/net/shown_match.hpp"
#include "ranking.hpp"

#include <algorithm>

namespace ochimono::net {
namespace {

// A twentieth of the time is forgiven, so that a clock that is only slow never costs the match.
constexpr Tick blame_per_ms_of_delay = 20;

} // namespace

Referee::Referee(down::Begin begin, const Limits& limits, Tick now)
    : begin_(std::move(begin)), contest_(begin_), limits_(limits), start_(now + ShownMatch::whole_countdown),
      deadline_(start_ + longest_match), last_beat_(now), runners_(contest_.entrants.size()),
      worst_delays_(contest_.boards.size()) {}

void Referee::play(int entrant, Stretch stretch, Tick now) {
    Board& board = contest_.board_of(entrant);
    if (board.is_over() || contest_.track_of(entrant).ending != Ending::open) {
        return; // These were on their way when it ended.
    }
    const Tick elapsed = now - start_;
    const Tick until = stretch.until;
    if (until > elapsed + elapsed / 100 + one_second ||
        (!contest_.is_race() && until > board.horizon(contest_.track_of(1 - entrant).until))) {
        throw BadInput("the inputs are too far in the future");
    }
    board.extend(contest_.seat_of(entrant), std::move(stretch));
    std::optional<Tick>& offset = runners_[entrant].offsets[0];
    offset = std::max(offset, std::optional(until - now));
    settle(board);
    if (is_race_to_goal(contest_) && board.match().status() == Status::won) {
        deadline_ = std::min(deadline_, now + std::max(limits_.finish_time, elapsed));
    }
}

void Referee::forfeit(int entrant) {
    close(entrant, Ending::forfeited);
}

void Referee::close(int entrant, Ending ending) {
    Board& board = contest_.board_of(entrant);
    board.close(contest_.seat_of(entrant), ending);
    settle(board);
}

void Referee::settle(Board& board) {
    board.confirm(board.known());
    if (!verdict_ && contest_.is_over()) {
        verdict_ = verdict_on(contest_);
    }
}

void Referee::pass_time(Tick now) {
    share_out_blame(now);
    for (int entrant = 0; entrant < contest_.size(); ++entrant) {
        Runner& runner = runners_[entrant];
        if (now / one_second != last_beat_ / one_second) {
            runner.offsets = {std::nullopt, runner.offsets[0]};
        }
        if (runner.blame > limits_.most_delay * blame_per_ms_of_delay) {
            forfeit(entrant);
        }
        if (now >= deadline_) {
            close(entrant, Ending::out_of_time);
        }
    }
    last_beat_ = now;
}

// When a board falls further behind the clock than it has ever been, that is the doing of its slowest seat.
void Referee::share_out_blame(Tick now) {
    for (std::size_t index = 0; index < contest_.boards.size(); ++index) {
        const Board& board = contest_.boards[index];
        const Tick growth = now - start_ - board.known() - worst_delays_[index];
        if (growth > 0 && !board.is_over()) {
            worst_delays_[index] += growth;
            runners_[index + board.slowest_seat()].blame += growth * blame_per_ms_of_delay;
        }
    }
    for (Runner& runner : runners_) {
        runner.blame = std::max<Tick>(runner.blame - (now - last_beat_), 0);
    }
}

std::optional<Tick> Referee::offset_of(int entrant) const {
    const Runner& runner = runners_[entrant];
    const std::optional<Tick> quickest = std::max(runner.offsets[0], runner.offsets[1]);
    return quickest ? std::optional(*quickest + runner.ping / 2) : std::nullopt;
}

Tick Referee::lead_of(int entrant) const {
    if (contest_.is_race() || !offset_of(0) || !offset_of(1)) {
        return 0;
    }
    return std::clamp<Tick>(*offset_of(entrant) - *offset_of(1 - entrant), 0, prediction_window);
}

// A client whose inputs were cut off may have gone further than the server.
bool Referee::agrees(int entrant, const up::Check& check) const {
    const std::vector<std::uint32_t>& sums = contest_.board_of(entrant).sums();
    return contest_.track_of(entrant).ending != Ending::open || check.index >= std::ssize(sums) ||
           sums[check.index] == check.sum;
}

} // namespace ochimono::net
