#include "gesture_tips.hpp"

#include "ochimono/game/daily.hpp"
#include "ochimono/game/variations.hpp"
#include "ochimono/ui/kit/controls_card.hpp"

#include <algorithm>
#include <array>

namespace ochimono::ui {
namespace {

struct GestureTip {
    Action action;
    std::string_view words;
    Vec way;     // that the fingertip goes
    Tick length; // of its stroke
};

constexpr std::array<GestureTip, 5> gesture_tips{
    {{Action::right, "Drag sideways to move", {1, 0}, 900},
     {Action::cw, "Tap left or right to rotate", {0, 0}, 300},
     {Action::hard, "Flick down to drop", {0, 0.5F}, 220},
     {Action::down, "Drag down slowly to lower", {0, 0.5F}, 1100},
     {Action::hold, "Swipe up to hold", {0, -0.5F}, 350}}};

// A game cannot be played without the first three. The others are offered in one game only.
constexpr int needed_tips = 0b111;
constexpr int every_tip = 0b11111;
constexpr int pieces_with_tips = 12;

void draw_fingertip(Painter& painter, Vec middle, float point, const GestureTip& tip) {
    constexpr Tick period = 1400;
    const bool still = painter.look().reduced_motion;
    const Tick time = still ? tip.length / 2 : painter.now() % period;
    const float along = (view::progress(time, tip.length) - 0.5F) * 72 * point;
    const float opacity = 1 - 0.7F * view::progress(time - tip.length, 250);
    const float side =
        tip.action == Action::cw && !still ? (painter.now() / period % 2 == 0 ? -36.0F : 36.0F) : 0;
    const Box dot = Box::around(middle + Vec{tip.way.x * along + side * point, tip.way.y * along}, 20 * point,
                                20 * point);
    painter.rounded(dot.inset(-5 * point), 15 * point, colour::amber.faded(0.25F * opacity));
    painter.rounded(dot, 10 * point, colour::amber.faded(opacity));
    if (!still) {
        painter.keep_moving();
    }
}

} // namespace

void note_gesture(store::Choices& choices, const play::Gesture& gesture) {
    constexpr Tick slow_drag = 260; // Every flick begins by lowering the piece.
    const Action action = gesture.action == Action::left  ? Action::right
                          : gesture.action == Action::ccw ? Action::cw
                                                          : gesture.action.value_or(Action::up);
    const auto tip = std::ranges::find(gesture_tips, action, &GestureTip::action);
    const int known = choices.number(gestures_known, 0);
    if (tip != gesture_tips.end() && known != every_tip &&
        (action != Action::down || gesture.age > slow_drag)) {
        choices.set(gestures_known, known | 1 << (tip - gesture_tips.begin()));
    }
}

void draw_gesture_tip(Painter& painter, Box field, Shell& shell, const play::Playable& game, int seat) {
    store::Choices& choices = shell.files().choices();
    const int known = choices.number(gestures_known, 0);
    if (known == every_tip) {
        return;
    }
    const std::vector<Action> actions =
        game::actions_in(game.mode(), game::setup_as_played(game.setup(), game.match()));
    const auto has = [&](Action action) { return std::ranges::count(actions, action) > 0; };
    const auto tip = std::ranges::find_if(gesture_tips, [&](const GestureTip& each) {
        return (known >> (&each - gesture_tips.data()) & 1) == 0 &&
               (each.action != Action::hold || has(Action::hold));
    });
    const tetris::Well& well = *game.match().well(seat);
    if (well.pieces == pieces_with_tips && (known & needed_tips) == needed_tips && has(Action::hold)) {
        choices.set(gestures_known, every_tip);
    }
    // Its words go under the countdown and over the stack, and wait if there is no room between the two.
    const float stack_top = 1 - view::real(well.field.stack_height()) / tetris::visible_rows;
    const bool is_counting = game.beats_left() > 0 || game.match().now() == 0;
    if (tip == gesture_tips.end() || well.pieces >= pieces_with_tips || (is_counting && stack_top < 0.8F)) {
        return;
    }
    const float point = shell.units_a_point();
    const Vec middle{field.centre().x,
                     field.y + field.h * (is_counting ? 0.66F : std::clamp(stack_top - 0.3F, 0.15F, 0.45F))};
    const view::TextStyle words = style::strong.sized(13 * point).centred();
    draw_fingertip(painter, middle + Vec{0, -14 * point}, point, *tip);
    painter.paragraph(tr(tip->action == Action::cw && !has(Action::ccw) ? "Tap to rotate" : tip->words),
                      middle + Vec{0, 30 * point}, words, std::max(field.w - 12 * point, 110 * point));
}

} // namespace ochimono::ui
