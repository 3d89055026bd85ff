#include "ochimono/ui/game_view/touch_controls.hpp"

#include "gesture_tips.hpp"
#include "ochimono/drops/forecast.hpp"
#include "ochimono/game/daily.hpp"
#include "ochimono/game/variations.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/drops_field.hpp"

#include <algorithm>
#include <cmath>

namespace ochimono::ui {
namespace {

using game::TouchPlay;
using play::Touch;

Touch touch_of(const Signal& finger, Point at) {
    const int step = static_cast<int>(finger.type) - static_cast<int>(Signal::Type::finger_down);
    return {static_cast<Touch::Type>(step), finger.finger, at, finger.time};
}

play::Button finger_button(const Touch& touch) {
    return {"Finger", touch.finger};
}

} // namespace

void TouchControls::forget() {
    gestures_ = {};
    buttons_ = {};
    balls_ = {};
}

void TouchControls::handle(play::Playable& game, const Seat& seat, const Signal& finger) {
    const Touch touch = touch_of(finger, layout_.to_points(finger.at));
    if (game.mode().controls == game::Controls::cursor) {
        handle_balls(game, seat, finger);
    } else if (touch_play(shell_->settings(), game.mode()) == TouchPlay::gestures) {
        handle_gestures(game, seat.number, touch);
    } else {
        handle_buttons(game, seat.number, touch);
    }
}

void TouchControls::handle_gestures(play::Playable& game, int seat, const Touch& touch) {
    for (const play::Gesture& gesture :
         gestures_.read(touch, {layout_.size().x / 2, shell_->settings().touch_sensitivity})) {
        game.follow_gesture(seat, gesture, touch.time);
        game.mark_touch(TouchPlay::gestures);
        if (gesture.action && game.phase() == play::Playable::Phase::running) {
            note_gesture(shell_->files().choices(), gesture);
        }
    }
}

void TouchControls::handle_buttons(play::Playable& game, int seat, const Touch& touch) {
    const auto change = buttons_.read(touch, places(game));
    if (change || touch.type != Touch::Type::move) { // Even a finger that was forgotten lets go as it lifts.
        game.release(finger_button(touch), touch.time);
    }
    if (change && change->pressed) {
        game.press(seat, finger_button(touch), *change->pressed, touch.time);
        game.mark_touch(TouchPlay::buttons);
    }
}

void TouchControls::handle_balls(play::Playable& game, const Seat& seat, const Signal& finger) {
    if (seat.field.w <= 0) {
        return;
    }
    const auto frame = view::DropsFrame::of(seat.field);
    const Vec first = frame.cell_box({0, 0}).centre();
    const auto parts = [&](float length) {
        return static_cast<int>(std::lround(length / frame.cell * play::BallTouch::cell_parts));
    };
    game.catch_up(finger.time);
    const Touch touch = touch_of(finger, {parts(finger.at.x - first.x), parts(first.y - finger.at.y)});
    for (const Input& input : balls_.read(touch, *game.match().as<drops::Drops>(seat.number))) {
        game.tap(seat.number, input, finger.time);
        game.mark_touch(TouchPlay::gestures);
    }
}

TouchLayout::Places TouchControls::places(const play::Playable& game) const {
    return layout_.places(shell_->settings(),
                          game::actions_in(game.mode(), game::setup_as_played(game.setup(), game.match())));
}

void TouchControls::draw(Painter& painter, const play::Playable& game, const Seat& seat) {
    layout_ = {painter.window(), shell_->units_a_point()};
    if (!shell_->using_touch() || !game.own_seats()[seat.number] || game.paused() ||
        game.phase() == play::Playable::Phase::ended) {
        return;
    }
    if (const auto* field = game.match().as<drops::Drops>(seat.number)) {
        draw_chosen_ball(painter, *field, seat.field);
    } else if (touch_play(shell_->settings(), game.mode()) == TouchPlay::buttons) {
        for (const auto& place : places(game)) {
            layout_.draw(painter, place, buttons_.is_down(place.action));
        }
    } else if (seat.field.w > 0) {
        draw_gesture_tip(painter, seat.field, *shell_, game, seat.number);
    }
}

// A finger hides the ball that it is on, so that is shown again over the pile, where it hides no other.
void TouchControls::draw_chosen_ball(Painter& painter, const drops::Drops& game, Box field) const {
    constexpr int pops_to_learn = 3;
    const auto cell = balls_.held() ? balls_.held() : balls_.chosen();
    if (!cell || game.slots().resting.is_free(*cell)) {
        return;
    }
    const auto frame = view::DropsFrame::of(field);
    const float point = shell_->units_a_point();
    const Vec ball = frame.cell_box(*cell).centre();
    const float pile_top = frame.cell_box(drops::cell_of(std::max(game.slots().count - 1, 0))).y;
    if (balls_.held()) {
        const float across = 40 * point;
        const Box lens =
            Box::around({ball.x, std::min(pile_top - across * 0.6F, ball.y - 60 * point)}, across, across);
        painter.fill({ball.x - point / 2, lens.bottom(), point, ball.y - frame.cell / 2 - lens.bottom()},
                     colour::paper.faded(0.6F));
        painter.rounded(lens, across / 2, colour::well);
        painter.outline(lens, across / 2, 2 * point, colour::paper);
        view::draw_ball(painter, lens.inset(5 * point), game.slots().resting.at(*cell));
    } else if (game.pops() < pops_to_learn && drops::group_at_cursor(game) != 0) {
        const view::TextStyle words = style::strong.sized(13 * point).centred().in(colour::ink);
        const std::string text = tr("Tap again to pop");
        Box tag = Box::around({ball.x, pile_top - 15 * point}, painter.width_of(text, words) + 20 * point,
                              24 * point);
        tag.x = std::max(field.x, std::min(tag.x, field.right() - tag.w));
        painter.rounded(tag, tag.h / 2, colour::amber);
        painter.text(text, tag.centre(), words);
    }
}

} // namespace ochimono::ui
