#include "ochimono/game/replay.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/tetris/srs.hpp"
#include "setup_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace ochimono::game {
namespace {

constexpr auto replay_keys =
    std::to_array<std::string_view>({"format", "mode", "rules", "seed", "date", "assisted", "chosen_seed",
                                     "touch", "setup", "outcome", "end", "result", "inputs"});

/// The numbers that follow an action's word, in this order, each with its highest value. 0 is for none.
struct Numbers {
    int columns = 0;
    int rows = 0;
    int amount = 0;
};

Numbers numbers_of(Action action) {
    switch (action) {
    case Action::point:
        return {drops::side, drops::side};
    case Action::place:
        return {tetris::srs::width, tetris::srs::height, 3};
    case Action::rise:
        return {.columns = tetris::srs::width};
    case Action::spin:
        return {.amount = static_cast<int>(Spin::full)};
    case Action::lock:
    case Action::meter:
        return {.amount = most_recorded_rows};
    case Action::points:
        return {.amount = std::numeric_limits<decltype(Input::amount)>::max()};
    default:
        return {};
    }
}

void read_numbers(std::string_view text, std::string_view digits, Input& input) {
    const auto read = [&]<class Number>(Number& number, int least, int most) {
        if (most == 0) {
            return;
        }
        digits.remove_prefix(std::min(digits.size(), digits.find_first_not_of(' ')));
        int value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc{} || value < least || value > most) {
            throw BadInput(fmt::format("{} needs a number from {} to {}", in_quotes(text), least, most));
        }
        number = static_cast<Number>(value);
        digits.remove_prefix(end - digits.data());
    };
    const Numbers numbers = numbers_of(input.action);
    read(input.column, 1, numbers.columns);
    read(input.row, 1, numbers.rows);
    read(input.amount, 0, numbers.amount);
    if (digits.find_first_not_of(' ') != std::string_view::npos) {
        throw BadInput(fmt::format("{} has more in it than its action takes", in_quotes(text)));
    }
}

Tick read_tick(const nlohmann::json& tick) {
    const double value = tick.is_number() ? tick.get<double>() : -1;
    if (value < 0 || value != std::floor(value)) {
        throw BadInput("the tick must be a whole number, 0 or more");
    }
    if (value > static_cast<double>(longest_game)) {
        throw BadInput("the tick is past the limit of 24 hours");
    }
    return static_cast<Tick>(value);
}

Input read_input(const nlohmann::json& entry, Tick earliest) {
    if (!entry.is_array() || entry.size() < 2 || entry.size() > 3 || !entry[1].is_string()) {
        throw BadInput("must be [tick, \"action\"]");
    }
    Input input = parse_action(entry[1].get_ref<const std::string&>());
    input.tick = read_tick(entry[0]);
    if (input.tick < earliest) {
        throw BadInput(fmt::format("out of order: tick {} comes after tick {}", input.tick, earliest));
    }
    if (entry.size() == 3) {
        if (entry[2] != 1 && entry[2] != 2) {
            throw BadInput("the player must be 1 or 2");
        }
        input.seat = entry[2] == 2 ? 1 : 0;
    }
    return input;
}

const Mode& read_mode(const JsonPlace& place) {
    const std::string& id = place.text();
    try {
        return mode_named(id);
    } catch (const BadInput& error) {
        place.refuse(error.what());
    }
}

Tick read_end(const nlohmann::json& document) {
    const JsonPlace end = JsonPlace(document).at("end");
    if (document["end"].is_number() && document["end"] > longest_game) {
        end.refuse("is past the limit of 24 hours");
    }
    return end.number(0, longest_game);
}

} // namespace

Input parse_action(std::string_view text) {
    const std::string lowered = lower_case(text);
    Input input;
    std::string_view word = lowered;
    if (word.starts_with('+') || word.starts_with('-')) {
        input.edge = word.front() == '+' ? Edge::press : Edge::release;
        word.remove_prefix(1);
    }
    const std::string_view digits = word.substr(std::min(word.size(), word.find_first_of("-0123456789")));
    word = word.substr(0, word.substr(0, word.size() - digits.size()).find_last_not_of(' ') + 1);
    const auto found = std::ranges::find(action_words, word);
    input.action = static_cast<Action>(found - action_words.begin());
    if (found == action_words.end() || (input.action == Action::point && input.edge != Edge::tap)) {
        throw BadInput(fmt::format("unknown action {}", in_quotes(text)));
    }
    read_numbers(text, digits, input);
    return input;
}

Replay parse_replay(std::string_view json) {
    return parse_replay_in_slices(json).finish();
}

