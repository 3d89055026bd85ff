#include "ochimono/app/open_game.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/share_code.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/replay_file.hpp"

#include <fmt/format.h>

namespace ochimono::app {

imports::Game open_game(const std::string& path) {
    const bool is_code = game::has_share_code(path);
    const std::string text = is_code ? path : os::start_of_file(path, game::longest_pasted_text);
    if (is_code || (!text.starts_with('{') && game::has_share_code(text))) { // A replay may hold any name.
        const game::Shared shared = game::read_share_code(text).finish();
        if (!std::holds_alternative<game::Replay>(shared)) {
            throw BadInput("this code holds a custom game or a drill; open it with Paste, on the title");
        }
        return {std::get<game::Replay>(shared)};
    }
    imports::Game opened = store::load_game(path).finish();
    for (const std::string& cause : opened.left_out) {
        fmt::print(stderr, "ochimono: {}: left out {}\n", for_terminal(path), for_terminal(cause));
    }
    return opened;
}

int share(const std::string& path) {
    fmt::print("{}\n", game::share_link(open_game(path).replay));
    return 0;
}

} // namespace ochimono::app
