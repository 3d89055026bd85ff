#include "board_arguments.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/tetris/srs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace ochimono::app {

std::vector<tetris::Kind> read_queue(std::string_view letters, std::size_t least) {
    constexpr std::size_t longest_queue = 32;
    std::vector<tetris::Kind> queue;
    for (const char letter : letters) {
        const auto kind = tetris::kind_from_letter(letter);
        if (!kind) {
            throw BadInput(fmt::format("--queue: letter {} of {} is not one of IOTSZJL", queue.size() + 1,
                                       in_quotes(letters)));
        }
        queue.push_back(*kind);
    }
    if (queue.size() < least || queue.size() > longest_queue) {
        throw BadInput(
            fmt::format("--queue: has {} pieces; it must have {} to {}", queue.size(), least, longest_queue));
    }
    return queue;
}

tetris::Rows read_board(const std::string& text, std::size_t most_rows) {
    tetris::Rows rows;
    std::istringstream stream(text);
    for (std::string row; std::getline(stream, row, '/');) {
        row.erase(row.find_last_not_of(" \t\r\n") + 1); // It may have been read from a file.
        rows.push_back(row);
        if (!std::ranges::all_of(row, [](char mark) { return tetris::cell_from_letter(mark).has_value(); })) {
            throw BadInput(fmt::format("--board: row {}, {}, may hold only the marks {}", rows.size(),
                                       in_quotes(row), tetris::cell_letters));
        }
        if (row.size() != tetris::srs::width) {
            throw BadInput(fmt::format("--board: row {} is {} wide, and the field is {}", rows.size(),
                                       row.size(), tetris::srs::width));
        }
    }
    if (rows.size() > most_rows) {
        throw BadInput(fmt::format("--board: has {} rows, and may have {}", rows.size(), most_rows));
    }
    return rows;
}

} // namespace ochimono::app
