#include "ochimono/game/playback.hpp"

#include "ochimono/game/report.hpp"

#include <algorithm>

namespace ochimono::game {

std::vector<Input> keys_down(const Replay& replay, Tick now, Tick linger) {
    struct Key {
        std::optional<Input> press;
        bool released = false;
    };
    std::array<std::array<Key, action_words.size()>, 2> players{};
    for (const tetris::Held& held : replay.setup.tetris.held) {
        players[0][static_cast<std::size_t>(held.action)].press = {.action = held.action,
                                                                   .edge = Edge::press};
    }
    for (const Input& input : replay.inputs) {
        if (input.tick >= now) {
            break;
        }
        Key& key = players.at(input.player)[static_cast<std::size_t>(input.action)];
        key = {input.presses() ? input : key.press, input.releases()};
    }
    std::vector<Input> down;
    for (const auto& keys : players) {
        for (const Key& key : keys) {
            if (key.press && (!key.released || key.press->tick >= now - linger)) {
                down.push_back(*key.press);
            }
        }
    }
    return down;
}

Playback::Playback(Replay replay) : session_(std::move(replay)) {
    session_.seek(session_.replay().end);
    length_ = position();
    difference_ = first_difference(session_.replay().result, session_.match());
    seek(0);
}

void Playback::change_speed(int steps) {
    gear_ = std::clamp(gear_ + steps, 0, static_cast<int>(speeds.size()) - 1);
}

void Playback::run(Tick elapsed, Events& events) {
    quarters_owed_ += elapsed * speed();
    session_.run_to(std::min(position() + quarters_owed_ / full_speed, length_), events);
    quarters_owed_ %= full_speed;
}

void Playback::seek(Tick time) {
    session_.seek(std::clamp<Tick>(time, 0, length_));
}

void Playback::step(bool forward) {
    const std::vector<Session::Move>& moves = session_.moves();
    if (forward) {
        const auto next = std::ranges::upper_bound(moves, position(), {}, &Session::Move::tick);
        seek(next == moves.end() ? length_ : next->tick);
    } else {
        const auto here = std::ranges::lower_bound(moves, position(), {}, &Session::Move::tick);
        seek(here == moves.begin() ? 0 : std::prev(here)->tick);
    }
}

Replay Playback::take_over() const {
    Replay replay = session_.recording();
    replay.assisted = true;
    return replay;
}

} // namespace ochimono::game
