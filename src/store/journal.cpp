#include "ochimono/store/journal.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/os/files.hpp"
#include "online_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <system_error>

namespace ochimono::store {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using Access = os::LockedFile::Access;

constexpr int journal_format = 1;
constexpr std::size_t bytes_a_slice = 16'384;
constexpr auto lock_timeout = 500ms; // Long enough for another copy that is only listing the journals.

std::string first_line(game::Replay start) {
    start.inputs.clear();
    start.end = 0;
    start.result.clear();
    start.date.clear();
    json head = json::parse(game::to_json(start));
    head["journal"] = journal_format;
    return head.dump() + "\n";
}

std::string line_of(const JournalEntry& entry) {
    std::string line = fmt::format(R"({{"end": {}, "keep": {}, "inputs": [)", entry.end, entry.keep);
    for (const Input& input : entry.inputs) {
        line += (line.back() == '[' ? "" : ", ") + game::to_json(input);
    }
    line += entry.assisted ? R"(], "assisted": true)" : "]";
    if (entry.touch != game::TouchPlay::none) {
        line += R"(, "touch": )" + in_quotes(word_of(entry.touch));
    }
    if (!entry.finished.empty()) {
        line += R"(, "finished": )" + json(entry.finished).dump();
    }
    if (entry.outcome) {
        line += R"(, "outcome": )" + game::to_json(*entry.outcome);
    }
    return line + "}\n";
}

json read_first_line(std::string_view line) {
    json head;
    int format = 0;
    try {
        head = game::parse_json(line);
        format = game::JsonPlace(head).at("journal").small_number(1, 1'000'000);
    } catch (const BadInput& error) {
        throw DamagedJournal(error.what());
    }
    if (format > journal_format) {
        throw NewerVersion(
            fmt::format("version {} is newer than this ochimono, which knows {}", format, journal_format));
    }
    head.erase("inputs");
    return head;
}

/// The replay that the lines so far add up to. Its inputs stay text, since a tree of them is slow to free.
struct JournalSoFar {
    json head;
    std::string inputs{};
    std::vector<std::size_t> input_ends{0};

    // False, with the replay as it was, if the line is not a whole entry.
    bool add_entry(std::string_view line) {
        try {
            const json document = game::parse_json(line);
            const game::JsonPlace entry(document);
            const std::int64_t keep = entry.at("keep").number(0, std::ssize(input_ends) - 1);
            const std::size_t added = entry.at("inputs").list_size();
            head["end"] = entry.at("end").number(0, game::longest_game);
            input_ends.resize(keep + 1);
            inputs.resize(input_ends.back());
            for (std::size_t index = 0; index < added; ++index) {
                inputs += (inputs.empty() ? "" : ",") + document["inputs"][index].dump();
                input_ends.push_back(inputs.size());
            }
            head["assisted"] = document.value("assisted", json());
            head["touch"] = document.value("touch", json());
            head["date"] = document.value("finished", json());
            if (document.contains("outcome")) {
                head["outcome"] = document["outcome"];
            }
            return true;
        } catch (const BadInput&) {
            return false;
        }
    }

    [[nodiscard]] std::string text() const {
        return R"({"inputs":[)" + inputs + "]," + head.dump().substr(1);
    }
};

bool is_held_or_gone(const std::system_error& error) {
    return error.code() == std::errc::operation_would_block ||
           error.code() == std::errc::no_such_file_or_directory;
}

// A crash tears only the last line, and a power cut may leave zeros in it. More than that is worth a copy,
// because the next entry will write over it.
void keep_if_damaged(const std::string& path, std::string_view text, std::size_t valid_bytes) {
    const std::string_view rest = text.substr(valid_bytes);
    if (std::ranges::count(rest, '\n') > (rest.find('\0') != std::string_view::npos ? 1 : 0)) {
        os::write_file(fmt::format("{}.damaged-at-{}", path, valid_bytes), text);
    }
}

// The lock is not held between slices, where it would keep another job from opening the game.
Work<std::optional<LeftGame>> inspect_journal(const std::string& folder, const std::string& name,
                                              const NoticeHandler& notify) {
    const std::string path = journal_path(folder, name);
    std::optional<os::LockedFile> lock(std::in_place, path, Access::shared, 0ms);
    try {
        const std::string text = os::read_file(path, largest_journal);
        lock.reset();
        const std::optional<JournalContent> content = co_await parse_journal(text);
        if (content) {
            co_return left_game(name, content->replay);
        }
        // Its writer died before the first entry, unless the file is so new that it is about to be locked.
        lock.emplace(path, Access::shared, 0ms);
        if (os::last_written(path) < os::FileClock::now() - 1min) {
            os::remove_file(path);
        }
    } catch (const DamagedJournal& error) {
        lock.emplace(path, Access::shared, 0ms);
        notify({Notice::Kind::set_aside, fmt::format("{} was damaged, and is kept as {}: {}", path,
                                                     os::set_aside(path), error.what())});
    } catch (const NewerVersion& error) {
        notify({Notice::Kind::newer, path + ": " + error.what()});
    } catch (const BadInput& error) {
        if (os::exists(path)) {
            notify({Notice::Kind::unreadable, path + ": " + error.what()});
        }
    }
    co_return std::nullopt;
}

} // namespace

