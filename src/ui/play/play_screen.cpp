#include "ochimono/ui/play/play_screen.hpp"

#include "ochimono/game/daily.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/share_code.hpp"
#include "ochimono/play/puzzles.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/play/pause_screen.hpp"
#include "ochimono/ui/play/race_words.hpp"
#include "ochimono/ui/play/results_screen.hpp"
#include "ochimono/view/race_board.hpp"

namespace ochimono::ui {
namespace {

using Phase = play::LiveGame::Phase;

std::unique_ptr<Tools> tools_for(PlayScreen& screen, const GameRequest& request) {
    switch (request.replay.mode->tools) {
    case game::ToolsKind::practice:
        return zen_tools(screen);
    case game::ToolsKind::finesse_drill:
        return drill_tools(screen);
    case game::ToolsKind::classic_hint:
        return classic_tools(screen);
    case game::ToolsKind::drops_hint:
        return drops_hint_tools(screen);
    case game::ToolsKind::calm:
        return calm_tools(screen);
    case game::ToolsKind::puzzle:
        return puzzle_tools(screen, request.resumed != nullptr);
    case game::ToolsKind::none:
        break;
    }
    return std::make_unique<Tools>(screen);
}

// The live split, in a race against the clock that has a personal best.
std::optional<view::Readout> split_of(const play::LiveGame& game) {
    const game::Pace* best = game.comparison().best_pace.get();
    const auto& ranking = game.mode().ranking;
    if (best == nullptr || best->empty() || !ranking || ranking->figure != game::Figure::time) {
        return std::nullopt;
    }
    view::Readout readout{tr("Against best"), "–", colour::muted};
    if (const auto behind = game::time_behind(game::pace_of(game.session()), *best)) {
        readout.value = difference_text(game::Figure::time, *behind);
        readout.colour = *behind > 0 ? colour::danger : colour::good;
    }
    return readout;
}

// A player with no best in a mode of Tetris, who has yet to clear a line.
bool may_need_keys(const play::LiveGame& game) {
    const game::Pace* best = game.comparison().best_pace.get();
    const tetris::Well* well = game.match().well();
    return game.mode().ranking && best != nullptr && best->empty() && well != nullptr && well->lines == 0;
}

Work<MakeScreen> prepare_game(Shell* shell, Work<GameRequest> dealing) {
    GameRequest request = co_await dealing;
    if (request.from_end) {
        game::Session played = co_await game::session_at(request.replay);
        request.played = std::make_shared<game::Session>(std::move(played));
    }
    const MakeScreen make = [shell, request] { return std::make_unique<PlayScreen>(*shell, request); };
    co_return make;
}

} // namespace

Shell& Tools::shell() const {
    return screen_.shell();
}

play::LiveGame& Tools::live() const {
    return screen_.game();
}

std::unique_ptr<Screen> game_screen(Shell& shell, const GameRequest& request) {
    store::PlayerFiles& files = shell.files();
    const auto put_back = [&files, resumed = request.resumed] {
        if (resumed) {
            files.games().close_journal(resumed->name, resumed->journal);
        }
    };
    return screen_after(
        shell, prepare_game(&shell, play::with_puzzle(play::seated(request, files), files.progress())),
        put_back);
}

PlayScreen::PlayScreen(Shell& shell, const GameRequest& request, const MakeTools& own_tools)
    : Screen(shell),
      game_(request, play::usual_sources(shell.executor()), own_tools ? nullptr : &shell.files().games()),
      race_(request, shell.files()), tools_(own_tools ? own_tools(*this) : tools_for(*this, request)) {
    view_.set_controls({.pointer_seat = play::VersusChoices(shell.files().choices()).mouse_seat()});
}

void PlayScreen::handle(const Signal& signal) {
    if (signal.repeat || tools_->handle(signal)) {
        return;
    }
    const bool waits_for_key =
        game_.phase() == Phase::opening && game_.mode().opening == game::Opening::any_key;
    const bool is_any_key = signal.is_press() && !signal.alt && signal.name != "Escape";
    if (waits_for_key && (is_any_key || signal.type == Signal::Type::finger_down)) {
        game_.start(signal.time);
        return;
    }
    // Whatever Pause is bound to, Escape is a way out.
    const auto handled = view_.handle(game_, signal);
    if (handled == GameView::Handled::interrupted ||
        (handled == GameView::Handled::no && signal.name == "Escape")) {
        pause();
    }
}

void PlayScreen::draw(Painter& painter) {
    if (game_.paused()) { // A race that is continued is paused before the other game has been read.
        race_.follow(game_.match());
    }
    if (race_.is_on()) {
        draw_race(painter);
        return;
    }
    view::Captions captions = tools_->captions();
    if (const auto split = split_of(game_)) {
        captions.readouts.push_back(*split);
    }
    view_.draw(painter, game_, std::move(captions));
    tools_->draw(painter);
    view_.draw_touch(painter, game_);
}

void PlayScreen::draw_race(Painter& painter) {
    const auto layout = view::RaceLayout::of(painter, game_.mode().game);
    Painter own = painter.corner(layout.own_size, layout.own_scale);
    view::Captions captions = tools_->captions();
    if (game_.session().replay().chosen_seed && captions.subtitle.empty()) {
        captions.subtitle = tr("Same pieces: not for a best");
    }
    view_.draw(own, game_, std::move(captions), layout.own_scale);
    tools_->draw(own);
    painter.redraw_at(own.next_frame());
    if (const play::Pacemaker* other = race_.pacemaker()) {
        view::draw_race_board(painter, layout.other, other->session().match(), raced_name(race_),
                              lead_readout(other->lead_of(game_.session())));
    }
    view_.draw_touch(painter, game_);
}

void PlayScreen::update(Tick /*now*/) {
    tools_->update();
    refresh();
    if (view_.is_done()) {
        show_results();
    }
}

void PlayScreen::refresh() {
    game_.update(shell().now());
    race_.follow(game_.match());
    take_changes();
}

void PlayScreen::take_changes() {
    const play::GameChanges changes = game_.take_changes();
    view_.present(game_, changes);
    note(changes);
    if (changes.fault) {
        shell().report(tr("{} forfeits: it {}", game_.request().bot, shell().explain(*changes.fault)));
    }
    if (changes.started && game_.request().from_end && !game_.paused()) {
        open_pause_menu(false); // The player has yet to see this position.
    }
}

// What must be kept of the news even as the screen closes.
void PlayScreen::note(const play::GameChanges& changes) {
    tools_->follow(changes);
    if (changes.ended && game_.mode().seats > 1) {
        play::VersusChoices(shell().files().choices()).note_result(game_.session());
    }
}

void PlayScreen::show_results() {
    const GameRequest again = next_try();
    std::optional<play::Lead> over_friend;
    if (const play::Pacemaker* other = race_.pacemaker();
        other != nullptr && game::is_from_friend(other->session().replay())) {
        over_friend = other->lead_of(game_.session());
    } else if (other != nullptr && !race_.is_against_best()) {
        shell().notify(race_verdict(other->lead_of(game_.session())));
    }
    if (auto outcome = tools_->outcome()) {
        shell().screens().open(std::move(outcome));
    } else if (game_.mode().seats > 1) {
        shell().screens().replace(versus_results_screen(shell(), game_.session(), again));
    } else {
        shell().screens().replace(
            results_screen(shell(), game_.session(), again, game_.comparison(), over_friend));
    }
}

std::vector<Shortcut> PlayScreen::shortcuts() {
    const store::Settings& settings = shell().settings();
    std::vector<Shortcut> all = view_.hints(game_);
    all.push_back({settings.buttons(store::Scheme::game, "pause"), tr("Pause"), [this] { pause(); }});
    // With four hands on one keyboard, a stray finger must not throw the match away.
    if (game_.own_seats().count() == 1) {
        all.push_back({.buttons = retry_buttons(settings, game_.mode()),
                       .text = tr("Retry"),
                       .run = [this] { retry(); },
                       .keys_only = true});
    }
    tools_->add_shortcuts(all);
    for (const Action action : {Action::cw, Action::hard}) {
        if (may_need_keys(game_) && std::ranges::count(game_.mode().actions, action) > 0) {
            all.push_back({.buttons = settings.buttons(store::Scheme::tetris, word_of(action)),
                           .text = action_label(store::Scheme::tetris, word_of(action)),
                           .minor = true});
        }
    }
    return all;
}

void PlayScreen::pause() {
    game_.catch_up(shell().now());
    take_changes();
    if (game_.phase() != Phase::ended && !game_.paused()) {
        open_pause_menu(true);
    }
}

void PlayScreen::open_pause_menu(bool with_keys) {
    ScreenStack& screens = shell().screens();
    PauseMenu menu{
        .retry =
            [&] {
                screens.close();
                retry();
            },
        .retry_buttons =
            [this] { return retry_buttons(shell().settings(), game_.mode(), game_.own_seats().all()); }};
    if (game_.phase() == Phase::running && std::ranges::count(game_.mode().actions, Action::finish) > 0) {
        menu.rows.push_back({tr("Finish"), [&] {
                                 screens.close();
                                 game_.tap(0, {.action = Action::finish}, shell().now());
                             }});
    }
    std::ranges::move(tools_->pause_rows(), std::back_inserter(menu.rows));
    menu.stands_right = game_.mode().seats > 1 && game_.own_seats()[0];
    if (with_keys) {
        menu.draw_keys = [this](Painter& painter, Box area) {
            if (game_.own_seats().all()) {
                draw_shared_controls(painter, area, shell(), game_.mode(), game_.setup());
            } else {
                draw_controls(painter, area, shell(), game_.mode(),
                              game::setup_as_played(game_.setup(), game_.match()));
            }
        };
    }
    screens.open(pause_screen(shell(), std::move(menu)));
}

void PlayScreen::retry(const std::optional<game::Setup>& setup) {
    game_.abandon();
    take_changes();
    GameRequest next = setup ? game_.request().afresh() : next_try();
    next.replay.setup = setup.value_or(next.replay.setup);
    game_.restart(play::seated(std::move(next), shell().files()));
    race_.restart(game_.request(), shell().files());
    view_.reset();
}

void PlayScreen::leave() {
    game_.leave();
    note(game_.take_changes());
}

} // namespace ochimono::ui
