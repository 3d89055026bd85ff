#include "ochimono/engine/review/report.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ochimono::engine {
namespace {

constexpr double least_share = 0.03;    // of the result: a smaller gap is not worth a word
constexpr double contrast_share = 0.25; // of the cause: the same for a gap that went the other way
constexpr int least_burst = tetris::visible_rows / 2;
constexpr int fewest_to_judge = 10; // moves

double quotient(double count, double per) {
    return per > 0 ? count / per : 0;
}

double rate_of(const Counts& counts, Count count, Count per) {
    return quotient(static_cast<double>(counts[count]), static_cast<double>(counts[per]));
}

std::optional<std::int64_t> figure_of(const TopicInfo& info, const Counts& counts) {
    const std::int64_t per = info.per ? counts[*info.per] : 1;
    if (per < (info.topic == Topic::digging ? fewest_to_judge : 1)) {
        return std::nullopt;
    }
    // Cut off, not rounded, as the results show them.
    return static_cast<std::int64_t>(info.scale * static_cast<double>(counts[info.count]) /
                                     static_cast<double>(per));
}

/// What a game is played for, which gives its report a unit and its topics.
struct Stakes {
    enum class Kind : std::uint8_t { garbage, seconds, points, balls };

    Kind kind;
    std::string_view unit;
    std::vector<Topic> topics; ///< those most worth showing first
};

Stakes stakes_of(const Facts& facts) {
    using enum Topic;
    using Kind = Stakes::Kind;
    const game::Mode& mode = *facts.mode;
    if (mode.puzzles != game::Puzzles::none) {
        return {Kind::balls, "balls", {balls_left, chains}};
    }
    if (mode.game == game::Game::drops) {
        return mode.seats > 1
                   ? Stakes{Kind::garbage, "stones", {stones, pop_pace, chains, burst_taken, burst_sent}}
                   : Stakes{Kind::points, "points", {points, chains, chances, pop_pace, time_lasted}};
    }
    if (mode.judge == game::JudgeKind::classic) {
        return {Kind::points, "points", {tetris_rate, lines_lasted, stack, pace}};
    }
    if (mode.seats > 1) {
        return {Kind::garbage,
                "lines",
                {attack, pace, digging, t_spins, keys, stack, unforced_losses, burst_taken, burst_sent}};
    }
    if (facts.goal.garbage_rows > 0) {
        return {Kind::seconds, "seconds", {pieces_a_row, pace, keys, pauses, rows_lasted}};
    }
    if (facts.goal.lines > 0 &&
        (mode.judged_for == game::Aim::sprint || (mode.ranking && mode.ranking->lower_wins))) {
        return {Kind::seconds, "seconds", {pace, keys, pauses, pieces_a_line, lines_lasted}};
    }
    if (mode.judged_for == game::Aim::score) {
        return {Kind::points,
                "points",
                {big_clears, t_spins, pace, keys, pauses, facts.goal.time > 0 ? time_lasted : lines_lasted}};
    }
    return {Kind::garbage, "lines",
            mode.judged_for == game::Aim::attack
                ? std::vector{attack, t_spins, stack, digging, keys, pace, time_lasted}
                : std::vector{digging, pace, stack, keys}};
}

/// Sets each figure beside its standard, and prices the gap.
class Scales {
  public:
    Scales(const Facts& facts, Stakes::Kind kind)
        : facts_(facts), own_(facts.own), both_(facts.own), kind_(kind) {
        if (is_match()) {
            both_.add(facts.other.value_or(Counts{}));
        }
    }

    /// The size of the result, in the unit.
    [[nodiscard]] double whole() const {
        const auto moves = static_cast<double>(own_[Count::moves]);
        switch (kind_) {
        case Stakes::Kind::garbage:
            return std::max(static_cast<double>(both_[Count::attack] + both_[Count::dug]) /
                                facts_.mode->seats,
                            moves / 4);
        case Stakes::Kind::seconds:
            return seconds();
        case Stakes::Kind::points:
            return std::max(static_cast<double>(own_[Count::score]), moves);
        case Stakes::Kind::balls:
            break;
        }
        return 1;
    }

    [[nodiscard]] std::optional<Gap> gap_in(Topic topic) const {
        if (topic == Topic::burst_taken || topic == Topic::burst_sent) {
            return burst(topic);
        }
        const TopicInfo& info = info_of(topic);
        const auto own = figure_of(info, own_);
        if (!own || (topic == Topic::keys && facts_.by_gestures)) {
            return std::nullopt;
        }
        Gap gap{topic, *own};
        std::tie(gap.standard, gap.par) = standard_for(info);
        const double exposure = info.per ? static_cast<double>(both_[*info.per]) / facts_.mode->seats : 1;
        gap.worth = gap.side() * static_cast<double>(std::abs(gap.own - gap.par)) / info.scale * exposure *
                    price_of(gap);
        return gap;
    }

