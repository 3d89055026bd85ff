#pragma once

#include "ochimono/engine/exercises/outline.hpp"
#include "ochimono/game/replay.hpp"

namespace ochimono::engine::learn {

/// What passes an exercise. All that it names must hold.
struct Target {
    int lines = 0;
    int four_lines = 0;
    std::vector<int> spins{}; ///< the lines of each T-spin
    bool mini_spin = false;
    int clears_in_a_row = 0;
    bool perfect = false;
    bool no_holes = false; ///< at the end
    int height = 0;        ///< at most, at the end

    int outlined = 0; ///< So many stages must be built just as they are drawn.
};

/// A short game under Zen's rules, with something to achieve.
struct Exercise {
    game::Replay start{};
    int pieces = 0; ///< that may be placed
    Target target{};
    std::vector<Outline> stages{}; ///< one way to pass, as a picture
    std::vector<Move> solution{};  ///< the same, in order

    /// With as much of the queue as could be used.
    [[nodiscard]] Position position() const;

    /// Finds the solution from the stages. False if the pieces cannot build them and meet the target.
    /// The positions that it tries are taken off `budget`, if there is one.
    bool solve(int* budget = nullptr);

    /// The solution played with keys, slowly enough to follow.
    [[nodiscard]] game::Replay demonstration() const;
};

/// A game of Zen with no gravity, which starts so.
game::Replay practice_game(std::uint32_t seed, tetris::Setup setup = {});

/// The pieces that locked, with their spins.
std::vector<Placement> placements_in(const Events& events);

/// Follows one try at an exercise, which must outlive it.
class Attempt {
  public:
    enum class State : std::uint8_t { going, passed, off_outline, fell_short };

    explicit Attempt(const Exercise& exercise);

    void place(const Placement& placement);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] int pieces() const { return pieces_; }
    /// What is still to be done. What is asked of the stack at the end stays in it while the stack falls
    /// short.
    [[nodiscard]] Target unmet() const;
    /// What is left of the stage in hand. It is empty once the player has gone another way.
    [[nodiscard]] const Outline& outline() const { return outline_; }

  private:
    void count(const Clear& clear);
    [[nodiscard]] bool meets_target() const;

    const Exercise* exercise_;
    Target left_; // what is still to be done
    Board board_;
    tetris::Streaks streaks_;
    Outline outline_;
    std::size_t stage_ = 0;
    int pieces_ = 0;
    State state_ = State::going;
};

} // namespace ochimono::engine::learn
