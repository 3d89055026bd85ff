#pragma once

#include "ochimono/core/time.hpp"

#include <array>
#include <optional>
#include <string>

namespace ochimono::app {

/// The built-in bot on standard input and output.
int bot(std::string_view version, std::optional<int> nodes);

struct MatchRequest {
    std::array<std::string, 2> players{}; ///< each a level's number or a program
    std::string mode = "versus";
    int games = 10;
    Tick time = 100;
    std::optional<Tick> time_b{}; ///< if the second side's differs
    Tick timeout = 5 * one_second;
    std::uint32_t seed = 1;
    std::string replays{};              ///< a folder to keep them in, or empty
    std::optional<std::string> rules{}; ///< A preset's name.
};

/// Plays two bots with no window and prints the result. Gives 1 if a game was forfeited.
int match(const MatchRequest& request);

} // namespace ochimono::app
