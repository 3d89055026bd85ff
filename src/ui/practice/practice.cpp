#include "ochimono/ui/practice.hpp"

#include "ochimono/game/sharing.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/shell.hpp"
#include "screens.hpp"

namespace ochimono::ui {

std::unique_ptr<Screen> practice_screen(Shell& shell, const GameRequest& request) {
    const game::Match match(*request.replay.mode, request.replay.seed, request.replay.setup);
    const auto* modern = match.as<tetris::Modern>();
    if (modern == nullptr || !modern->goal().relaxed) {
        return nullptr;
    }
    return modern->goal().strict_finesse ? drill_screen(shell, request) : zen_screen(shell, request);
}

void copy_board(Shell& shell, const game::Match& match) {
    if (const auto text = game::fumen_of(match)) {
        platform::set_clipboard_text(*text);
        shell.notify(tr("The board was copied as a fumen."));
    }
}

} // namespace ochimono::ui
