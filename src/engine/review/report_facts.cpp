#include "ochimono/engine/review/report_facts.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/game/round_results.hpp"
#include "ochimono/game/session.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace ochimono::engine {
namespace {

int garbage_rows_of(const tetris::Modern& game) {
    return std::popcount(game.garbage_among((RowSet{1} << game.stack().stack_height()) - 1));
}

Count source_of_attack(const Clear& clear) {
    if (clear.perfect) {
        return Count::perfect_clear_attack;
    }
    if (clear.spin != Spin::none) {
        return Count::spin_attack;
    }
    return clear.lines >= 4 ? Count::quad_attack : Count::other_attack;
}

/// Follows one seat through one round.
class RoundCounter {
  public:
    RoundCounter(int seat, Tick start) : seat_(seat), last_move_(start) {}

    /// `match` is as the event's tick left it.
    void follow(const Event& event, const game::Match& match, bool has_keys) {
        using enum Event::Kind;
        if (event.ends_move()) {
            ++counts_[Count::moves];
            move_times_.push_back(match.time() - std::exchange(last_move_, match.time()));
        }
        if (event.kind == locked) {
            count_piece(event.cell, match);
        } else if (event.kind == cleared) {
            count_clear(event);
        } else if (event.kind == group_removed) {
            counts_[Count::chains] += event.wave == 2 && last_wave_ == 1 ? 1 : 0;
            last_wave_ = event.wave;
        }
        if (event.kind == cleared || event.kind == stones_sent || event.kind == stones_cancelled) {
            counts_[Count::attack] += event.count;
            attacks_.emplace_back(match.time(), event.count);
        }
        if (const auto* game = match.as<tetris::Modern>(seat_);
            has_keys && game != nullptr && (event.kind == locked || event.kind == refused)) {
            count_waste(*game);
        }
    }

    Counts close(const game::Match& match, Tick length, Status status) {
        counts_[Count::rounds] = 1;
        counts_[Count::time] = length;
        count_pauses();
        if (status == Status::won) {
            counts_[Count::rounds_won] = 1;
            for (const auto& [tick, sent] : attacks_) {
                counts_[Count::closing_attack] += tick > match.time() - closing_time ? sent : 0;
            }
        }
        if (const auto* balls = match.as<drops::Drops>(seat_)) {
            counts_[Count::score] = balls->score();
            counts_[Count::balls_left] = balls->slots().count;
        } else {
            counts_[Count::score] = match.well(seat_)->score;
        }
        if (const auto* game = match.as<tetris::Modern>(seat_)) {
            counts_[Count::keys] = game->tally().keys;
            counts_[Count::dug] = game->tally().garbage_cleared;
            counts_[Count::unforced_losses] =
                status == Status::over && garbage_rows_of(*game) <= little_garbage ? 1 : 0;
        }
        return counts_;
    }

    [[nodiscard]] const Collapse& collapse() const { return collapse_; }

  private:
    void count_piece(Cell cell, const game::Match& match) {
        const auto* game = match.as<tetris::Modern>(seat_);
        const Field field = game != nullptr ? game->stack() : match.well(seat_)->field;
        const int height = field.stack_height();
        counts_[Count::t_pieces] += cell == cell_of(tetris::Kind::T) ? 1 : 0;
        counts_[Count::moves_on_garbage] += garbage_rows_ > 0 ? 1 : 0;
        garbage_rows_ = game != nullptr ? garbage_rows_of(*game) : 0;
        counts_[Count::own_rows] += height - garbage_rows_;

        drought_ = game != nullptr || cell == cell_of(tetris::Kind::I) ? 0 : drought_ + 1;
        collapse_.drought = std::max(collapse_.drought, drought_);
        if (height <= tetris::visible_rows / 2) {
            collapse_ = {.from_move = static_cast<int>(counts_[Count::moves]) + 1};
            has_neared_top_ = false;
        } else if (height >= tetris::visible_rows * 3 / 4 && !std::exchange(has_neared_top_, true)) {
            collapse_.holes = covered_cells(Board(field)) - garbage_rows_;
        }
    }

    void count_clear(const Event& event) {
        const Clear& clear = event.clear;
        const bool is_spin = clear.spin != Spin::none && clear.lines > 0;
        counts_[Count::lines] += clear.lines;
        if (is_spin || clear.perfect || clear.lines >= 4) {
            // The small clears on the way to a perfect clear are part of it, up to its usual four rows.
            const int on_the_way = clear.perfect ? std::min(small_lines_in_a_row_, 4 - clear.lines) : 0;
            counts_[Count::big_lines] += clear.lines + on_the_way;
            small_lines_in_a_row_ = 0;
        } else {
            small_lines_in_a_row_ += clear.lines;
        }
        counts_[Count::t_spins] += is_spin && event.cell == cell_of(tetris::Kind::T) ? 1 : 0;
        counts_[source_of_attack(clear)] += event.count;
    }

