#include "ochimono/engine/review/report.hpp"

#include "report_gaps.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ochimono::engine {
namespace {

constexpr double least_share = 0.03;    // of the result: a smaller gap is not worth a word
constexpr double contrast_share = 0.25; // of the cause: the same for a gap that went the other way

// To be past a mark is no achievement, and explains nothing.
bool may_be_named(const Gap& gap) {
    return gap.worth < 0 || (gap.standard != Standard::mark && !info_of(gap.topic).ahead.empty());
}

/// Moves the dearest gap on one side to `place`, if it is worth at least `least`.
bool bring_forward(std::vector<Gap>& gaps, std::ptrdiff_t place, int side, double least) {
    const auto weight = [&](const Gap& gap) { return may_be_named(gap) ? side * gap.worth : 0; };
    const auto first = gaps.begin() + place;
    const auto dearest = std::ranges::max_element(first, gaps.end(), {}, weight);
    if (dearest == gaps.end() || weight(*dearest) <= 0 || weight(*dearest) < least) {
        return false;
    }
    std::rotate(first, dearest, dearest + 1);
    return true;
}

void choose_cause(Report& report, double least) {
    const Facts& facts = report.facts;
    std::vector<Gap>& gaps = report.gaps;
    if (facts.mode->seats == 1) {
        report.beats_usual = report.beats_usual && bring_forward(gaps, 0, 1, least);
        report.has_cause = report.beats_usual || bring_forward(gaps, 0, -1, least);
    } else if (!gaps.empty()) {
        const Gap& widest =
            *std::ranges::max_element(gaps, {}, [](const Gap& gap) { return std::abs(gap.worth); });
        const bool is_ahead =
            facts.status == Status::playing ? widest.worth > 0 : facts.status == Status::won;
        report.has_cause = bring_forward(gaps, 0, is_ahead ? 1 : -1, least);
    }
    if (report.has_cause) {
        const Gap cause = gaps.front();
        report.has_contrast =
            bring_forward(gaps, 1, -cause.side(), std::max(least, contrast_share * std::abs(cause.worth)));
    }
}

// Of the moves that the engine agrees with, the one that achieved most, and of those the one in the fullest
// field.
std::optional<std::size_t> best_move_in(const Review& review) {
    std::optional<std::size_t> best;
    std::pair<int, int> most{};
    for (const Moment& moment : review.moves) {
        if (grade_of(moment, review) > Grade::good || moment.hopeless || moment.unjudged) {
            continue;
        }
        std::pair<int, int> feat{};
        if (const auto* scene = std::get_if<ModernScene>(&moment.scene)) {
            const Clear clear = Position(scene->position).play(scene->played);
            feat = {10 * tetris::attack_for(clear, scene->position.clear_rules) + clear.lines,
                    scene->field.stack_height()};
        } else {
            const auto& balls = std::get<DropsScene>(moment.scene);
            feat = {balls.played.points, static_cast<int>(balls.balls.size())};
        }
        if (feat.first > 0 && feat > most) {
            best = moment.move;
            most = feat;
        }
    }
    return best;
}

std::optional<Habit> costliest_habit(const Review& review) {
    std::map<std::string_view, std::vector<const Moment*>> kinds;
    for (const Moment& moment : review.moves) {
        if (grade_of(moment, review) >= Grade::mistake && std::holds_alternative<ModernScene>(moment.scene)) {
            kinds[kind_of(moment.reason.fault)].push_back(&moment);
        }
    }
    std::optional<Habit> habit;
    std::int64_t most = 0;
    for (const auto& [kind, moments] : kinds) {
        std::int64_t cost = 0;
        for (const Moment* moment : moments) { // One disaster is not a habit.
            cost += std::min(moment->verdict.loss, mistakes_a_blunder * review.mistake);
        }
        if (moments.size() > 1 && cost > most) {
            most = cost;
            const Moment* worst =
                std::ranges::max(moments, {}, [](const Moment* each) { return each->verdict.loss; });
            habit = Habit{worst->reason.fault, static_cast<int>(moments.size())};
        }
    }
    return habit;
}

DrillKind drill_for_attack(const Facts& facts) {
    switch (facts.other ? widest_attack_gap(facts.own, *facts.other, -1) : Count::spin_attack) {
    case Count::spin_attack:
        return DrillKind::spin;
    case Count::perfect_clear_attack:
        return DrillKind::perfect_clear;
    case Count::other_attack:
        return DrillKind::combo;
    default:
        return DrillKind::clean;
    }
}

// It treats the dearest gap against the player, even after a win.
Practice practice_for(const Report& report, double least) {
    const Facts& facts = report.facts;
    const auto weakest = std::ranges::min_element(report.gaps, {}, &Gap::worth);
    const bool has_weakness = weakest != report.gaps.end() && weakest->worth <= -least;
    if (facts.mode->puzzles != game::Puzzles::none) {
        return &game::mode_named("puzzle");
    }
    if (facts.mode->game == game::Game::drops) {
        return &game::mode_named(has_weakness && weakest->topic == Topic::pop_pace ? "blitz" : "chain");
    }
    if (facts.mode->judge == game::JudgeKind::classic) { // Tucks are for those who can keep a stack going.
        const auto lines = std::ranges::find(report.gaps, Topic::lines_lasted, &Gap::topic);
        return lines != report.gaps.end() && 2 * lines->own < lines->par ? DrillKind::clean : DrillKind::tuck;
    }
    const DrillKind for_habit =
        (report.habit ? drill_of(report.habit->fault) : std::nullopt).value_or(DrillKind::clean);
    if (!has_weakness) {
        return for_habit;
    }
    switch (weakest->topic) {
    case Topic::keys:
        return &game::mode_named("finesse");
    case Topic::pace:
        return &game::mode_named(4 * facts.own[Count::wasteful_moves] > facts.own[Count::moves] ||
                                         (facts.mode->judged_for == game::Aim::sprint && !facts.by_gestures)
                                     ? "finesse"
                                     : "sprint");
    case Topic::attack:
        return drill_for_attack(facts);
    case Topic::digging:
    case Topic::pieces_a_row:
    case Topic::rows_lasted:
        return DrillKind::dig;
    case Topic::burst_taken:
        return DrillKind::survive;
    case Topic::big_clears:
        return for_habit;
    default:
        return DrillKind::clean;
    }
}

} // namespace

bool needs_review(const game::Mode& mode) {
    return mode.game == game::Game::drops && mode.seats == 1;
}

Report report_of(Facts facts, const Review& review) {
    if (needs_review(*facts.mode) && !review.moves.empty()) {
        std::int64_t passed_up = 0;
        for (const Moment& moment : review.moves) {
            passed_up += moment.verdict.loss;
        }
        facts.own[Count::in_sight] = facts.own[Count::score] + passed_up / 1000;
    }
    PricedGaps priced = price_gaps(facts);
    Report report{.facts = std::move(facts),
                  .unit = priced.unit,
                  .gaps = std::move(priced.gaps),
                  .beats_usual = priced.beats_usual};
    const double least = least_share * priced.whole;
    choose_cause(report, least);
    if (!review.moments.empty()) {
        report.worst = review.moments.front().move;
    }
    report.best = best_move_in(review);
    report.habit = costliest_habit(review);
    report.practice = practice_for(report, least);
    return report;
}

} // namespace ochimono::engine
