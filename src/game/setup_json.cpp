#include "setup_json.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/drops/packed_field.hpp"
#include "ochimono/game/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ochimono::game {
namespace {

using nlohmann::ordered_json;

constexpr std::size_t longest_queue = 10'000;

tetris::Rows read_board(const JsonPlace& place, const Mode& mode) {
    if (place.list_size() > static_cast<std::size_t>(mode.board_height)) {
        place.refuse(fmt::format("has {} rows, and the field has {}", place.list_size(), mode.board_height));
    }
    tetris::Rows rows;
    for (std::size_t index = 0; index < place.list_size(); ++index) {
        const JsonPlace row = place.at(index);
        if (!std::ranges::all_of(row.text(),
                                 [](char c) { return tetris::cell_from_letter(c).has_value(); })) {
            row.refuse(fmt::format("may hold only the marks {}", tetris::cell_letters));
        }
        if (std::ssize(row.text()) != mode.board_width) {
            row.refuse(
                fmt::format("the row is {} wide, and the field is {}", row.text().size(), mode.board_width));
        }
        rows.push_back(row.text());
    }
    return rows;
}

std::vector<tetris::Kind> read_pieces(const JsonPlace& place, std::size_t most) {
    if (place.text().size() > most) {
        place.refuse(fmt::format("has too many pieces; the limit is {}", most));
    }
    std::vector<tetris::Kind> pieces;
    for (const char letter : place.text()) {
        const auto kind = tetris::kind_from_letter(letter);
        if (!kind) {
            place.refuse(fmt::format("letter {} is not one of IOTSZJL", pieces.size() + 1));
        }
        pieces.push_back(*kind);
    }
    return pieces;
}

tetris::Kicks read_kicks(const JsonPlace& place) {
    const std::string name = lower_case(place.text());
    if (name != "srs" && name != "srs+") {
        place.refuse(R"(must be "srs+" or "srs")");
    }
    return name == "srs" ? tetris::Kicks::srs : tetris::Kicks::srs_plus;
}

int read_level(const JsonPlace& place, const Mode& mode) {
    const int level = place.small_number(mode.levels.front(), mode.levels.back());
    if (!std::ranges::binary_search(mode.levels, level)) {
        place.refuse(fmt::format("{} cannot start at level {}", mode.id, level));
    }
    return level;
}

tetris::Handling read_handling(const JsonPlace& place) {
    tetris::Handling handling;
    const auto read = [&](const char* key, int& value) {
        if (const auto given = place.find(key)) {
            value = given->small_number(0, 10'000);
        }
    };
    read("das", handling.das);
    read("arr", handling.arr);
    read("sdf", handling.sdf);
    read("dcd", handling.dcd);
    return handling;
}

void read_held(const JsonPlace& place, int player, std::vector<tetris::Held>& held) {
    for (const auto& [word, duration] : place.object().items()) {
        const auto* found = std::ranges::find(action_words, word);
        if (found == action_words.end()) {
            place.refuse(fmt::format("unknown action {}", in_quotes(word)));
        }
        held.push_back({static_cast<Action>(found - action_words.begin()),
                        place.at(word).number(0, longest_game), player});
    }
}

tetris::Setup read_tetris(const JsonPlace& place, const Mode& mode) {
    tetris::Setup setup;
    if (const auto board = place.find("board")) {
        setup.board = read_board(*board, mode);
    }
    if (const auto queue = place.find("queue")) {
        setup.queue = read_pieces(*queue, longest_queue);
    }
    if (const auto hold = place.find("hold"); hold && !hold->text().empty()) {
        setup.hold = read_pieces(*hold, 1).front();
    }
    if (const auto kicks = place.find("kicks")) {
        setup.kicks = read_kicks(*kicks);
    }
    if (const auto level = place.find("level"); level && !mode.levels.empty()) {
        setup.level = read_level(*level, mode);
    }
    if (const auto endless = place.find("endless"); endless && mode.may_be_endless) {
        setup.endless = endless->flag();
    }
    if (const auto handling = place.find("handling")) {
        setup.handling = read_handling(*handling);
    }
    if (const auto held = place.find("held")) {
        read_held(*held, 0, setup.held);
    }
    if (const auto held = place.find("opponent_held"); held && mode.family == Family::versus) {
        read_held(*held, 1, setup.held);
    }
    return setup;
}

drops::Setup read_drops(const JsonPlace& place, const Mode& mode) {
    drops::Setup setup;
    if (const auto balls = place.find("balls")) {
        setup.balls = balls->text();
        try {
            drops::require_balls(setup.balls);
        } catch (const BadInput& error) {
            balls->refuse(error.what());
        }
    }
    if (const auto stage = place.find("stage")) {
        setup.stage = stage->small_number(1, 999);
    }
    if (const auto dealer = place.find("dealer")) {
        setup.dealer = dealer->flag();
    }
    if (const auto pops = place.find("pops"); pops && mode.puzzles != Puzzles::none) {
        setup.pops = pops->small_number(0, 99);
    }
    return setup;
}

Opponent read_opponent(const JsonPlace& place) {
    const auto opponent = opponent_named(place.text());
    if (!opponent) {
        place.refuse(R"(must be "person", "bot", or from "cpu 1" to "cpu 10")");
    }
    return *opponent;
}

void write_tetris(const tetris::Setup& setup, ordered_json& out) {
    if (!setup.board.empty()) {
        out["board"] = setup.board;
    }
    if (!setup.queue.empty()) {
        out["queue"] = tetris::letters_of(setup.queue);
    }
    if (setup.hold) {
        out["hold"] = std::string(1, tetris::letter_of(*setup.hold));
    }
    if (setup.kicks == tetris::Kicks::srs) {
        out["kicks"] = "srs";
    }
    if (setup.level) {
        out["level"] = *setup.level;
    }
    if (setup.endless) {
        out["endless"] = true;
    }
    const auto& [das, arr, sdf, dcd] = setup.handling;
    out["handling"] = {{"das", das}, {"arr", arr}, {"sdf", sdf}, {"dcd", dcd}};
    for (const tetris::Held& key : setup.held) {
        out[key.player == 0 ? "held" : "opponent_held"][std::string(word_of(key.action))] = key.duration;
    }
}

void write_drops(const drops::Setup& setup, ordered_json& out) {
    if (!setup.balls.empty()) {
        out["balls"] = setup.balls;
    }
    if (setup.stage != 1) {
        out["stage"] = setup.stage;
    }
    if (!setup.dealer) {
        out["dealer"] = false;
    }
    if (setup.pops > 0) {
        out["pops"] = setup.pops;
    }
}

} // namespace

Setup read_setup(const JsonPlace& place, const Mode& mode) {
    Setup setup;
    if (mode.family == Family::drops) {
        setup.drops = read_drops(place, mode);
    } else {
        setup.tetris = read_tetris(place, mode);
    }
    if (const auto rounds = place.find("rounds"); rounds && mode.family == Family::versus) {
        setup.rounds = rounds->small_number(1, 99);
    }
    if (const auto opponent = place.find("opponent"); opponent && mode.family == Family::versus) {
        setup.opponent = read_opponent(*opponent);
    }
    return setup;
}

ordered_json write_setup(const Setup& setup, const Mode& mode) {
    auto out = ordered_json::object();
    if (mode.family == Family::drops) {
        write_drops(setup.drops, out);
    } else {
        write_tetris(setup.tetris, out);
    }
    if (mode.family == Family::versus) {
        out["rounds"] = setup.rounds;
    }
    if (setup.opponent != Opponent{}) {
        out["opponent"] = word_of(setup.opponent);
    }
    return out;
}

} // namespace ochimono::game
