#include "tetrio_options.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/variations.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::imports::tetrio {
namespace {

using game::JsonPlace;
using namespace std::chrono_literals;

// Each option that would make another game, with the values that we model. An absent one has the first.
constexpr std::string_view modelled_values = R"({
    "zenith": [false], "survivalmode": ["none"], "map": [""], "boardwidth": [10], "stock": [0],
    "bagtype": ["7-bag", "7bag"], "kickset": ["SRS+"], "are": [0], "lineclear_are": [0], "masterlevels": [false],
    "can_undo": [false], "allow_harddrop": [true], "infinite_hold": [false], "infinite_movement": [false],
    "infinitemovement": [false], "spinbonuses": ["T-spins", "T-spins+", "all-mini", "all-mini+", "all", "all+"],
    "combotable": ["multiplier"], "roundmode": ["down"], "b2bextras": [false], "allclears": [true],
    "garbageentry": ["instant", "continuous"], "garbageblocking": ["combo blocking"], "garbagephase": [0, false],
    "garbagequeue": [false], "garbageholesize": [1], "usebombs": [false], "garbagecapincrease": [0],
    "garbageabsolutecap": [0, false], "garbageattackcap": [0, false], "receivemultiplier": [1], "cancelmultiplier": [1],
    "messiness_nosame": [false], "messiness_center": [false], "messiness_timeout": [0], "void_holes": [0]
})";

void refuse_unmodelled(const JsonPlace& place) {
    static const auto table = nlohmann::ordered_json::parse(modelled_values);
    for (const auto& [key, values] : table.items()) {
        const auto given = place.find(key);
        if (given && std::ranges::count(nlohmann::json(values), given->value()) == 0) {
            throw BadInput(fmt::format("the option {} is not supported", in_quotes(key)));
        }
    }
}

/// Reads the options that are there, and leaves the others as they were.
struct OptionReader {
    const JsonPlace& place;

    void operator()(const char* key, double& value, double most) const {
        if (const auto given = place.find(key)) {
            value = read_real(*given, 0, most);
        }
    }
    void operator()(const char* key, int& value, int least, int most) const {
        if (const auto given = place.find(key)) {
            value = given->small_number(least, most);
        }
    }
    void operator()(const char* key, bool& value) const {
        if (const auto given = place.find(key)) {
            value = given->flag();
        }
    }
    [[nodiscard]] bool is(const char* key, const nlohmann::json& value) const {
        const auto given = place.find(key);
        return given && given->value() == value;
    }
};

constexpr int most_frames = 1'000'000;

Handling read_handling(const JsonPlace& place) {
    const OptionReader read{place};
    Handling handling;
    read("das", handling.das, 60);
    read("arr", handling.arr, 60);
    read("dcd", handling.dcd, 60);
    read("sdf", handling.sdf, Handling::instant_soft_drop);
    read("safelock", handling.safe_lock);
    read("cancel", handling.cancel);
    read("may20g", handling.may_20g);
    return handling;
}

std::optional<Levels> read_levels(const OptionReader& read, bool is_blitz) {
    if (!is_blitz && !read.is("levels", true)) {
        return std::nullopt;
    }
    Levels levels = is_blitz ? Levels{.base = 0.65, .lines_factor = 0.42} : Levels{};
    read("startinglevel", levels.first, 1, 100);
    read("gbase", levels.base, 10);
    read("levelgbase", levels.base, 10);
    read("gspeed", levels.speed, 1);
    read("levelgspeed", levels.speed, 1);
    read("levelspeed", levels.lines_factor, 100);
    if (read.is("levelstatic", true)) {
        read("levelstaticspeed", levels.lines_each.emplace(10), 1, 1000);
    }
    return levels;
}

tetris::Goal read_goal(const JsonPlace& place, std::string_view mode) {
    const auto old = place.find("objective");
    const OptionReader read{old ? *old : place};
    const std::string prefix = old ? "" : "objective_";
    tetris::Goal goal;
    if (mode == "40l" || read.is((prefix + "type").c_str(), "lines")) {
        goal.lines = 40;
        read((prefix + "count").c_str(), goal.lines, 1, game::longest_length);
    } else if (mode == "blitz" || read.is((prefix + "type").c_str(), "timed")) {
        int time = 2 * one_minute;
        read((prefix + "time").c_str(), time, one_second, 60 * one_minute);
        goal.time = time / one_second * one_second;
    }
    return goal;
}

