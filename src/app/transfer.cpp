#include "ochimono/app/transfer.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/platform/keys.hpp"
#include "ochimono/store/importer.hpp"
#include "progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ochimono::app {
namespace {

void print_other_files(const store::TransferReport& report) {
    if (!report.files.empty()) {
        fmt::print("Other files: {}\n", fmt::join(report.files, ", "));
    }
}

bool print_faults(std::string_view prefix, const std::vector<std::string>& faults) {
    for (const std::string& line : faults) {
        fmt::print(stderr, "ochimono: {}{}\n", prefix, for_terminal(line));
    }
    return !faults.empty();
}

void print_rounds_as_json(const store::ImportReport& report, const store::Archive& archive) {
    using nlohmann::ordered_json;
    const char* separator = "\n";
    fmt::print("[");
    for (const store::ImportedGame& imported : report.games) {
        for (const imports::PlayerRound& round : imported.rounds) {
            const ordered_json row{{"file", imported.file},  {"round", round.round},
                                   {"seat", round.seat + 1}, {"name", imported.players.at(round.seat)},
                                   {"pieces", round.pieces}, {"lines", round.lines},
                                   {"attack", round.attack}, {"replay", archive.replay_path(imported.name)}};
            fmt::print("{}{}", separator,
                       json_for_terminal(row.dump(-1, ' ', false, ordered_json::error_handler_t::replace)));
            separator = ",\n";
        }
    }
    fmt::print("{}]\n", report.games.empty() ? "" : "\n");
}

void print_import(const store::ImportReport& report, store::PlayerFiles& files) {
    const store::OwnNames names = store::own_names(files.choices());
    bool needs_name = false;
    for (const store::ImportedGame& imported : report.games) {
        const auto& [first, second] = imported.players;
        const std::string line = fmt::format(
            "{}: {} {}{}{}{}{}: {} {}", imported.file, imported.mode->source, imported.mode->name,
            first.empty() ? "" : ", ", first, second.empty() ? "" : " against ", second,
            imported.is_new ? "added as" : "there already as", files.games().replay_path(imported.name));
        fmt::print("{}\n", for_terminal(line));
        needs_name = needs_name || (!first.empty() && !names.contains(imported.mode->source));
    }
    if (!report.games.empty() || report.zips) {
        fmt::print("New games: {}\n", std::ranges::count(report.games, true, &store::ImportedGame::is_new) +
                                          (report.zips ? report.zips->games : 0));
    }
    if (report.zips) {
        fmt::print("Games played further: {}\n", report.zips->games_played_further);
        print_other_files(*report.zips);
    }
    if (needs_name) {
        fmt::print("Say which name is yours with: ochimono import --me NAME\n");
    }
}

// True if a game could not be changed.
bool take_own_name(store::PlayerFiles& files, const std::string& name) {
    if (for_terminal(name) != name || !is_valid_name(name, longest_imported_name)) {
        throw BadInput(fmt::format("--me: must be one line of {} characters at most", longest_imported_name));
    }
    store::OwnNames names;
    for (const game::Mode& mode : game::imported_modes()) {
        names[mode.source] = name;
    }
    const std::vector<std::string> faults =
        ProgressLine("finding your games")
            .wait_for(*files.documents().executor, files.games().start(store::reseat_games, names));
    const bool failed = print_faults("", faults);
    store::remember_own_names(files.choices(), names);
    files.save();
    return failed;
}

} // namespace

int export_data(const std::string& data_dir, const std::string& zip_path) {
    os::Executor executor;
    store::PlayerFiles files(os::Folders::locate(data_dir), executor, platform::proper_button_name);
    const store::TransferReport report =
        ProgressLine("exporting").wait_for(executor, store::export_data(files, zip_path));
    fmt::print("Games: {}\n", report.games);
    print_other_files(report);
    return print_faults("left out ", report.left_out) ? 1 : 0;
}

int import_files(const std::string& data_dir, const ImportRequest& request) {
    if (request.paths.empty() && !request.own_name) {
        throw BadInput("FILE is required");
    }
    os::Executor executor;
    store::PlayerFiles files(os::Folders::locate(data_dir), executor, platform::proper_button_name);
    bool failed = request.own_name && take_own_name(files, *request.own_name);
    std::vector<store::ImportSource> sources;
    sources.reserve(request.paths.size());
    for (const std::string& path : request.paths) {
        sources.push_back({path});
    }
    store::Importer importer(files, std::move(sources), platform::proper_button_name);
    for (ProgressLine progress("importing"); !importer.update();) {
        progress.wait(executor, importer.percent());
    }
    const store::ImportReport& report = importer.report();
    if (request.json) {
        print_rounds_as_json(report, files.games());
    } else {
        print_import(report, files);
    }
    files.finish();
    if (files.documents().saves.any_failed()) {
        for (const store::Notice& notice : files.take_notices()) {
            failed = print_faults("", {notice.detail});
        }
    }
    const bool left_out = report.zips && print_faults("left out ", report.zips->left_out);
    failed = print_faults("", report.refused) || failed;
    return failed ? 2 : static_cast<int>(left_out);
}

} // namespace ochimono::app
