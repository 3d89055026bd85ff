#include "ochimono/store/records.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/store/files.hpp"
#include "ochimono/store/folders.hpp"
#include "ochimono/store/locked_file.hpp"
#include "record_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace ochimono::store {
namespace {

namespace fs = std::filesystem;

constexpr auto patience = std::chrono::seconds(10);
constexpr std::ptrdiff_t replays_a_batch = 200;

bool is_there(const std::string& path) {
    std::error_code error;
    return fs::exists(path, error);
}

} // namespace

std::vector<std::string> names_in(const std::string& folder, std::string_view extension) {
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.path().extension() == extension && entry.is_regular_file(error)) {
            names.push_back(entry.path().stem());
        }
    }
    std::ranges::sort(names);
    return names;
}

Records::Records(const std::string& folder, Notify notify)
    : folder_(fs::absolute(folder)), notify_(std::move(notify)) {}

std::string Records::replay_path(const std::string& name) const {
    return fs::path(folder_) / "replays" / (name + ".json");
}

Saved Records::save(const std::string& name, const game::Replay& replay, const game::Match& match) {
    make_folder(folder_ + "/replays");
    if (!is_there(replay_path(name))) {
        write_file(replay_path(name), game::to_json(replay));
    }
    Saved saved{record_of(name, replay, match)};
    const Record& record = saved.record;
    use([&](RecordTable& table) {
        // A rebuild on the way here has listed this game already.
        saved.best_before = table.best(*record.mode, record.options, name);
        table.add({&record, 1});
    });
    saved.is_best = record.merit && (!saved.best_before || record.merit > saved.best_before->merit);
    return saved;
}

std::optional<Record> Records::best(const game::Mode& mode, const std::string& options) {
    std::optional<Record> found;
    use([&](RecordTable& table) { found = table.best(mode, options, ""); });
    return found;
}

std::vector<Record> Records::bests(const game::Mode& mode) {
    std::vector<Record> found;
    use([&](RecordTable& table) { found = table.bests(mode); });
    // Plain options first, and level 9 before level 10.
    std::ranges::stable_sort(found, {}, [](const Record& record) { return record.options.size(); });
    return found;
}

std::vector<Record> Records::progress(const game::Mode& mode, const std::string& options, int most) {
    std::vector<Record> found;
    use([&](RecordTable& table) { found = table.progress(mode, options, most); });
    return found;
}

std::vector<Record> Records::history(const game::Mode* mode, std::int64_t skip, std::int64_t most) {
    std::vector<Record> found;
    use([&](RecordTable& table) { found = table.history(mode, skip, most); });
    return found;
}

std::int64_t Records::count(const game::Mode* mode) {
    std::int64_t found = 0;
    use([&](RecordTable& table) { found = table.count(mode); });
    return found;
}

void Records::check() {
    history(nullptr, 0, 1);
}

// Runs `work` on a database that lists every replay, or not at all while there has never been a game.
void Records::use(const Work& work) {
    if (!may_exist(folder_ + "/records.db") && !may_exist(folder_ + "/replays")) {
        return;
    }
    bool done = false;
    open([&](RecordTable& table) {
        if (table.complete() || (listed_with_gaps_ && table.count(nullptr) >= *listed_with_gaps_)) {
            work(table);
            done = true;
        }
    });
    if (!done) {
        rebuild();
        open(work);
    }
}

void Records::open(const Work& work) {
    const LockedFile lock(folder_, LockedFile::Access::guard, patience);
    const std::string path = folder_ + "/records.db";
    const auto attempt = [&] {
        RecordTable table(path);
        work(table);
    };
    try {
        attempt();
    } catch (const Damaged&) {
        notify_(
            {Notice::Kind::rebuilt, fmt::format("{} was damaged, and is kept as {}", path, set_aside(path))});
        attempt();
    }
}

// Replays are played with the lock lifted, and listed in batches, so that neither another copy of the game
// nor quitting has to wait for all of them.
void Records::rebuild() {
    std::vector<std::string> names = names_in(folder_ + "/replays", ".json");
    open(
        [&](RecordTable& table) { std::erase_if(names, [&](const auto& name) { return table.has(name); }); });
    std::vector<Record> batch;
    bool gaps = false;
    const auto list_batch = [&] {
        open([&](RecordTable& table) { table.add(batch); });
        batch.clear();
    };
    for (const std::string& name : names) {
        if (stopping_) {
            list_batch();
            return;
        }
        try {
            batch.push_back(record_from_replay(name));
        } catch (const BadInput& error) {
            notify_({Notice::Kind::unreadable, error.what()});
            gaps = true;
        }
        if (std::ssize(batch) == replays_a_batch) {
            list_batch();
        }
    }
    list_batch();
    open([&](RecordTable& table) {
        if (gaps) {
            listed_with_gaps_ = table.count(nullptr);
        } else {
            table.mark_complete();
        }
    });
}

Record Records::record_from_replay(const std::string& name) const {
    const game::Replay replay = load_replay(replay_path(name));
    const game::Match match = game::play_out(replay);
    if (const auto difference = game::first_difference(replay.result, match)) {
        throw BadInput(fmt::format("{}: {}", replay_path(name), *difference));
    }
    return record_of(name, replay, match);
}

} // namespace ochimono::store
