#pragma once

#include <string>

namespace ochimono::app {

/// Prints the pages of the fumen in `text` as JSON. "-" stands for standard input.
int decode_fumen(const std::string& text);

/// Prints the game of one seat, counted from 1, in a replay file as a fumen string.
int encode_fumen(const std::string& path, int seat);

} // namespace ochimono::app
