#pragma once

#include "ochimono/engine/bot/position.hpp"
#include "ochimono/engine/classic/search.hpp"
#include "ochimono/engine/drills/drill_kind.hpp"
#include "ochimono/game/replay.hpp"

namespace ochimono::engine {

/// A position, a few pieces and a goal. Any play that meets the goal passes, and nothing else counts, so all
/// that the answer depends on can be shown.
struct Drill {
    static constexpr int most_pieces = 6; ///< The piece in play and the previews.

    DrillKind kind{};
    /// The board, the hold, just so much of the queue as could be used, and for a tuck Classic's level.
    tetris::Setup setup{};
    int pieces = 1; ///< that may be placed
    /// The rows that a clean stack, a perfect clear, or a stack and its meter must stay within; the garbage
    /// rows to dig; the lines of the T-spin; or the covered cells that a tuck must fill. A combo has none.
    int goal = 0;
    int incoming = 0;       ///< rows on the meter
    classic::Hands hands{}; ///< that a tuck is within reach of

    std::vector<Move> answer{}; ///< one way to pass
    int rating = 0;             ///< A player with the same rating passes half of the time.

    [[nodiscard]] bool allows_hold() const { return kind != DrillKind::tuck && setup.variation().hold; }
    /// A game of Zen, or for a tuck of Classic. It has no meter: that is the try's.
    [[nodiscard]] game::Replay start() const;
    /// Of a tuck.
    [[nodiscard]] classic::Situation situation() const;
    /// The answer, played with keys.
    [[nodiscard]] game::Replay demonstration() const;

    bool operator==(const Drill&) const = default;
};

/// Follows one try at a drill, which must outlive it. It is small, so that a search can copy it.
class DrillTry {
  public:
    /// After `passed` come the ways to miss.
    enum class State : std::uint8_t {
        going,
        passed,
        tops_out,
        covers_cell,
        crosses_line,
        digs_too_slowly,
        spends_t,
        spins_too_few,
        makes_no_spin,
        breaks_combo,
        leaves_cells,
        lets_garbage_rise,
        stays_too_high,
        misses_gap,
    };

    explicit DrillTry(const Drill& drill);

    /// All that keys can do next.
    [[nodiscard]] std::vector<Move> moves() const;
    /// A quick test for a search. False says nothing.
    [[nodiscard]] bool surely_misses(const Placement& placement) const;
    /// A piece that is not the one in play has come by a hold.
    void place(const Placement& placement);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool has_missed() const { return state_ > State::passed; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int pieces_left() const { return drill_->pieces - placed_; }
    /// So many of the lowest rows were garbage at the start.
    [[nodiscard]] int grey_rows() const { return grey_rows_; }
    [[nodiscard]] int rows_dug() const { return dug_; }
    [[nodiscard]] int incoming() const { return incoming_; }
    /// The rows that the stack would have if the whole meter rose.
    [[nodiscard]] int threatened_height() const { return board_.stack_height() + incoming_; }
    /// The rows under the line that the goal draws across the well, or 0 if it draws none.
    [[nodiscard]] int line() const;

  private:
    [[nodiscard]] State judge(const Placement& placement, const Clear& clear, int covered_before) const;
    [[nodiscard]] State judge_spin(const Placement& placement, const Clear& clear) const;
    [[nodiscard]] int fewest_pieces_to_dig() const;

    const Drill* drill_;
    Board board_;
    std::optional<tetris::Kind> hold_;
    tetris::Streaks streaks_;
    std::size_t next_ = 0; // the place in the queue of the piece in play
    int placed_ = 0;
    int lines_ = 0;
    int grey_rows_ = 0;
    int dug_ = 0;
    int incoming_;
    State state_ = State::going;
};

} // namespace ochimono::engine