void read_falling(const OptionReader& read, Options& options) {
    read("boardheight", options.height, 4, 100);
    read("nextcount", options.previews, 0, 100);
    read("display_hold", options.hold);
    read("allow180", options.half_turn);
    read("no_szo", options.no_szo);
    read("g", options.gravity.value, 1000);
    read("gincrease", options.gravity.increase, 1000);
    read("gmargin", options.gravity.margin, most_frames);
    read("gravitymay20g", options.gravity_may_20g);
    read("locktime", options.lock_time, 1e12);
    read("lockresets", options.lock_resets, 0, most_frames);
    read("clutch", options.clutch);
}

void read_attack(const OptionReader& read, Options& options) {
    if (const auto spins = read.place.find("spinbonuses")) {
        using enum tetris::OtherSpins;
        const std::string& rule = spins->text();
        options.other_spins = rule.starts_with("all-mini") ? mini : rule.starts_with("all") ? full : none;
        options.immobile_t = rule.ends_with('+');
    }
    read("b2bchaining", options.chaining);
    read("b2bcharging", options.surge);
    read("b2bcharge_at", options.surge_at, 0, 100);
    read("b2bcharge_base", options.surge_base, 0, 100);
    read("allclear_garbage", options.perfect_clear_attack, 0, 100);
    read("allclear_b2b", options.perfect_clear_chain, 0, 100);
    read("garbagespecialbonus", options.garbage_bonus);
    read("openerphase", options.opener_pieces, 0, most_frames);
    read("garbagemultiplier", options.multiplier.value, 100);
    read("garbageincrease", options.multiplier.increase, 10);
    read("garbagemargin", options.multiplier.margin, most_frames);
}

void read_garbage(const OptionReader& read, Options& options) {
    read("garbagespeed", options.garbage_speed, 0, most_frames);
    options.rises_gradually = read.is("garbageentry", "continuous");
    read("garbageare", options.pause_after_row, 0, most_frames);
    read("garbagearebump", options.pause_after_clear, 0, most_frames);
    read("garbagecap", options.garbage_cap, 0, 40);
    options.attacks_cross = read.place.find("passthrough") && !read.is("passthrough", "zero") &&
                            !read.is("passthrough", "consistent");
    read("messiness_change", options.change_between_attacks, 100);
    read("messiness_inner", options.change_within_attack, 100);
}

} // namespace

double read_real(const JsonPlace& place, double least, double most) {
    if (!place.value().is_number() || place.value() < least || place.value() > most) {
        place.refuse(fmt::format("must be a number from {} to {}", least, most));
    }
    return place.value().get<double>();
}

Options read_options(const JsonPlace& place, const JsonPlace& handling, std::string_view mode,
                     os::Moment played) {
    refuse_unmodelled(place);
    constexpr std::int64_t largest_seed = std::int64_t{1} << 52;
    const OptionReader read{place};
    Options options{.seed = place.at("seed").number(-largest_seed, largest_seed),
                    .handling = read_handling(handling),
                    .goal = read_goal(place, mode),
                    .levels = read_levels(read, mode == "blitz")};
    read_falling(read, options);
    read_attack(read, options);
    read_garbage(read, options);
    options.cancel_moves_hole = played > std::chrono::sys_days(2025y / 5 / 6) + 19h;
    options.opener_pieces -= played < std::chrono::sys_days(2025y / 2 / 16) ? 1 : 0;
    return options;
}

tetris::Variation variation_of(const Options& options) {
    using tetris::OtherSpins;
    using tetris::Variation;
    Variation rules{.previews = std::min(options.previews, Variation::most_previews),
                    .hold = options.hold,
                    .other_spins = options.other_spins,
                    .attack =
                        options.chaining ? tetris::AttackTable::multiplier : tetris::AttackTable::league,
                    .surge = options.surge ? std::min(options.surge_base + 1, Variation::most_extra_rows) : 0,
                    .garbage_bonus = options.garbage_bonus,
                    .perfect_rows = std::min(options.perfect_clear_attack, Variation::most_extra_rows),
                    .perfect_chains = options.perfect_clear_chain > 0,
                    .goal = options.goal};
    if (options.immobile_t && options.other_spins != OtherSpins::none) {
        rules.other_spins =
            options.other_spins == OtherSpins::mini ? OtherSpins::mini_plus : OtherSpins::full_plus;
    }
    if (const Variation league = game::league_rules(); rules.clear_rules() == league.clear_rules()) {
        rules.name = league.name;
    }
    return rules;
}

} // namespace ochimono::imports::tetrio