  private:
    [[nodiscard]] bool is_match() const { return facts_.mode->seats > 1; }
    [[nodiscard]] double seconds() const { return static_cast<double>(own_[Count::time]) / one_second; }
    [[nodiscard]] double whole_per(Count count) const {
        return whole() / static_cast<double>(std::max<std::int64_t>(own_[count], 1));
    }

    // Only against a clock or an opponent does a second cost anything.
    [[nodiscard]] bool is_hurried() const {
        return is_match() || kind_ == Stakes::Kind::seconds || facts_.goal.time > 0 ||
               (facts_.mode->timed && own_[Count::dug] > 0);
    }

    [[nodiscard]] std::pair<Standard, std::int64_t> compared(const TopicInfo& info,
                                                             bool may_use_mark = true) const {
        if (const auto other = facts_.other ? figure_of(info, *facts_.other) : std::nullopt) {
            return {is_match() ? Standard::opponent : Standard::usual, *other};
        }
        const bool is_telling = own_[Count::moves] >= fewest_to_judge || facts_.status == Status::over;
        const bool has_mark = info.mark && may_use_mark && !is_match() && is_telling;
        return {has_mark ? Standard::mark : Standard::none, info.mark.value_or(0)};
    }

    // How far a game got tells something only once it is over, and if it could have ended early.
    [[nodiscard]] std::pair<Standard, std::int64_t> standard_of_lasting(const TopicInfo& info) const {
        const tetris::Goal& goal = facts_.goal;
        const bool fell = facts_.status == Status::over;
        const std::int64_t target = info.topic == Topic::time_lasted   ? goal.time / one_second
                                    : info.topic == Topic::rows_lasted ? goal.garbage_rows
                                                                       : goal.lines;
        const bool ends_by_falling = !is_hurried() && facts_.mode->timed && facts_.status != Status::playing;
        if (fell && target > 0 && !(ends_by_falling && facts_.other)) {
            return {Standard::goal, target};
        }
        return ends_by_falling ? compared(info, fell) : std::pair{Standard::none, std::int64_t{0}};
    }

    [[nodiscard]] std::pair<Standard, std::int64_t> standard_for(const TopicInfo& info) const {
        switch (info.topic) {
        case Topic::keys:
            return {Standard::needed,
                    100 * (own_[Count::keys] - own_[Count::extra_keys]) / own_[Count::moves]};
        case Topic::pauses:
        case Topic::chances:
            return {Standard::mark, info.mark.value_or(0)};
        case Topic::balls_left:
            return {facts_.status == Status::over ? Standard::goal : Standard::none, 0};
        case Topic::lines_lasted:
        case Topic::rows_lasted:
        case Topic::time_lasted:
            return standard_of_lasting(info);
        default:
            return compared(info);
        }
    }

    // Pressure explains only the rounds that garbage ended.
    [[nodiscard]] double forced_share() const {
        return is_match() ? 1 - rate_of(both_, Count::unforced_losses, Count::rounds_won) : 1;
    }

    // Whether the side that a gap in rounds favours would have lost its lead without them.
    [[nodiscard]] bool could_turn_match(const Gap& gap) const {
        const std::int64_t lead = gap.side() * (2 * own_[Count::rounds_won] - both_[Count::rounds_won]);
        return lead <= 2 * std::abs(gap.own - gap.par);
    }

    /// What one more of the topic's count is worth, in the unit. It is 0 for a figure that only illustrates.
    [[nodiscard]] double price_of(const Gap& gap) const {
        const bool is_race = kind_ == Stakes::Kind::seconds;
        // Keys and pauses are parts of the pace, which in a match is the thing that the two sides differ in.
        const double a_second = is_hurried() && !is_match() ? quotient(whole(), seconds()) : 0;
        switch (gap.topic) {
        case Topic::pace:
        case Topic::pop_pace:
            return is_race        ? quotient(100, static_cast<double>(gap.par))
                   : is_hurried() ? forced_share() * quotient(whole() * facts_.mode->seats,
                                                              static_cast<double>(both_[Count::moves]))
                                  : 0;
        case Topic::attack:
        case Topic::stones:
        case Topic::digging:
            return forced_share();
        case Topic::stack: // Each row is a line of garbage less that the well can take, once in every round.
            return kind_ == Stakes::Kind::garbage ? rate_of(both_, Count::rounds, Count::moves) : 0;
        case Topic::unforced_losses:
            return could_turn_match(gap) ? tetris::visible_rows : 0;
        case Topic::keys:
            return a_second *
                   quotient(time_on_extra_keys(own_), static_cast<double>(own_[Count::extra_keys]));
        case Topic::pauses:
            return a_second / one_second;
        case Topic::pieces_a_line:
        case Topic::pieces_a_row:
            return facts_.status == Status::won ? whole_per(Count::moves) : 0;
        case Topic::big_clears:
            return bonus_for_big_line(2);
        case Topic::tetris_rate:
            return bonus_for_big_line(5);
        case Topic::lines_lasted: // A race that is not finished has no result at all.
            return is_race ? whole() : whole_per(Count::lines);
        case Topic::rows_lasted:
            return whole();
        case Topic::time_lasted:
            return whole_per(Count::time);
        case Topic::points:
        case Topic::chances:
        case Topic::balls_left:
            return 1;
        default:
            return 0;
        }
    }

