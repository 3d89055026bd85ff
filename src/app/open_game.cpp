#include "ochimono/app/open_game.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/store/replay_file.hpp"

#include <fmt/format.h>

namespace ochimono::app {

imports::Game open_game(const std::string& path) {
    imports::Game opened = store::load_game(path);
    for (const std::string& cause : opened.left_out) {
        fmt::print(stderr, "ochimono: {}: left out {}\n", for_terminal(path), for_terminal(cause));
    }
    return opened;
}

} // namespace ochimono::app
