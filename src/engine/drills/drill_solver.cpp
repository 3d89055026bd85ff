#include "ochimono/engine/drills/drill_solver.hpp"

#include "ochimono/engine/bot/skyline.hpp"

#include <bit>
#include <cstdlib>
#include <limits>

namespace ochimono::engine {
namespace {

constexpr int certainty_bits = 50;
constexpr std::uint64_t certainty = std::uint64_t{1} << certainty_bits;

/// The chance of passing, in parts of `certainty`, for two players who never look ahead.
struct PassOdds {
    std::uint64_t blind = 0;   ///< One makes any move.
    std::uint64_t careful = 0; ///< The other makes any that does not miss at once.
};

/// How often the chance must double to be certain, in quarters.
int quarter_bits(std::uint64_t chance) {
    const std::uint64_t scaled = std::max<std::uint64_t>(chance, 1) << 2;
    const int top = static_cast<int>(std::bit_width(scaled)) - 1;
    return 4 * (certainty_bits + 2 - top) - static_cast<int>(scaled >> (top - 2) & 3);
}

int roughness_of(const Board& board) {
    int steps = 0;
    for (int x = 1; x < Board::width; ++x) {
        steps += std::abs(board.column_height(x) - board.column_height(x - 1));
    }
    return steps + 12 * covered_cells(board);
}

class DrillSearch {
  public:
    /// `effort` is what the moves so far cost a person.
    Work<PassOdds> explore(DrillTry from, int effort = 0) {
        constexpr int positions_a_slice = 100;
        if (++positions_ % positions_a_slice == 0) {
            co_await EndOfSlice{};
        }
        const std::vector<Move> moves = gave_up() ? std::vector<Move>{} : from.moves();
        PassOdds sum;
        std::uint64_t sensible = 0;
        for (const Move& move : moves) {
            if (from.surely_misses(move.placement)) {
                continue;
            }
            DrillTry after = from;
            after.place(move.placement);
            if (after.has_missed()) {
                continue;
            }
            const int spent =
                effort + (move.hold ? 12 : 10) + (needs_soft_drop(from.board(), move.placement) ? 15 : 0);
            line_.push_back(move);
            PassOdds odds{certainty, certainty};
            if (after.state() == DrillTry::State::going) {
                odds = co_await explore(after, spent);
            } else if (const int cost = spent + roughness_of(after.board()); cost < least_cost_) {
                least_cost_ = cost;
                answer_ = line_;
            }
            line_.pop_back();
            sum = {sum.blind + odds.blind, sum.careful + odds.careful};
            ++sensible;
        }
        co_return sensible == 0 ? sum : PassOdds{sum.blind / moves.size(), sum.careful / sensible};
    }

    [[nodiscard]] bool gave_up() const { return positions_ > most_positions; }
    [[nodiscard]] const std::vector<Move>& answer() const { return answer_; }

  private:
    static constexpr int most_positions = 12'000;

    int positions_ = 0;
    int least_cost_ = std::numeric_limits<int>::max();
    std::vector<Move> line_;
    std::vector<Move> answer_;
};

// What makes a tuck hard is how few frames it allows, and how near it is to the limit of the player's hands.
int haste_of(const Drill& drill) {
    constexpr int longest_gap = 30;
    const classic::Situation seen = drill.situation();
    classic::Pace slower = seen.pace;
    while (slower.gap < longest_gap) {
        ++slower.gap;
        const classic::Descent descent(seen.board, seen.piece, slower, seen.wait);
        if (std::ranges::count(descent.placements(), drill.answer.front().placement) == 0) {
            break;
        }
    }
    return 50 * quarter_bits(certainty / 24 * static_cast<std::uint64_t>(seen.pace.frames_a_row)) +
           600 * seen.pace.gap / slower.gap - 150;
}

} // namespace

Work<std::optional<Drill>> solve_drill(Drill drill) {
    DrillSearch search;
    const PassOdds odds = co_await search.explore(DrillTry(drill));
    if (search.gave_up() || search.answer().empty()) {
        co_return std::nullopt;
    }
    drill.answer = search.answer();
    drill.rating = 300 + 7 * quarter_bits(odds.blind) + 11 * quarter_bits(odds.careful) +
                   80 * static_cast<int>(drill.answer.size()) +
                   (drill.kind == DrillKind::tuck ? haste_of(drill) : 0);
    co_return drill;
}

Work<std::size_t> sound_pieces(Drill drill, std::vector<Placement> played) {
    DrillTry attempt(drill);
    for (std::size_t sound = 0; sound < played.size(); ++sound) {
        attempt.place(played[sound]);
        DrillSearch search;
        if (attempt.state() == DrillTry::State::going) {
            co_await search.explore(attempt);
        }
        if (attempt.state() != DrillTry::State::passed && search.answer().empty() && !search.gave_up()) {
            co_return sound;
        }
    }
    co_return played.size();
}

} // namespace ochimono::engine
