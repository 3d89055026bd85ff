#include "ochimono/game/playback.hpp"

#include "ochimono/game/play_in_slices.hpp"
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

std::vector<Input> releases_of_keys_down(const Replay& replay, Tick now) {
    std::vector<Input> releases = keys_down(replay, now);
    for (Input& key : releases) {
        key = {.action = key.action, .edge = Edge::release, .seat = key.seat};
    }
    return releases;
}

Work<Playback> Playback::of(Replay replay) {
    Playback playback(std::move(replay));
    Session& played = playback.session_;
    const Tick end = played.replay().end;
    // No two rounds start within one interval, so steps of that length meet them all.
    for (Tick time = 0; !played.match().ended() && played.match().now() <= end; time += Rounds::interval) {
        played.seek(std::min(time, end));
        const Rounds* rounds = played.match().rounds();
        if (rounds != nullptr && rounds->number > std::ssize(playback.round_starts_)) {
            playback.round_starts_.push_back(rounds->start);
        }
        if (time % ticks_a_slice + Rounds::interval >= ticks_a_slice) {
            co_await EndOfSlice{time, end};
        }
    }
    playback.length_ = playback.position();
    playback.difference_ = first_difference(played.replay().result, played.match(), UnknownKeys::ignore);
    playback.seek(0);
    co_return std::move(playback);
}

void Playback::change_speed(int steps) {
    speed_index_ = std::clamp(speed_index_ + steps, 0, static_cast<int>(speeds.size()) - 1);
}

void Playback::run(Tick elapsed, Events& events) {
    quarters_owed_ += elapsed * speed();
    session_.run_to(std::min(position() + quarters_owed_ / full_speed, length_), events);
    quarters_owed_ %= full_speed;
}

void Playback::seek(Tick time) {
    session_.seek(std::clamp<Tick>(time, 0, length_));
}

void Playback::seek_round(int number) {
    seek(number > std::ssize(round_starts_) ? length_ : number < 1 ? 0 : round_starts_[number - 1]);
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
    replay.outcome.reset();
    Setup& setup = replay.setup;
    Seat& taken = setup.seats[seat];
    Seat& other = setup.seats[1 - seat];
    if (replay.mode->seats == 1) {
        taken.player = {};
        taken.name.clear();
    } else if (!setup.opponent().is_person()) { // Two people at one machine both play on.
        if (!other.player.is_machine()) {
            // A CPU stands in for an outside bot that is not at hand.
            other.player = taken.player.is_machine() ? taken.player : Player{Player::Kind::bot};
        }
        taken.player = {Player::Kind::person};
        taken.name.clear();
        other.name.clear();
    }
    setup.own_seat = seat;
    return replay;
}

std::optional<Tick> played_on_from(const Replay& replay) {
    const auto release = std::ranges::find(replay.inputs, Action::recorded, &Input::action);
    return release == replay.inputs.end() ? std::nullopt : std::optional(release->tick);
}

} // namespace ochimono::game
