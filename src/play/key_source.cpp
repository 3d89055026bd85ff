#include "ochimono/play/key_source.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace ochimono::play {

using game::Controls;

void KeySource::press(const Button& button, Action action, Tick time) {
    std::erase_if(down_, [&](const Down& key) { return key.button == button; });
    down_.push_back({button, action, time});
    if (controls_ == Controls::cursor) {
        tap_cursor(action);
    } else {
        tap({.action = action, .edge = Edge::press});
    }
}

// While the key for carrying is down, an arrow takes the ball along. The rules never see that key.
void KeySource::tap_cursor(Action action) {
    const bool carries = std::ranges::count(down_, Action::hold, &Down::action) > 0;
    if (action != Action::hold) {
        tap({.action = carries && is_arrow(action) ? swap_towards(action) : action});
    }
}

void KeySource::release(const Button& button) {
    const auto found = std::ranges::find(down_, button, &Down::button);
    if (found == down_.end()) {
        return;
    }
    const Action action = found->action;
    down_.erase(found);
    if (controls_ == Controls::piece && std::ranges::count(down_, action, &Down::action) == 0) {
        tap({.action = action, .edge = Edge::release});
    }
}

void KeySource::pause() {
    std::ranges::copy(follower_.let_go(), std::back_inserter(waiting_));
    while (!down_.empty()) {
        release(Button(down_.front().button));
    }
}

std::vector<Held> KeySource::start(Tick time) {
    waiting_.clear();
    follower_ = {};
    std::vector<Held> held;
    for (Down& key : down_) {
        key.next_repeat.reset();
        if (controls_ == Controls::piece && std::ranges::count(held, key.action, &Held::action) == 0) {
            held.push_back({key.action, std::clamp<Tick>(time - key.since, 0, one_minute)});
        }
    }
    return held;
}

void KeySource::press_held_keys() {
    start(0);
    if (controls_ == Controls::piece) {
        press_again(
            {Action::hold, Action::cw, Action::ccw, Action::flip, Action::left, Action::right, Action::down});
    }
}

void KeySource::press_again(std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        if (std::ranges::count(down_, action, &Down::action) > 0 &&
            std::ranges::count(waiting_, action, &Input::action) == 0) {
            tap({.action = action, .edge = Edge::press});
        }
    }
}

std::vector<Input> KeySource::inputs_for(const game::Match& match) {
    if (controls_ == Controls::cursor) {
        repeat_cursor(match.now());
    } else if (presses_held_turns_ &&
               match.now() == (match.rounds() != nullptr ? match.rounds()->start : 0)) {
        // The rules took in the directions that were held through the countdown, but turns and holds need a
        // press.
        press_again({Action::hold, Action::cw, Action::ccw, Action::flip});
    }
    std::ranges::copy(follower_.inputs_for(match), std::back_inserter(waiting_));
    return std::exchange(waiting_, {});
}

// Only the newest arrow repeats, and an older one does not make up for the time in which it had no say.
void KeySource::repeat_cursor(Tick now) {
    constexpr Tick first_repeat = 190;
    constexpr Tick next_repeats = 55;
    const Down* newest = nullptr;
    for (Down& key : down_) {
        key.next_repeat = key.next_repeat.value_or(now + first_repeat);
        newest = is_arrow(key.action) ? &key : newest;
    }
    if (newest != nullptr && newest->next_repeat <= now) {
        tap_cursor(newest->action);
        for (Down& key : down_) {
            key.next_repeat = std::max(*key.next_repeat, now + next_repeats);
        }
    }
}

} // namespace ochimono::play
