#include "ochimono/play/online_game.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::play {

void OnlineGame::update(Tick now) {
    run_through(now);
    if (client_.phase() == net::Client::Phase::failed) {
        save_as_it_stands();
    } else if (client_.match() != nullptr) {
        saver_.follow(shown(), now);
    }
}

void OnlineGame::run_through(Tick time) {
    time_ = std::max(time_, time);
    client_.update(time_, keys_.get());
    const net::Changes heard = client_.take_changes();
    if (heard.result) {
        saver_.save_result(*heard.result);
    }
    if (client_.match() == nullptr) {
        return;
    }
    if (heard.new_match) {
        begin_match();
    }
    changes_.events.insert(changes_.events.end(), heard.events[board()].begin(), heard.events[board()].end());
    if (is_over_for(followed_) && match().ended() && !std::exchange(told_end_, true)) {
        changes_.ended = true;
    }
}

void OnlineGame::begin_match() {
    keys_ = std::make_unique<KeySource>(mode());
    new_match_ = true;
    told_result_ = false;
    follow(shown().own().value_or(0));
}

void OnlineGame::follow(int entrant) {
    followed_ = entrant;
    changes_ = {.rewound = true};
    told_end_ = false;
}

// A game for two that seems to have ended may yet turn out otherwise, so only the server can say.
bool OnlineGame::is_over_for(int entrant) const {
    return shown().result() != nullptr ||
           (net::is_race(mode()) && (shown().board(entrant).ended() || shown().has_forfeited(entrant)));
}

bool OnlineGame::is_playing() const {
    return client_.match() != nullptr && shown().own() && !is_over_for(*shown().own());
}

bool OnlineGame::awaits_result() const {
    return client_.match() != nullptr && shown().own() && shown().result() == nullptr;
}

bool OnlineGame::take_result() {
    return client_.match() != nullptr && shown().result() != nullptr && !std::exchange(told_result_, true);
}

Playable::Phase OnlineGame::phase() const {
    if (is_over_for(followed_)) {
        return Phase::ended;
    }
    return match().now() == 0 ? Phase::opening : Phase::running;
}

// One who watches sees and hears what the players do.
game::Seats OnlineGame::own_seats() const {
    const bool sees_both = !shown().own() && !net::is_race(mode());
    return sees_both ? game::Seats().set() : game::Seats().set(shown().seat_of(followed_));
}

void OnlineGame::press(int /*seat*/, const Button& button, Action action, Tick time) {
    catch_up(time);
    keys_->press(button, action, time);
}

void OnlineGame::release(const Button& button, Tick time) {
    catch_up(time);
    keys_->release(button);
}

void OnlineGame::tap(int /*seat*/, const Input& input, Tick time) {
    catch_up(time);
    keys_->tap(input);
}

void OnlineGame::follow_gesture(int seat, const Gesture& gesture, Tick time) {
    catch_up(time);
    keys_->follow(seat, gesture);
}

void OnlineGame::release_keys() {
    if (keys_) {
        keys_->pause();
    }
}

void OnlineGame::save_as_it_stands() {
    if (client_.match() != nullptr) {
        saver_.save_as_it_stands(shown());
    }
}

} // namespace ochimono::play
