#include "ochimono/ui/custom/rule_rows.hpp"

#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/settings/setting_rows.hpp"
#include "ochimono/view/words.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using tetris::Goal;
using tetris::Variation;
using Wording = std::function<std::string(int)>;

// A file may have put the value between two steps.
int next_step(const std::vector<int>& rising, int value, int by) {
    const auto above = std::ranges::upper_bound(rising, value);
    const auto not_below = std::ranges::lower_bound(rising, value);
    if (by > 0) {
        return above == rising.end() ? rising.front() : *above;
    }
    return not_below == rising.begin() ? rising.back() : *std::prev(not_below);
}

std::vector<Goal> usual_goals() {
    std::vector<Goal> goals{{}};
    for (const int lines : {20, 40, 100, 150, 1000}) {
        goals.push_back({.lines = lines});
    }
    for (const int minutes : {1, 2, 3, 5, 10}) {
        goals.push_back({.time = minutes * one_minute});
    }
    for (const int rows : {10, 18, 40, 100}) {
        goals.push_back({.garbage_rows = rows});
    }
    return goals;
}

void step_goal(Variation& rules, int by) {
    std::vector<Goal> goals = usual_goals();
    for (Goal& goal : goals) {
        goal.levels = rules.goal.levels;
    }
    const auto index = std::ranges::find(goals, rules.goal) - goals.begin();
    rules.goal = goals[(index + by + std::ssize(goals)) % std::ssize(goals)];
}

void toggle_speeding_up(Variation& rules, int /*by*/) {
    rules.goal.levels =
        rules.goal.levels == Goal::Levels::fixed ? Goal::Levels::by_lines : Goal::Levels::fixed;
}

std::string goal_text(const Goal& goal) {
    if (goal.lines > 0) {
        return tr("{} lines", goal.lines);
    }
    if (goal.garbage_rows > 0) {
        return tr("Dig {} rows", goal.garbage_rows);
    }
    return goal.time > 0 ? short_time(goal.time) : tr("Endless");
}

std::string on_or_off(bool on) {
    return on ? tr("On") : tr("Off");
}

struct RuleList {
    const Variation& rules;
    std::vector<RuleRow> rows{};

    void number(std::string label, int Variation::* rule, std::vector<int> rising, const Wording& wording,
                std::string about) {
        rows.push_back({std::move(label), wording(rules.*rule), std::move(about),
                        [rule, rising = std::move(rising)](Variation& changed, int by) {
                            changed.*rule = next_step(rising, changed.*rule, by);
                        }});
    }

    /// Before the first step comes "Usual", which leaves the rule to the mode.
    void number(std::string label, std::optional<int> Variation::* rule, std::vector<int> rising,
                const Wording& wording, std::string about) {
        static constexpr int usual = -1;
        rising.insert(rising.begin(), usual);
        const std::optional<int> value = rules.*rule;
        rows.push_back({std::move(label), value ? wording(*value) : tr("Usual"), std::move(about),
                        [rule, rising = std::move(rising)](Variation& changed, int by) {
                            const int next = next_step(rising, (changed.*rule).value_or(usual), by);
                            changed.*rule = next == usual ? std::nullopt : std::optional(next);
                        }});
    }

    void toggle(std::string label, bool Variation::* rule, std::string about) {
        rows.push_back({std::move(label), on_or_off(rules.*rule), std::move(about),
                        [rule](Variation& changed, int) { changed.*rule = !(changed.*rule); }});
    }

    template <class Enum>
    void one_of(std::string label, Enum Variation::* rule, const std::vector<std::string>& names,
                std::string about) {
        const int count = static_cast<int>(names.size());
        rows.push_back({std::move(label), names[static_cast<int>(rules.*rule)], std::move(about),
                        [rule, count](Variation& changed, int by) {
                            changed.*rule =
                                static_cast<Enum>((static_cast<int>(changed.*rule) + by + count) % count);
                        }});
    }
};

void add_goal_and_speed(RuleList& list) {
    const Goal& goal = list.rules.goal;
    list.rows.push_back(
        {tr("Goal"), goal_text(goal), tr("What ends the game. Zen and Versus keep their own."), step_goal});
    list.number(
        tr("Gravity"), &Variation::gravity, steps(0, Variation::highest_gravity, 1),
        [](int level) { return level == 0 ? tr("Off") : tr("Level {}", level); },
        tr("Pieces fall as at this level of Marathon. The usual is 1, and none in Zen."));
    list.rows.push_back({tr("Speeds up"), on_or_off(goal.levels == Goal::Levels::by_lines),
                         tr("Gravity rises by a level every ten lines, except in Zen and Versus."),
                         toggle_speeding_up});
    list.number(
        tr("Lock delay"), &Variation::lock_delay,
        {0, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000},
        [](int time) { return time == 0 ? tr("No limit") : tr("{} ms", time); },
        tr("How long a piece may rest before it locks. The usual is 500 ms, and no limit in Zen."));
}

