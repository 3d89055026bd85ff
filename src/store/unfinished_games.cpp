#include "ochimono/store/unfinished_games.hpp"

#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::store {
namespace {

// `new_game_name` begins a name with "20260314-210500". A file's own date would be that of its last import.
std::string date_in_name(std::string_view name) {
    if (name.size() < 15) {
        return {};
    }
    const auto moment = os::parse_date(fmt::format("{}-{}-{}T{}:{}:{}Z", name.substr(0, 4), name.substr(4, 2),
                                                   name.substr(6, 2), name.substr(9, 2), name.substr(11, 2),
                                                   name.substr(13, 2)));
    return moment ? os::format_date(*moment) : "";
}

Work<game::Replay> replay_of_unfinished(const UnfinishedGame& listed) {
    if (!listed.waiting) {
        co_return co_await load_replay_in_slices(listed.path);
    }
    const std::string text = os::read_file(listed.path, largest_journal);
    std::optional<JournalContent> content = co_await parse_journal(text);
    co_return std::move(content.value().replay);
}

Work<> read_summary(UnfinishedGame& listed) {
    listed.began = date_in_name(listed.name);
    try {
        const game::Replay replay = co_await replay_of_unfinished(listed);
        listed.mode = replay.mode;
        listed.time = replay.end;
        listed.assisted = replay.assisted;
        if (const auto& custom = replay.setup.tetris.custom) {
            listed.custom_name = custom->name;
        }
    } catch (const std::exception& error) {
        listed.problem = error.what();
    }
    co_return {};
}

} // namespace

Work<std::vector<UnfinishedGame>> describe_unfinished(std::string folder, std::vector<LeftGame> waiting,
                                                      std::vector<std::string> given_up) {
    std::vector<UnfinishedGame> all;
    all.reserve(waiting.size() + given_up.size());
    for (const LeftGame& left : waiting) { // The disk may have refused its journal, and yet it can go on.
        all.push_back({.name = left.name,
                       .path = journal_path(folder, left.name),
                       .waiting = true,
                       .mode = left.mode,
                       .time = left.time});
    }
    for (const std::string& name : given_up) {
        all.push_back({.name = name, .path = os::path_in(folder, "unfinished/" + name + ".json")});
    }
    for (UnfinishedGame& listed : all) {
        co_await read_summary(listed);
        co_await EndOfSlice{};
    }
    std::ranges::stable_sort(all.begin() + std::ssize(waiting), all.end(), std::greater{},
                             &UnfinishedGame::began);
    co_return all;
}

Work<game::Session> load_unfinished(UnfinishedGame listed) {
    game::Replay replay = co_await replay_of_unfinished(listed);
    co_return co_await game::session_at(std::move(replay));
}

} // namespace ochimono::store
