#include "report_gaps.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace ochimono::engine {
namespace {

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
struct Objective {
    enum class Kind : std::uint8_t { garbage, seconds, points, balls };

    Kind kind;
    std::string_view unit;
    std::vector<Topic> topics; ///< those most worth showing first
};

Objective objective_of(const Facts& facts) {
    using enum Topic;
    using Kind = Objective::Kind;
    const game::Mode& mode = *facts.mode;
    if (mode.puzzles != game::Puzzles::none) {
        return {Kind::balls, "balls", {balls_left, chains}};
    }
    if (mode.game == game::Game::drops) {
        return mode.seats > 1
                   ? Objective{Kind::garbage, "stones", {stones, pop_pace, chains, burst_taken, burst_sent}}
                   : Objective{Kind::points, "points", {points, chains, chances, pop_pace, time_lasted}};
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
class GapPricer {
  public:
    GapPricer(const Facts& facts, Objective::Kind kind)
        : facts_(facts), own_(facts.own), both_(facts.own), kind_(kind) {
        if (is_match()) {
            both_.add(facts.other.value_or(Counts{}));
        }
    }

    /// The size of the result, in the unit.
    [[nodiscard]] double whole() const {
        const auto moves = static_cast<double>(own_[Count::moves]);
        switch (kind_) {
        case Objective::Kind::garbage:
            return std::max(static_cast<double>(both_[Count::attack] + both_[Count::dug]) /
                                facts_.mode->seats,
                            moves / 4);
        case Objective::Kind::seconds:
            return seconds();
        case Objective::Kind::points:
            return std::max(static_cast<double>(own_[Count::score]), moves);
        case Objective::Kind::balls:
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
        return is_match() || kind_ == Objective::Kind::seconds || facts_.goal.time > 0 ||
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
        const bool is_race = kind_ == Objective::Kind::seconds;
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
            return kind_ == Objective::Kind::garbage ? rate_of(both_, Count::rounds, Count::moves) : 0;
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
    Objective::Kind kind_;
};

bool is_better_than_usual(const Facts& facts, Objective::Kind kind) {
    if (!facts.other || facts.mode->seats > 1 || facts.status == Status::playing) {
        return false;
    }
    const auto above_usual = [&](Count count) {
        return rate_of(facts.own, count, Count::rounds) - rate_of(*facts.other, count, Count::rounds);
    };
    if (kind == Objective::Kind::seconds) {
        return facts.status == Status::won && above_usual(Count::time) < 0;
    }
    const auto& ranking = facts.mode->ranking;
    const game::Figure ranked_by = ranking ? ranking->figure : facts.mode->results.front();
    return facts.mode->timed && ((ranked_by == game::Figure::score && above_usual(Count::score) > 0) ||
                                 (ranked_by == game::Figure::attack && above_usual(Count::attack) > 0) ||
                                 (ranked_by == game::Figure::time && above_usual(Count::time) > 0));
}

} // namespace

int Gap::side() const {
    if (standard == Standard::none || own == par) {
        return 0;
    }
    return (own > par) == info_of(topic).more_is_better ? 1 : -1;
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

PricedGaps price_gaps(const Facts& facts) {
    const Objective objective = objective_of(facts);
    const GapPricer pricer(facts, objective.kind);
    PricedGaps priced{objective.unit, pricer.whole(), is_better_than_usual(facts, objective.kind)};
    for (const Topic topic : objective.topics) {
        if (const auto gap = pricer.gap_in(topic)) {
            priced.gaps.push_back(*gap);
        }
    }
    return priced;
}

} // namespace ochimono::engine
