#include "ochimono/ui/title/title_game.hpp"

#include "ochimono/engine/players/levels.hpp"

namespace ochimono::ui {
namespace {

// It does not hesitate, so a hold is over before the piece is seen.
constexpr engine::Level calm{.name = "", .piece_time = 2400, .nodes = 1500, .steady = true};
constexpr int gravity_level = 6;
constexpr Tick step = 262; // the time that a row takes at that level, so that pieces fall evenly

play::GameRequest opening() {
    using tetris::Kind;
    play::GameRequest request{game::new_replay(
        game::mode_named("marathon"), 0,
        {.tetris = {.board = {"........OO", "LL....ZZOO", "L...JJJZZI", "LS.SSTJOOI", "SS.ITTTOOI"},
                    .queue = {Kind::T},
                    .hold = Kind::T,
                    .level = gravity_level}})};
    request.replay.end = 8 * step;
    request.from_end = true;
    return request;
}

// A new game on the old one's board, so that the pieces never speed up.
play::GameRequest sequel(const game::Session& old) {
    const tetris::Well& well = *old.match().well();
    const tetris::Rows board = well.status == Status::playing ? tetris::rows_of(well.field) : tetris::Rows{};
    return {game::new_replay(old.mode(), old.replay().seed + 2,
                             {.tetris = {.board = board, .level = gravity_level}})};
}

std::unique_ptr<game::Source> calm_bot(const play::GameRequest& /*request*/, int seat) {
    return make_cpu(calm, game::Aim::attack, 0, seat);
}

} // namespace

TitleGame::TitleGame() : game_(opening(), calm_bot) {
    game_.start(time_played_);
}

void TitleGame::update(Tick now, bool playing) {
    if (!playing) {
        next_step_.reset();
        return;
    }
    if (!next_step_) {
        next_step_ = now + step;
    }
    if (now < *next_step_) {
        return;
    }
    next_step_ = now + step - (now - *next_step_) % step;
    time_played_ += step;
    game_.catch_up(time_played_);
    game_.take_changes();
    if (game_.match().ended() || game_.match().well()->level > gravity_level) {
        game_ = play::LiveGame(sequel(game_.session()), calm_bot);
        game_.start(time_played_);
    }
}

void TitleGame::draw(view::Painter& painter, const view::WellFrame& frame) const {
    const tetris::Well& well = *game_.match().well();
    view::draw_well(painter, frame);
    view::draw_stack(painter, frame, well.field);
    view::draw_cells(painter, frame, well.piece.cells(), cell_of(well.piece.kind));
    if (next_step_) {
        painter.redraw_at(*next_step_);
    }
}

} // namespace ochimono::ui
