#include "game_merger.hpp"

#include "numbered_name.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/store/imported_games.hpp"
#include "online_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

namespace ochimono::store {
namespace {

constexpr const GameFolder* journals = &game_folders.front();
constexpr const GameFolder* finished_games = &game_folders.back();

struct GameCopy {
    const GameFolder* folder;
    std::string text;
    game::Replay replay;
};

Work<GameCopy> parse_copy(const GameFolder* folder, std::string text) {
    if (folder != journals) {
        game::Replay replay = co_await game::parse_replay_in_slices(text);
        co_return GameCopy{folder, std::move(text), std::move(replay)};
    }
    std::optional<JournalContent> content = co_await parse_journal(text);
    if (!content) {
        throw BadInput("the game was never begun");
    }
    co_return GameCopy{folder, text.substr(0, content->valid_bytes), std::move(content->replay)};
}

// Two machines may differ over whose an imported game is, and it is one game all the same.
game::Replay without_owner(game::Replay replay) {
    if (!replay.mode->source.empty() && !replay.assisted) {
        seat_owner(replay, {});
    }
    return replay;
}

// Whether nothing would be lost if `other` went and `kept` stayed.
bool contains_all_of(const GameCopy& kept, const GameCopy& other) {
    if (other.folder == finished_games) {
        return kept.folder == finished_games && without_owner(kept.replay) == without_owner(other.replay);
    }
    if (kept.folder == other.folder && kept.text.starts_with(other.text)) { // It may have an undo.
        return true;
    }
    const game::Replay& longer = kept.replay;
    const game::Replay& shorter = other.replay;
    return longer.mode == shorter.mode && longer.seed == shorter.seed &&
           std::pair(longer.end, kept.folder) >= std::pair(shorter.end, other.folder) &&
           std::ranges::mismatch(longer.inputs, shorter.inputs).in2 == shorter.inputs.end() &&
           (shorter.date.empty() || shorter.date == longer.date);
}

// Nothing if it cannot be read, and then it is left alone.
Work<std::optional<GameCopy>> read_copy(const GameFolder* folder, std::string path) {
    try {
        co_return co_await parse_copy(folder, os::read_file(path, folder->largest));
    } catch (const std::runtime_error&) {
        co_return std::nullopt;
    }
}

bool is_being_played(const std::string& path) {
    try {
        const os::LockedFile lock(path, os::LockedFile::Access::shared, {});
        return false;
    } catch (const std::system_error&) {
        return true;
    }
}

std::string numbered_game(const std::string& name, int number) {
    const std::string file = with_number(name + ".", number);
    return file.substr(0, file.size() - 1);
}

} // namespace

Work<GameMerger> GameMerger::of(std::string data_folder) {
    GameMerger merger(data_folder);
    for (const GameFolder& folder : game_folders) {
        const std::string path = fmt::format("{}/{}", data_folder, folder.name);
        const std::vector<std::string> names = co_await os::names_in_slices(path, folder.extension);
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (index % 1000 == 0) {
                co_await EndOfSlice{};
            }
            merger.namesakes_[numbered_game(names[index], 1)].push_back({&folder, names[index]});
        }
    }
    co_return std::move(merger);
}

Work<GameMerger::Result> GameMerger::add(const GameFolder& folder, const std::string& name,
                                         const std::string& text) {
    constexpr std::size_t most_namesakes = 100;
    const GameCopy theirs = co_await parse_copy(&folder, text);
    if (const auto joined = join_online_record(record_name(name), theirs.replay)) {
        co_return *joined;
    }
    std::vector<Place>& places = namesakes_[numbered_game(name, 1)];
    if (places.size() > most_namesakes) {
        throw BadInput(fmt::format("more than {} games have its name", most_namesakes));
    }
    bool is_known = false;
    std::vector<std::string> overtaken;
    for (const Place& place : places) {
        const std::string path = path_of(place);
        const std::optional<GameCopy> ours = co_await read_copy(place.folder, path);
        if (ours && contains_all_of(*ours, theirs)) {
            is_known = true;
        } else if (ours && contains_all_of(theirs, *ours) && !is_being_played(path)) {
            overtaken.push_back(path);
        }
    }
    const Result result = is_known ? Result::known : overtaken.empty() ? Result::added : Result::further;
    if (!is_known) {
        const Place place{&folder, free_name(name, overtaken)};
        os::make_folder(os::folder_of(path_of(place)));
        os::write_file(path_of(place), text);
        if (std::erase(overtaken, path_of(place)) == 0) {
            places.push_back(place);
        }
    }
    std::ranges::for_each(overtaken, os::remove_file);
    co_return result;
}

std::optional<GameMerger::Result> GameMerger::join_online_record(const std::string& name,
                                                                 const game::Replay& theirs) const {
    const auto copy =
        theirs.outcome ? read_copy(finished_games, path_of({finished_games, name})).finish() : std::nullopt;
    if (!copy || !copy->replay.outcome || copy->replay.seed != theirs.seed) {
        return std::nullopt;
    }
    const game::Replay& ours = copy->replay;
    const bool is_longer_run = theirs.mode->seats == 1 && theirs.end > ours.end;
    const game::Replay whole = whole_match(ours, theirs);
    if (!is_longer_run && whole.end == ours.end && whole.inputs == ours.inputs &&
        whole.outcome == ours.outcome) {
        return Result::known;
    }
    if (ours.outcome->decided) {
        return std::nullopt;
    }
    // It comes in as one more stay in the match, so that the replay and its row of records.db change
    // together.
    const auto stay = static_cast<std::uint32_t>(std::hash<std::string>()(game::to_json(theirs)));
    Journal journal(path_of({journals, fmt::format("{}{}{:08x}", name, stay_mark, stay)}), theirs);
    if (os::exists(journal.path())) {
        return Result::known;
    }
    journal.add(
        {.inputs = theirs.inputs, .end = theirs.end, .finished = theirs.date, .outcome = theirs.outcome});
    journal.write();
    return Result::further;
}

std::string GameMerger::path_of(const Place& place) const {
    return fmt::format("{}/{}/{}{}", data_folder_, place.folder->name, place.name, place.folder->extension);
}

// A name must be free in every folder, since a waiting game keeps its name when it ends.
std::string GameMerger::free_name(const std::string& wanted, const std::vector<std::string>& going) const {
    std::string name = wanted;
    const auto has_name = [&](const GameFolder& folder) {
        const std::string path = path_of({&folder, name});
        return os::exists(path) && std::ranges::count(going, path) == 0;
    };
    for (int number = 2; std::ranges::any_of(game_folders, has_name); ++number) {
        name = numbered_game(wanted, number);
    }
    return name;
}

} // namespace ochimono::store
