#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/ui/countdown.hpp"
#include "ochimono/ui/game_clock.hpp"
#include "ochimono/ui/games.hpp"
#include "ochimono/ui/held_buttons.hpp"
#include "ochimono/ui/menu.hpp"
#include "ochimono/ui/standing.hpp"
#include "ochimono/ui/tension.hpp"
#include "ochimono/view/renderer.hpp"

namespace ochimono::store {
class Keeper;
}

namespace ochimono::ui {

/// A game being played. It turns presses into timed inputs, runs the ticks that the clock has reached, and
/// draws the state that they leave. Kinds of game that need more derive from it; `game_screen` picks one.
class PlayScreen : public Screen {
  public:
    PlayScreen(Shell& shell, GameRequest request);
    ~PlayScreen() override;

    void handle(const Signal& signal) override;
    void update(Tick now) override;
    void draw(Painter& painter) override;
    std::vector<Shortcut> shortcuts() override;
    [[nodiscard]] Music music() const override;
    void covered() override;
    void uncovered() override;
    void leave() override;

    [[nodiscard]] const game::Session& session() const { return session_; }

  protected:
    enum class Phase : std::uint8_t { opening, running, ending };

    /// The action and player that a press stands for.
    virtual std::optional<Input> meaning_of(const Signal& press);

    /// Runs the session through tick `last`. Another source of inputs feeds them here.
    virtual void run_ticks(Tick last, Events& events) { session_.run_to(last, events); }

    /// The session is new, after a retry too, and its first tick is about to run.
    virtual void started() {}

    /// The game has ended, and its last picture is held for a moment.
    virtual void finished() {}

    /// Puts the results in place of this screen.
    virtual void show_results();

    [[nodiscard]] virtual bool lost() const { return session_.match().status() == Status::over; }

    /// Goes over the last picture.
    virtual void draw_ending(Painter& painter);

    /// The list of controls beside the pause menu.
    virtual void draw_keys(Painter& painter, Box area);

    virtual view::Captions captions() { return {}; }
    virtual Rows pause_rows();

    game::Session& live_session() { return session_; }
    [[nodiscard]] const GameRequest& request() const { return request_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Standing& standing() const { return standing_; }
    [[nodiscard]] Box field() const { return field_; }

    /// Sends an input at the present tick.
    void send(const Input& input);

    /// Sounds and shows events.
    void present(const Events& events);

    /// Plays on from the session's position, forgetting what lay ahead: call after seeking it.
    void carry_on_from_here();

    void pause();
    void retry();

    /// A retry from another set-up, with no countdown.
    void start_over(const game::Setup& setup);

  private:
    void begin(Tick now);
    void run_until(Tick now);
    void run_through(Tick last);
    void handle_press(const Signal& press);
    void handle_pointer(const Signal& signal);
    bool opening_is_over(Tick now);
    void draw_opening(Painter& painter);
    void start_keeping();
    void run_waiting_input();
    void write_recording();
    [[nodiscard]] bool uses_cursor() const { return session_.mode().family == game::Family::drops; }

    GameRequest request_;
    game::Session session_;
    std::unique_ptr<store::Keeper> keeper_;
    Standing standing_;
    Phase phase_ = Phase::opening;
    Countdown countdown_{3};
    GameClock clock_;
    Tick ended_at_ = 0;
    bool input_waiting_ = false;
    bool paused_ = false;
    Tension tension_;
    HeldButtons buttons_;
    view::RecentEvents recent_;
    Box field_;
};

} // namespace ochimono::ui
