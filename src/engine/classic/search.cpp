// Expectimax: the best of a few promising placements, and the mean over the pieces that may come.
#include "ochimono/engine/classic/search.hpp"

#include <algorithm>
#include <numeric>

namespace ochimono::engine::classic {
namespace {

using tetris::Classic;
using tetris::Kind;

constexpr int last_level = 29;
constexpr int frames_a_second = 60;
constexpr int das_repeat = 6;

/// A placement further behind the best than this is not searched on.
constexpr int margin = 1500;

class Lookahead {
  public:
    explicit Lookahead(const Situation& situation)
        : pace_(situation.pace_ahead), regime_(regime_for(pace_, situation.lines_left)) {
        // The end is worth less than a fresh start, or it would be hurried to with small clears.
        const Worths fresh = worths_of({}, regime_);
        end_ = std::ranges::min(fresh) - 1500;
    }

    /// One board, a piece to place on it, and the lines that the game has left.
    struct Node {
        const Board& board;
        const Descent& descent;
        int lines_left;
    };

    /// The network's own opinion of each placement.
    [[nodiscard]] std::vector<Worths> glance(const Node& node) const {
        std::vector<Worths> table;
        table.reserve(node.descent.placements().size());
        for (const Placement& placement : node.descent.placements()) {
            Board after = node.board;
            const int lines = lock(after, placement);
            for (int& worth : table.emplace_back(worths_of(after, regime_))) {
                worth = gain_of(lines, regime_, node.lines_left) + (lines >= node.lines_left ? end_ : worth);
            }
        }
        return table;
    }

    /// The `width` best of `targets`, for one next piece.
    static std::vector<std::size_t> promising(std::span<const Worths> table, Descent::Targets targets,
                                              Kind next, std::size_t width) {
        std::vector<std::size_t> found;
        while (targets != 0 && found.size() < width) {
            const std::size_t best = best_target(targets, table, next);
            if (!found.empty() &&
                table[best][index_of(next)] < table[found.front()][index_of(next)] - margin) {
                break;
            }
            found.push_back(best);
            targets ^= Descent::Targets{1} << best;
        }
        return found;
    }

    /// A placement and then `next`, with `depth` more pieces after that one.
    [[nodiscard]] Sequel follow(Board board, int lines_left, const Placement& placement, Kind next,
                                int depth) const {
        const int lines = lock(board, placement);
        const int gain = gain_of(lines, regime_, lines_left);
        const Descent descent(board, next, pace_);
        if (descent.placements().empty() && lines < lines_left) {
            return {gain + regimes[regime_].death};
        }
        if (lines >= lines_left) {
            return {gain + end_,
                    descent.placements().empty() ? std::nullopt : std::optional(descent.placements()[0])};
        }
        const Node node{board, descent, lines_left - lines};
        std::vector<Worths> table = glance(node);
        for (const Kind third :
             depth > 0 ? std::span<const Kind>(tetris::all_kinds) : std::span<const Kind>()) {
            deepen(node, table, third, 3, depth - 1);
        }
        const Outlook outlook = best_plan(descent, table, next);
        return {gain + outlook.worth, descent.placements()[best_on_average(outlook.plan.targets, table)]};
    }

    /// Searches on from the best few. The rest must not look better only for having been spared that.
    void deepen(const Node& node, std::vector<Worths>& table, Kind next, std::size_t width, int depth) const {
        const auto all = ~Descent::Targets{} >> (64 - table.size());
        const std::vector<std::size_t> chosen = promising(table, all, next, width);
        int drop = 0;
        std::vector<int> worths;
        for (const std::size_t each : chosen) {
            worths.push_back(
                follow(node.board, node.lines_left, node.descent.placements()[each], next, depth).worth);
            drop = std::max(drop, table[each][index_of(next)] - worths.back());
        }
        for (Worths& row : table) {
            row[index_of(next)] -= drop;
        }
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            table[chosen[index]][index_of(next)] = worths[index];
        }
    }

  private:
    static std::size_t best_on_average(Descent::Targets targets, std::span<const Worths> table) {
        std::vector<Worths> sums;
        sums.reserve(table.size());
        for (const Worths& row : table) {
            sums.push_back({std::accumulate(row.begin(), row.end(), 0)});
        }
        return best_target(targets, sums, tetris::all_kinds.front());
    }

    Pace pace_;
    std::size_t regime_;
    int end_;
};

constexpr int final_depth = 1;

} // namespace

Situation Situation::of(const Classic& game, Hands hands, int das_charge) {
    const tetris::Well& well = game.well();
    const bool holds = hands.taps_a_second == 0;
    const Pace pace{.frames_a_row = Classic::frames_a_row(well.level),
                    .gap = holds ? das_repeat
                                 : (frames_a_second + hands.taps_a_second / 2) / hands.taps_a_second,
                    .reaction = hands.reaction * frames_a_second / 1000};
    Situation situation{Board(well.field), well.piece.kind, game.previews().front(), pace};
    // Without a charge the first repeat comes ten frames late. A charge that is nearly full is nearly on
    // time.
    situation.wait = holds ? std::clamp(Classic::das_charged - 1 - das_charge, 0, 10) : 0;
    situation.pace_ahead = pace;
    const int level_ahead = Classic::level_after(game.first_level(), well.lines + 6);
    situation.pace_ahead.frames_a_row =
        Classic::frames_a_row(std::max(well.level, std::min(level_ahead, last_level - 1)));
    constexpr int far = 300;
    while (situation.lines_left < far &&
           (well.level >= last_level ||
            Classic::level_after(game.first_level(), well.lines + situation.lines_left) < last_level)) {
        ++situation.lines_left;
    }
    return situation;
}

Work<Decision> decide(Situation situation, const Descent& descent) {
    const Lookahead lookahead(situation);
    const Lookahead::Node node{situation.board, descent, situation.lines_left};
    std::vector<Worths> table = lookahead.glance(node);
    for (const Kind next : tetris::all_kinds) {
        lookahead.deepen(node, table, next, 5, 0);
    }
    Decision decision{.plan = best_plan(descent, table, situation.piece).plan,
                      .worth = std::numeric_limits<int>::min()};
    for (const std::size_t target : Lookahead::promising(table, decision.plan.targets, situation.next, 4)) {
        co_await EndOfSlice{};
        if (const int worth = sequel_of(situation, descent.placements()[target]).worth;
            worth > decision.worth) {
            decision.target = target;
            decision.worth = worth;
        }
    }
    co_return decision;
}

Sequel sequel_of(const Situation& situation, const Placement& placement) {
    return Lookahead(situation).follow(situation.board, situation.lines_left, placement, situation.next,
                                       final_depth);
}

Work<std::optional<Placement>> best_placement(Situation situation) {
    const Descent descent(situation.board, situation.piece, situation.pace, situation.wait);
    if (descent.placements().empty()) {
        co_return std::nullopt;
    }
    const Decision decision = co_await decide(situation, descent);
    co_return descent.placements()[decision.target];
}

} // namespace ochimono::engine::classic
