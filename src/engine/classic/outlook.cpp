#include "ochimono/engine/classic/outlook.hpp"

#include "ochimono/tetris/classic.hpp"

#include <limits>

namespace ochimono::engine::classic {

const std::array<int, tetris::all_kinds.size()>& odds_after(tetris::Kind last) {
    static const auto table = [] {
        std::array<std::array<int, tetris::all_kinds.size()>, tetris::all_kinds.size()> odds{};
        for (const tetris::Kind kind : tetris::all_kinds) {
            for (int rolls = 0; rolls < 64; ++rolls) {
                ++odds[index_of(kind)]
                      [index_of(tetris::TwoRollRandomiser::after(kind, rolls / 8, rolls % 8))];
            }
        }
        return odds;
    }();
    return table[index_of(last)];
}

int gain_of(int lines, std::size_t regime, int lines_left) {
    using tetris::Classic;
    return Classic::points_for(lines) * 4000 / Classic::points_for(4) -
           regimes[regime].line_cost * std::min(lines, lines_left);
}

std::size_t best_target(Descent::Targets targets, std::span<const Worths> table, tetris::Kind next) {
    std::size_t best = std::countr_zero(targets);
    for (; targets != 0; targets &= targets - 1) {
        const std::size_t each = std::countr_zero(targets);
        best = table[each][index_of(next)] > table[best][index_of(next)] ? each : best;
    }
    return best;
}

Outlook best_plan(const Descent& descent, std::span<const Worths> table, tetris::Kind piece) {
    Outlook best{.worth = std::numeric_limits<int>::min()};
    for (const Descent::Plan& plan : descent.plans()) {
        Worths most = table[std::countr_zero(plan.targets)];
        for (Descent::Targets rest = plan.targets; rest != 0; rest &= rest - 1) {
            for (std::size_t next = 0; next < most.size(); ++next) {
                most[next] = std::max(most[next], table[std::countr_zero(rest)][next]);
            }
        }
        int sum = 0;
        for (std::size_t next = 0; next < most.size(); ++next) {
            sum += odds_after(piece)[next] * most[next];
        }
        if (sum / 64 > best.worth) {
            best = {plan, sum / 64};
        }
    }
    return best;
}

} // namespace ochimono::engine::classic
