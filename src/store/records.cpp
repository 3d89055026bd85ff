#include "ochimono/store/records.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/replay_file.hpp"
#include "online_record.hpp"
#include "record_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace ochimono::store {
namespace {

constexpr auto folder_timeout = std::chrono::seconds(10);
constexpr std::size_t replays_a_batch = 200;

/// Carries a call out to `run_in_slices`. It is no `std::exception`, so nothing on the way takes it for a
/// fault.
struct RebuildNeeded {};

bool holds_game(const std::string& path, const game::Replay& replay) {
    try {
        const game::Replay kept = load_replay(path);
        return kept.seed == replay.seed && kept.end == replay.end && kept.inputs == replay.inputs;
    } catch (const BadInput&) {
        return false;
    }
}

} // namespace

Records::Records(const std::string& folder, NoticeHandler notify)
    : folder_(os::absolute_path(folder)), notify_(std::move(notify)) {}

std::string Records::replay_path(const std::string& name) const {
    return os::path_in(folder_, "replays/" + name + ".json");
}

Saved Records::save(const std::string& name, const game::Replay& replay, const game::Match& match) {
    return save(name, replay, match, game::to_json(replay));
}

Saved Records::save(const std::string& name, const game::Replay& replay, const game::Match& match,
                    const std::string& replay_text) {
    os::make_folder(folder_ + "/replays");
    const std::string path = replay_path(name);
    if (!replay.outcome && os::exists(path) && !holds_game(path, replay)) {
        return save(name + "~", replay, match,
                    replay_text); // One waiting game was finished here, and also elsewhere.
    }
    if (!os::exists(path)) {
        os::write_file(path, replay_text);
    } else if (replay.outcome) {
        os::write_file(path, game::to_json(whole_match(load_replay(path), replay)));
    } else {
        os::sync_name(path);
    }
    Saved saved{replay.outcome ? record_from_replay(name).finish() : record_of(name, replay, match)};
    const Record& record = saved.record;
    use([&](RecordTable& table) {
        // A rebuild may have listed this game already, so it is left out by name.
        saved.best_before = table.best(*record.mode, record.options, name);
        table.add({&record, 1});
    });
    saved.is_best = record.ranking_value &&
                    (!saved.best_before || record.ranking_value > saved.best_before->ranking_value);
    return saved;
}

