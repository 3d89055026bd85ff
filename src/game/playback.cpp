#include "ochimono/game/playback.hpp"

#include "ochimono/game/report.hpp"

#include <algorithm>

namespace ochimono::game {

std::vector<Input> keys_down(const Replay& replay, Tick now, Tick linger) {
    struct Key {
        std::optional<Input> press;
        bool released = false;
    };
    std::array<std::array<Key, action_words.size()>, most_seats> seats{};
    for (std::uint8_t seat = 0; seat < most_seats; ++seat) {
        for (const Held& held : replay.setup.seats[seat].keys.held) {
            seats[seat][static_cast<std::size_t>(held.action)].press = {
                .action = held.action, .edge = Edge::press, .seat = seat};
        }
    }
    for (const Input& input : replay.inputs) {
        if (input.tick >= now) {
            break;
        }
        Key& key = seats.at(input.seat)[static_cast<std::size_t>(input.action)];
        key = {input.presses() ? input : key.press, input.releases()};
    }
    std::vector<Input> down;
    for (const auto& keys : seats) {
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
    difference_ = first_difference(session_.replay().result, session_.match(), UnknownKeys::ignore);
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

void Playback::step(bool forward, int seat) {
    const std::vector<Session::Move>& moves = session_.moves(seat);
    if (forward) {
        const auto next = std::ranges::upper_bound(moves, position(), {}, &Session::Move::tick);
        seek(next == moves.end() ? length_ : next->tick);
    } else {
        const auto here = std::ranges::lower_bound(moves, position(), {}, &Session::Move::tick);
        seek(here == moves.begin() ? 0 : std::prev(here)->tick);
    }
}

Replay take_over(const Session& session, int seat) {
    Replay replay = session.recording();
    replay.assisted = true;
    auto& seats = replay.setup.seats;
    const Player displaced = seats[seat].player;
    if (seat != replay.setup.home_seat() && !displaced.is_person()) {
        // An unknown player is treated as an outside bot that is not at hand, for which a CPU stands in.
        seats[1 - seat].player = displaced.is_machine() ? displaced : Player{Player::Kind::bot};
        seats[seat].player = {Player::Kind::person};
    } else if (displaced.is_machine()) {
        seats[seat].player = {};
    } else if (seats[1 - seat].player.is_remote()) {
        seats[1 - seat].player = {Player::Kind::bot};
    }
    return replay;
}

} // namespace ochimono::game
