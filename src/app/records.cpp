#include "ochimono/app/records.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/options.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/os/folders.hpp"
#include "ochimono/store/archive.hpp"
#include "progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

namespace ochimono::app {
namespace {

using nlohmann::ordered_json;
using store::Record;

struct Listing {
    const store::Records& store;
    std::vector<Record> games{};
    std::set<std::string> bests{};
};

std::string options_text(const Record& record) {
    std::string text;
    for (const auto& [key, value] : game::list_options(record.options)) {
        if (key == "by" && value.empty()) { // Jstris names no player.
            continue;
        }
        text += fmt::format("{}{}{}{}", text.empty() ? "" : ", ", key, value.empty() ? "" : " ", value);
    }
    return text;
}

void print_json(const Listing& listing) {
    const char* separator = "\n";
    fmt::print("[");
    for (const Record& record : listing.games) {
        auto figures = ordered_json::object();
        for (const auto& [figure, value] : record.figures) {
            figures[std::string(game::info(figure).key)] = value;
        }
        ordered_json game{{"date", record.date},
                          {"mode", record.mode->id},
                          {"options", ordered_json::parse(record.options)},
                          {"status", word_of(record.status)},
                          {"best", listing.bests.contains(record.name)},
                          {"assisted", record.assisted},
                          {"given_start", record.given_start},
                          {"seed", record.seed},
                          {"replay", listing.store.replay_path(record.name)},
                          {"figures", figures}};
        if (!record.source().empty()) {
            game["source"] = record.source();
        }
        if (record.touch != game::TouchPlay::none) {
            game["touch"] = word_of(record.touch);
        }
        if (record.outcome) {
            game["outcome"] = ordered_json::parse(to_json(*record.outcome));
            game["outcome"]["result"] = word_of(record.outcome->result());
        }
        fmt::print("{}{}", separator,
                   json_for_terminal(game.dump(-1, ' ', false, ordered_json::error_handler_t::replace)));
        separator = ",\n";
    }
    fmt::print("{}]\n", listing.games.empty() ? "" : "\n");
}

std::string csv_field(const std::string& text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

// The columns are the same whichever games are listed. A path is absolute, so no field starts as a formula
// does.
void print_csv(const Listing& listing) {
    std::set<game::Figure> columns;
    for (const game::Mode& mode : game::modes()) {
        std::ranges::copy(mode.kept_figures(), std::inserter(columns, columns.end()));
    }
    std::string line = "date,mode,options,status,best,assisted,given_start,seed,replay";
    for (const game::Figure figure : columns) {
        line += fmt::format(",{}", game::info(figure).key);
    }
    fmt::print("{}\n", line);
    for (const Record& record : listing.games) {
        line = fmt::format("{},{},{},{},{},{},{},{},{}", record.date, record.mode->id,
                           csv_field(options_text(record)), word_of(record.status),
                           listing.bests.contains(record.name), record.assisted, record.given_start,
                           record.seed, csv_field(listing.store.replay_path(record.name)));
        for (const game::Figure figure : columns) {
            const auto value = record.value(figure);
            line += value ? fmt::format(",{}", *value) : ",";
        }
        fmt::print("{}\n", for_terminal(line, U"\t\r\n"));
    }
}

// Such as ": lost by forfeit against Ann".
std::string outcome_text(const Record& record) {
    if (!record.outcome) {
        return "";
    }
    const game::Outcome& outcome = *record.outcome;
    std::vector<std::string> others;
    for (const game::Outcome::Standing& standing : outcome.standings) {
        if (&standing != &outcome.own_standing() && !standing.name.empty()) {
            others.push_back(for_terminal(standing.name));
        }
    }
    const bool has_place = record.mode->seats == 1 && outcome.decided && !outcome.own_standing().forfeited;
    // An imported match may be between two other people.
    const std::string who = record.source().empty() ? "" : for_terminal(outcome.own_standing().name) + " ";
    return fmt::format(
        ": {}{}{}{}{}", who,
        has_place ? fmt::format("place {} of {}", outcome.own_standing().place, outcome.standings.size())
                  : std::string(word_of(outcome.result())),
        outcome.by_forfeit() ? " by forfeit" : "", others.empty() ? "" : " against ",
        fmt::join(others, ", "));
}

void print_text(const Listing& listing) {
    if (listing.games.empty()) {
        fmt::print("No games yet.\n");
    }
    std::vector<Record> games = listing.games;
    std::ranges::stable_sort(games, {}, [](const Record& record) { return record.source(); });
    std::string_view source;
    for (const Record& record : games) {
        if (std::exchange(source, record.source()) != record.source()) {
            fmt::print("{}From {}:\n", &record == games.data() ? "" : "\n", source);
        }
        std::vector<std::string> figures;
        figures.reserve(record.figures.size());
        for (const auto& [figure, value] : record.figures) {
            if (std::ranges::count(record.mode->results, figure) > 0) {
                figures.push_back(lower_case(game::info(figure).label) + " " + game::to_text(figure, value));
            }
        }
        const std::string options = for_terminal(options_text(record));
        fmt::print("{:16}  {:{}}  {:4}  {:4}  {}{}{}{}{}\n", os::local_date(record.date), record.mode->id,
                   source.empty() ? 8 : 13, word_of(record.status),
                   listing.bests.contains(record.name) ? "best" : "", fmt::join(figures, ", "),
                   options.empty() ? "" : " (" + options + ")", record.assisted ? " (assisted)" : "",
                   record.given_start && source.empty() ? " (given start)" : "", outcome_text(record));
    }
}

void check_records(store::Records& records) {
    Work<> check = records.check();
    for (ProgressLine progress("reading the replays"); !check.run_slice();) {
        progress.show(records.rebuilt_percent().value_or(0));
    }
    check.finish();
}

void tell(const store::Notice& notice) {
    fmt::print(stderr, "ochimono: {}\n", for_terminal(notice.detail));
}

} // namespace

int print_records(const std::string& data_dir, const RecordsRequest& request) {
    const game::Mode* only = request.mode.empty() ? nullptr : &game::mode_named(request.mode);
    store::Records records(os::Folders::locate(data_dir).data, tell);
    // A disk that cannot be written can still be read.
    try {
        check_records(records);
    } catch (const store::NewerRecords&) {
        throw;
    } catch (const std::runtime_error& error) {
        records.index_in_memory();
        check_records(records);
        tell({store::Notice::Kind::not_saved, fmt::format("{}; listing the replays instead", error.what())});
    }
    try {
        store::recover_finished(records, store::left_games(records.folder(), tell).finish());
    } catch (const std::runtime_error& error) {
        tell({store::Notice::Kind::not_saved, error.what()});
    }
    Listing listing{records, records.history(only, 0, std::numeric_limits<std::int64_t>::max())};
    for (const game::Mode& mode : game::modes()) {
        for (const Record& best : records.bests(mode)) {
            listing.bests.insert(best.name);
        }
    }
    if (request.json) {
        print_json(listing);
    } else if (request.csv) {
        print_csv(listing);
    } else {
        print_text(listing);
    }
    return 0;
}

} // namespace ochimono::app