void add_pieces(RuleList& list) {
    const auto digits = [](int value) { return std::to_string(value); };
    list.number(tr("Previews"), &Variation::previews, steps(0, Variation::most_previews, 1), digits,
                tr("How many of the next pieces you can see."));
    list.toggle(tr("Hold"), &Variation::hold, tr("Whether a piece can be put aside for later."));
    list.one_of(tr("Randomiser"), &Variation::dealing,
                {tr("7-bag"), tr("Classic"), tr("Master"), tr("Random")},
                tr("A bag deals all seven in turn. Classic and Master only make repeats rarer."));
    list.one_of(tr("Kicks"), &Variation::kicks, {"SRS+", "SRS"},
                tr("SRS+ adds the 180° rotation, and kicks the I alike on both sides."));
    list.one_of(
        tr("Spins"), &Variation::other_spins,
        {tr("T only"), tr("All, as minis"), tr("All, in full"), tr("All, as minis +"), tr("All, in full +")},
        tr("Whether other pieces spin by rotating into a place where they cannot move. With +, a T does "
           "too."));
    list.number(tr("Columns"), &Variation::columns,
                steps(Variation::fewest_columns, Variation::most_columns, 1), digits,
                tr("The width of the well."));
}

void add_attack(RuleList& list) {
    const auto rows = [](int count) { return count == 0 ? tr("Off") : tr("{} rows", count); };
    list.one_of(tr("Attack table"), &Variation::attack, {tr("Standard"), tr("Multiplier"), tr("League")},
                tr("In the last two, a combo multiplies each attack. With Multiplier, a long back-to-back "
                   "chain adds more."));
    list.number(tr("Surge"), &Variation::surge, {0, 2, 3, 4, 6, 8}, rows,
                tr("Back-to-back ×4 stores this much, and each link one more. Breaking the chain sends it."));
    list.toggle(tr("Garbage bonus"), &Variation::garbage_bonus,
                tr("A spin or a Tetris that clears garbage sends one more row."));
    list.number(tr("Perfect clear"), &Variation::perfect_rows, {0, 3, 5, 7, 10, 15, 20}, rows,
                tr("What emptying the well adds to an attack."));
    list.toggle(tr("Perfect clear chains"), &Variation::perfect_chains,
                tr("Any perfect clear counts as a link in the back-to-back chain."));
}

void add_garbage(RuleList& list) {
    list.number(
        tr("Rising floor"), &Variation::rise_every, {0, 500, 750, 1000, 1500, 2000, 3000, 4000, 5000, 10'000},
        [](int gap) { return gap == 0 ? tr("Off") : tr("Every {:g} s", gap / 1000.0); },
        tr("A row of garbage rises this often, and cannot be cancelled."));
    list.toggle(tr("Floor quickens"), &Variation::rise_quickens,
                tr("Each row of the rising floor comes a little sooner than the last."));
    list.number(
        tr("Backfire"), &Variation::backfire, {0, 25, 50, 75, 100, 150, 200, 400},
        [](int percent) { return percent == 0 ? tr("Off") : fmt::format("{}%", percent); },
        tr("This much of what you send comes back to you."));
    list.toggle(tr("Messy garbage"), &Variation::messy, tr("Each row of an attack has a hole of its own."));
}

} // namespace

std::vector<RuleRow> rule_rows(const Variation& rules) {
    RuleList list{rules};
    add_goal_and_speed(list);
    add_pieces(list);
    add_attack(list);
    add_garbage(list);
    return std::move(list.rows);
}

void draw_differences(Painter& painter, Box area, const Variation& rules) {
    const std::vector<RuleRow> standard = rule_rows({});
    std::vector<RuleRow> changed = rule_rows(rules);
    std::erase_if(changed, [&](const RuleRow& row) {
        return std::ranges::find(standard, row.label, &RuleRow::label)->value == row.value;
    });
    if (changed.empty()) {
        painter.text(tr("The standard rules"), {area.x, area.y + 14}, style::body.in(colour::muted), area.w);
        return;
    }
    const float pitch = std::clamp(area.h / view::real(changed.size()), 24.0F, 36.0F);
    const auto fitting = static_cast<std::size_t>((area.h + 1) / pitch);
    for (std::size_t line = 0; line < std::min(fitting, changed.size()); ++line) {
        const float y = area.y + pitch * (view::real(line) + 0.5F);
        if (line + 1 == fitting && changed.size() > fitting) {
            painter.text(tr("and {} more", changed.size() - line), {area.x, y}, style::small, area.w);
            return;
        }
        const Box value = painter.text(changed[line].value, {area.right(), y},
                                       style::strong.sized(17).to_right().in(colour::amber), area.w / 2);
        painter.text(changed[line].label, {area.x, y}, style::body.sized(17), value.x - area.x - 8);
    }
}

} // namespace ochimono::ui
