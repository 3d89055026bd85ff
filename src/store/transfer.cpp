#include "ochimono/store/transfer.hpp"

#include "game_merger.hpp"
#include "numbered_name.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/store/imported_games.hpp"
#include "zip_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ochimono::store {
namespace {

constexpr std::size_t largest_zip = std::size_t{512} << 20;
constexpr std::uint64_t largest_unpacked = std::uint64_t{2} << 30;
constexpr std::size_t most_entries = 200'000;
constexpr std::size_t largest_skin = std::size_t{1} << 20;
constexpr std::string_view backup_mark = ".before-import";

/// What a file is to the data folder. With neither a document nor a folder of games, it is only copied.
struct PlayersFile {
    std::string place; ///< Its path in the data folder.
    std::size_t largest;
    const AnyDocument* document = nullptr;
    const GameFolder* games = nullptr;
    bool is_config = false;

    /// It goes with its game, so a report does not name it.
    [[nodiscard]] bool is_original() const { return place.starts_with(originals_folder); }

    [[nodiscard]] std::string game_name() const {
        const std::size_t start = place.find('/') + 1;
        return place.substr(start, place.rfind('.') - start);
    }
};

std::string_view last_part(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string folder_name_of(std::string_view path) {
    const std::size_t end = path.find_last_of("/\\");
    return end == std::string_view::npos ? "" : lower_case(last_part(path.substr(0, end)));
}

// The game makes these again, or an archiver or a file manager added them. The secret of a seat in a room
// must not travel.
bool is_scratch(const std::string& path) {
    const std::string name = lower_case(last_part(path));
    return (folder_name_of(path) == "seats" && name.ends_with(".txt")) || name.empty() ||
           name.starts_with('.') || name == "desktop.ini" || name == "thumbs.db" || name == "raced.json" ||
           name.starts_with("records.db") || name.ends_with(".lock") || name.ends_with(".part") ||
           name.ends_with(".zip");
}

// Whether every system would make an ordinary file of this name.
bool is_portable(const std::string& name) {
    constexpr std::size_t longest = 200;
    const std::string stem = lower_case(name.substr(0, name.find_first_of(". ")));
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         stem[3] >= '0' && stem[3] <= '9';
    return name.size() <= longest && for_terminal(name) == name &&
           name.find_first_of(R"(<>:"|?*)") == std::string::npos && !name.ends_with('.') &&
           !name.ends_with(' ') && !is_port && stem != "con" && stem != "nul" && stem != "prn" &&
           stem != "aux";
}

// Only the last two parts of the path count, so it may lie in any folder of a zip and can never lead out of
// the data folder. Throws `BadInput` for a file that is none of the player's.
PlayersFile identify(const Documents& documents, const std::string& path) {
    const std::string name(last_part(path));
    const std::string folder = folder_name_of(path);
    const std::string lower = lower_case(name);
    if (!is_portable(name)) {
        throw BadInput("some systems cannot have a file of this name");
    }
    const bool is_set_aside = lower.find(".damaged") != std::string::npos || lower.ends_with(backup_mark);
    for (const GameFolder& games : game_folders) {
        if (folder == games.name && (is_set_aside || lower.ends_with(games.extension))) {
            return {fmt::format("{}/{}", folder, name), games.largest, nullptr,
                    lower.ends_with(games.extension) ? &games : nullptr};
        }
    }
    if (folder == originals_folder &&
        (lower.ends_with(".ttr") || lower.ends_with(".ttrm") || lower.ends_with(".txt"))) {
        return {folder + "/" + name, imports::largest_file};
    }
    if (folder == "exported" && lower.ends_with(".json")) {
        return {folder + "/" + name, game::largest_replay};
    }
    for (const AnyDocument* document : documents.all) {
        const AnyDocument::File& file = document->file();
        if (lower == file.name || (is_set_aside && lower.starts_with(file.name))) {
            return {lower, file.largest, is_set_aside ? nullptr : document, nullptr, file.is_config};
        }
    }
    if (with_number(lower, 1) == "skin.png" || (is_set_aside && lower.starts_with("skin.png"))) {
        return {lower, largest_skin};
    }
    throw BadInput("it is not one of ochimono's files");
}

const std::string& home_of(const Documents& documents, const PlayersFile& file) {
    return file.is_config ? documents.folders.config : documents.folders.data;
}

/// A file that fails is noted, and stops no other.
Work<> try_file(TransferReport& report, const std::string& name, Work<> work) {
    try {
        co_await work;
    } catch (const std::runtime_error& error) {
        report.left_out.push_back(for_terminal(fmt::format("{}: {}", name.substr(0, 250), error.what())));
    }
    co_return {};
}

// Writes a file under a name that no other has, and gives that name. Nothing if it is there already.
std::optional<std::string> keep_copy(const std::string& home, const std::string& place, std::size_t largest,
                                     const std::string& content) {
    const auto is_at = [&](const std::string& name) {
        return read_if_there(home + "/" + name, largest) == content;
    };
    int number = 1;
    for (; os::exists(home + "/" + with_number(place, number)); ++number) {
        if (is_at(with_number(place, number))) {
            return std::nullopt;
        }
    }
    if (is_at(place)) {
        return std::nullopt;
    }
    std::string name = os::exists(home + "/" + place) ? with_number(place, number) : place;
    os::make_folder(os::folder_of(home + "/" + name));
    os::write_file(home + "/" + name, content);
    return name;
}

// What a merge of two readable texts does not take from `theirs`, each with its place and cause.
std::vector<std::string> parts_left_out(const AnyDocument::File& file, const std::string& ours,
                                        const std::string& theirs, const ButtonNamer& namer) {
    if (file.name == settings_format(namer).name) {
        return parse_settings(theirs, namer).complaints;
    }
    if (const FileFormat<Journey> journey = journey_format(); file.name == journey.name) {
        const auto here = journey.parse(ours).unfinished;
        const auto there = journey.parse(theirs).unfinished;
        if (here && there && *here != *there) {
            return {"its unfinished stage stays in the zip, since another is waiting here"};
        }
    }
    return {};
}

// Settings that are overridden stay beside the new ones.
void merge_document(const std::string& home, const AnyDocument& document, const std::string& theirs,
                    const ButtonNamer& namer, TransferReport& report) {
    const AnyDocument::File& file = document.file();
    const auto lock = os::LockedFile::for_replacing(file.path);
    const auto ours = read_if_there(file.path, file.largest);
    const std::string merged = document.merged(ours, theirs);
    if (ours && *ours != theirs) {
        for (const std::string& part : parts_left_out(file, *ours, theirs, namer)) {
            report.left_out.push_back(for_terminal(fmt::format("{}: {}", file.name, part)));
        }
    }
    if (merged == ours) {
        return;
    }
    if (ours && file.is_config) {
        keep_copy(home, file.name + std::string(backup_mark), file.largest, *ours);
    }
    os::write_file(file.path, merged);
    report.files.push_back(file.name);
}

/// An online match may come as a replay and as a journal for each stay, and is one game.
class CountedMatches {
  public:
    /// False if another file of the same match has been counted.
    bool add(const PlayersFile& file) {
        const std::string name = file.game_name();
        return !name.starts_with("online-") || names_.insert(record_name(name)).second;
    }

  private:
    std::set<std::string> names_;
};

Work<> import_file(const Documents& documents, const ZipReader& zip, const ZipReader::Entry& entry,
                   const ButtonNamer& namer, GameMerger& games, CountedMatches& counted,
                   TransferReport& report) {
    const PlayersFile file = identify(documents, entry.name);
    if (entry.size > file.largest) {
        throw BadInput(fmt::format("the file is larger than the limit of {} MiB", file.largest >> 20));
    }
    const std::string& home = home_of(documents, file);
    const std::string content = zip.read(entry);
    if (file.games != nullptr) {
        const std::string stem = file.game_name();
        const GameMerger::Result result = co_await games.add(*file.games, stem, content);
        if (result != GameMerger::Result::known && counted.add(file)) {
            ++(result == GameMerger::Result::added ? report.games : report.games_played_further);
        }
    } else if (file.document != nullptr) {
        merge_document(home, *file.document, content, namer, report);
    } else if (const auto name = keep_copy(home, file.place, file.largest, content);
               name && !file.is_original()) {
        report.files.push_back(*name);
    }
    co_return {};
}

bool is_players_file(const Documents& documents, const std::string& path) {
    try {
        identify(documents, path);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

std::vector<ZipReader::Entry> entries_to_import(const Documents& documents, const ZipReader& zip) {
    std::vector<ZipReader::Entry> entries = zip.entries();
    std::uint64_t unpacked = 0;
    for (const ZipReader::Entry& entry : entries) {
        unpacked += std::min(entry.size, largest_unpacked + 1);
    }
    if (entries.size() > most_entries || unpacked > largest_unpacked) {
        throw BadInput(fmt::format("it holds more than the limit of {} files or {} MiB", most_entries,
                                   largest_unpacked >> 20));
    }
    std::erase_if(entries, [](const ZipReader::Entry& entry) { return is_scratch(entry.name); });
    if (std::ranges::none_of(entries,
                             [&](const auto& entry) { return is_players_file(documents, entry.name); })) {
        throw BadInput("it is not a zip of ochimono's data");
    }
    return entries;
}

Work<TransferReport> import_zip(const Documents* documents, std::string zip_path, ButtonNamer namer) {
    std::string bytes = os::read_file(zip_path, largest_zip);
    const std::string zip_name(last_part(zip_path));
    co_await EndOfSlice{};
    const auto zip = naming_file(zip_name, [&] { return std::make_unique<ZipReader>(std::move(bytes)); });
    co_await EndOfSlice{};
    auto entries = naming_file(zip_name, [&] { return entries_to_import(*documents, *zip); });
    co_await EndOfSlice{};
    std::ranges::sort(entries, {}, &ZipReader::Entry::name);
    GameMerger games = co_await GameMerger::of(documents->folders.data);
    CountedMatches counted;
    TransferReport report;
    for (std::size_t done = 0; const ZipReader::Entry& entry : entries) {
        co_await EndOfSlice{done++, entries.size()};
        co_await try_file(report, entry.name,
                          import_file(*documents, *zip, entry, namer, games, counted, report));
    }
    co_return report;
}

Work<std::vector<std::string>> places_to_export(const os::Folders& folders) {
    std::vector<std::string> places = co_await os::files_under(folders.data);
    if (folders.config != folders.data) {
        const std::vector<std::string> settings = co_await os::files_under(folders.config);
        std::ranges::copy(settings, std::back_inserter(places));
    }
    co_await EndOfSlice{};
    std::erase_if(places, is_scratch);
    co_return std::move(places);
}

Work<> export_file(const Documents& documents, const std::string& place, ZipWriter& zip,
                   CountedMatches& counted, TransferReport& report) {
    const PlayersFile file = identify(documents, place);
    if (lower_case(file.place) != lower_case(place)) {
        throw BadInput("it is not one of ochimono's files");
    }
    if (auto content = read_if_there(home_of(documents, file) + "/" + place, file.largest)) {
        zip.add({place, std::move(*content)});
        if (file.games != nullptr) {
            report.games += counted.add(file) ? 1 : 0;
        } else if (!file.is_original()) {
            report.files.push_back(place);
        }
    }
    co_return {};
}

Work<TransferReport> export_zip(const Documents* documents, std::string zip_path) {
    TransferReport report;
    ZipWriter zip;
    CountedMatches counted;
    // A game that ends meanwhile moves to another folder, so the listing is made a second time.
    std::set<std::string> seen;
    for (int listing = 0; listing < 2; ++listing) {
        const std::vector<std::string> places = co_await places_to_export(documents->folders);
        for (const std::string& place : places) {
            co_await EndOfSlice{std::min(seen.size(), places.size()), places.size()};
            if (seen.insert(place).second) {
                co_await try_file(report, place, export_file(*documents, place, zip, counted, report));
            }
        }
    }
    if (zip.empty()) {
        throw BadInput("there is nothing to export yet");
    }
    const std::string bytes = co_await zip.close();
    co_await EndOfSlice{};
    os::make_folder(os::folder_of(zip_path));
    os::write_file(zip_path, bytes);
    co_return report;
}

os::Answer<TransferReport> after_saves(PlayerFiles& files, Work<TransferReport> job) {
    files.save();
    return files.documents().executor->start(std::move(job), &files.documents());
}

} // namespace

os::Answer<TransferReport> export_data(PlayerFiles& files, const std::string& zip_path) {
    return after_saves(files, export_zip(&files.documents(), zip_path));
}

os::Answer<TransferReport> import_data(PlayerFiles& files, const std::string& zip_path,
                                       const ButtonNamer& namer) {
    return after_saves(files, import_zip(&files.documents(), zip_path, namer));
}

} // namespace ochimono::store
