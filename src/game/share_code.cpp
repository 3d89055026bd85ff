#include "ochimono/game/share_code.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/game/variations.hpp"
#include "ochimono/tetris/handling.hpp"
#include "setup_json.hpp"
#include "share_model.hpp"
#include "share_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ochimono::game {
namespace {

using nlohmann::ordered_json;

constexpr std::size_t most_shared_inputs = 100'000;
constexpr Tick longest_shared_game = 180 * one_minute;

void require_shareable(const Replay& replay, std::size_t inputs) {
    if (replay.mode->seats > 1) {
        throw BadInput("only a game for one can be a challenge");
    }
    if (replay.end > longest_shared_game) {
        throw BadInput(
            fmt::format("it lasts longer than the limit of {} minutes", longest_shared_game / one_minute));
    }
    if (inputs > most_shared_inputs) {
        throw BadInput(fmt::format("it has more than the limit of {} inputs", most_shared_inputs));
    }
}

std::string packed(const ordered_json& header, std::span<const Input> inputs = {}) {
    RangeWriter writer;
    ShareModel model(writer);
    model.text(header.dump());
    model.count(inputs.size());
    for (const Input& input : inputs) {
        model.input(input);
    }
    return wrap_code(writer.finish());
}

// Makes a tap of each press whose release should change nothing: a turn or a drop, or a move that is let go
// before it repeats and meets no other. When keys came up is a third of a code.
std::vector<Input> with_taps(const Replay& replay) {
    const auto is_move = [](const Input& input) { return tetris::direction_of(input.action) != 0; };
    std::vector<Input> inputs;
    std::array<std::optional<std::size_t>, action_words.size()> presses; // The keys that are down.
    const auto press_of = [&](Action action) -> auto& { return presses[static_cast<std::size_t>(action)]; };
    bool moves_met = false;
    for (const Input& input : replay.inputs) {
        const auto press = std::exchange(press_of(input.action), std::nullopt);
        const bool is_idle = press && input.edge == Edge::release && input.action != Action::down &&
                             (!is_move(input) || (!moves_met && input.tick - inputs[*press].tick <=
                                                                    replay.setup.seats[0].keys.handling.das));
        if (is_idle) {
            inputs[*press].edge = Edge::tap;
            continue;
        }
        if (input.edge == Edge::press) {
            press_of(input.action) = inputs.size();
        }
        if (is_move(input) && input.presses()) {
            moves_met = press_of(input.action == Action::left ? Action::right : Action::left).has_value();
        }
        inputs.push_back(input);
    }
    return inputs;
}

// The date and the other racers of an online game are nobody else's business.
std::string game_code(Replay replay, std::size_t room) {
    require_shareable(replay, replay.inputs.size());
    const Match match = play_out(replay);
    replay = recording_up_to(match, std::move(replay));
    replay.date.clear();
    replay.outcome.reset();
    replay.chosen_seed = false;
    replay.setup.seats[0].player = {};

    Replay bare = replay;
    bare.inputs.clear();
    ordered_json header{{"game", ordered_json::parse(to_json(bare))}};
    ordered_json& result = header["game"]["result"];
    result = ordered_json{{"score", result["score"]}, {"status", result["status"]}};

    std::string code = packed(header, replay.inputs);
    if (code.size() > room) {
        replay.inputs = with_taps(replay);
        if (play_out(replay) == match) {
            return packed(header, replay.inputs);
        }
    }
    return code;
}

// Classic has the levels of a tuck, and Zen the rules of the other drills.
const Mode& mode_of_drill(bool has_level) {
    return mode_named(has_level ? "classic" : "zen");
}

std::string drill_code(const SharedDrill& drill) {
    ordered_json start = write_setup({.tetris = drill.setup}, mode_of_drill(drill.setup.level.has_value()));
    start.erase("handling");
    const ordered_json fields{{"kind", drill.kind},
                              {"pieces", drill.pieces},
                              {"goal", drill.goal},
                              {"incoming", drill.incoming},
                              {"taps", drill.taps_a_second},
                              {"reaction", drill.reaction},
                              {"start", start}};
    return packed({{"drill", fields}});
}

SharedDrill read_shared_drill(const JsonPlace& place) {
    constexpr int most = 10'000;
    const JsonPlace start = place.at("start");
    return {place.at("kind").text(),
            read_setup(start, mode_of_drill(start.find("level").has_value())).tetris,
            place.at("pieces").small_number(1, most),
            place.at("goal").small_number(0, most),
            place.at("incoming").small_number(0, most),
            place.at("taps").small_number(0, most),
            place.at("reaction").small_number(0, most)};
}

Work<Replay> read_shared_game(Replay replay, ShareModel* model) {
    constexpr std::size_t inputs_a_slice = 1000;
    const std::size_t count = model->count(0);
    require_shareable(replay, count);
    replay.inputs.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        replay.inputs[index] = model->input({});
        if (index % inputs_a_slice == 0) {
            co_await EndOfSlice{};
        }
    }
    const std::string as_file = co_await to_json_in_slices(replay); // It is held to all that a file is.
    replay = co_await parse_replay_in_slices(as_file);
    const Match match = co_await play_in_slices(&replay);
    if (const auto difference = first_difference(replay.result, match)) {
        throw BadInput(fmt::format("the game does not end as its code says: {}", *difference));
    }
    replay.date.clear();
    replay.outcome.reset();
    replay.chosen_seed = true;
    replay.setup.seats[0].player = {Player::Kind::remote};
    co_return recording_up_to(match, std::move(replay));
}

} // namespace

std::string share_link(const Shared& shared, const std::string& page) {
    const std::string start = page.empty() ? "ochimono" : page;
    if (const auto* replay = std::get_if<Replay>(&shared)) {
        return start + game_code(*replay, chat_message_length - std::min(chat_message_length, start.size()));
    }
    if (const auto* custom = std::get_if<tetris::Variation>(&shared)) {
        return start + packed({{"custom", write_variation(*custom)}});
    }
    return start + drill_code(std::get<SharedDrill>(shared));
}

Work<Shared> read_share_code(std::string text) {
    const CodeDigits digits = unwrap_code(text);
    RangeReader reader(digits);
    ShareModel model(reader);
    const nlohmann::json header = parse_json(model.text({}));
    const JsonPlace top(header);
    if (const auto custom = top.find("custom")) {
        const tetris::Variation rules = read_variation(*custom);
        if (rules.name.empty()) {
            custom->refuse(R"(needs a "name")");
        }
        co_return rules;
    }
    if (const auto drill = top.find("drill")) {
        co_return read_shared_drill(*drill);
    }
    Replay bare = parse_replay(top.at("game").object().dump());
    co_return co_await read_shared_game(std::move(bare), &model);
}

} // namespace ochimono::game
