#include "ochimono/engine/drills/drill_maker.hpp"

#include "ochimono/core/chance.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/drills/drill_solver.hpp"
#include "source_games.hpp"

#include <algorithm>
#include <cstdlib>

namespace ochimono::engine {
namespace {

constexpr int safe_height = 18;   // A piece can still enter and turn.
constexpr int highest_start = 17; // of a drill's stack

struct DrillLengths {
    int shortest;
    int longest;
};

DrillLengths lengths_of(DrillKind kind) {
    constexpr std::array<DrillLengths, drill_kinds.size()> by_kind{
        {{2, 6}, {1, 6}, {1, 4}, {2, 6}, {1, 5}, {1, 5}, {1, 1}}};
    return by_kind[static_cast<std::size_t>(kind)];
}

/// What some moves do from a position.
struct LineResult {
    Position end;
    Clear last{};
    int lines = 0;
    int peak = 0; ///< the rows that its pieces reach to
};

LineResult result_of(const Drill& drill, std::span<const Move> line) {
    const DrillTry start(drill);
    LineResult result{{.board = start.board(),
                       .queue = drill.setup.queue,
                       .hold = drill.setup.hold,
                       .incoming = drill.incoming,
                       .rows_to_dig = start.grey_rows()}};
    for (const Move& move : line) {
        result.last = result.end.play(move);
        result.lines += result.last.lines;
        result.peak = std::max(result.peak, move.placement.cells().front().y + 1);
    }
    return result;
}

// Nothing if the line does nothing of the drill's kind.
std::optional<int> goal_met_by(const Drill& drill, std::span<const Move> line) {
    const LineResult result = result_of(drill, line);
    const DrillTry start(drill);
    const auto positive = [](int goal) { return goal > 0 ? std::optional(goal) : std::nullopt; };
    switch (drill.kind) {
    case DrillKind::clean:
        // Only a tower stands over the line.
        return std::min(std::clamp(start.board().stack_height(), result.peak + 1, result.peak + 3),
                        safe_height);
    case DrillKind::dig:
        return positive(start.grey_rows() - result.end.rows_to_dig);
    case DrillKind::spin:
        return positive(result.last.spin == Spin::full ? result.last.lines : 0);
    case DrillKind::combo:
        return line.size() > 1 ? std::optional(0) : std::nullopt;
    case DrillKind::perfect_clear:
        return positive(result.last.perfect ? result.lines : 0);
    case DrillKind::survive: {
        const int left = result.end.board.stack_height() + result.end.incoming;
        const int gain = start.threatened_height() - left;
        return positive(drill.incoming > 0 && gain >= 2 ? left + gain / 5 : 0);
    }
    case DrillKind::tuck:
        break;
    }
    return positive(result.lines == 0 ? covered_cells(start.board()) - covered_cells(result.end.board) : 0);
}

// The drill that the first `pieces` of a line pass with the last of them, as yet unsolved.
std::optional<Drill> drill_along(DrillKind kind, const GoodPlay& play, int pieces, classic::Hands hands) {
    Drill drill{.kind = kind,
                .setup = play.setup,
                .pieces = pieces,
                .incoming = kind == DrillKind::survive ? play.incoming : 0,
                .hands = hands};
    const bool needs_spare = kind == DrillKind::tuck || (drill.allows_hold() && !drill.setup.hold);
    const int dealt = pieces + (needs_spare ? 1 : 0);
    if (pieces > std::ssize(play.line) || dealt > Drill::most_pieces ||
        dealt > std::ssize(play.setup.queue) || std::ssize(play.setup.board) > highest_start) {
        return std::nullopt;
    }
    drill.setup.queue.resize(dealt);
    const auto line = std::span(play.line).first(pieces);
    const std::optional<int> goal = goal_met_by(drill, line);
    if (!goal) {
        return std::nullopt;
    }
    drill.goal = *goal;
    DrillTry attempt(drill);
    for (const Move& move : line) {
        attempt.place(move.placement);
    }
    const bool passes = attempt.state() == DrillTry::State::passed && attempt.pieces_left() == 0;
    return passes ? std::optional(std::move(drill)) : std::nullopt;
}

// Garbage under the stack lifts it to where the attack is a real danger.
void lift_into_danger(Drill& drill, Chance& chance) {
    const int rows =
        std::min(safe_height - drill.goal, highest_start - 2 - static_cast<int>(drill.setup.board.size()));
    for (int row = 0; row < rows; ++row) {
        drill.setup.board.emplace_back(Board::width, 'X')[chance.draw(Board::width)] = '.';
        ++drill.goal;
    }
}

Work<std::vector<Drill>> drills_in_a_game(DrillKind kind, int pieces, int rating, Chance& chance,
                                          classic::Hands hands) {
    constexpr std::array levels{2, 5, 7, 8, 9, 12, 15, 18, 19};
    const int level =
        levels[std::clamp<int>((rating - 700) / 130 + chance.draw(3), 0, std::ssize(levels) - 1)];
    std::vector<GoodPlay> game =
        co_await play_source_game(kind, static_cast<std::uint32_t>(chance.draw(1 << 30)), level, hands);
    std::vector<Drill> drills;
    for (GoodPlay& play : game) {
        play.incoming = 5 + chance.draw(4);
        std::optional<Drill> drill = drill_along(kind, play, pieces, hands);
        if (drill && kind == DrillKind::survive) {
            lift_into_danger(*drill, chance);
        }
        if (drill && !drill->setup.board.empty() &&
            (kind != DrillKind::survive || drill->goal <= safe_height)) {
            drills.push_back(std::move(*drill));
        }
    }
    co_return drills;
}

} // namespace

// More pieces make a drill harder, so each try shows which way to go with the next.
Work<Drill> make_drill(DrillKind kind, int rating, std::uint32_t seed, classic::Hands hands) {
    constexpr int most_tries = 14;
    constexpr int near_enough = 80;
    const DrillLengths lengths = lengths_of(kind);
    const auto distance = [rating](const Drill& drill) { return std::abs(drill.rating - rating); };
    Chance chance(seed);
    std::optional<Drill> best;
    int pieces = (rating - 300) / 270;
    for (int tries = 1; !best || (tries <= most_tries && distance(*best) > near_enough); ++tries) {
        pieces = std::clamp(pieces, lengths.shortest, lengths.longest);
        const std::vector<Drill> drills = co_await drills_in_a_game(kind, pieces, rating, chance, hands);
        std::optional<Drill> drill;
        if (!drills.empty()) {
            drill = co_await solve_drill(drills[chance.draw(static_cast<int>(drills.size()))]);
        }
        if (!drill) {
            pieces -= tries % 3 == 0 ? 1 : 0;
            continue;
        }
        pieces += drill->rating < rating ? 1 : -1;
        if (!best || distance(*drill) < distance(*best)) {
            best = std::move(drill);
        }
    }
    co_return std::move(*best);
}

// A longer drill has more to teach, but the stack that is kept clean for long is no longer the player's.
Work<std::optional<Drill>> drill_against(DrillKind kind, GoodPlay better, std::optional<Placement> played,
                                         classic::Hands hands) {
    constexpr int longest = 3;
    const bool is_open_ended = kind == DrillKind::clean || kind == DrillKind::dig;
    for (int pieces = is_open_ended ? longest : lengths_of(kind).longest; pieces > 0; --pieces) {
        std::optional<Drill> drill = drill_along(kind, better, pieces, hands);
        if (!drill ||
            (kind == DrillKind::survive && DrillTry(*drill).threatened_height() < highest_start - 2)) {
            continue;
        }
        std::size_t sound = 0;
        if (played) {
            const std::vector<Placement> alone(1, *played);
            sound = co_await sound_pieces(*drill, alone);
        }
        if (sound == 0) {
            drill = co_await solve_drill(std::move(*drill));
            if (drill) {
                co_return drill;
            }
        }
    }
    co_return std::nullopt;
}

} // namespace ochimono::engine
