#include "record_table.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/game/options.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::store {
namespace {

constexpr int schema_version = 3;

// Each query below but `matches` walks one of these indexes, so its cost does not grow with the number of
// games.
constexpr const char* schema = R"(
    BEGIN;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        mode TEXT NOT NULL,
        options TEXT NOT NULL,
        date TEXT NOT NULL,
        seed INTEGER NOT NULL,
        status TEXT NOT NULL,
        assisted INTEGER NOT NULL,
        given_start INTEGER NOT NULL,
        merit INTEGER,
        figures TEXT NOT NULL);
    CREATE INDEX history ON games (date);
    CREATE INDEX mode_history ON games (mode, date);
    CREATE INDEX bests ON games (mode, options, merit DESC, date) WHERE merit IS NOT NULL;
    CREATE INDEX progress ON games (mode, options, date) WHERE merit IS NOT NULL;
    CREATE TABLE state (complete INTEGER NOT NULL);
    INSERT INTO state VALUES (0);
    PRAGMA user_version = 1;
    COMMIT)";

// A match whose outcome is null has yet to be read again from its replay. A game played alone has an empty
// one.
constexpr const char* add_outcomes = R"(
    BEGIN;
    ALTER TABLE games ADD COLUMN outcome TEXT;
    UPDATE games SET outcome = '' WHERE figures NOT LIKE '%"rounds_won"%';
    UPDATE state SET complete = 0;
    PRAGMA user_version = 2;
    COMMIT)";

constexpr const char* add_touch = R"(
    BEGIN;
    ALTER TABLE games ADD COLUMN touch TEXT NOT NULL DEFAULT '';
    PRAGMA user_version = 3;
    COMMIT)";

constexpr const char* columns =
    "name, mode, options, date, seed, status, assisted, given_start, merit, figures, outcome, touch";

constexpr const char* newest_first = "ORDER BY date DESC, id DESC LIMIT ? OFFSET ?";

std::string select(std::string_view rest) {
    return fmt::format("SELECT {} FROM games {}", columns, rest);
}

// Earlier releases ranked a game with no points or no lines too. This passes over those, and over nulls.
std::string select_ranked(std::string_view rest) {
    return select(fmt::format(R"(WHERE merit != 0 AND figures NOT GLOB '*"lines":0[,}}]*' AND {})", rest));
}

std::string where_source_is(std::string_view source) {
    std::string ids;
    for (const game::Mode& mode : game::imported_modes()) {
        ids += mode.source == source ? fmt::format("{}'{}'", ids.empty() ? "" : ", ", mode.id) : "";
    }
    return fmt::format("WHERE mode IN ({}) AND NOT assisted ", ids);
}

std::string figures_text(const Record& record) {
    auto figures = nlohmann::ordered_json::object();
    for (const auto& [figure, value] : record.figures) {
        figures[std::string(game::info(figure).key)] = value;
    }
    return figures.dump();
}

std::vector<Record::Figure> read_figures(const std::string& text, const game::Mode& mode) {
    const nlohmann::json object = game::parse_json(text);
    std::vector<Record::Figure> figures;
    for (const game::Figure figure : mode.kept_figures()) {
        const game::FigureInfo& info = game::info(figure);
        if (const auto value = game::JsonPlace(object).find(std::string(info.key))) {
            constexpr std::int64_t largest = std::int64_t{1} << 62;
            const bool grade = info.unit == game::FigureInfo::Unit::grade;
            figures.push_back({figure, grade ? value->number(0, std::ssize(tetris::Master::grade_names) - 1)
                                             : value->number(-largest, largest)});
        }
    }
    return figures;
}

Status read_status(const std::string& word) {
    for (const Status status : {Status::playing, Status::over, Status::won}) {
        if (word == word_of(status)) {
            return status;
        }
    }
    throw BadInput("unknown status");
}

Record read_row(const Query& row, const game::Mode& mode) {
    try {
        game::list_options(row.text(2));
        Record record{.name = row.text(0),
                      .mode = &mode,
                      .options = row.text(2),
                      .date = row.text(3),
                      .seed = static_cast<std::uint32_t>(row.number(4).value_or(0)),
                      .status = read_status(row.text(5)),
                      .assisted = row.number(6) != 0,
                      .given_start = row.number(7) != 0,
                      .ranking_value = row.number(8),
                      .figures = read_figures(row.text(9), mode),
                      .outcome = row.text(10).empty() ? std::nullopt
                                                      : std::optional(game::parse_outcome(row.text(10))),
                      .touch = game::touch_named(row.text(11))};
        if (record.ranking_value == 0 || record.value(game::Figure::lines) == 0) {
            record.ranking_value.reset();
        }
        return record;
    } catch (const BadInput& error) {
        throw Damaged(error.what());
    }
}

// A later version may have added a mode without changing the schema. Its games stay, unlisted.
const game::Mode* known_mode(const Query& row) {
    for (const auto modes : {game::modes(), game::imported_modes()}) {
        if (const auto mode = std::ranges::find(modes, row.text(1), &game::Mode::id); mode != modes.end()) {
            return &*mode;
        }
    }
    return nullptr;
}

std::vector<Record> read_rows(Query rows) {
    std::vector<Record> records;
    while (rows.next()) {
        if (const game::Mode* mode = known_mode(rows)) {
            records.push_back(read_row(rows, *mode));
        }
    }
    return records;
}

} // namespace