    // A line of a big clear scores what one of a small clear does, and `extra` times that on top.
    [[nodiscard]] double bonus_for_big_line(int extra) const {
        return quotient(extra * whole(),
                        static_cast<double>(own_[Count::lines] + extra * own_[Count::big_lines]));
    }

    // What the winner sent at the end of a round beyond their usual rate, once for each round that they led
    // by.
    [[nodiscard]] std::optional<Gap> burst(Topic topic) const {
        const Counts other = facts_.other.value_or(Counts{});
        const Counts& sender = topic == Topic::burst_sent ? own_ : other;
        const std::int64_t lead = 2 * sender[Count::rounds_won] - both_[Count::rounds_won];
        const Gap gap{topic, figure_of(info_of(topic), sender).value_or(0),
                      std::llround(closing_time * rate_of(sender, Count::attack, Count::time)),
                      Standard::average};
        if (lead <= 0 || gap.own < least_burst || gap.own <= gap.par) {
            return std::nullopt;
        }
        return Gap{topic, gap.own, gap.par, gap.standard,
                   forced_share() * static_cast<double>(gap.side() * (gap.own - gap.par) * lead)};
    }

    const Facts& facts_;
    const Counts& own_;
    Counts both_; // with the opponent's, in a match
    Stakes::Kind kind_;
};

bool is_better_than_usual(const Facts& facts, Stakes::Kind kind) {
    if (!facts.other || facts.mode->seats > 1 || facts.status == Status::playing) {
        return false;
    }
    const auto above_usual = [&](Count count) {
        return rate_of(facts.own, count, Count::rounds) - rate_of(*facts.other, count, Count::rounds);
    };
    if (kind == Stakes::Kind::seconds) {
        return facts.status == Status::won && above_usual(Count::time) < 0;
    }
    const auto& ranking = facts.mode->ranking;
    const game::Figure ranked_by = ranking ? ranking->figure : facts.mode->results.front();
    return facts.mode->timed && ((ranked_by == game::Figure::score && above_usual(Count::score) > 0) ||
                                 (ranked_by == game::Figure::attack && above_usual(Count::attack) > 0) ||
                                 (ranked_by == game::Figure::time && above_usual(Count::time) > 0));
}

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
    if (facts.mode->game == game::Game::drops) {
        return &game::mode_named(facts.mode->puzzles == game::Puzzles::none ? "chain" : "puzzle");
    }
    if (facts.mode->judge == game::JudgeKind::classic) { // Tucks are for those who can keep a stack going.
        const auto lines = std::ranges::find(report.gaps, Topic::lines_lasted, &Gap::topic);
        return lines != report.gaps.end() && 2 * lines->own < lines->par ? DrillKind::clean : DrillKind::tuck;
    }
    const DrillKind for_habit =
        (report.habit ? drill_of(report.habit->fault) : std::nullopt).value_or(DrillKind::clean);
    const auto weakest = std::ranges::min_element(report.gaps, {}, &Gap::worth);
    if (weakest == report.gaps.end() || weakest->worth > -least) {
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

int Gap::side() const {
    if (standard == Standard::none || own == par) {
        return 0;
    }
    return (own > par) == info_of(topic).more_is_better ? 1 : -1;
}

bool needs_review(const game::Mode& mode) {
    return mode.game == game::Game::drops && mode.seats == 1;
}

Count widest_attack_gap(const Counts& own, const Counts& other, int side) {
    return std::ranges::max(
        {Count::spin_attack, Count::quad_attack, Count::perfect_clear_attack, Count::other_attack}, {},
        [&](Count source) {
            return side * (rate_of(own, source, Count::moves) - rate_of(other, source, Count::moves));
        });
}

// The time between keys is partly thought, which fewer keys would not save.
double time_on_extra_keys(const Counts& counts) {
    constexpr double slowest_key = 200;
    return static_cast<double>(counts[Count::extra_keys]) *
           std::min(rate_of(counts, Count::time, Count::keys), slowest_key) / one_second;
}

Report report_of(Facts facts, const Review& review) {
    if (needs_review(*facts.mode) && !review.moves.empty()) {
        std::int64_t passed_up = 0;
        for (const Moment& moment : review.moves) {
            passed_up += moment.verdict.loss;
        }
        facts.own[Count::in_sight] = facts.own[Count::score] + passed_up / 1000;
    }
    const Stakes stakes = stakes_of(facts);
    Report report{.facts = std::move(facts), .unit = stakes.unit};
    const Scales scales(report.facts, stakes.kind);
    for (const Topic topic : stakes.topics) {
        if (const auto gap = scales.gap_in(topic)) {
            report.gaps.push_back(*gap);
        }
    }
    report.beats_usual = is_better_than_usual(report.facts, stakes.kind);
    const double least = least_share * scales.whole();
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