    void count_waste(const tetris::Modern& game) {
        if (const auto& waste = game.finesse().waste()) {
            const int width = game.columns().count;
            const auto needed = width == tetris::srs::width
                                    ? game.finesse().keys_for(waste->piece)
                                    : tetris::shortest_keys(waste->piece, false, width);
            ++counts_[Count::wasteful_moves];
            counts_[Count::extra_keys] += std::max<std::int64_t>(1, waste->presses - std::ssize(needed));
        }
    }

    void count_pauses() {
        std::ranges::sort(move_times_);
        for (const Tick taken : move_times_) {
            if (const Tick middle = move_times_[move_times_.size() / 2]; taken > 3 * middle) {
                ++counts_[Count::pauses];
                counts_[Count::paused] += taken - middle;
            }
        }
    }

    int seat_;
    Counts counts_;
    Tick last_move_;
    std::vector<Tick> move_times_;
    std::vector<std::pair<Tick, int>> attacks_;
    int garbage_rows_ = 0;
    int small_lines_in_a_row_ = 0;
    int last_wave_ = 0;
    int drought_ = 0;
    Collapse collapse_;
    bool has_neared_top_ = false;
};

// Nobody has won a round that was given up or drawn.
Status round_status(const game::Match& match, int seat) {
    const auto has_fallen = [&](int whose) { return match.round_status(whose) == Status::over; };
    if (has_fallen(0) == has_fallen(1)) {
        return Status::playing;
    }
    return has_fallen(seat) ? Status::over : Status::won;
}

} // namespace

void Counts::add(const Counts& other) {
    std::ranges::transform(values, other.values, values.begin(), std::plus{});
}

Work<Facts> facts_of(game::Replay replay, int seat, std::optional<int> round) {
    game::Match match(replay);
    const game::Rounds* rounds = match.rounds();
    const auto* modern = match.as<tetris::Modern>(seat);
    Facts facts{.mode = replay.mode,
                .goal = modern != nullptr ? modern->goal() : tetris::Goal{},
                .by_gestures = replay.touch == game::TouchPlay::gestures && seat == replay.setup.own_seat};
    if (const auto* balls = match.as<drops::Drops>();
        balls != nullptr && balls->goal() == drops::Goal::blitz) {
        facts.goal.time = drops::Drops::blitz_time;
    }
    std::array counters{RoundCounter(0, 0), RoundCounter(1, 0)};
    Tick counted_time = 0;
    const auto close_round = [&] {
        const Tick length = rounds->time_played - std::exchange(counted_time, rounds->time_played);
        facts.round_starts.push_back(rounds->start);
        const bool is_played = !game::is_round_left_out(match);
        if (is_played) {
            facts.rounds_played.push_back(rounds->number);
        }
        if (is_played && round.value_or(rounds->number) == rounds->number) {
            facts.status = round_status(match, seat);
            facts.own.add(counters[seat].close(match, length, facts.status));
            facts.other = facts.other.value_or(Counts{});
            facts.other->add(counters[1 - seat].close(match, length, round_status(match, 1 - seat)));
        }
        const Tick next = rounds->next_start.value_or(0);
        counters = {RoundCounter(0, next), RoundCounter(1, next)};
    };
    const auto is_round_open = [&] {
        return rounds != nullptr && std::ssize(facts.round_starts) < rounds->number;
    };

    std::span<const Input> inputs = replay.inputs;
    Events events;
    // A draw makes no event, so no step may be long enough to skip the pause between two rounds.
    for (int step = 1;
         game::advance(match, inputs, std::min(replay.end, match.now() + game::Rounds::interval / 2), events);
         ++step) {
        for (const Event& event : events) {
            counters[event.seat].follow(event, match, !facts.by_gestures || event.seat != seat);
        }
        if (is_round_open() && rounds->next_start) {
            close_round();
        }
        if (step % 100 == 0) {
            co_await EndOfSlice{};
        }
    }
    if (rounds == nullptr) {
        facts.status = match.status();
        facts.own = counters[0].close(match, match.time(), facts.status);
        if (facts.status == Status::over && match.well() != nullptr) {
            facts.collapse = counters[0].collapse();
        }
        co_return facts;
    }
    if (is_round_open()) {
        close_round();
    }
    facts.wins = {rounds->wins[seat], rounds->wins[1 - seat]};
    if (!round) { // A match that was given up was not decided by play.
        facts.status = std::ranges::max(facts.wins) >= rounds->to_win ? match.status(seat) : Status::playing;
    }
    co_return facts;
}

} // namespace ochimono::engine
