#include "ochimono/store/replay_file.hpp"

#include "ochimono/game/json_reader.hpp"
#include "ochimono/store/file_format.hpp"

#include <fmt/format.h>

#include <array>

namespace ochimono::store {
namespace {

imports::Game own_game(game::Replay replay) {
    imports::Game own{std::move(replay)};
    for (int round = 1; const auto& queue : own.replay.setup.seats[0].queues) {
        if (queue.empty()) {
            own.left_out.push_back(fmt::format("round {}: it could not be reproduced", round));
        }
        ++round;
    }
    return own;
}

imports::Game parse_game(const std::string& text) {
    try {
        return own_game(game::parse_replay(text));
    } catch (const BadInput&) {
        if (is_own_replay(text)) {
            throw;
        }
    }
    return imports::read_game(text).finish();
}

} // namespace

bool is_own_replay(std::string_view text) {
    static constexpr std::array<std::string_view, 1> only_key{"format"};
    // Looking for the word first spares a large file of another game's a second parse.
    return lower_case(text).find("\"format\"") != std::string::npos &&
           game::parse_json(text, {}, {}, only_key).contains("format");
}

imports::Game load_game(const std::string& path) {
    const std::string text = os::read_file(path, game::largest_replay);
    return naming_file(path, [&] { return parse_game(text); });
}

game::Replay load_replay(const std::string& path) {
    return load_game(path).replay;
}

} // namespace ochimono::store
