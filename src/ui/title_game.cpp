#include "ochimono/ui/title_game.hpp"

#include "ochimono/engine/levels.hpp"

namespace ochimono::ui {
namespace {

// It does not hesitate, so a hold is over before the piece is seen.
constexpr engine::Level calm{.name = "", .piece_time = 2400, .nodes = 1500, .hesitation = 0};
constexpr int gravity_level = 6;
constexpr Tick step = 262; // the time that a row takes at that level, so that pieces fall evenly

game::Session opening() {
    using tetris::Kind;
    game::Session session(
        {.mode = &game::mode_named("marathon"),
         .setup = {.tetris = {.board = {"........OO", "LL....ZZOO", "L...JJJZZI", "LS.SSTJOOI", "SS.ITTTOOI"},
                              .queue = {Kind::T},
                              .hold = Kind::T,
                              .level = gravity_level}}});
    session.seek(8 * step);
    return session;
}

// A new game on the old one's board, so that the pieces never speed up.
game::Session sequel(const game::Session& old) {
    const tetris::Well& well = *old.match().well();
    const tetris::Rows board = well.status == Status::playing ? tetris::rows_of(well.field) : tetris::Rows{};
    return game::Session({.mode = &old.mode(),
                          .seed = old.replay().seed + 2,
                          .setup = {.tetris = {.board = board, .level = gravity_level}}});
}

} // namespace

TitleGame::TitleGame() : session_(opening()) {}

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
    if (!player_) {
        player_ = make_cpu(calm, game::Aim::attack, 0, 0, engine::Thinking::in_step);
    }
    Events unheard;
    run_with(std::array{player_.get()}, session_, session_.match().time() + step, unheard);
    if (session_.match().ended() || session_.match().well()->level > gravity_level) {
        session_ = sequel(session_);
        player_.reset();
    }
}

void TitleGame::draw(view::Painter& painter, const view::WellFrame& frame) const {
    const tetris::Well& well = *session_.match().well();
    view::draw_well(painter, frame);
    view::draw_stack(painter, frame, well.field);
    view::draw_cells(painter, frame, well.piece.cells(), cell_of(well.piece.kind));
    if (next_step_) {
        painter.redraw_at(*next_step_);
    }
}

} // namespace ochimono::ui
