#include "ochimono/play/touch_follower.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::play {
namespace {

using tetris::direction_of;

constexpr Tick one_frame = 17;
constexpr Tick tap_gap = 100;
constexpr int worth_charging = 3; // columns

bool is_turn(Action action) {
    return action == Action::cw || action == Action::ccw;
}

// Master locks a piece that lands while down is held, so down is let go a frame's fall above the stack.
int master_clearance(int level) {
    constexpr int one_row = 256;
    return (tetris::Master::gravity(level) + one_row - 1) / one_row;
}

} // namespace

void PieceFollower::add(int seat, const Gesture& gesture) {
    seat_ = seat;
    news_.push_back(gesture);
}

std::vector<Input> PieceFollower::let_go() {
    hold(held_move_, std::nullopt);
    hold(held_turn_, std::nullopt);
    return std::exchange(*this, {}).inputs_;
}

std::vector<Input> PieceFollower::inputs_for(const game::Match& match) {
    if (!seat_ || (match.rounds() != nullptr && match.rounds()->next_start)) {
        return seat_ ? let_go() : std::vector<Input>{};
    }
    const tetris::Well& well = *match.well(*seat_);
    const Tick now = match.now();
    const bool is_emperor = match.as<tetris::Emperor>() != nullptr;
    const bool is_master = match.as<tetris::Master>() != nullptr;
    const bool counts_frames = is_master || match.as<tetris::Classic>() != nullptr;
    notice_lock(well, now);
    for (Gesture gesture : std::exchange(news_, {})) {
        gesture.action = is_emperor && gesture.action == Action::ccw ? Action::cw : gesture.action;
        take(gesture, !counts_frames || (well.piece_in_play && std::ranges::count(moves_, Action::hard) == 0),
             now);
    }
    if (!counts_frames) {
        tap_keys(well, is_emperor ? tetris::Handling().arr : 0, now);
    } else if (well.piece_in_play) {
        note_held_moves(well.piece, now);
        press_buttons(well, is_master ? master_clearance(well.level) : 0, now);
    } else if (is_master) {
        prepare_for_piece();
    }
    return std::exchange(inputs_, {});
}

// What came after a flick was meant for the next piece. All else was for the one that has gone.
void PieceFollower::notice_lock(const tetris::Well& well, Tick now) {
    if (std::exchange(pieces_, well.pieces).value_or(well.pieces) == well.pieces) {
        return;
    }
    const auto drop = std::ranges::find(moves_, Action::hard);
    locked_at_ = drop == moves_.end() ? std::optional(now) : std::nullopt;
    moves_.erase(moves_.begin(), drop == moves_.end() ? drop : std::next(drop));
    blocked_columns_ = 0;
    seen_at_.reset();
    hold(held_move_, std::nullopt);
}

void PieceFollower::take(const Gesture& gesture, bool sees_piece, Tick now) {
    if (!gesture.action) {
        finger_pushes_ = false;
        return;
    }
    const Action action = *gesture.action;
    if (const int direction = direction_of(action); direction != 0) {
        finger_pushes_ = true;
        if (!moves_.empty() && direction_of(moves_.back()) == -direction) {
            moves_.pop_back();
        } else {
            moves_.push_back(action);
        }
    } else if (is_turn(action)) { // It does not wait for a piece that is still on its way across.
        const auto is_shift = [](Action move) { return direction_of(move) != 0; };
        moves_.insert(std::find_if_not(moves_.rbegin(), moves_.rend(), is_shift).base(), action);
    } else if (action == Action::hold) {
        moves_.push_back(action);
    } else if (sees_piece && (!locked_at_ || now - gesture.age >= *locked_at_)) {
        while (action == Action::hard && !moves_.empty() && moves_.back() == Action::down) {
            moves_.pop_back();
        }
        moves_.push_back(action);
    }
}

