#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ochimono::app {

struct PlayOptions {
    std::string mode;
    std::optional<std::uint32_t> seed;
    std::string record_path;

    // Games for two only. What is not given is as last chosen in the Versus menu.
    std::optional<int> cpu;
    std::optional<std::string> bot;
    bool two_players = false;
    std::optional<int> rounds;
    std::optional<std::string> rules{}; ///< A preset's name.
};

/// The modes that it takes, for the help.
std::string mode_list();

/// `ochimono play`. Gives the exit status.
int play_game(const std::string& data_dir, const PlayOptions& options);

/// `ochimono watch`. Gives the exit status.
int watch(const std::string& data_dir, const std::string& path);

} // namespace ochimono::app
