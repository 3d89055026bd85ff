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

Work<imports::Game> parse_game(std::string text) {
    try {
        game::Replay replay = co_await game::parse_replay_in_slices(text);
        co_return own_game(std::move(replay));
    } catch (const BadInput&) {
        if (is_own_replay(text)) {
            throw;
        }
    }
    co_return co_await imports::read_game(std::move(text));
}

} // namespace

bool is_own_replay(std::string_view text) {
    static constexpr std::array<std::string_view, 1> only_key{"format"};
    // Looking for the word first spares a large file of another game's a second parse.
    return lower_case(text).find("\"format\"") != std::string::npos &&
           game::parse_json(text, {}, {}, only_key).contains("format");
}

Work<imports::Game> load_game(std::string path) {
    Work<imports::Game> parsing = parse_game(os::read_file(path, game::largest_replay));
    try {
        co_return co_await parsing;
    } catch (const BadInput&) {
        rethrow_naming_file(path);
    }
}

Work<game::Replay> load_replay_in_slices(std::string path) {
    imports::Game loaded = co_await load_game(std::move(path));
    co_return std::move(loaded.replay);
}

game::Replay load_replay(const std::string& path) {
    return load_game(path).finish().replay;
}

} // namespace ochimono::store