// The old row goes first. After a crash the next start then lists the replay, whichever of the two it finds.
void Records::replace(const Record& record, const std::string& replay_text) {
    os::make_folder(folder_ + "/replays");
    use([&](RecordTable& table) {
        table.remove(record.name);
        os::write_file(replay_path(record.name), replay_text);
        table.add({&record, 1});
    });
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

Work<std::vector<Record>> Records::latest(const game::Mode* mode, int most) {
    constexpr int page = 100;
    std::vector<Record> found;
    const std::int64_t wanted = std::min<std::int64_t>(most, count(mode));
    for (int skip = 0; skip < wanted; skip += page) {
        std::ranges::move(history(mode, skip, std::min(page, most - skip)), std::back_inserter(found));
        co_await EndOfSlice{};
    }
    co_return std::move(found);
}

std::int64_t Records::count(const game::Mode* mode) {
    std::int64_t found = 0;
    use([&](RecordTable& table) { found = table.count(mode); });
    return found;
}

std::vector<Record> Records::history_from(std::string_view source, std::int64_t skip, std::int64_t most) {
    std::vector<Record> found;
    use([&](RecordTable& table) { found = table.history_from(source, skip, most); });
    return found;
}

std::int64_t Records::count_from(std::string_view source) {
    std::int64_t found = 0;
    use([&](RecordTable& table) { found = table.count_from(source); });
    return found;
}

Work<std::vector<Repeated>> Records::matches() {
    constexpr int games_a_slice = 500;
    std::vector<Repeated> found;
    const std::int64_t games = count(nullptr);
    for (std::int64_t skip = 0; skip < games; skip += games_a_slice) {
        use([&](RecordTable& table) {
            std::ranges::move(table.matches(skip, games_a_slice), std::back_inserter(found));
        });
        co_await EndOfSlice{};
    }
    co_return std::move(found);
}

Work<> Records::check() {
    if (is_unused() || stopping_) {
        co_return {};
    }
    // The database may be older than the replays: after a restore, say, or if some were copied in.
    const std::vector<std::string> replays = co_await replay_names();
    co_await EndOfSlice{};
    open([&](RecordTable& table) {
        if (table.complete() && !std::ranges::includes(table.names(), replays)) {
            table.mark_incomplete();
        }
    });
    co_return co_await complete();
}

Work<> Records::complete() {
    return run_in_slices([this] { history(nullptr, 0, 1); });
}

std::optional<int> Records::rebuilt_percent() const {
    const int percent = rebuilt_percent_;
    return percent < 0 ? std::nullopt : std::optional(percent);
}

Work<std::vector<std::string>> Records::replay_names() const {
    return os::names_in_slices(folder_ + "/replays", ".json");
}

void Records::index_in_memory() {
    in_memory_ = std::make_shared<RecordTable>(":memory:");
    listed_with_gaps_.reset();
}

Work<> Records::run_in_slices(std::function<void()> calls) {
    try {
        interrupt_for_rebuild_ = true;
        calls();
        interrupt_for_rebuild_ = false;
        co_return {};
    } catch (const RebuildNeeded&) {
        interrupt_for_rebuild_ = false;
    } catch (...) {
        interrupt_for_rebuild_ = false;
        throw;
    }
    co_await rebuild();
    calls();
    co_return {};
}

bool Records::is_unused() const {
    return !os::may_exist(folder_ + "/records.db") && !os::may_exist(folder_ + "/replays");
}

// Runs `job` on a database that lists every replay, or not at all while there has never been a game.
void Records::use(const TableJob& job) {
    if (is_unused()) {
        return;
    }
    bool done = false;
    open([&](RecordTable& table) {
        if (stopping_ || table.complete() ||
            (listed_with_gaps_ && table.count(nullptr) >= *listed_with_gaps_)) {
            job(table);
            done = true;
        }
    });
    if (!done) {
        if (interrupt_for_rebuild_) {
            throw RebuildNeeded{};
        }
        rebuild().finish();
        open(job);
    }
}

void Records::open(const TableJob& job) {
    const os::LockedFile lock(folder_, os::LockedFile::Access::exclusive, folder_timeout);
    if (in_memory_) {
        job(*in_memory_);
        return;
    }
    const std::string path = folder_ + "/records.db";
    const auto attempt = [&] {
        RecordTable table(path);
        job(table);
    };
    try {
        attempt();
    } catch (const Damaged&) {
        notify_({Notice::Kind::rebuilt,
                 fmt::format("{} was damaged, and is kept as {}", path, os::set_aside(path))});
        attempt();
    }
}

// Replays are played with the lock released, and listed in batches, so that neither another copy of the game
// nor quitting has to wait for all of them.
Work<> Records::rebuild() {
    const std::vector<std::string> names = co_await replay_names();
    const std::unique_ptr<std::atomic<int>, void (*)(std::atomic<int>*)> progress(
        &rebuilt_percent_, [](std::atomic<int>* ended) { *ended = -1; });
    bool gaps = false;
    for (std::size_t next = 0; next < names.size();) {
        *progress = static_cast<int>(100 * next / names.size());
        std::vector<std::string> unlisted;
        open([&, first = next](RecordTable& table) {
            next = std::min(first + replays_a_batch, names.size());
            unlisted.assign(names.begin() + first, names.begin() + next);
            std::erase_if(unlisted, [&](const std::string& name) { return table.has(name); });
        });
        std::vector<Record> batch;
        for (std::size_t index = 0; index < unlisted.size() && !stopping_; ++index) {
            co_await EndOfSlice{};
            try {
                Record record = co_await record_from_replay(unlisted[index]);
                batch.push_back(std::move(record));
            } catch (const BadInput& error) {
                notify_({Notice::Kind::unreadable, error.what()});
                gaps = true;
            }
        }
        co_await EndOfSlice{};
        open([&](RecordTable& table) { table.add(batch); });
        if (stopping_) {
            co_return {};
        }
    }
    open([&](RecordTable& table) {
        if (gaps) {
            listed_with_gaps_ = table.count(nullptr);
        } else {
            table.mark_complete();
        }
    });
    co_return {};
}

Work<Record> Records::record_from_replay(const std::string& name) const {
    const game::Replay replay = co_await load_replay_in_slices(replay_path(name));
    const game::Match match = co_await game::play_in_slices(&replay);
    if (const auto difference = game::first_difference(replay.result, match, game::UnknownKeys::ignore)) {
        throw BadInput(fmt::format("{}: {}", replay_path(name), *difference));
    }
    co_return record_of(name, replay, match);
}

} // namespace ochimono::store
