#include "setup_json.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/drops/packed_field.hpp"
#include "ochimono/game/replay.hpp"
#include "ochimono/game/variations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ochimono::game {
namespace {

using nlohmann::ordered_json;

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

int read_level(const JsonPlace& place, const Mode& mode) {
    const int level = place.small_number(mode.levels.front(), mode.levels.back());
    if (!std::ranges::binary_search(mode.levels, level)) {
        place.refuse(fmt::format("{} cannot start at level {}", mode.id, level));
    }
    return level;
}

// A key that is absent keeps its value in `handling`.
tetris::Handling read_handling(const JsonPlace& place, tetris::Handling handling) {
    const auto read = [&](const char* key, int& value) {
        if (const auto given = place.find(key)) {
            value = given->small_number(0, 10'000);
        }
    };
    read("das", handling.das);
    read("arr", handling.arr);
    read("sdf", handling.sdf);
    read("dcd", handling.dcd);
    read("safe_lock", handling.safe_lock);
    if (const auto given = place.find("drop_first")) {
        handling.drop_first = given->flag();
    }
    if (const auto given = place.find("keep_charge")) {
        handling.keep_charge = given->flag();
    }
    return handling;
}

std::vector<Held> read_held(const JsonPlace& place) {
    std::vector<Held> held;
    for (const auto& [word, duration] : place.object().items()) {
        const auto found = std::ranges::find(action_words, word);
        if (found == action_words.end()) {
            place.refuse(fmt::format("unknown action {}", in_quotes(word)));
        }
        held.push_back(
            {static_cast<Action>(found - action_words.begin()), place.at(word).number(0, longest_game)});
    }
    return held;
}

// The first release had only these keys for the seats. `seats` says whatever they cannot.
constexpr std::array held_keys{"held", "opponent_held"};

void read_tetris(const JsonPlace& place, const Mode& mode, Setup& whole) {
    tetris::Setup& setup = whole.tetris;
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
    if (const auto lines = place.find("lines"); lines && !mode.lengths.empty()) {
        setup.lines = lines->small_number(1, longest_length);
    }
    if (const auto custom = place.find("custom"); custom && mode.may_be_custom) {
        setup.custom = read_variation(*custom);
    }
    for (int seat = 0; seat < mode.seats; ++seat) {
        tetris::Keys& keys = whole.seats[seat].keys;
        if (const auto handling = place.find("handling")) {
            keys.handling = read_handling(*handling, {});
        }
        if (const auto held = place.find(held_keys[seat])) {
            keys.held = read_held(*held);
        }
    }
}

void read_drops(const JsonPlace& place, const Mode& mode, Setup& whole) {
    drops::Setup& setup = whole.drops;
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
    if (mode.puzzles == Puzzles::chains) {
        setup.swaps = place.at("swaps").small_number(0, 99);
        setup.chain = place.at("chain").small_number(1, 99);
    }
}

Player read_player(const JsonPlace& place) {
    const auto player = player_named(place.text());
    if (!player) {
        place.refuse(R"(must be "person", "remote", "bot", or from "cpu 1" to "cpu 10")");
    }
    return *player;
}

void read_seat(const JsonPlace& place, const Mode& mode, Seat& seat) {
    if (const auto player = place.find("player")) {
        seat.player = read_player(*player);
    }
    if (const auto name = place.find("name")) {
        seat.name = read_name(*name, mode.source.empty() ? longest_name : longest_imported_name);
    }
    if (const auto queues = place.find("queues"); queues && !mode.source.empty()) {
        for (std::size_t round = 0; round < queues->list_size(); ++round) {
            seat.queues.push_back(read_pieces(queues->at(round), longest_queue));
        }
    }
    if (const auto handling = place.find("handling")) {
        seat.keys.handling = read_handling(*handling, seat.keys.handling);
    }
}

ordered_json write_handling(const tetris::Handling& handling) {
    return {{"das", handling.das},
            {"arr", handling.arr},
            {"sdf", handling.sdf},
            {"dcd", handling.dcd},
            {"safe_lock", handling.safe_lock},
            {"drop_first", handling.drop_first},
            {"keep_charge", handling.keep_charge}};
}

// Only what the other keys do not say already.
ordered_json write_seat(const Setup& setup, int index) {
    const Seat& seat = setup.seats[index];
    auto out = ordered_json::object();
    if (index == 0 && seat.player != Player{}) {
        out["player"] = word_of(seat.player);
    }
    if (!seat.name.empty()) {
        out["name"] = seat.name;
    }
    for (const std::vector<tetris::Kind>& queue : seat.queues) {
        out["queues"].push_back(tetris::letters_of(queue));
    }
    if (seat.keys.handling != setup.seats[0].keys.handling) {
        out["handling"] = write_handling(seat.keys.handling);
    }
    return out;
}

void write_tetris(const Setup& whole, ordered_json& out) {
    const tetris::Setup& setup = whole.tetris;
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
    if (setup.lines) {
        out["lines"] = *setup.lines;
    }
    if (setup.custom) {
        out["custom"] = write_variation(*setup.custom);
    }
    out["handling"] = write_handling(whole.seats[0].keys.handling);
    for (int seat = 0; seat < most_seats; ++seat) {
        for (const Held& key : whole.seats[seat].keys.held) {
            out[held_keys[seat]][std::string(word_of(key.action))] = key.duration;
        }
    }
}

void write_drops(const Setup& whole, ordered_json& out) {
    const drops::Setup& setup = whole.drops;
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
    if (setup.chain > 0) {
        out["swaps"] = setup.swaps;
        out["chain"] = setup.chain;
    }
}

// Releases 1 and 2 did not write the owner's seat, so it is told from who sat where.
int guess_own_seat(const Setup& setup) {
    const Player& first = setup.seats[0].player;
    const Player& second = setup.seats[1].player;
    if (first.is_remote() != second.is_remote() && second != Player{}) {
        return first.is_remote() ? 1 : 0;
    }
    return first.is_machine() && second.is_person() ? 1 : 0;
}

struct GameKeys {
    void (*read)(const JsonPlace&, const Mode&, Setup&);
    void (*write)(const Setup&, ordered_json&);
};

const GameKeys& keys_of(Game game) {
    static constexpr std::array<GameKeys, 2> table{{{read_tetris, write_tetris}, {read_drops, write_drops}}};
    return table[static_cast<std::size_t>(game)];
}

} // namespace

std::string read_name(const JsonPlace& place, int longest) {
    if (!is_valid_name(place.text(), longest)) {
        place.refuse(fmt::format("must be one line of {} characters at most", longest));
    }
    return place.text();
}

Setup read_setup(const JsonPlace& place, const Mode& mode) {
    Setup setup;
    keys_of(mode.game).read(place, mode, setup);
    if (const auto rounds = place.find("rounds"); rounds && mode.seats > 1) {
        setup.rounds = rounds->small_number(1, 99);
    }
    if (const auto opponent = place.find("opponent"); opponent && mode.seats > 1) {
        setup.seats[1].player = read_player(*opponent);
    }
    if (const auto seats = place.find("seats")) {
        if (std::cmp_greater(seats->list_size(), mode.seats)) {
            seats->refuse(
                fmt::format("lists {} seats, and {} has {}", seats->list_size(), mode.id, mode.seats));
        }
        for (std::size_t seat = 0; seat < seats->list_size(); ++seat) {
            read_seat(seats->at(seat), mode, setup.seats[seat]);
        }
    }
    const auto own = place.find("own_seat");
    setup.own_seat = own ? own->small_number(1, mode.seats) - 1 : guess_own_seat(setup);
    return setup;
}

ordered_json write_setup(const Setup& setup, const Mode& mode) {
    auto out = ordered_json::object();
    keys_of(mode.game).write(setup, out);
    if (mode.seats > 1) {
        out["rounds"] = setup.rounds;
        out["own_seat"] = setup.own_seat + 1;
    }
    if (setup.seats[1].player != Player{}) {
        out["opponent"] = word_of(setup.seats[1].player);
    }
    ordered_json seats;
    for (int seat = 0; seat < mode.seats; ++seat) {
        seats.push_back(write_seat(setup, seat));
    }
    if (!std::ranges::all_of(seats, &ordered_json::empty)) {
        out["seats"] = seats;
    }
    return out;
}

} // namespace ochimono::game
