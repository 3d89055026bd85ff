#pragma once

#include "ochimono/drops/packed_field.hpp"
#include "ochimono/engine/bot/position.hpp"
#include "ochimono/engine/classic/hands.hpp"
#include "ochimono/engine/review/pressure.hpp"
#include "ochimono/engine/review/reason.hpp"
#include "ochimono/game/replay.hpp"
#include "ochimono/os/executor.hpp"

#include <functional>
#include <optional>
#include <variant>

namespace ochimono::engine {

/// A piece as it was played, beside what the engine would have done.
struct ModernScene {
    Position position{};
    Field field{Board::width, Board::height}; ///< the position's board, in its colours
    Move played{};
    Move better{};
    std::vector<Move> follow_up{}; ///< after `better`
    std::vector<Move> played_on{}; ///< after `played`: the best that was left, or the player's own plan
    Pressure pressure{};

    bool operator==(const ModernScene&) const = default;
};

/// A pop and its bursts, or a discard.
struct DropsMove {
    int slot = 0; ///< that is pressed, in the field as it is at the time
    bool discard = false;
    int points = 0;
    std::vector<drops::Group>
        waves{}; ///< the balls and stones that each removes, by their slots in the scene
    std::optional<drops::Swap> swap{}; ///< made first, so that the other slots are those after it
    int previewed_points = 0;          ///< of the pop and its first burst; in a puzzle, all of them

    bool operator==(const DropsMove&) const = default;
};

struct DropsScene {
    /// The field just before a swap of the player's that broke up a chain.
    struct Earlier {
        std::string balls;
        drops::Swap swap;

        bool operator==(const Earlier&) const = default;
    };

    std::string balls{}; ///< the mark of each, from slot 0, those still falling too
    DropsMove played{};
    DropsMove better{};
    std::vector<DropsMove> follow_up{}; ///< after `better`, in a puzzle
    int incoming = 0;                   ///< stones on the meter
    std::optional<Earlier> earlier{};   ///< where `better` starts, if not from `balls`

    [[nodiscard]] const std::string& before_better() const { return earlier ? earlier->balls : balls; }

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
    int level = 1;              ///< what points are multiplied by
    std::string_view opener{};  ///< the name of the one that it is part of
    bool hopeless = false;      ///< Every move tops out.
    bool pays_off = false;      ///< It looks worse than it is: the player's next pieces make it good.
    bool never_blunder = false; ///< In Drops: a chain, or a swap that was missed.
    bool unjudged = false; ///< An imported game went on from above our well, where the engine cannot follow.

    bool operator==(const Moment&) const = default;
};

inline constexpr std::size_t most_moments = 5;
inline constexpr int mistakes_a_blunder = 3;

/// What losses are counted in, in English.
struct Unit {
    std::string_view one;
    std::string_view many;
    bool a_level = false; ///< Points, before they are multiplied by the level.

    bool operator==(const Unit&) const = default;
};

struct Review {
    Unit unit;
    int mistake = 0;               ///< as in `Judge`
    int accuracy = 0;              ///< the mean over the moves that were judged; 0 if there were none
    std::vector<Moment> moves{};   ///< one seat's, in order
    std::vector<Moment> moments{}; ///< the costliest mistakes, worst first

    bool operator==(const Review&) const = default;
};

enum class Grade : std::uint8_t { unjudged, book, best, good, inaccuracy, mistake, blunder };

Grade grade_of(const Moment& moment, const Review& review);

/// In command output.
std::string_view key_of(Grade grade);

/// A loss as a player would say it: a round number of something, in English.
struct Cost {
    std::int64_t amount = 0;
    std::string_view unit; ///< empty if it was the game itself
};

Cost cost_of(const Moment& moment, const Unit& unit);

/// What a kind of game gives to a review.
struct Judge {
    std::size_t moves = 0;
    Unit unit;
    int mistake = 1000; ///< The loss that halves a move's accuracy. A smaller one is never a moment.
    /// Fills in all but `move` and the accuracy. Several threads call it at once.
    std::function<Work<Moment>(std::size_t move)> judge{};
    bool varies_reasons = false; ///< A fault that has been named must cost more to be named again.
};

struct ReviewOptions {
    int seat = 0;
    std::optional<int> round{}; ///< Only this one of a match, from 1.
    int effort = 100;           ///< In percent of the usual search and rollouts.
    classic::Hands hands{};     ///< The player's, in Classic.
};

/// A review in the making, in the background. Destroying it cancels it.
class Reviewer {
  public:
    /// Throws `BadInput` for a mode that has no judge.
    Reviewer(os::Executor& executor, const game::Replay& replay, ReviewOptions options = {});

    /// Starts the next batch if the last has ended, so call it often. Null until the review is whole.
    const Review* poll();
    const Review& wait();
    /// The first moves, and the worst among them, as far as `poll` has got.
    [[nodiscard]] const Review& so_far() const { return review_; }
    /// Stops the work and keeps what it has found.
    void cancel();
    [[nodiscard]] int percent() const;

  private:
    /// Moves to be judged, which workers take one at a time.
    struct Batch;

    void start_batch(std::size_t first, std::size_t end);
    void collect_batch();

    os::Executor* executor_;
    os::Answer<Judge> judge_;
    std::shared_ptr<Batch> batch_;
    std::vector<os::Answer<std::vector<Moment>>> workers_;
    Review review_{};
    bool whole_ = false;
};

/// A whole review, here and now.
Review review(const game::Replay& replay, ReviewOptions options = {});

} // namespace ochimono::engine