// Passes over what cannot be done. A blocked shift is kept while the finger pushes, and so finds a gap, but
// the first move back forgets it: the piece leaves a wall at once, however far the finger went past.
std::optional<Action> PieceFollower::next_move(const Field& field, const tetris::Piece& piece,
                                               int clearance) {
    const auto can_shift = [&](int direction) { return fits(field, moved(piece, {direction, 0})); };
    for (; !moves_.empty(); moves_.pop_front()) {
        const int direction = direction_of(moves_.front());
        blocked_columns_ = blocked_columns_ * direction < 0 ? 0 : blocked_columns_;
        const bool is_stopped = moves_.front() == Action::down
                                    ? piece.anchor.y - dropped(field, piece).anchor.y <= clearance
                                    : direction != 0 && !can_shift(direction);
        if (!is_stopped) {
            break;
        }
        blocked_columns_ += direction;
    }
    blocked_columns_ = finger_pushes_ ? blocked_columns_ : 0;
    if (const int direction = std::clamp(blocked_columns_, -1, 1); direction != 0 && can_shift(direction)) {
        blocked_columns_ -= direction;
        moves_.push_front(direction < 0 ? Action::left : Action::right);
    }
    return moves_.empty() ? std::nullopt : std::optional(moves_.front());
}

// For rules that act on a key at once. Only they know where a turn or a new piece ends up, so that waits a
// tick.
void PieceFollower::tap_keys(const tetris::Well& well, Tick gap, Tick now) {
    for (tetris::Piece piece = well.piece; well.piece_in_play && now >= next_press_;) {
        const auto move = next_move(well.field, piece, 0);
        if (!move) {
            return;
        }
        moves_.pop_front();
        inputs_.push_back({.action = *move});
        if (*move == Action::hard || *move == Action::hold) {
            blocked_columns_ = 0;
            pieces_.reset();
        }
        if (!is_arrow(*move)) {
            return;
        }
        piece = moved(piece, {direction_of(*move), *move == Action::down ? -1 : 0});
        next_press_ = now + gap;
    }
}

// Between Master's pieces, a held turn makes the next one enter turned, and a held direction charges.
void PieceFollower::prepare_for_piece() {
    const bool turns = !moves_.empty() && is_turn(moves_.front());
    hold(held_turn_, turns ? std::optional(moves_.front()) : std::nullopt);
    const bool charges = !moves_.empty() && direction_of(moves_.back()) != 0 &&
                         std::ranges::count(moves_, moves_.back()) >= worth_charging;
    hold(held_move_, charges ? std::optional(moves_.back()) : std::nullopt);
}

void PieceFollower::note_held_moves(const tetris::Piece& piece, Tick now) {
    if (held_turn_) {
        moves_.pop_front();
        hold(held_turn_, std::nullopt);
    }
    const Point before = std::exchange(seen_at_, piece.anchor).value_or(piece.anchor);
    if (moves_.empty() || moves_.front() != held_move_) {
        return;
    }
    if (held_move_ == Action::down ? piece.anchor.y != before.y : piece.anchor.x != before.x) {
        next_shift_ = held_move_ == Action::down ? next_shift_ : now + tap_gap;
        moves_.pop_front();
    }
}

// For rules that read the buttons once a frame. Two presses in one frame would get in each other's way.
void PieceFollower::press_buttons(const tetris::Well& well, int clearance, Tick now) {
    const auto move = next_move(well.field, well.piece, clearance);
    const auto key = move == Action::hard ? Action::down : move;
    if (held_move_ && held_move_ != key) {
        hold(held_move_, std::nullopt);
        next_press_ = now + one_frame;
    }
    if (!key || held_move_ || now < next_press_) {
        return;
    }
    const bool shifts = direction_of(*key) != 0;
    if (*key == Action::down) {
        hold(held_move_, key);
    } else if (!shifts || now >= next_shift_) {
        moves_.pop_front();
        inputs_.push_back({.action = *key});
        next_press_ = now + one_frame;
        next_shift_ = shifts ? now + tap_gap : next_shift_;
    }
}

void PieceFollower::hold(std::optional<Action>& key, std::optional<Action> wanted) {
    if (key && key != wanted) {
        inputs_.push_back({.action = *key, .edge = Edge::release});
    }
    if (wanted && key != wanted) {
        inputs_.push_back({.action = *wanted, .edge = Edge::press});
    }
    key = wanted;
}

} // namespace ochimono::play
