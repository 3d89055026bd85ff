#include "uplink.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::net {
namespace {

constexpr Tick joining_time = 10 * one_second;
// It outlasts a search for a path between two routers, and a host who is still in the chat.
constexpr Tick meeting_time = 45 * one_second;
constexpr Tick stamp_period = one_minute;
constexpr std::size_t round_trips_kept = 4;

} // namespace

std::optional<ServerMessage> Uplink::receive(Tick now) {
    const std::optional<std::string> text = has_ended() ? std::nullopt : connection_.receive();
    if (!text || !dialled_at_) {
        return std::nullopt;
    }
    heard_at_ = now;
    ServerMessage message = read_server_message(*text);
    const auto take_own = [&](const auto& kind) {
        if constexpr (requires { this->take(kind, now); }) {
            take(kind, now);
        }
    };
    std::visit(take_own, message);
    return message;
}

void Uplink::take(const down::Welcome& welcome, Tick now) {
    if (me_ == 0) { // After a reload, those that have arrived were another page's.
        requests_arrived_ = welcome.requests;
    }
    forget_requests_before(welcome.requests);
    requests_sent_ = 0;
    me_ = welcome.member;
    session_ = welcome.session;
    phase_ = Phase::joined;
    next_ping_ = now;
}

void Uplink::take(const down::Pong& pong, Tick now) {
    forget_requests_before(pong.requests);
    const Tick round_trip = ((now - pong.stamp) % stamp_period + stamp_period) % stamp_period;
    round_trips_.push_back(static_cast<int>(std::min(round_trip, longest_silence)));
    if (round_trips_.size() > round_trips_kept) {
        round_trips_.pop_front();
    }
}

void Uplink::take(const down::Refused& refused, Tick now) {
    const Failure cause = refused.failure;
    if (phase_ == Phase::rejoining && (cause == Failure::too_many_tries || cause == Failure::server_full)) {
        fail_attempt(cause);
    } else if (phase_ == Phase::rejoining && cause == Failure::no_such_room) {
        fail(now - last_in_room_ < seat_time ? Failure::server_stopped : Failure::link_lost);
    } else {
        fail(cause);
    }
}

void Uplink::forget_requests_before(std::int64_t count) {
    for (; requests_arrived_ < count && requests_sent_ > 0; ++requests_arrived_, --requests_sent_) {
        requests_.pop_front();
    }
}

void Uplink::maintain(Tick now, Tick patience) {
    // A program that was frozen has had no chance to dial, so only the server may say that it is too late.
    const std::optional<Tick> ran = std::exchange(last_ran_, now);
    if (!ran || now - *ran >= longest_silence) {
        dialling_since_ = now;
        next_dial_ = now;
        tries_ = 0;
    } else if (phase_ == Phase::joined) {
        last_in_room_ = now;
    }
    if (phase_ == Phase::joined &&
        (connection_.state() != Connection::State::open || now - heard_at_ >= longest_silence)) {
        reconnect(now);
    }
    if (phase_ == Phase::joining || phase_ == Phase::rejoining) {
        const Tick first_wait = visit_.link.meeting ? meeting_time : joining_time;
        give_up_at_ = dialling_since_ + (phase_ == Phase::joining ? first_wait : patience);
        keep_dialling(now);
    }
    if (phase_ != Phase::joined) {
        return;
    }
    if (requests_sent_ < requests_.size()) { // One at a time, so that a backlog is never a flood.
        connection_.send(requests_[requests_sent_++]);
    }
    if (now >= next_ping_) {
        send(up::Ping{.stamp = static_cast<int>((now % stamp_period + stamp_period) % stamp_period),
                      .ping = ping()});
        // The second ping reports the first one's round trip, so it follows quickly.
        next_ping_ = now + (round_trips_.empty() ? ping_interval / 4 : ping_interval);
    }
}

void Uplink::keep_dialling(Tick now) {
    const bool rejoining = phase_ == Phase::rejoining;
    if (now >= give_up_at_) {
        fail(rejoining             ? Failure::link_lost
             : visit_.link.meeting ? Failure::host_not_met
                                   : Failure::unreachable);
        return;
    }
    if (!dialled_at_) {
        if (now >= next_dial_) {
            connection_.dial(visit_.link);
            dialled_at_ = now;
            greeted_ = false;
            ++tries_;
        }
        return;
    }
    const Connection::State state = connection_.state();
    if (state == Connection::State::open && !std::exchange(greeted_, true)) {
        dialled_at_ = now;
        was_answered_ = true;
        connection_.send(encode(up::Hello{.secret = visit_.secret,
                                          .session = session_,
                                          .watching = visit_.watching,
                                          .seat = visit_.seat,
                                          .new_room = rejoining ? std::nullopt : visit_.new_room}));
    } else if (state == Connection::State::bad_certificate) {
        fail(Failure::bad_certificate);
    } else if (state == Connection::State::not_a_server) {
        fail_attempt(Failure::not_a_server);
    } else if (state == Connection::State::no_tracker || state == Connection::State::no_path) {
        fail_attempt(state == Connection::State::no_path ? Failure::no_path : Failure::no_tracker);
    } else if (state == Connection::State::closed ||
               (was_answered_ && now - *dialled_at_ >= std::max(longest_silence, redial_pause()))) {
        fail_attempt(Failure::unreachable);
    }
}

// Browsers hold a page's sockets back once many have failed: Chromium each by up to 5 s, from about the
// fourteenth. So a match's 20 s get twelve tries, and each try after those outlasts that hold.
Tick Uplink::redial_pause() const {
    constexpr int quick_tries = 12;
    return tries_ >= quick_tries ? 6 * one_second : Tick{500} << std::clamp(tries_ - 1, 0, 2);
}

// A server that has answered once is worth trying again.
void Uplink::fail_attempt(Failure cause) {
    if (!was_answered_) {
        fail(cause);
        return;
    }
    connection_.hang_up();
    next_dial_ = *std::exchange(dialled_at_, std::nullopt) + redial_pause();
}

// A connection that drops as soon as it is made counts as a try that failed.
void Uplink::reconnect(Tick now) {
    connection_.hang_up();
    const Tick made_at = std::exchange(dialled_at_, std::nullopt).value_or(now);
    tries_ = now - made_at >= longest_silence ? 0 : tries_;
    next_dial_ = made_at + redial_pause();
    dialling_since_ = now;
    phase_ = Phase::rejoining;
}

void Uplink::send(ClientMessage message) {
    if (phase_ == Phase::joined) {
        connection_.send(encode(std::move(message)));
    }
}

void Uplink::fail(Failure cause) {
    connection_.hang_up();
    failure_ = cause;
    phase_ = Phase::failed;
}

void Uplink::leave() {
    if (dialled_at_ && greeted_) {
        connection_.send(encode(up::Leave{}));
    }
    connection_.hang_up();
    phase_ = Phase::left;
}

// The quickest of the last few, since a slow frame at either end adds to any one.
int Uplink::ping() const {
    return round_trips_.empty() ? 0 : std::ranges::min(round_trips_);
}

bool Uplink::is_server_heard(Tick now) const {
    return phase_ == Phase::joined && now - heard_at_ < ping_interval * 3 / 2;
}

Tick Uplink::time_left_to_rejoin(Tick now) const {
    return phase_ == Phase::rejoining ? std::max<Tick>(give_up_at_ - now, 0) : 0;
}

} // namespace ochimono::net
