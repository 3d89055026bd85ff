#include "ochimono/game/options.hpp"

#include "ochimono/game/variations.hpp"
#include "setup_json.hpp"

namespace ochimono::game {

std::string options_of(const Replay& replay) {
    const Mode& mode = *replay.mode;
    Setup setup = replay.setup;
    setup.seats = {{{}, {.player = setup.opponent()}}}; // Only the opponent matters.
    nlohmann::json options = write_setup(setup, mode);
    for (const char* key : {"handling", "kicks", "board", "queue", "hold", "balls", "dealer", "pops", "swaps",
                            "chain", "own_seat"}) {
        options.erase(key);
    }
    if (mode.levels.empty() || replay.setup.tetris.level == mode.levels.front()) {
        options.erase("level");
    }
    if (!mode.may_be_endless) {
        options.erase("endless");
    }
    if (mode.lengths.empty() || setup.tetris.lines == usual_length) {
        options.erase("lines");
    }
    if (!mode.may_be_custom || setup.tetris.custom == mode.preset || !mode.source.empty()) {
        options.erase("custom");
    }
    if (const Seat& seat = replay.setup.seats[setup.own_seat]; !mode.source.empty() && !replay.assisted) {
        options["by"] = seat.name;
        if (seat.player.is_person()) {
            options["own"] = true;
        }
    }
    // The earlier rules' options stay as they were stored, so it is the later ones that are marked.
    if (mode.bests_since_rules > 1 && replay.rules >= mode.bests_since_rules) {
        options["rules"] = mode.bests_since_rules;
    }
    return options.dump();
}

bool has_given_start(const Replay& replay) {
    const Setup& setup = replay.setup;
    return replay.chosen_seed || !setup.tetris.board.empty() || !setup.tetris.queue.empty() ||
           setup.tetris.hold || !setup.drops.balls.empty() || !setup.drops.dealer;
}

std::vector<Option> list_options(std::string_view options) {
    const nlohmann::json object = parse_json(options);
    std::vector<Option> list;
    const JsonPlace top(object);
    for (const auto& [key, value] : top.object().items()) {
        if (key == "custom") {
            const auto name = top.at(key).find("name");
            list.push_back({key, name ? name->text() : ""});
        } else if (value.is_string()) {
            list.push_back({key, value.get<std::string>()});
        } else {
            list.push_back({key, value.is_boolean() ? "" : value.dump()});
        }
    }
    return list;
}

} // namespace ochimono::game
