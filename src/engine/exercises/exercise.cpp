#include "ochimono/engine/exercises/exercise.hpp"

#include "ochimono/engine/bot/hand.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/game/session.hpp"

namespace ochimono::engine::learn {

Position Exercise::position() const {
    const tetris::Setup& setup = start.setup.tetris;
    const bool holds = !setup.custom || setup.custom->hold;
    Position seen{.board = Board(tetris::field_from(setup.board, Board::width, Board::height)),
                  .queue = setup.queue,
                  .hold = setup.hold,
                  .can_hold = holds,
                  .has_hold = holds};
    for (tetris::BagRandomiser bag(start.seed); std::ssize(seen.queue) <= pieces;) {
        seen.queue.push_back(bag.next());
    }
    return seen;
}

bool Exercise::solve(int* budget) {
    const auto passes = [this](std::span<const Move> moves) {
        Attempt attempt(*this);
        for (const Move& move : moves) {
            attempt.place(move.placement);
        }
        return attempt.state() == Attempt::State::passed;
    };
    const auto found = build(position(), stages, passes, budget);
    solution = found.value_or(std::vector<Move>{});
    return found.has_value();
}

game::Replay Exercise::demonstration() const {
    constexpr Tick before_a_piece = 600;
    constexpr Tick before_a_key = 320;
    constexpr Tick before_a_row = 35;
    game::Session session(start);
    Events unheard;
    for (const Move& move : solution) {
        Hand hand({move});
        Tick pause = before_a_piece;
        for (std::optional<Action> last; last != Action::hard; pause = before_a_key) {
            const Action action = hand.next(*session.match().as<tetris::Modern>());
            session.run_to(session.match().now() +
                               (action == Action::down && last == action ? before_a_row : pause),
                           unheard);
            session.feed({.action = action});
            session.run_to(session.match().now(), unheard);
            last = action;
        }
    }
    return session.recording();
}

game::Replay practice_game(std::uint32_t seed, tetris::Setup setup) {
    static const game::Mode& zen = game::mode_named("zen");
    return game::new_replay(zen, seed, {.tetris = std::move(setup)});
}

std::vector<Placement> placements_in(const Events& events) {
    std::vector<Placement> placed;
    for (auto event = events.begin(); event != events.end(); ++event) {
        if (event->kind == Event::Kind::locked) {
            Placement placement = *Placement::covering(tetris::all_kinds[event->cell - 1], event->cells);
            const auto next = event + 1;
            placement.spin =
                next != events.end() && next->kind == Event::Kind::cleared ? next->clear.spin : Spin::none;
            placed.push_back(placement);
        }
    }
    return placed;
}

Attempt::Attempt(const Exercise& exercise)
    : exercise_(&exercise), left_(exercise.target),
      board_(tetris::field_from(exercise.start.setup.tetris.board, Board::width, Board::height)),
      outline_(exercise.stages.empty() ? Outline() : exercise.stages.front()) {}

void Attempt::place(const Placement& placement) {
    if (state_ != State::going) {
        return;
    }
    const bool on_outline = outline_.tick_off(placement);
    board_.lock(placement);
    const RowSet full = board_.full_rows();
    const int lines = board_.remove_rows(full);
    outline_.remove_rows(full);
    count(streaks_.count(placement.spin, lines, board_.empty()));
    ++pieces_;
    if (!on_outline && left_.outlined > 0) {
        state_ = State::off_outline;
        return;
    }
    if (!on_outline) {
        outline_ = {};
    } else if (outline_.empty()) {
        --left_.outlined;
        outline_ = ++stage_ < exercise_->stages.size() ? exercise_->stages[stage_] : Outline();
    }
    // The state of the stack counts only once every piece is down.
    const bool is_last = pieces_ == exercise_->pieces;
    const bool stack_counts = left_.no_holes || left_.height > 0;
    if (meets_target() && (is_last || !stack_counts)) {
        state_ = State::passed;
    } else if (is_last) {
        state_ = State::fell_short;
    }
}

void Attempt::count(const Clear& clear) {
    left_.lines -= clear.lines;
    left_.four_lines -= clear.lines >= 4 ? 1 : 0;
    if (const auto spin = std::ranges::find(left_.spins, clear.lines);
        clear.spin == Spin::full && spin != left_.spins.end()) {
        left_.spins.erase(spin);
    }
    left_.mini_spin = left_.mini_spin && (clear.spin != Spin::mini || clear.lines == 0);
    left_.clears_in_a_row = streaks_.clears >= left_.clears_in_a_row ? 0 : left_.clears_in_a_row;
    left_.perfect = left_.perfect && !clear.perfect;
}

Target Attempt::unmet() const {
    const Skyline skyline(board_);
    RowSet holes = 0;
    for (int x = 0; x < Board::width; ++x) {
        holes |= skyline.holes(x);
    }
    Target left = left_;
    left.no_holes = left.no_holes && holes != 0;
    left.height = board_.stack_height() > left.height ? left.height : 0;
    return left;
}

bool Attempt::meets_target() const {
    const Target left = unmet();
    return left.lines <= 0 && left.four_lines <= 0 && left.spins.empty() && !left.mini_spin &&
           left.clears_in_a_row == 0 && !left.perfect && left.outlined <= 0 && !left.no_holes &&
           left.height == 0;
}

} // namespace ochimono::engine::learn
