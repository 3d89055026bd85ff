#include "ochimono/ui/games.hpp"

#include "ochimono/platform/system.hpp"
#include "ochimono/ui/drops_screens.hpp"
#include "ochimono/ui/play_screen.hpp"
#include "ochimono/ui/practice.hpp"
#include "ochimono/ui/versus.hpp"

namespace ochimono::ui {

GameRequest GameRequest::again() const {
    GameRequest next = *this;
    next.replay = {
        .mode = replay.mode, .seed = same_seed ? replay.seed : platform::fresh_seed(), .setup = replay.setup};
    next.carry_on = false;
    next.resumed.reset();
    return next;
}

GameRequest new_game(const game::Mode& mode, const game::Setup& setup) {
    return {{.mode = &mode, .seed = platform::fresh_seed(), .setup = setup}};
}

std::unique_ptr<Screen> game_screen(Shell& shell, GameRequest request) {
    if (request.replay.mode->puzzles != game::Puzzles::none) {
        return puzzle_screen(shell, std::move(request));
    }
    if (request.replay.mode->family == game::Family::versus) {
        return versus_screen(shell, std::move(request));
    }
    if (auto screen = practice_screen(shell, request)) {
        return screen;
    }
    return std::make_unique<PlayScreen>(shell, std::move(request));
}

} // namespace ochimono::ui
