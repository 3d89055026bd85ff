#pragma once

#include "ochimono/engine/position.hpp"
#include "ochimono/engine/reason.hpp"
#include "ochimono/game/replay.hpp"

#include <atomic>
#include <functional>
#include <variant>

namespace ochimono::engine {

/// A piece as it was played, beside what the engine would have done.
struct ModernScene {
    Position position{};
    Field field{Board::width, Board::height}; ///< the position's board, in its colours
    Move played{};
    Move better{};
    std::vector<Move> follow_up{}; ///< after `better`

    bool operator==(const ModernScene&) const = default;
};

/// A pop and its bursts, or a discard.
struct DropsMove {
    int slot = 0; ///< that is pressed, in the field as it is at the time
    bool discard = false;
    int points = 0;
    std::vector<drops::Group> waves{}; ///< the balls that each removes, by their slots in the scene's field

    bool operator==(const DropsMove&) const = default;
};

struct DropsScene {
    std::string balls{}; ///< a digit for each, from slot 0, those still falling too
    DropsMove played{};
    DropsMove better{};
    std::vector<DropsMove> follow_up{}; ///< after `better`

    bool operator==(const DropsScene&) const = default;
};

/// What the engine thinks of one of the player's moves.
struct Verdict {
    Tick retry_from = 0; ///< `game::Session::seek` to this tick brings the position back
    Tick tick = 0;       ///< in which the move was made
    int loss = 0;        ///< against the best move, in thousandths of the review's unit
    int accuracy = 0;    ///< in tenths of a percent

    bool operator==(const Verdict&) const = default;
};

/// A move in full.
struct Moment {
    std::size_t move = 0; ///< its place in `Review::moves`
    Verdict verdict{};
    Reason reason{};
    std::variant<ModernScene, DropsScene> scene{};

    bool operator==(const Moment&) const = default;
};

inline constexpr std::size_t most_moments = 5;

struct Review {
    std::string_view unit;         ///< of the losses, in English, such as "pieces"
    int accuracy = 0;              ///< the mean over the moves; 0 if there were none
    std::vector<Verdict> moves{};  ///< the first player's, in order
    std::vector<Moment> moments{}; ///< the costliest mistakes, worst first

    bool operator==(const Review&) const = default;
};

/// What another thread may read and set while a review runs.
struct ReviewWatch {
    std::atomic<int> percent{0};
    std::atomic<bool> cancel{false};
};

struct ReviewEffort {
    int threads = 2;   ///< the result does not depend on it
    int percent = 100; ///< of the usual search
};

/// What a kind of game gives to a review.
struct Judge {
    enum class Look : std::uint8_t { quick, thorough };

    std::size_t moves = 0;
    std::string_view unit;
    int mistake = 1000; ///< the loss that halves a move's accuracy; a smaller one is never a moment

    /// Fills in all but `move` and the accuracy. Several threads call it at once.
    std::function<Moment(std::size_t move, Look look, const std::atomic<bool>& cancel)> judge{};
};

/// Whether the engine knows the rules of this mode.
bool can_review(const game::Mode& mode);

/// Gives nothing if it was cancelled. Throws `BadInput` for a mode that it cannot review.
std::optional<Review> review(const game::Replay& replay, ReviewWatch& watch, ReviewEffort effort = {});

} // namespace ochimono::engine
