#include "ochimono/store/imported_games.hpp"

#include "ochimono/core/checksum.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace ochimono::store {
namespace {

std::string own_name_key(std::string_view source, std::string_view part) {
    return fmt::format("{}.{}", lower_case(source), part);
}

// Only who played and where each piece locked count, so every form of one file gives one name, in later
// releases too.
std::string imported_game_name(const game::Replay& replay) {
    Checksum sum;
    sum.add(replay.seed, replay.setup.seats[0].name, replay.setup.seats[1].name);
    std::array<Input, most_seats> places{};
    for (const Input& input : replay.inputs) {
        Input& place = places.at(input.seat);
        if (input.action == Action::place) {
            place = input;
        } else if (input.action == Action::lock) {
            sum.add(input.tick, input.seat, place.column, place.row, place.amount);
        }
    }
    return fmt::format("{}-{}-{:016x}", replay.date.empty() ? "undated" : date_in_name(replay.date),
                       replay.mode->id, sum.value());
}

void keep_original(const Records& records, const ImportedGame& imported, const std::string& text) {
    const char* extension = imported.mode->source != "TETR.IO" ? "txt"
                            : imported.mode->seats > 1         ? "ttrm"
                                                               : "ttr";
    const std::string path =
        fmt::format("{}/{}/{}.{}", records.folder(), originals_folder, imported.name, extension);
    if (!os::exists(path)) {
        os::make_folder(os::folder_of(path));
        os::write_file(path, text);
    }
}

// A copy that is damaged is set aside, since the file in hand can take its place.
Work<bool> has_sound_copy(const std::string& path) {
    if (!os::may_exist(path)) {
        co_return false;
    }
    try {
        co_await load_game(path);
        co_return true;
    } catch (const NewerVersion&) {
        throw;
    } catch (const BadInput&) {
        os::set_aside(path);
        co_return false;
    }
}

Work<> keep_replay(Records& records, const std::string& name, const game::Replay& replay) {
    const game::Match match = co_await game::play_in_slices(&replay);
    const std::string text = co_await game::to_json_in_slices(replay);
    const Record record = record_of(name, replay, match);
    co_await EndOfSlice{};
    const std::function<void()> write = [&] { records.replace(record, text); };
    co_await records.run_in_slices(write);
    co_return {};
}

Work<std::vector<Record>> records_from(Records& records, std::string_view source) {
    std::vector<Record> found;
    const std::function<void()> list = [&] {
        found = records.history_from(source, 0, std::numeric_limits<std::int64_t>::max());
    };
    co_await records.run_in_slices(list);
    co_return found;
}

// A match's record has the names. Of a game for one, only the replay has.
std::vector<std::string> players_in(const Records& records, const Record& record) {
    if (record.outcome) {
        return {record.outcome->standings.front().name, record.outcome->standings.back().name};
    }
    try {
        return {load_replay(records.replay_path(record.name)).setup.seats[0].name};
    } catch (const BadInput&) {
        return {};
    }
}

} // namespace

OwnNames own_names(const Choices& choices) {
    OwnNames names;
    for (const game::Mode& mode : game::imported_modes()) {
        if (choices.number(own_name_key(mode.source, "asked"), 0) != 0) {
            names[mode.source] = choices.text(own_name_key(mode.source, "name"));
        }
    }
    return names;
}

void remember_own_names(Choices& choices, const OwnNames& names) {
    for (const auto& [source, name] : names) {
        choices.set(own_name_key(source, "asked"), 1);
        choices.set(own_name_key(source, "name"), name);
    }
}

bool seat_owner(game::Replay& replay, const OwnNames& names) {
    const auto known = names.find(replay.mode->source);
    const std::string own_name = known == names.end() ? "" : lower_case(known->second);
    const auto seats = std::span(replay.setup.seats).first(replay.mode->seats);
    const auto own = std::ranges::find_if(seats, [&](const game::Seat& seat) {
        return seat.name.empty() ? seats.size() == 1 : lower_case(seat.name) == own_name;
    });
    const game::Setup before = replay.setup;
    for (game::Seat& seat : seats) {
        seat.player = {game::Player::Kind::remote};
    }
    replay.setup.own_seat = 0;
    if (own != seats.end()) {
        own->player = {game::Player::Kind::person};
        replay.setup.own_seat = static_cast<int>(own - seats.begin());
    }
    return replay.setup != before;
}

Work<ImportedGame> import_game(Records* records, std::string text, OwnNames names) {
    if (is_own_replay(text)) {
        throw BadInput("it is a replay of ochimono's own, which is watched and not imported");
    }
    co_await EndOfSlice{};
    imports::Game read = co_await imports::read_game(text);
    game::Replay& replay = read.replay;
    ImportedGame imported{.name = imported_game_name(replay),
                          .mode = replay.mode,
                          .players = {replay.setup.seats[0].name, replay.setup.seats[1].name},
                          .rounds = std::move(read.rounds),
                          .left_out = std::move(read.left_out)};
    co_await EndOfSlice{};
    keep_original(*records, imported, text);
    co_await EndOfSlice{};
    const std::string path = records->replay_path(imported.name);
    const bool is_known = co_await has_sound_copy(path);
    imported.is_new = !is_known;
    if (imported.is_new) {
        seat_owner(replay, names);
        co_await keep_replay(*records, imported.name, replay);
    }
    co_return imported;
}

Work<std::vector<NameCount>> imported_names(Records* records, std::string_view source) {
    const std::vector<Record> listed = co_await records_from(*records, source);
    std::map<std::string, int> games;
    for (const Record& record : listed) {
        for (const std::string& name : players_in(*records, record)) {
            ++games[lower_case(name)];
        }
        co_await EndOfSlice{};
    }
    games.erase("");
    std::vector<NameCount> counts;
    counts.reserve(games.size());
    for (const auto& [name, count] : games) {
        counts.push_back({name, count});
    }
    std::ranges::stable_sort(counts, std::greater(), &NameCount::games);
    co_return counts;
}

Work<std::vector<std::string>> reseat_games(Records* records, OwnNames names) {
    std::vector<std::string> faults;
    co_await records->check();
    for (const auto& known : names) {
        const std::vector<Record> listed = co_await records_from(*records, known.first);
        for (std::size_t done = 0; const Record& record : listed) {
            co_await EndOfSlice{done++, listed.size()};
            try {
                game::Replay replay = co_await load_replay_in_slices(records->replay_path(record.name));
                if (seat_owner(replay, names)) {
                    co_await keep_replay(*records, record.name, replay);
                }
            } catch (const std::runtime_error& error) {
                faults.emplace_back(error.what());
            }
        }
    }
    co_return faults;
}

} // namespace ochimono::store
