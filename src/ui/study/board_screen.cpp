#include "board_screen.hpp"

#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::ui {
namespace {

// The given pieces are followed by a bag, which is no part of the task.
int previews_of(const tetris::Modern& rules, const tetris::Setup& setup) {
    const int dealt = rules.well().pieces + 1 + (rules.hold() && !setup.hold ? 1 : 0);
    return setup.queue.empty() ? tetris::Variation::most_previews
                               : std::max(static_cast<int>(setup.queue.size()) - dealt, 0);
}

} // namespace

void BoardScreen::handle(const Signal& signal) {
    if (signal.repeat) {
        return;
    }
    if (game_ && !has_ended() && view_.handle(*game_, signal) != GameView::Handled::no) {
        run();
    } else if (signal.nav == Nav::back && (signal.name != "Pad B" || has_rested())) {
        go_back();
    } else if (signal.nav == Nav::choose && has_rested()) {
        go_on();
    }
}

void BoardScreen::draw(Painter& painter) {
    draw_page(painter);
    if (takes_fingers()) {
        view_.draw_touch(painter, *game_);
    }
}

view::HandRoom BoardScreen::hand_room() const {
    return view_.hand_room(game_ || shown_ ? session().mode() : game::mode_named("zen"));
}

void BoardScreen::start_try(const game::Replay& start) {
    play::GameRequest request{start};
    request.replay.setup.seats[0].keys.handling = shell().settings().handling;
    shown_.reset();
    game_.emplace(std::move(request));
    if (!start.mode->timed) {
        game_->start(shell().now());
    }
    ended_at_.reset();
    view_.reset();
}

void BoardScreen::start_showing(const game::Replay& demonstration) {
    constexpr Tick before_a_fall = 800;
    game_.reset();
    shown_.emplace(demonstration);
    shown_from_ = shell().now() + (demonstration.mode->timed ? before_a_fall : 0);
    ended_at_.reset();
    view_.reset();
}

void BoardScreen::end_try() {
    ended_at_ = shell().now();
    if (game_) {
        view_.interrupt(*game_);
    }
}

std::optional<std::size_t> BoardScreen::take_back() {
    if (!game_ || !game_->undo(shell().now())) {
        return std::nullopt;
    }
    ended_at_.reset();
    view_.reset();
    return session().moves().size();
}

void BoardScreen::go_back() {
    shell().play("menu-back");
    shell().screens().close();
}

// The keys that play also choose, so one press too many must not skip the result.
bool BoardScreen::has_rested() const {
    constexpr Tick rest = 700;
    return ended_at_ && shell().now() >= *ended_at_ + rest;
}

void BoardScreen::run() {
    if (has_ended()) {
        return;
    }
    Events events;
    if (game_) {
        const bool falls = game_->mode().timed;
        if (falls && !shell().focused()) {
            game_->pause();
        } else if (game_->paused()) {
            game_->resume(shell().now());
        }
        game_->update(shell().now());
        play::GameChanges changes = game_->take_changes();
        if (falls && changes.started) { // Classic's first piece would hang for a while.
            game_->tap(0, {.action = Action::down}, shell().now());
        }
        events = std::move(changes.events);
    } else if (shell().now() >= shown_from_) {
        shown_->run_to(shell().now() - shown_from_, events);
    }
    const tetris::Well& well = *session().match().well();
    if (!events.empty() || !is_resting(well.field, well.piece)) {
        busy_at_ = shell().now();
    }
    view_.present(events);
    follow(events);
}

void BoardScreen::draw_board(Painter& painter, const StudyLayout& layout,
                             const engine::learn::Outline& outline) {
    tetris::Well well = *session().match().well();
    well.piece_in_play = well.piece_in_play && !has_ended();
    const auto* modern = session().match().as<tetris::Modern>();
    view::WellFrame frame = layout.well;
    frame.blocks = view::blocks_of(painter, session().match());
    draw_study_well(painter, frame, well, view_.recent(), outline, modern != nullptr);
    if (modern != nullptr) {
        draw_study_queue(painter, layout, *modern,
                         has_ended() ? 0 : previews_of(*modern, session().replay().setup.tetris));
    }
    if (game_ && game_->beats_left() > 0) {
        view::draw_banner(painter, {frame.box().x, frame.row_box(16).y, frame.box().w, 4 * frame.cell},
                          std::to_string(game_->beats_left()), 44);
    }
    if (!has_ended() && !session().mode().timed) {
        draw_key_tip(painter, frame);
    }
    if (!has_rested()) {
        painter.keep_moving();
    }
}

// A demonstration names its keys. In a try nothing locks by itself, so a newcomer who has lowered a piece
// into its gap would wait for ever.
void BoardScreen::draw_key_tip(Painter& painter, const view::WellFrame& well) const {
    constexpr Tick patience = 1500;
    const std::vector<Input>& inputs = session().replay().inputs;
    const auto next = std::ranges::lower_bound(inputs, session().match().now(), {}, &Input::tick);
    if (next == inputs.begin() || (game_ && shell().now() < busy_at_ + patience)) {
        return;
    }
    const bool is_tall = session().match().well()->field.stack_height() > 10;
    const Box band =
        Box::around({well.box().centre().x, well.cell_box({0, is_tall ? 1 : 15}).y}, well.box().w - 24, 44);
    const Action action = game_ ? Action::hard : std::prev(next)->action;
    painter.rounded(band, 10, colour::card.faded(0.85F));
    draw_action_key(painter, {band.x + 12, band.centre().y}, band.w - 24, shell(), action,
                    game_ ? tr("Lock it in place") : "");
}

Shortcut BoardScreen::tool(const store::Buttons& buttons, std::string text,
                           std::function<void()> action) const {
    return {tool_buttons(buttons, shell().settings(), store::Scheme::tetris), std::move(text),
            std::move(action)};
}

// A pad's button also plays, so it goes through `handle`, which waits.
Shortcut BoardScreen::go_on_shortcut(std::string text) {
    return shell().using_pad() ? Shortcut{{"Pad A"}, std::move(text)}
                               : Shortcut{{"Return"}, std::move(text), [this] { go_on(); }};
}

std::vector<Shortcut> BoardScreen::shortcuts_with(const std::string& going_on,
                                                  const std::vector<Shortcut>& tools) {
    const store::Settings& settings = shell().settings();
    std::vector<Shortcut> all;
    if (has_ended()) {
        all.push_back(go_on_shortcut(!going_on.empty() ? going_on : shown_ ? tr("Your turn") : tr("Retry")));
    }
    all.push_back({retry_buttons(settings, session().mode()),
                   has_ended() && going_on.empty() ? "" : tr("Retry"), [this] { retry(); }});
    all.insert(all.end(), tools.begin(), tools.end());
    all.push_back(tool({"D", "F2", "Pad LT"}, tr("Show me"), [this] { demonstrate(); }));
    all.push_back({spare_buttons(settings, "pause", session().mode()), tr("Back"), [this] { go_back(); }});
    return all;
}

} // namespace ochimono::ui
