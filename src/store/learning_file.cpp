#include "ochimono/game/json_reader.hpp"
#include "ochimono/store/learning.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::store {
namespace {

using game::JsonPlace;
using OrderedJson = nlohmann::ordered_json;

constexpr int learning_version = 2;
constexpr std::size_t largest_learning_file = std::size_t{8} << 20;
constexpr int largest_count = 1'000'000'000;
constexpr int board_width = 10;
constexpr int board_rows = 20;

void for_each_item(const JsonPlace& list, std::size_t most,
                   const std::function<void(const JsonPlace&)>& take) {
    if (list.list_size() > most) {
        list.refuse(fmt::format("may have {} items at most", most));
    }
    for (std::size_t index = 0; index < list.list_size(); ++index) {
        take(list.at(index));
    }
}

std::vector<tetris::Kind> pieces_at(const JsonPlace& place, std::size_t least, std::size_t most) {
    std::vector<tetris::Kind> pieces;
    for (const char letter : place.text()) {
        const auto kind = tetris::kind_from_letter(letter);
        if (!kind) {
            place.refuse("may hold only the letters IOTSZJL");
        }
        pieces.push_back(*kind);
    }
    if (pieces.size() < least || pieces.size() > most) {
        place.refuse("has the wrong number of pieces");
    }
    return pieces;
}

Learning::Puzzle puzzle_at(const JsonPlace& place) {
    Learning::Puzzle puzzle{.id = place.at("id").text(),
                            .setup = {.queue = pieces_at(place.at("queue"), 1, 7)},
                            .fault = place.at("fault").text(),
                            .number = place.at("number").small_number(0, largest_count),
                            .due = place.at("due").small_number(0, largest_count),
                            .passes_owed = place.at("passes_owed").small_number(1, 2)};
    for (const tetris::Kind kind : pieces_at(place.at("hold"), 0, 1)) {
        puzzle.setup.hold = kind;
    }
    for_each_item(place.at("board"), board_rows, [&](const JsonPlace& row) {
        if (row.text().size() != board_width || !std::ranges::all_of(row.text(), [](char mark) {
                return tetris::cell_from_letter(mark).has_value();
            })) {
            row.refuse("must be ten of the marks .IOTSZJLX");
        }
        puzzle.setup.board.push_back(row.text());
    });
    for_each_item(place.at("answers"), 1000, [&](const JsonPlace& item) {
        auto& answer =
            puzzle.answers.emplace_back(Learning::Puzzle::Answer{pieces_at(item.at("type"), 1, 1).front()});
        const JsonPlace cells = item.at("cells");
        if (cells.list_size() != 2 * answer.cells.size()) {
            cells.refuse("must be the x and y of four cells");
        }
        for (std::size_t cell = 0; cell < answer.cells.size(); ++cell) {
            answer.cells[cell] = {cells.at(2 * cell).small_number(0, board_width - 1),
                                  cells.at(2 * cell + 1).small_number(0, 2 * board_rows - 1)};
        }
    });
    if (const auto drill = place.find("drill")) {
        puzzle.drill = lower_case(drill->at("kind").text());
        puzzle.pieces = drill->at("pieces").small_number(1, static_cast<int>(puzzle.setup.queue.size()));
        puzzle.goal = drill->at("goal").small_number(0, board_rows);
        puzzle.incoming = drill->at("incoming").small_number(0, largest_count);
        if (!drill->at("hold").flag()) {
            puzzle.setup.custom = tetris::Variation{.hold = false};
        }
    } else if (puzzle.answers.empty()) {
        place.refuse("needs an answer");
    }
    return puzzle;
}

Learning parse_learning(std::string_view text) {
    const auto document = game::parse_json(text);
    const JsonPlace top(document);
    top.at("format").version(learning_version);
    Learning learning;
    for_each_item(top.at("lessons"), 1000,
                  [&](const JsonPlace& id) { learning.lessons.insert(lower_case(id.text())); });
    const JsonPlace openers = top.at("openers");
    for (const auto& item : openers.object().items()) {
        const JsonPlace tries = openers.at(item.key());
        const int made = tries.at("tries").small_number(0, largest_count);
        learning.openers[item.key()] = {made, tries.at("passed").small_number(0, made)};
        if (const auto best = tries.find("best")) {
            learning.openers[item.key()].best = best->small_number(0, largest_count);
        }
    }
    if (const auto ratings = top.find("ratings")) {
        for (const auto& item : ratings->object().items()) {
            const JsonPlace rating = ratings->at(item.key());
            learning.ratings[item.key()] = {
                rating.at("answers").small_number(0, largest_count),
                rating.at("points").small_number(Learning::Rating::lowest, Learning::Rating::highest)};
        }
    }
    for_each_item(top.at("games"), Learning::most_games, [&](const JsonPlace& place) {
        auto& game = learning.games.emplace_back(Learning::StudiedGame{place.at("name").text()});
        if (const auto date = place.find("date")) {
            game.date = date->text();
        }
        const JsonPlace faults = place.at("faults");
        for (const auto& item : faults.object().items()) {
            game.faults[item.key()] = faults.at(item.key()).small_number(0, largest_count);
        }
    });
    for_each_item(top.at("puzzles"), 1000,
                  [&](const JsonPlace& place) { learning.puzzles.push_back(puzzle_at(place)); });
    if (const auto solved = top.find("solved")) {
        for_each_item(*solved, largest_count,
                      [&](const JsonPlace& id) { learning.solved.insert(id.text()); });
    }
    return learning;
}

OrderedJson json_of(const Learning::Puzzle& puzzle) {
    auto answers = OrderedJson::array();
    for (const auto& [kind, cells] : puzzle.answers) {
        std::vector<int> numbers;
        for (const Point cell : cells) {
            numbers.insert(numbers.end(), {cell.x, cell.y});
        }
        answers.push_back({{"type", std::string(1, letter_of(kind))}, {"cells", numbers}});
    }
    OrderedJson item{{"id", puzzle.id},
                     {"board", puzzle.setup.board},
                     {"queue", tetris::letters_of(puzzle.setup.queue)},
                     {"hold", puzzle.setup.hold ? std::string(1, letter_of(*puzzle.setup.hold)) : ""},
                     {"answers", answers},
                     {"fault", puzzle.fault},
                     {"number", puzzle.number},
                     {"due", puzzle.due},
                     {"passes_owed", puzzle.passes_owed}};
    if (!puzzle.drill.empty()) {
        item["drill"] = {{"kind", puzzle.drill},
                         {"pieces", puzzle.pieces},
                         {"goal", puzzle.goal},
                         {"incoming", puzzle.incoming},
                         {"hold", puzzle.setup.variation().hold}};
    }
    return item;
}

std::string write_learning(const Learning& learning, std::string_view /*old_text*/) {
    OrderedJson all{{"format", learning_version},       {"lessons", learning.lessons},
                    {"openers", OrderedJson::object()}, {"games", OrderedJson::array()},
                    {"puzzles", OrderedJson::array()},  {"solved", learning.solved},
                    {"ratings", OrderedJson::object()}};
    for (const auto& [id, tries] : learning.openers) {
        all["openers"][id] = {{"tries", tries.made}, {"passed", tries.passed}, {"best", tries.best}};
    }
    for (const auto& [kind, rating] : learning.ratings) {
        all["ratings"][kind] = {{"answers", rating.answers}, {"points", rating.points}};
    }
    for (const Learning::StudiedGame& game : learning.games) {
        all["games"].push_back({{"name", game.name}, {"date", game.date}, {"faults", game.faults}});
    }
    for (const Learning::Puzzle& puzzle : learning.puzzles) {
        all["puzzles"].push_back(json_of(puzzle));
    }
    return all.dump() + "\n";
}

} // namespace

FileFormat<Learning> learning_format() {
    return {"learning.json", parse_learning, write_learning, &Learning::join, largest_learning_file};
}

} // namespace ochimono::store