Work<Replay> parse_replay_in_slices(std::string_view json) {
    Replay replay;
    // A newer version may have actions that we lack, and then the version is the cause to name.
    std::string input_fault;
    const auto take_input = [&](const nlohmann::json& entry) {
        try {
            if (input_fault.empty()) {
                replay.inputs.push_back(
                    read_input(entry, replay.inputs.empty() ? 0 : replay.inputs.back().tick));
            }
        } catch (const BadInput& error) {
            input_fault = fmt::format("inputs[{}]: {}", replay.inputs.size(), error.what());
        }
    };
    Work<nlohmann::json> parsing = parse_json_in_slices(json, "inputs", take_input, replay_keys);
    const nlohmann::json document = co_await parsing;
    const JsonPlace top(document);
    if (!document.contains("format")) {
        throw BadInput("it is not a replay of ochimono's, since it has no \"format\"");
    }
    top.at("format").version(replay_format);
    replay.mode = &read_mode(top.at("mode"));
    if (const auto rules = top.find("rules")) {
        replay.rules = rules->version(replay.mode->newest_rules());
    }
    if (top.at("inputs").list_size() == 0 && !input_fault.empty()) {
        throw BadInput(input_fault);
    }
    if (const auto second = std::ranges::find(replay.inputs, 1, &Input::seat);
        second != replay.inputs.end() && replay.mode->seats == 1) {
        throw BadInput(
            fmt::format("inputs[{}]: {} has one player", second - replay.inputs.begin(), replay.mode->id));
    }
    if (const auto told = std::ranges::find_if(
            replay.inputs, [](const Input& input) { return input.action >= Action::recorded; });
        told != replay.inputs.end() && replay.mode->source.empty()) {
        throw BadInput(
            fmt::format("inputs[{}]: only an imported game has this action", told - replay.inputs.begin()));
    }
    replay.seed =
        static_cast<std::uint32_t>(top.at("seed").number(0, std::numeric_limits<std::uint32_t>::max()));
    replay.end = read_end(document);
    if (const auto setup = top.find("setup")) {
        replay.setup = read_setup(*setup, *replay.mode);
    }
    if (replay.mode->puzzles != Puzzles::none && replay.setup.drops.balls.empty()) {
        throw BadInput(fmt::format("setup: a {} needs \"balls\"", replay.mode->id));
    }
    if (const auto result = top.find("result")) {
        replay.result = result->object().dump();
    }
    if (const auto outcome = top.find("outcome")) {
        replay.outcome = read_outcome(*outcome);
    }
    if (const auto date = top.find("date")) {
        replay.date = date->text();
    }
    if (const auto assisted = top.find("assisted")) {
        replay.assisted = assisted->flag();
    }
    if (const auto chosen = top.find("chosen_seed")) {
        replay.chosen_seed = chosen->flag();
    }
    if (const auto touch = top.find("touch")) {
        replay.touch = touch_named(touch->text());
        if (replay.touch == TouchPlay::none) {
            touch->refuse(R"(must be "buttons" or "gestures")");
        }
    }
    co_return std::move(replay);
}

TouchPlay touch_named(std::string_view word) {
    for (const TouchPlay touch : {TouchPlay::buttons, TouchPlay::gestures}) {
        if (lower_case(word) == word_of(touch)) {
            return touch;
        }
    }
    return TouchPlay::none;
}

std::vector<Figure> fair_figures(std::vector<Figure> figures, TouchPlay touch) {
    std::erase_if(figures, [&](Figure figure) {
        return touch == TouchPlay::gestures &&
               (figure == Figure::finesse || figure == Figure::finesse_faults ||
                figure == Figure::keys_a_piece);
    });
    return figures;
}

std::string to_json(const Input& input) {
    constexpr std::array signs{"", "+", "-"};
    std::string text = fmt::format("[{}, \"{}{}", input.tick, signs[static_cast<std::size_t>(input.edge)],
                                   word_of(input.action));
    const Numbers numbers = numbers_of(input.action);
    for (const auto [number, most] : {std::array<int, 2>{input.column, numbers.columns},
                                      {input.row, numbers.rows},
                                      {input.amount, numbers.amount}}) {
        text += most > 0 ? ' ' + std::to_string(number) : "";
    }
    return text + (input.seat == 1 ? "\", 2]" : "\"]");
}

std::string to_json(const Replay& replay) {
    return to_json_in_slices(replay).finish();
}

// One key to a line, so that a person can read and edit it.
Work<std::string> to_json_in_slices(const Replay& replay) {
    std::string text = fmt::format("{{\n  \"format\": {},\n", replay_format);
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("  \"{}\": {},\n", key, value);
    };
    add("mode", in_quotes(replay.mode->id));
    add("rules", replay.rules);
    add("seed", replay.seed);
    if (!replay.date.empty()) {
        add("date", nlohmann::json(replay.date).dump());
    }
    if (replay.assisted) {
        add("assisted", true);
    }
    if (replay.chosen_seed) {
        add("chosen_seed", true);
    }
    if (replay.touch != TouchPlay::none) {
        add("touch", in_quotes(word_of(replay.touch)));
    }
    add("setup", write_setup(replay.setup, *replay.mode).dump());
    if (replay.outcome) {
        add("outcome", to_json(*replay.outcome));
    }
    add("end", replay.end);
    if (!replay.result.empty()) {
        add("result", replay.result);
    }
    text += "  \"inputs\": [";
    for (std::size_t index = 0; index < replay.inputs.size(); ++index) {
        text += index == 0 ? "" : ",";
        text += index % 6 == 0 ? "\n    " : " ";
        text += to_json(replay.inputs[index]);
        if (index % 4096 == 4095) {
            co_await EndOfSlice{};
        }
    }
    text += "\n  ]\n}\n";
    co_return std::move(text);
}

} // namespace ochimono::game
