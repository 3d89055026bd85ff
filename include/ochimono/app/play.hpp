#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ochimono::app {

struct PlayOptions {
    std::string mode;
    std::optional<std::uint32_t> seed;
    std::string record_path;
};

/// The modes that it takes, for the help.
std::string mode_list();

/// `ochimono play`. Gives the exit status.
int play(const std::string& data_dir, const PlayOptions& options);

} // namespace ochimono::app
