#pragma once

#include "ochimono/play/playable.hpp"
#include "ochimono/ui/game_view/tension.hpp"
#include "ochimono/ui/game_view/touch_controls.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/renderer.hpp"

namespace ochimono::ui {

/// What stands between a game and the people at this machine: every screen that shows one holds a `GameView`.
/// It turns keys, pads, the pointer and fingers into inputs, and events into sound and effects.
class GameView {
  public:
    struct Controls {
        std::optional<store::Scheme> keyboard{}; ///< Another set of keys than the game would use.
        int pointer_seat = 0;                    ///< Who has the mouse and touch, if two people play here.
    };

    enum class Handled : std::uint8_t {
        no,          ///< The signal means nothing to the game.
        yes,         ///< It has gone to the game.
        interrupted, ///< The focus or a pad was lost, and every key has been let go.
    };

    explicit GameView(Shell& shell) : shell_(&shell), touch_(shell) {}

    void set_controls(Controls controls) { controls_ = controls; }
    Handled handle(play::Playable& game, const Signal& signal);
    /// Lets go of every key and of a dragged ball, whose real releases may go to a menu or another window.
    void interrupt(play::Playable& game);
    /// The keys that a player of Drops has to know.
    [[nodiscard]] std::vector<Shortcut> hints(const play::Playable& game) const;

    /// Sounds what has happened, with the countdown, the warning and the end, and keeps it for the effects.
    void present(const play::Playable& game, const play::GameChanges& changes);
    /// Only the events, as the seats `listeners` should hear them. With none, they are silent.
    void present(const Events& events, game::Seats listeners = 1);
    /// For another game, or another moment of this one.
    void reset();

    /// Draws the game with its countdown or its last words. `scale` is the painter's, if it has been shrunk.
    void draw(Painter& painter, const play::Playable& game, view::Captions captions, float scale = 1);

    // A screen that `takes_fingers` needs these two.
    /// The buttons, or what helps with the gestures. It comes last, with a painter that has not been shrunk.
    void draw_touch(Painter& painter, const play::Playable& game) {
        touch_.draw(painter, game, touched_seat(game));
    }
    [[nodiscard]] view::HandRoom hand_room(const game::Mode& mode) const;

    // For a screen that draws the game in a way of its own.
    [[nodiscard]] const view::RecentEvents& recent() const { return recent_; }
    /// The group whose pop the preview would show.
    [[nodiscard]] drops::SlotSet aim(int seat) const { return aims_[seat]; }
    void set_field(Box field) { fields_ = {field}; }

    /// Each seat's, as last drawn.
    [[nodiscard]] const std::vector<Box>& fields() const { return fields_; }
    [[nodiscard]] Music music(const play::Playable& game) const;
    /// Whether the game has ended, and its last picture has been up for long enough.
    [[nodiscard]] bool is_done() const;

  private:
    /// The pointer's button is down on a ball.
    struct Drag {
        Point ball;
        bool has_left = false; ///< It is no click any more.
    };

    [[nodiscard]] bool handle_button(play::Playable& game, const Signal& signal) const;
    [[nodiscard]] bool handle_pointer(play::Playable& game, const Signal& signal);
    [[nodiscard]] int pointed_seat(const play::Playable& game) const;
    [[nodiscard]] TouchControls::Seat touched_seat(const play::Playable& game) const;
    void follow_aims(const play::Playable& game, const Events& events);
    void ask_for_frame(Painter& painter, const play::Playable& game) const;
    void draw_countdown(Painter& painter, const play::Playable& game) const;

    Shell* shell_;
    Controls controls_;
    TouchControls touch_;
    view::RecentEvents recent_;
    Tension tension_;
    int beat_ = 0;
    Tick last_event_at_ = 0;
    std::optional<Tick> ended_at_;
    std::vector<Box> fields_;
    float scale_ = 1;
    std::optional<Drag> drag_;
    std::array<drops::SlotSet, most_seats> aims_{};
    game::Seats carrying_; // Whose cursor last moved by a swap.
};

/// Moves a seat's cursor to a cell of the field.
void point_at(play::Playable& game, int seat, Point cell, Tick time);

} // namespace ochimono::ui