Work<std::optional<JournalContent>> parse_journal(std::string_view text) {
    const std::size_t first_end = text.find('\n');
    if (first_end == std::string_view::npos) {
        if (text.find('\r') != std::string_view::npos) { // Taken for a torn first line, it would be removed.
            throw DamagedJournal("its lines end in CR alone");
        }
        if (text.empty() || text.starts_with('{')) {
            co_return std::nullopt;
        }
        throw DamagedJournal("it is not a journal");
    }
    JournalSoFar so_far{read_first_line(text.substr(0, first_end))};
    std::size_t valid_bytes = first_end + 1;
    bool begun = false;
    for (std::size_t end = 0; (end = text.find('\n', valid_bytes)) != std::string_view::npos;
         valid_bytes = end + 1) {
        const std::string_view line = text.substr(valid_bytes, end - valid_bytes);
        if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
            continue;
        }
        if (!so_far.add_entry(line)) {
            if (!begun) {
                throw DamagedJournal("its first entry cannot be read");
            }
            break;
        }
        begun = true;
        if (valid_bytes / bytes_a_slice != (end + 1) / bytes_a_slice) {
            co_await EndOfSlice{};
        }
    }
    if (!begun) {
        co_return std::nullopt;
    }
    const std::string whole = so_far.text();
    game::Replay replay = co_await game::parse_replay_in_slices(whole);
    co_return JournalContent{std::move(replay), valid_bytes};
}

Journal::Journal(std::string path, const game::Replay& start) : path_(std::move(path)) {
    text_.append(first_line(start));
}

Work<std::shared_ptr<Journal>> Journal::reopen(std::string path, game::Replay& replay) {
    const std::shared_ptr<Journal> journal(new Journal(path));
    try {
        journal->file_.emplace(path, Access::write, lock_timeout);
    } catch (const std::system_error& error) {
        if (is_held_or_gone(error)) {
            co_return nullptr;
        }
        throw;
    }
    const std::string text = os::exists(path) ? os::read_file(path, largest_journal) : "";
    std::optional<JournalContent> content = co_await parse_journal(text);
    if (!content) {
        co_return nullptr;
    }
    keep_if_damaged(path, text, content->valid_bytes);
    os::sync_name(path);
    const std::string_view valid = std::string_view(text).substr(0, content->valid_bytes);
    for (std::size_t taken = 0; taken < valid.size(); taken += bytes_a_slice) {
        journal->text_.append(valid.substr(taken, bytes_a_slice));
        co_await EndOfSlice{};
    }
    journal->written_ = content->valid_bytes;
    replay = std::move(content->replay);
    co_return journal;
}

void Journal::add(const JournalEntry& entry) {
    const std::scoped_lock lock(mutex_);
    text_.append(line_of(entry));
}

void Journal::write() {
    const std::scoped_lock lock(mutex_);
    if (removed_) {
        return;
    }
    if (!file_ || !file_->is_intact(written_)) {
        take_file();
    }
    if (written_ < text_.size()) {
        file_->write_tail(written_, text_.read(written_));
        written_ = text_.size();
    }
}

// Locks whatever file has the journal's name now, and finds out how much of the text it has.
void Journal::take_file() {
    const std::string text = text_.read();
    file_.reset();
    if (os::may_exist(path_)) {
        os::sync_name(path_);
    } else {
        os::make_folder(os::folder_of(path_));
        os::write_file(path_, text); // All or nothing, so that no fault leaves a journal without its start.
    }
    file_.emplace(path_, Access::write, lock_timeout);
    try {
        const std::string found = os::read_file(path_, largest_journal);
        written_ = std::ranges::mismatch(found, text).in1 - found.begin();
        keep_if_damaged(path_, found, written_);
    } catch (const std::exception&) {
        file_.reset();
        throw;
    }
}

game::Replay Journal::replay() const {
    const std::scoped_lock lock(mutex_);
    return parse_journal(text_.read()).finish().value().replay;
}

void Journal::close() {
    const std::scoped_lock lock(mutex_);
    file_.reset();
}

void Journal::remove() {
    const std::scoped_lock lock(mutex_);
    os::remove_file(path_); // If the file stays, the next start finds it again.
    file_.reset();
    removed_ = true;
}

LeftGame left_game(std::string name, const game::Replay& replay) {
    const auto& custom = replay.setup.tetris.custom;
    return {
        std::move(name), replay.mode,
        replay.end,      !replay.date.empty() || replay.outcome,
        replay.assisted, custom && replay.mode->source.empty() ? std::optional(custom->name) : std::nullopt};
}

std::string online_journal_name(const game::Mode& mode, std::uint64_t match_id) {
    return fmt::format("online-{}-{:016x}{}{:08x}", mode.id, match_id, stay_mark, std::random_device()());
}

std::string record_name(const std::string& journal_name) {
    return journal_name.substr(0, journal_name.rfind(stay_mark));
}

std::string journal_path(const std::string& folder, const std::string& name) {
    return os::path_in(folder, "playing/" + name + ".jsonl");
}

Work<std::vector<LeftGame>> left_games(std::string folder, NoticeHandler notify) {
    std::vector<std::pair<os::FileClock::time_point, std::string>> files;
    for (const std::string& name : os::names_in(folder + "/playing", ".jsonl")) {
        files.emplace_back(os::last_written(journal_path(folder, name)), name);
    }
    std::ranges::sort(files, std::greater{});
    std::vector<LeftGame> games;
    for (const auto& file : files) {
        try {
            std::optional<LeftGame> game = co_await inspect_journal(folder, file.second, notify);
            if (game) {
                games.push_back(std::move(*game));
            }
        } catch (const std::system_error& error) {
            if (!is_held_or_gone(error)) {
                notify({Notice::Kind::unreadable, error.what()});
            }
        }
        co_await EndOfSlice{};
    }
    co_return games;
}

} // namespace ochimono::store
