#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/play/touch_gestures.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace ochimono::play {

/// Makes a piece follow gestures, by pressing the keys that a player would. It looks at the well before each
/// tick, so it never presses into a wall, nor holds down long enough to lock a piece that was only lowered.
///
/// Modern keeps up with any finger. Emperor moves at the usual repeat rate of a key. Classic and Master take
/// ten taps a second, which is Classic's own repeat, and have no hard drop, so a flick holds down.
class PieceFollower {
  public:
    void add(int seat, const Gesture& gesture);
    [[nodiscard]] bool has_news() const { return !news_.empty(); }

    /// For the tick that runs next.
    std::vector<Input> inputs_for(const game::Match& match);

    /// Forgets every gesture, and gives the releases of the keys that it held.
    std::vector<Input> let_go();

  private:
    void notice_lock(const tetris::Well& well, Tick now);
    void take(const Gesture& gesture, bool sees_piece, Tick now);
    std::optional<Action> next_move(const Field& field, const tetris::Piece& piece, int clearance);
    void tap_keys(const tetris::Well& well, Tick gap, Tick now);
    void prepare_for_piece();
    void note_held_moves(const tetris::Piece& piece, Tick now);
    void press_buttons(const tetris::Well& well, int clearance, Tick now);
    void hold(std::optional<Action>& key, std::optional<Action> wanted);

    std::optional<int> seat_;
    std::vector<Gesture> news_;
    std::deque<Action> moves_;
    std::vector<Input> inputs_;

    bool finger_pushes_ = false;
    int blocked_columns_ = 0; // The finger is this far ahead of a piece that something stops.
    std::optional<int> pieces_;
    std::optional<Tick> locked_at_; // The last lock that no flick asked for.

    std::optional<Action> held_move_;
    std::optional<Action> held_turn_;
    std::optional<Point> seen_at_;
    Tick next_press_ = 0;
    Tick next_shift_ = 0;
};

} // namespace ochimono::play
