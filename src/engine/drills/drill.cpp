#include "ochimono/engine/drills/drill.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/classic/player.hpp"
#include "ochimono/engine/exercises/exercise.hpp"
#include "ochimono/game/session.hpp"

#include <algorithm>

namespace ochimono::engine {

game::Replay Drill::start() const {
    return kind == DrillKind::tuck ? game::new_replay(game::mode_named("classic"), 1, {.tetris = setup})
                                   : learn::practice_game(1, setup);
}

// The first frame goes on the press of Down that ends Classic's opening wait.
classic::Situation Drill::situation() const {
    const game::Match match(start());
    classic::Situation seen = classic::Situation::of(*match.as<tetris::Classic>(), hands, 0);
    seen.wait = std::max(seen.wait, 1);
    return seen;
}

game::Replay Drill::demonstration() const {
    if (kind != DrillKind::tuck) {
        return learn::Exercise{.start = start(), .solution = answer}.demonstration();
    }
    constexpr int taps_like_das = 10;
    classic::Player player({hands.taps_a_second > 0 ? hands.taps_a_second : taps_like_das},
                           answer.front().placement);
    game::Session session(start());
    for (Events unheard; session.moves().empty() && !session.match().ended(); unheard.clear()) {
        run_with(std::array<game::Source*, 1>{&player}, session, session.match().now() + 10, unheard);
    }
    return session.recording();
}

DrillTry::DrillTry(const Drill& drill)
    : drill_(&drill), board_(tetris::field_from(drill.setup.board, Board::width, Board::height)),
      hold_(drill.setup.hold), incoming_(drill.incoming) {
    for (auto row = drill.setup.board.rbegin();
         row != drill.setup.board.rend() && std::ranges::count(*row, 'X') == Board::width - 1; ++row) {
        ++grey_rows_;
    }
}

std::vector<Move> DrillTry::moves() const {
    std::vector<Move> all;
    const auto add = [&](const auto& placements, bool held) {
        all.reserve(all.size() + placements.size());
        for (const Placement& placement : placements) {
            all.push_back({placement, held});
        }
    };
    const auto queue = std::span(drill_->setup.queue).subspan(std::min(next_, drill_->setup.queue.size()));
    if (queue.empty()) {
        return all;
    }
    if (drill_->kind == DrillKind::tuck) {
        const classic::Situation seen = drill_->situation();
        add(classic::Descent(board_, queue.front(), seen.pace, seen.wait).placements(), false);
        return all;
    }
    add(Placements(board_, queue.front(), drill_->setup.kicks), false);
    const auto other = hold_ || queue.size() == 1 ? hold_ : queue[1];
    if (other && other != queue.front() && (!drill_->setup.custom || drill_->setup.custom->hold)) {
        add(Placements(board_, *other, drill_->setup.kicks), true);
    }
    return all;
}

bool DrillTry::surely_misses(const Placement& placement) const {
    return pieces_left() == 1 && ((drill_->kind == DrillKind::spin && placement.spin != Spin::full) ||
                                  (drill_->kind == DrillKind::dig && placement.y >= grey_rows_ - dug_));
}

void DrillTry::place(const Placement& placement) {
    if (state_ != State::going) {
        return;
    }
    const std::vector<tetris::Kind>& queue = drill_->setup.queue;
    if (next_ < queue.size() && placement.kind != queue[next_]) {
        next_ += std::exchange(hold_, queue[next_]) ? 0 : 1;
    }
    ++next_;
    ++placed_;
    const bool counts_cover = drill_->kind == DrillKind::clean || drill_->kind == DrillKind::tuck;
    const int covered_before = counts_cover ? covered_cells(board_) : 0;
    board_.lock(placement);
    const RowSet full = board_.full_rows();
    const int cleared = board_.remove_rows(full);
    const Clear clear = streaks_.count(placement.spin, cleared, board_.empty());
    lines_ += cleared;
    dug_ += count_rows(full & rows_below(grey_rows_ - dug_));
    incoming_ = incoming_ > 0 ? std::max(incoming_ - tetris::attack_for(clear), 0) : 0;
    state_ = board_.stack_height() > tetris::visible_rows ? State::tops_out
                                                          : judge(placement, clear, covered_before);
}

int DrillTry::line() const {
    if (drill_->kind == DrillKind::perfect_clear) {
        return drill_->goal - lines_;
    }
    return drill_->kind == DrillKind::clean || drill_->kind == DrillKind::survive ? drill_->goal : 0;
}

DrillTry::State DrillTry::judge(const Placement& placement, const Clear& clear, int covered_before) const {
    const auto at_the_end = [&](State last) { return pieces_left() == 0 ? last : State::going; };
    switch (drill_->kind) {
    case DrillKind::clean:
        if (covered_cells(board_) > covered_before) {
            return State::covers_cell;
        }
        return placement.cells().front().y >= line() ? State::crosses_line : at_the_end(State::passed);
    case DrillKind::dig:
        if (dug_ >= drill_->goal) {
            return State::passed;
        }
        return fewest_pieces_to_dig() > pieces_left() ? State::digs_too_slowly : State::going;
    case DrillKind::spin:
        return judge_spin(placement, clear);
    case DrillKind::combo:
        return clear.lines == 0 ? State::breaks_combo : at_the_end(State::passed);
    case DrillKind::perfect_clear:
        if (clear.perfect) {
            return State::passed;
        }
        return board_.stack_height() > line() ? State::crosses_line : at_the_end(State::leaves_cells);
    case DrillKind::survive:
        if (threatened_height() <= line()) {
            return State::passed;
        }
        return clear.lines == 0 ? State::lets_garbage_rise : at_the_end(State::stays_too_high);
    case DrillKind::tuck:
        break;
    }
    return covered_before - covered_cells(board_) >= drill_->goal ? State::passed : State::misses_gap;
}

DrillTry::State DrillTry::judge_spin(const Placement& placement, const Clear& clear) const {
    using tetris::Kind;
    if (clear.spin == Spin::full && clear.lines >= drill_->goal) {
        return State::passed;
    }
    const auto to_come = drill_->setup.queue | std::views::drop(next_);
    if (placement.kind == Kind::T &&
        (pieces_left() == 0 || (hold_ != Kind::T && std::ranges::count(to_come, Kind::T) == 0))) {
        return clear.spin == Spin::full ? State::spins_too_few : State::spends_t;
    }
    return pieces_left() == 0 ? State::makes_no_spin : State::going;
}

// A grey row covers the hole of the next, so no piece fills holes in two columns.
int DrillTry::fewest_pieces_to_dig() const {
    const int top = grey_rows_ - dug_;
    const RowSet wanted = rows_below(top) & ~rows_below(std::max(top - (drill_->goal - dug_), 0));
    const auto shafts =
        std::ranges::count_if(board_.columns, [&](RowSet column) { return (~column & wanted) != 0; });
    return std::max(static_cast<int>(shafts), 1);
}

} // namespace ochimono::engine
