#include "ochimono/app/play.hpp"

#include "ochimono/app/app.hpp"
#include "ochimono/app/open_game.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/os/program.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/store/imported_games.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "rules_argument.hpp"

namespace ochimono::app {
namespace {

void choose_opponent(const PlayOptions& options, ui::GameRequest& request) {
    const bool given = options.cpu || options.bot || options.two_players;
    if ((given || options.rounds) && request.replay.mode->seats == 1) {
        throw BadInput("--cpu, --bot, --two-players and --rounds are only for versus and duel");
    }
    if (options.bot && request.replay.mode->game != game::Game::tetris) {
        throw BadInput("--bot is only for versus, since the Tetris Bot Protocol knows no Drops");
    }
    if (options.bot) {
        os::start_program(*options.bot)->hang_up(); // to refuse now, not after the countdown
        request.replay.setup.tetris.kicks = tetris::Kicks::srs;
        request.replay.setup.seats[1].player = {game::Player::Kind::bot};
        request.bot = *options.bot;
    } else if (given) {
        request.replay.setup.seats[1].player = game::Player::at_level(options.cpu.value_or(0));
    }
}

} // namespace

std::string mode_list() {
    std::string list;
    for (const game::Mode& mode : game::modes()) {
        list += fmt::format("{}{}", list.empty() ? "" : ", ", mode.id);
    }
    return list;
}

int play_game(const std::string& data_dir, const PlayOptions& options) {
    ui::GameRequest request = ui::new_game(game::mode_to_play(options.mode));
    request.replay.seed = options.seed.value_or(request.replay.seed);
    request.same_seed = options.seed.has_value();
    request.replay.chosen_seed = request.same_seed && request.replay.mode->ranking;
    request.record_path = options.record_path;
    if (!request.record_path.empty()) {
        os::require_writable(request.record_path); // now, not after the game
    }
    request.replay.setup.tetris.custom = rules_argument(options.rules, *request.replay.mode);
    choose_opponent(options, request);
    return run_window(data_dir, [&](ui::Shell& shell) {
        if (request.replay.mode->seats > 1) {
            request.replay.setup.rounds =
                options.rounds.value_or(play::VersusChoices(shell.files().choices()).rounds());
        }
        shell.screens().open(ui::game_screen(shell, request));
    });
}

int watch(const std::string& data_dir, const std::string& path) {
    imports::Game opened = open_game(path);
    return run_window(data_dir, [&](ui::Shell& shell) {
        if (!opened.rounds.empty()) {
            store::seat_owner(opened.replay, store::own_names(shell.files().choices()));
        }
        shell.screens().open(ui::replay_screen(shell, opened.replay));
    });
}

} // namespace ochimono::app
