#pragma once

#include "ochimono/engine/movegen/board.hpp"

#include <vector>

/// The engine for the Classic rules, where what counts is whether a player can get a piece there in time.
namespace ochimono::engine::classic {

/// How fast a piece falls, and how fast its player is. All are in frames.
struct Pace {
    int frames_a_row = 3;
    int gap = 6;       ///< from one tap to the next, from 2 to 30
    int reaction = 18; ///< from a piece's entry until its player has taken in the next one
};

/// A piece on its way down, just before a frame.
struct Falling {
    int rotation = 0;
    int x = 0;
    int frame = 0; ///< Counted from its entry, which tells its row too.
    int wait = 0;  ///< Frames until the next tap can come.
};

/// What is pressed in one frame. Each is -1, 0 or 1.
struct Tap {
    int shift = 0;
    int turn = 0;
};

/// One piece's fall through one board, frame by frame. It moves the piece from all its positions at once, as
/// a set of bits: sixteen columns for each rotation.
class Descent {
  public:
    /// Bit n stands for `placements()[n]`.
    using Targets = std::uint64_t;

    /// Somewhere to have the piece when the player reacts, and the places that are then still open.
    struct Plan {
        Falling then{};
        Targets targets = 0;
    };

    /// `wait` is how long the first tap is held up.
    Descent(const Board& board, tetris::Kind kind, Pace pace, int wait = 0);

    /// Everywhere that the piece can lock, with slides and turns under overhangs. None if it cannot enter.
    [[nodiscard]] const std::vector<Placement>& placements() const { return placements_; }
    [[nodiscard]] const Falling& entry() const { return entry_; }
    [[nodiscard]] const Pace& pace() const { return pace_; }
    /// Those that differ: 1, 2 or 4.
    [[nodiscard]] int rotations() const { return rotations_; }

    /// Every plan that keeps something open that no earlier one does. A piece that locks before the player
    /// reacts has a plan with one target.
    [[nodiscard]] std::vector<Plan> plans() const;

    [[nodiscard]] Targets targets_from(const Falling& piece) const;

    /// The tap for the next frame on the way to a plan, or to one of the placements.
    [[nodiscard]] Tap steer(const Falling& piece, const Plan& plan) const;
    [[nodiscard]] Tap steer(const Falling& piece, std::size_t target) const;

  private:
    using Spots = std::uint64_t;
    static constexpr int rows = 21; // that a piece's box can be in, and one below

    /// Where the piece can be after some frames.
    struct Flood {
        std::array<Spots, rows> locked{};
        std::array<Spots, 32> waiting{}; ///< by the frames until their next tap
    };

    struct Resting {
        int row;
        Spots spot;
    };

    [[nodiscard]] int row_at(int frame) const { return rows - 1 - frame / pace_.frames_a_row; }
    [[nodiscard]] Flood flood(const Falling& from, int until) const;
    [[nodiscard]] Targets targets_in(const Flood& flooded) const;
    [[nodiscard]] Tap best_tap(const Falling& piece, Spots goal, auto keeps_goal) const;

    Pace pace_;
    Falling entry_;
    int rotations_;
    std::array<Spots, rows> free_{};
    std::vector<Placement> placements_;
    std::vector<Resting> resting_; // for each placement
};

/// Locks a piece as Classic does, which loses its cells above the well. Gives the lines that it clears.
int lock(Board& board, const Placement& placement);

} // namespace ochimono::engine::classic
