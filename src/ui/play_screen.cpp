#include "ochimono/ui/play_screen.hpp"

#include "ochimono/store/files.hpp"
#include "ochimono/store/keeper.hpp"
#include "ochimono/ui/controls_card.hpp"
#include "ochimono/ui/pause_screen.hpp"
#include "ochimono/ui/results_screen.hpp"
#include "ochimono/ui/settings_screen.hpp"
#include "ochimono/ui/shell.hpp"
#include "ochimono/view/drops_field.hpp"

namespace ochimono::ui {
namespace {

using Type = Signal::Type;
using game::Opening;

constexpr Tick last_picture = 900;

game::Replay as_played(const GameRequest& request, const store::Settings& settings) {
    game::Replay replay = request.replay;
    if (!request.carry_on) {
        replay.setup.tetris.handling = settings.handling;
        replay.setup.tetris.held.clear();
    }
    return replay;
}

} // namespace

PlayScreen::PlayScreen(Shell& shell, GameRequest request)
    : Screen(shell), request_(std::move(request)), session_(as_played(request_, shell.settings())) {
    if (request_.carry_on) {
        session_.seek(request_.replay.end);
        session_.cut();
    }
    start_keeping();
}

PlayScreen::~PlayScreen() = default;

void PlayScreen::start_keeping() {
    store::Archive& archive = shell().archive();
    keeper_ = request_.resumed ? std::make_unique<store::Keeper>(archive, *request_.resumed)
                               : std::make_unique<store::Keeper>(archive);
    request_.resumed.reset();
    standing_ = Standing::before(archive, session_.replay());
}

void PlayScreen::handle(const Signal& signal) {
    if (signal.repeat) {
        return;
    }
    run_until(signal.time - 1);
    if (signal.type == Type::focus_lost || signal.type == Type::pad_lost) {
        pause();
    } else if (signal.type == Type::press) {
        handle_press(signal);
    } else if (signal.type == Type::release) {
        if (const auto input = buttons_.release(signal); input && !uses_cursor()) {
            send(*input);
        }
    } else if (uses_cursor() && (signal.type == Type::pointer_move || signal.is_click())) {
        handle_pointer(signal);
    }
}

void PlayScreen::handle_press(const Signal& press) {
    auto input = meaning_of(press);
    if (!input && press.name == "Escape") { // whatever Pause is bound to, there is a way out
        pause();
    } else if (phase_ == Phase::opening && session_.mode().opening == Opening::any_key && !press.alt) {
        begin(press.time);
    } else if (input) {
        buttons_.press(press, *input);
        input->edge = uses_cursor() ? Edge::tap : Edge::press;
        send(*input);
    }
}

void PlayScreen::handle_pointer(const Signal& signal) {
    const view::DropsFrame frame{{field_.x, field_.y},
                                 (field_.w - 2 * view::DropsFrame::padding) / drops::side};
    const auto cell = frame.cell_at(signal.at);
    if (!cell) {
        return;
    }
    if (input_waiting_ || *cell != session_.match().as<drops::Drops>()->cursor()) {
        send({.action = Action::point,
              .column = static_cast<std::uint8_t>(cell->x + 1),
              .row = static_cast<std::uint8_t>(cell->y + 1)});
    }
    if (signal.is_click()) {
        send({.action = Action::pop});
    }
}

std::optional<Input> PlayScreen::meaning_of(const Signal& press) {
    const auto action = action_of(shell().settings(), scheme_of(session_.mode()), press);
    return action ? std::optional(Input{.action = *action}) : std::nullopt;
}

void PlayScreen::send(const Input& input) {
    if (phase_ == Phase::running) {
        session_.feed(input);
        input_waiting_ = true;
    }
}

void PlayScreen::update(Tick now) {
    if (phase_ == Phase::opening && opening_is_over(now)) {
        begin(now);
    }
    run_until(now);
    // A press in a millisecond that has already run is shown in this frame all the same.
    if (input_waiting_ && phase_ == Phase::running && !paused_) {
        run_through(session_.match().now());
    }
    if (phase_ == Phase::ending && now >= ended_at_ + last_picture) {
        show_results();
    }
}

bool PlayScreen::opening_is_over(Tick now) {
    const Opening opening = request_.carry_on ? Opening::at_once : session_.mode().opening;
    return opening == Opening::at_once || (opening == Opening::countdown && countdown_.run(shell(), now));
}

void PlayScreen::begin(Tick now) {
    phase_ = Phase::running;
    clock_.set(now, 0);
    if (request_.carry_on) {
        carry_on_from_here();
        started();
        if (!paused_) { // the player has yet to see this position
            shell().screens().open(pause_screen(shell(), pause_rows(), {}));
        }
        return;
    }
    game::Replay replay = session_.replay();
    replay.setup.tetris.held = uses_cursor() ? std::vector<tetris::Held>{} : buttons_.held_at(now);
    session_ = game::Session(replay);
    started();
}

void PlayScreen::carry_on_from_here() {
    session_.cut();
    if (phase_ == Phase::ending) { // that game is in the records, and this is another
        start_keeping();
    }
    phase_ = Phase::running;
    clock_.set(shell().now(), session_.match().now());
    recent_.clear();
    buttons_.release_all();
    for (const Input& release : releases_after(session_.replay())) {
        send(release);
    }
}

void PlayScreen::run_until(Tick now) {
    if (phase_ != Phase::running || paused_) {
        return;
    }
    clock_.advance_to(now);
    while (const auto repeat = uses_cursor() ? buttons_.take_repeat(now) : std::nullopt) {
        run_through(clock_.tick_at(repeat->tick) - 1);
        send(*repeat);
    }
    run_through(clock_.tick_at(now));
}

void PlayScreen::run_through(Tick last) {
    const game::Match& match = session_.match();
    if (phase_ != Phase::running || last < match.now()) {
        return;
    }
    Events events;
    run_ticks(std::min(last, game::longest_game), events);
    input_waiting_ = false;
    present(events);
    if (match.ended() || match.time() >= game::longest_game) {
        phase_ = Phase::ending;
        ended_at_ = shell().now();
        shell().play(lost() ? "over" : "won");
        standing_.saved = keeper_->finish(session_);
        write_recording();
        finished();
    } else {
        keeper_->follow(session_);
    }
}

void PlayScreen::present(const Events& events) {
    if (events.empty()) {
        return;
    }
    recent_.add(events, shell().now());
    shell().play(events);
    if (tension_.note(view::is_in_danger(session_.match()), shell().now())) {
        shell().play("warning");
    }
}

void PlayScreen::show_results() {
    shell().screens().replace(results_screen(shell(), session_, request_.again(), standing_));
}

void PlayScreen::draw(Painter& painter) {
    view::Captions shown = captions();
    if (const auto split = standing_.against_best(session_)) {
        shown.readouts.push_back(*split);
    }
    field_ = view::render(painter, session_.mode(), session_.match(), recent_, shown);
    if (paused_) {
        return;
    }
    if (phase_ == Phase::opening) {
        draw_opening(painter);
        return;
    }
    painter.keep_moving();
    if (phase_ == Phase::ending) {
        draw_ending(painter);
    }
}

void PlayScreen::draw_ending(Painter& painter) {
    view::draw_banner(painter, field_, lost() ? tr("Game over") : tr("Finished"), 40,
                      view::progress(painter.now() - ended_at_, 200), lost() ? colour::paper : colour::amber);
}

void PlayScreen::draw_keys(Painter& painter, Box area) {
    draw_controls(painter, area, shell(), session_.mode());
}

void PlayScreen::draw_opening(Painter& painter) {
    if (session_.mode().opening == Opening::any_key) {
        view::draw_banner(painter, field_, tr("Press any key"), 26);
    } else {
        countdown_.draw(painter, field_);
    }
}

std::vector<Shortcut> PlayScreen::shortcuts() {
    const store::Settings& settings = shell().settings();
    std::vector<Shortcut> all;
    if (uses_cursor()) {
        all.push_back({settings.buttons(store::Scheme::drops, "pop"), tr("Pop")});
    }
    all.push_back({settings.buttons(store::Scheme::game, "pause"), tr("Pause"), [this] { pause(); }});
    all.push_back({settings.buttons(store::Scheme::game, "retry"), tr("Retry"), [this] { retry(); }});
    return all;
}

Music PlayScreen::music() const {
    return {phase_ == Phase::ending ? "" : uses_cursor() ? "drops" : "tetris", tension_.high(shell().now())};
}

void PlayScreen::pause() {
    run_until(shell().now() - 1);
    if (phase_ != Phase::ending && !paused_) {
        shell().screens().open(pause_screen(
            shell(), pause_rows(), [this](Painter& painter, Box area) { draw_keys(painter, area); }));
    }
}

Rows PlayScreen::pause_rows() {
    ScreenStack& screens = shell().screens();
    const auto retry_now = [&] {
        screens.close();
        retry();
    };
    Rows rows{{tr("Resume"), [&] { screens.close(); }}, {tr("Retry"), retry_now}};
    if (phase_ == Phase::running && std::ranges::count(session_.mode().actions, Action::finish) > 0) {
        rows.push_back({tr("Finish"), [&] {
                            screens.close();
                            send({.action = Action::finish});
                        }});
    }
    rows.push_back(
        {.label = tr("Settings"), .choose = [&] { screens.open(settings_screen(shell())); }, .quiet = true});
    rows.push_back({.label = tr("Title"), .choose = [&] { screens.close_to_title(); }, .quiet = true});
    return rows;
}

// Every key counts as let go, since its real release may go to a menu or to another window.
void PlayScreen::covered() {
    paused_ = true;
    keeper_->flush(session_);
    for (const Input& release : buttons_.release_all()) {
        if (!uses_cursor()) {
            send(release);
        }
    }
}

void PlayScreen::uncovered() {
    paused_ = false;
    clock_.set(shell().now(), session_.match().now());
    countdown_.rewind();
}

void PlayScreen::retry() {
    run_waiting_input();
    keeper_->abandon(session_);
    leave();
    request_ = request_.again();
    session_ = game::Session(as_played(request_, shell().settings()));
    start_keeping();
    phase_ = Phase::opening;
    countdown_ = Countdown(1); // just long enough to read the first pieces
    input_waiting_ = false;
    tension_ = {};
    recent_.clear();
}

void PlayScreen::start_over(const game::Setup& setup) {
    request_.replay.setup = setup;
    retry();
    begin(shell().now());
}

void PlayScreen::run_waiting_input() {
    if (input_waiting_ && phase_ == Phase::running) {
        run_through(session_.match().now());
    }
}

void PlayScreen::leave() {
    run_waiting_input();
    keeper_->leave(session_);
    // A try in which nothing was pressed does not replace one in which something was.
    if (phase_ != Phase::ending && !(request_.recorded && session_.replay().inputs.empty())) {
        write_recording();
    }
}

void PlayScreen::write_recording() {
    if (request_.record_path.empty()) {
        return;
    }
    request_.recorded = true;
    game::Replay replay = session_.recording();
    replay.date = store::date_now();
    if (!shell().attempt([&] { store::write_file(request_.record_path, game::to_json(replay)); })) {
        shell().fail();
    }
}

} // namespace ochimono::ui
