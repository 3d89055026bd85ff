#include "ochimono/game/variations.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

namespace ochimono::game {
namespace {

using tetris::Variation;

struct Limits {
    int least;
    int most;
    bool or_zero = false;
};

/// An enum's words, in its order.
using EnumWords = std::vector<std::string_view>;
struct YesOrNo {};

EnumWords kick_words() {
    return {"srs+", "srs"};
}

// Visits each rule with its key and what it allows. Reading and writing share this list.
void for_each_rule(auto visit) {
    visit("gravity", &Variation::gravity, Limits{0, Variation::highest_gravity});
    visit("lock_delay", &Variation::lock_delay, Limits{0, Variation::longest_lock_delay});
    visit("previews", &Variation::previews, Limits{0, Variation::most_previews});
    visit("hold", &Variation::hold, YesOrNo{});
    visit("randomiser", &Variation::dealing, EnumWords{"bag", "classic", "history", "random"});
    visit("kicks", &Variation::kicks, kick_words());
    visit("spins", &Variation::other_spins, EnumWords{"t", "all-mini", "all", "all-mini+", "all+"});
    visit("attack", &Variation::attack, EnumWords{"guideline", "multiplier", "league"});
    visit("surge", &Variation::surge, Limits{0, Variation::most_extra_rows});
    visit("garbage_bonus", &Variation::garbage_bonus, YesOrNo{});
    visit("perfect_clear", &Variation::perfect_rows, Limits{0, Variation::most_extra_rows});
    visit("perfect_chains", &Variation::perfect_chains, YesOrNo{});
    visit("columns", &Variation::columns, Limits{Variation::fewest_columns, Variation::most_columns});
    visit("rise_every", &Variation::rise_every,
          Limits{Variation::shortest_rise, Variation::longest_rise, true});
    visit("rise_quickens", &Variation::rise_quickens, YesOrNo{});
    visit("backfire", &Variation::backfire, Limits{0, Variation::most_backfire});
    visit("messy", &Variation::messy, YesOrNo{});
}

void read_rule(const JsonPlace& place, auto& value, Limits limits) {
    const int number = place.small_number(limits.or_zero ? 0 : limits.least, limits.most);
    if (number != 0 && number < limits.least) {
        place.refuse(fmt::format("must be 0, or from {} to {}", limits.least, limits.most));
    }
    value = number;
}

void read_rule(const JsonPlace& place, bool& value, YesOrNo /*allowed*/) {
    value = place.flag();
}

template <class Enum>
void read_rule(const JsonPlace& place, Enum& value, const EnumWords& words) {
    const auto found = std::ranges::find(words, lower_case(place.text()));
    if (found == words.end()) {
        place.refuse(fmt::format(R"(must be "{}" or "{}")",
                                 fmt::join(words.begin(), words.end() - 1, R"(", ")"), words.back()));
    }
    value = static_cast<Enum>(found - words.begin());
}

int written_rule(std::optional<int> value, Limits /*allowed*/) {
    return value.value_or(0);
}

bool written_rule(bool value, YesOrNo /*allowed*/) {
    return value;
}

std::string written_rule(auto value, const EnumWords& words) {
    return std::string(words[static_cast<std::size_t>(value)]);
}

tetris::Goal read_goal(const JsonPlace& place) {
    const auto target = [&](const char* key, std::int64_t most) {
        const auto given = place.find(key);
        return given ? given->number(0, most) : 0;
    };
    const auto speeds_up = place.find("speeds_up");
    const tetris::Goal goal{.lines = static_cast<int>(target("lines", longest_length)),
                            .time = target("seconds", longest_time_goal / one_second) * one_second,
                            .garbage_rows = static_cast<int>(target("dig", longest_length)),
                            .levels = speeds_up && speeds_up->flag() ? tetris::Goal::Levels::by_lines
                                                                     : tetris::Goal::Levels::fixed};
    if (std::ranges::count(std::array{goal.lines > 0, goal.time > 0, goal.garbage_rows > 0}, true) > 1) {
        place.refuse(R"(may have only one of "lines", "seconds" and "dig")");
    }
    return goal;
}

void write_goal(const tetris::Goal& goal, nlohmann::ordered_json& out) {
    if (goal.lines > 0) {
        out["lines"] = goal.lines;
    }
    if (goal.time > 0) {
        out["seconds"] = goal.time / one_second;
    }
    if (goal.garbage_rows > 0) {
        out["dig"] = goal.garbage_rows;
    }
    if (goal.levels == tetris::Goal::Levels::by_lines) {
        out["speeds_up"] = true;
    }
}

// A rule that was misspelt, or that a later version added, would silently make another game.
void refuse_unknown_rules(const JsonPlace& place) {
    std::vector<std::string_view> known{"name", "lines", "seconds", "dig", "speeds_up"};
    for_each_rule([&](const char* key, auto /*rule*/, const auto& /*allowed*/) { known.emplace_back(key); });
    for (const auto& item : place.object().items()) {
        if (std::ranges::count(known, item.key()) == 0) {
            place.refuse(
                fmt::format("{} is no rule; the keys are {}", in_quotes(item.key()), fmt::join(known, ", ")));
        }
    }
}

std::string_view mode_id_for(const Variation& variation) {
    const tetris::Goal& goal = variation.goal;
    if (goal.lines > 0 || goal.garbage_rows > 0) {
        return goal.lines > 0 ? "sprint" : "dig";
    }
    if (variation.rise_every > 0 && goal.time == 0) {
        return "survival";
    }
    if (variation.columns == 4) {
        return "4-wide";
    }
    return variation.backfire > 0 ? "backfire" : "custom";
}

} // namespace

Variation league_rules() {
    return {.name = "League",
            .other_spins = tetris::OtherSpins::mini_plus,
            .attack = tetris::AttackTable::league,
            .surge = 4,
            .garbage_bonus = true,
            .perfect_rows = 5,
            .perfect_chains = true};
}

std::span<const Variation> presets() {
    static const std::vector<Variation> all = [] {
        std::vector<Variation> named;
        for (const Mode& mode : modes()) {
            if (mode.preset && !mode.preset->name.empty()) {
                named.push_back(*mode.preset);
            }
        }
        named.push_back(league_rules());
        return named;
    }();
    return all;
}

const Variation* variation_named(std::span<const Variation> games, std::string_view name) {
    const auto found = std::ranges::find(games, lower_case(name),
                                         [](const Variation& game) { return lower_case(game.name); });
    return found == games.end() ? nullptr : &*found;
}

Replay new_custom_replay(const Variation& variation, std::uint32_t seed) {
    Replay replay = new_replay(mode_named(mode_id_for(variation)), seed);
    if (variation != replay.mode->preset) {
        replay.setup.tetris.custom = variation;
    }
    if (!replay.mode->lengths.empty()) {
        replay.setup.tetris.lines = variation.goal.lines + variation.goal.garbage_rows;
    }
    return replay;
}

std::vector<Action> actions_in(const Mode& mode, const Setup& setup) {
    const Variation rules = setup.tetris.variation(mode.preset.value_or(Variation{}));
    std::vector<Action> actions = mode.actions;
    std::erase_if(actions, [&](Action action) {
        return (action == Action::hold && !rules.hold) ||
               (action == Action::flip && rules.kicks == tetris::Kicks::srs);
    });
    return actions;
}

Variation read_variation(const JsonPlace& place) {
    refuse_unknown_rules(place);
    Variation variation{.goal = read_goal(place)};
    if (const auto name = place.find("name")) {
        variation.name = name->text();
        if (!is_valid_name(variation.name)) {
            name->refuse(fmt::format("must be one line of {} characters at most", longest_name));
        }
    }
    for_each_rule([&](const char* key, auto rule, const auto& allowed) {
        if (const auto given = place.find(key)) {
            read_rule(*given, variation.*rule, allowed);
        }
    });
    return variation;
}

nlohmann::ordered_json write_variation(const Variation& variation) {
    auto out = nlohmann::ordered_json::object();
    if (!variation.name.empty()) {
        out["name"] = variation.name;
    }
    const Variation usual;
    for_each_rule([&](const char* key, auto rule, const auto& allowed) {
        if (variation.*rule != usual.*rule) {
            out[key] = written_rule(variation.*rule, allowed);
        }
    });
    write_goal(variation.goal, out);
    return out;
}

tetris::Kicks read_kicks(const JsonPlace& place) {
    tetris::Kicks kicks{};
    read_rule(place, kicks, kick_words());
    return kicks;
}

} // namespace ochimono::game