RecordTable::RecordTable(const std::string& path) : database_(path) {
    const std::int64_t version = database_.number("PRAGMA user_version");
    if (version > schema_version) {
        throw NewerRecords(fmt::format("{}: version {} is newer than this ochimono, which knows {}", path,
                                       version, schema_version));
    }
    database_.execute("PRAGMA synchronous = EXTRA");
    if (version < 1) {
        if (database_.number("SELECT count(*) FROM sqlite_master") > 0) {
            throw Damaged("it has no version");
        }
        database_.execute(schema);
    }
    if (version < 2) {
        database_.execute(add_outcomes);
    }
    if (version < 3) {
        database_.execute(add_touch);
    }
}

bool RecordTable::complete() {
    return database_.number("SELECT complete FROM state") != 0;
}

void RecordTable::mark_complete() {
    database_.execute("INSERT OR REPLACE INTO state (rowid, complete) VALUES (1, 1)");
}

void RecordTable::mark_incomplete() {
    database_.execute("UPDATE state SET complete = 0");
}

std::vector<std::string> RecordTable::names() {
    std::vector<std::string> names;
    for (Query rows = database_.query("SELECT name FROM games ORDER BY name"); rows.next();) {
        names.push_back(rows.text(0));
    }
    return names;
}

bool RecordTable::has(const std::string& name) {
    return database_.number("SELECT 1 FROM games WHERE name = ? AND outcome IS NOT NULL", name) != 0;
}

void RecordTable::add(std::span<const Record> records) {
    const std::string insert = fmt::format("INSERT OR REPLACE INTO games (id, {}) VALUES ((SELECT id FROM "
                                           "games WHERE name = ?1), ?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                           columns);
    database_.execute("BEGIN");
    for (const Record& record : records) {
        database_
            .query(insert, record.name, record.mode->id, record.options, record.date, record.seed,
                   word_of(record.status), record.assisted ? 1 : 0, record.given_start ? 1 : 0,
                   record.ranking_value, figures_text(record),
                   record.outcome ? game::to_json(*record.outcome) : "", word_of(record.touch))
            .next();
    }
    database_.execute("COMMIT");
}

void RecordTable::remove(const std::string& name) {
    database_.query("DELETE FROM games WHERE name = ?", name).next();
}

std::optional<Record> RecordTable::best(const game::Mode& mode, const std::string& options,
                                        const std::string& except_name) {
    const auto found = read_rows(database_.query(select_ranked("mode = ? AND options = ? AND name != ? "
                                                               "ORDER BY merit DESC, date, id LIMIT 1"),
                                                 mode.id, options, except_name));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Record> RecordTable::bests(const game::Mode& mode) {
    // Jumps from one set of options to the next, where GROUP BY would read every game.
    const std::string next =
        select_ranked("mode = ? AND options > ? ORDER BY options, merit DESC, date, id LIMIT 1");
    std::vector<Record> bests;
    for (std::string after;; after = bests.back().options) {
        const auto found = read_rows(database_.query(next, mode.id, after));
        if (found.empty()) {
            return bests;
        }
        if (found.front().options <= after) {
            throw Damaged("an index is out of order");
        }
        bests.push_back(found.front());
    }
}

std::vector<Record> RecordTable::progress(const game::Mode& mode, const std::string& options, int most) {
    auto records = read_rows(
        database_.query(select_ranked("mode = ? AND options = ? ORDER BY date DESC, id DESC LIMIT ?"),
                        mode.id, options, most));
    std::ranges::reverse(records);
    return records;
}

std::vector<Record> RecordTable::history(const game::Mode* mode, std::int64_t skip, std::int64_t most) {
    const std::string page = newest_first;
    return read_rows(mode == nullptr
                         ? database_.query(select(page), most, skip)
                         : database_.query(select("WHERE mode = ? " + page), mode->id, most, skip));
}

std::int64_t RecordTable::count(const game::Mode* mode) {
    return mode == nullptr ? database_.number("SELECT count(*) FROM games")
                           : database_.number("SELECT count(*) FROM games WHERE mode = ?", mode->id);
}

std::vector<Record> RecordTable::history_from(std::string_view source, std::int64_t skip, std::int64_t most) {
    return read_rows(database_.query(select(where_source_is(source) + newest_first), most, skip));
}

std::int64_t RecordTable::count_from(std::string_view source) {
    return database_.number("SELECT count(*) FROM games " + where_source_is(source));
}

std::vector<Repeated> RecordTable::matches(std::int64_t skip, std::int64_t most) {
    constexpr int after_columns = static_cast<int>(std::ranges::count(std::string_view(columns), ',')) + 1;
    std::vector<Repeated> found;
    for (Query rows = database_.query(
             fmt::format("SELECT {}, count(*) FROM (SELECT * FROM games ORDER BY id LIMIT ? OFFSET ?) "
                         "WHERE outcome != '' AND NOT assisted GROUP BY mode, options, outcome",
                         columns),
             most, skip);
         rows.next();) {
        if (const game::Mode* mode = known_mode(rows)) {
            found.push_back({read_row(rows, *mode), rows.number(after_columns).value_or(0)});
        }
    }
    return found;
}

} // namespace ochimono::store
