#include "ochimono/app/play.hpp"

#include "ochimono/app/loop.hpp"
#include "ochimono/store/files.hpp"
#include "ochimono/ui/games.hpp"
#include "ochimono/ui/shell.hpp"

namespace ochimono::app {

std::string mode_list() {
    std::string list;
    for (const game::Mode& mode : game::modes()) {
        list += fmt::format("{}{}", list.empty() ? "" : ", ", mode.id);
    }
    return list;
}

int play(const std::string& data_dir, const PlayOptions& options) {
    ui::GameRequest request = ui::new_game(game::mode_named(options.mode));
    request.replay.seed = options.seed.value_or(request.replay.seed);
    request.same_seed = options.seed.has_value();
    request.record_path = options.record_path;
    if (!request.record_path.empty()) {
        store::require_writable(request.record_path); // now, not after the game
    }
    return run_window(data_dir,
                      [&](ui::Shell& shell) { shell.screens().open(ui::game_screen(shell, request)); });
}

} // namespace ochimono::app
