#include "ochimono/ui/kit/finger_pointer.hpp"

#include <cmath>

namespace ochimono::ui {

std::vector<Signal> FingerPointer::follow(const Signal& finger, float fingertip, bool on_handle) {
    const auto mouse = [&](Signal::Type type, Vec at) {
        return Signal{{.type = type,
                       .time = finger.time,
                       .name = type == Signal::Type::pointer_move ? "" : "Mouse Left"},
                      Nav::none,
                      false,
                      at};
    };
    if (finger.type == Signal::Type::finger_down && !down_) {
        down_ = finger;
        doing_ = on_handle ? Doing::drag : Doing::tap;
        scrolled_to_ = finger.at.y;
        return on_handle ? std::vector{mouse(Signal::Type::pointer_press, finger.at)} : std::vector<Signal>{};
    }
    if (!down_ || down_->finger != finger.finger) {
        return {};
    }
    const Vec start = down_->at;
    if (finger.type != Signal::Type::finger_move) {
        down_.reset();
        if (doing_ == Doing::tap && finger.type == Signal::Type::finger_up) {
            return {mouse(Signal::Type::pointer_press, start), mouse(Signal::Type::pointer_release, start)};
        }
        return doing_ == Doing::drag ? std::vector{mouse(Signal::Type::pointer_release, finger.at)}
                                     : std::vector<Signal>{};
    }
    if (doing_ == Doing::drag) {
        return {mouse(Signal::Type::pointer_move, finger.at)};
    }
    if (std::hypot(finger.at.x - start.x, finger.at.y - start.y) > fingertip / 3) {
        doing_ = Doing::swipe;
    }
    // A row is as high as a fingertip, so a list keeps up with the finger.
    const float notches = std::round((finger.at.y - scrolled_to_) / fingertip);
    if (notches == 0) {
        return {};
    }
    scrolled_to_ += notches * fingertip;
    return {{{.type = Signal::Type::wheel, .time = finger.time, .y = notches}, Nav::none, false, start}};
}

} // namespace ochimono::ui
