#include "review_words.hpp"

#include "ochimono/ui/kit/screen.hpp"

#include <algorithm>

namespace ochimono::ui {

using engine::Grade;

std::string accuracy_text(const engine::Review& review) {
    return fmt::format("{:.1f}%", review.accuracy / 10.0);
}

std::string reason_text(const engine::Reason& reason) {
    return tr(engine::pattern_of(reason), reason.number);
}

std::string grade_text(Grade grade) {
    const std::array words{tr("Not judged"), tr("By the book"), tr("Best move"), tr("Good"),
                           tr("Inaccuracy"), tr("Mistake"),     tr("Blunder")};
    return words[static_cast<std::size_t>(grade)];
}

view::Colour colour_of(Grade grade) {
    return grade >= Grade::mistake      ? colour::danger
           : grade == Grade::inaccuracy ? colour::amber
           : grade == Grade::unjudged   ? colour::muted
                                        : colour::good;
}

std::string move_in_game_text(const engine::Moment& moment, const engine::Facts& facts) {
    const auto& starts = facts.round_starts;
    const auto round = std::ranges::upper_bound(starts, moment.verdict.tick) - starts.begin();
    return starts.size() > 1 ? tr("Move {}, in round {}", moment.move + 1, round)
                             : tr("Move {}", moment.move + 1);
}

std::string verdict_text(const engine::Moment& moment, Grade grade) {
    if (grade >= Grade::inaccuracy) {
        return reason_text(moment.reason);
    }
    if (grade == Grade::book) {
        return tr("Opener: {}", tr(moment.opener));
    }
    if (grade == Grade::unjudged) {
        return tr("The game went on above our well");
    }
    if (moment.hopeless) {
        return tr("No move could have saved the game");
    }
    if (moment.pays_off) {
        return tr("Part of a plan that paid off");
    }
    return grade == Grade::best ? tr("The engine finds nothing better") : tr("Nearly as good as the best");
}

std::string cost_text(const engine::Moment& moment, const engine::Review& review) {
    const engine::Cost cost = cost_of(moment, review.unit);
    return cost.unit.empty()
               ? tr("Cost: the game")
               : tr("Cost: about {} {}", game::to_text(game::Figure::score, cost.amount), tr(cost.unit));
}

} // namespace ochimono::ui
