#include "ochimono/ui/game_view/game_view.hpp"

#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/view/drops_field.hpp"

namespace ochimono::ui {
namespace {

// Two people share the keyboard with a set of keys each. Their pads have the usual buttons, and go by turns.
store::Scheme scheme_for(const play::Playable& game, int seat, int pad) {
    const bool own_pad = pad >= 0 && pad % most_seats == seat;
    return game.own_seats().count() == 1 || own_pad ? scheme_of(game.mode())
                                                    : scheme_of_seat(seat, game.mode().controls);
}

} // namespace

GameView::Handled GameView::handle(play::Playable& game, const Signal& signal) {
    using Type = Signal::Type;
    if (signal.type == Type::focus_lost || signal.type == Type::pad_lost) {
        game.catch_up(signal.time);
        interrupt(game);
        return Handled::interrupted;
    }
    if (signal.is_finger()) {
        const TouchControls::Seat seat = touched_seat(game);
        carrying_[seat.number] = carrying_[seat.number] && signal.type != Type::finger_down;
        if (game.own_seats()[seat.number] && game.phase() != play::Playable::Phase::ended) {
            touch_.handle(game, seat, signal);
        } else {
            interrupt(game);
        }
        return Handled::yes;
    }
    const bool points = signal.type == Type::pointer_move || signal.is_click() ||
                        (signal.type == Type::pointer_release && signal.name == "Mouse Left");
    const bool used = signal.repeat || (points ? handle_pointer(game, signal) : handle_button(game, signal));
    return used ? Handled::yes : Handled::no;
}

void GameView::interrupt(play::Playable& game) {
    game.release_keys();
    drag_.reset();
    touch_.forget();
}

int GameView::pointed_seat(const play::Playable& game) const {
    return game.own_seats()[controls_.pointer_seat] ? controls_.pointer_seat : 1 - controls_.pointer_seat;
}

TouchControls::Seat GameView::touched_seat(const play::Playable& game) const {
    const int seat = pointed_seat(game);
    const Box field = seat < std::ssize(fields_) ? fields_[seat] : Box{};
    return {seat, {field.x * scale_, field.y * scale_, field.w * scale_, field.h * scale_}};
}

view::HandRoom GameView::hand_room(const game::Mode& mode) const {
    if (mode.controls == game::Controls::cursor) {
        return view::HandRoom::none;
    }
    return touch_play(shell_->settings(), mode) == game::TouchPlay::buttons ? view::HandRoom::buttons
                                                                            : view::HandRoom::gestures;
}

bool GameView::handle_button(play::Playable& game, const Signal& signal) const {
    const play::Button button{signal.name, signal.pad};
    if (signal.type == Signal::Type::release) {
        game.release(button, signal.time);
        return true;
    }
    for (int seat = 0; seat < most_seats && signal.is_press(); ++seat) {
        const store::Scheme scheme =
            controls_.keyboard && signal.pad < 0 ? *controls_.keyboard : scheme_for(game, seat, signal.pad);
        const auto action = action_of(shell_->settings(), scheme, signal.name);
        if (action && game.own_seats()[seat]) {
            game.press(seat, button, *action, signal.time);
            return true;
        }
    }
    return false;
}

void point_at(play::Playable& game, int seat, Point cell, Tick time) {
    game.catch_up(time);
    if (game.has_input_waiting() || cell != game.match().as<drops::Drops>(seat)->cursor()) {
        game.tap(seat, play::pointing_at(cell), time);
    }
}

// In a game with a cursor, the pointer moves it, a drag carries a ball, and a click pops.
bool GameView::handle_pointer(play::Playable& game, const Signal& signal) {
    const int seat = pointed_seat(game);
    if (game.mode().controls != game::Controls::cursor || seat >= std::ssize(fields_)) {
        return false;
    }
    const auto frame = view::DropsFrame::of(fields_[seat]);
    const Vec at{signal.at.x / scale_, signal.at.y / scale_};
    const auto cell = frame.cell_at(at);
    if (signal.type == Signal::Type::pointer_release) {
        if (const auto drag = std::exchange(drag_, std::nullopt); drag && !drag->has_left && cell) {
            game.tap(seat, {.action = Action::pop}, signal.time);
        }
    } else if (cell && drag_ && !signal.is_click()) {
        // A hand that shakes on the edge of a cell, or cuts a corner, swaps nothing.
        if (frame.cell_box(*cell).inset(frame.cell * 0.12F).contains(at)) {
            game.catch_up(signal.time);
            drag_->has_left = drag_->has_left || *cell != drag_->ball;
            for (const Input& swap : play::carry(*game.match().as<drops::Drops>(seat), drag_->ball, *cell)) {
                game.tap(seat, swap, signal.time);
            }
        }
    } else if (cell) {
        point_at(game, seat, *cell, signal.time);
        if (signal.is_click()) { // Even where nothing can be carried, a drag must not spend a pop.
            drag_ = Drag{*cell};
        }
    }
    return cell.has_value();
}

std::vector<Shortcut> GameView::hints(const play::Playable& game) const {
    const auto* field = game.match().as<drops::Drops>();
    const bool has_usual_keys = game.own_seats().count() == 1 || controls_.keyboard == store::Scheme::drops;
    if (field == nullptr || !has_usual_keys || shell_->using_touch()) {
        return {};
    }
    const store::Settings& settings = shell_->settings();
    std::vector<Shortcut> all{{settings.buttons(store::Scheme::drops, "pop"), tr("Pop")}};
    if (field->has_swap()) {
        all.push_back({settings.buttons(store::Scheme::drops, "hold"), tr("Hold to carry")});
    }
    return all;
}

} // namespace ochimono::ui
