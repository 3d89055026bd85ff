#pragma once

#include "ochimono/tetris/setup.hpp"

/// `--queue` and `--board`, as several commands take them. Both throw `BadInput`.
namespace ochimono::app {

std::vector<tetris::Kind> read_queue(std::string_view letters, std::size_t least = 1);
tetris::Rows read_board(const std::string& text, std::size_t most_rows);

} // namespace ochimono::app
