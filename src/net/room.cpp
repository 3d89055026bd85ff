#include "room.hpp"

#include "ochimono/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::net {
namespace {

constexpr std::size_t most_bans = 64;

/// It takes as long wherever the two differ, so that timing gives nothing away.
bool is_same_secret(std::string_view one, std::string_view other) {
    unsigned difference = one.size() == other.size() ? 0 : 1;
    for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index) {
        difference |= static_cast<unsigned>(one[index] ^ other[index]);
    }
    return difference == 0;
}

std::string name_for(const game::Seat& seat, MemberId id) {
    const bool blank = seat.name.find_first_not_of(' ') == std::string::npos;
    return blank ? fmt::format("Player {}", id % 1000) : seat.name;
}

} // namespace

Room::Room(Doors& doors, Random random, const Limits& limits, game::Replay game, Tick now)
    : doors_(doors), random_(std::move(random)), limits_(limits), now_(now), game_(std::move(game)),
      idle_since_(now) {}

bool Room::keeps_seat_for(std::string_view secret) const {
    return std::ranges::any_of(guests_,
                               [&](const Guest& guest) { return is_same_secret(guest.secret, secret); });
}

std::optional<Failure> Room::admit(const Caller& caller, const up::Hello& hello, Tick now) {
    now_ = now;
    for (Guest& guest : guests_) {
        if (!is_same_secret(guest.secret, hello.secret)) {
            continue;
        }
        if (caller.order < guest.caller.order) { // Its hello was overtaken by that of a later try.
            return Failure::replaced;
        }
        if (!guest.member.away) {
            doors_.show_out(guest.caller.connection, Failure::replaced);
        }
        welcome(guest, caller);
        return std::nullopt;
    }
    if (const auto objection = objection_to(caller, hello)) {
        return objection;
    }
    const MemberId id = ++last_id_;
    host_ = guests_.empty() ? id : host_;
    guests_.push_back({.member = {.id = id, .name = name_for(hello.seat, id), .watching = hello.watching},
                       .secret = hello.secret,
                       .seat = hello.seat});
    welcome(guests_.back(), caller);
    return std::nullopt;
}

std::optional<Failure> Room::objection_to(const Caller& caller, const up::Hello& hello) const {
    const auto bars = [&](const Ban& ban) {
        return ban.secret == hello.secret || ban.address == caller.address;
    };
    if (std::ranges::any_of(bans_, bars)) {
        return Failure::removed;
    }
    if (hello.coming_back) {
        return Failure::link_lost;
    }
    return guests_.size() >= most_members ? std::optional(Failure::room_full) : std::nullopt;
}

void Room::welcome(Guest& guest, const Caller& caller) {
    guest.caller = caller;
    guest.member.away = false;
    if (guest.feed) {
        guest.feed->rewind();
    }
    send(guest, down::Welcome{.member = guest.member.id, .requests = guest.requests});
    announce();
    feed(guest);
}

void Room::lose(ConnectionId connection, Tick now) {
    if (Guest* guest = guest_at(connection)) {
        guest->member.away = true;
        guest->kept_until = now + rejoin_time;
        changed_ = true;
    }
}

void Room::expel(ConnectionId connection, Failure cause) {
    if (const Guest* guest = guest_at(connection)) {
        dismiss(guest->member.id, cause);
    }
}

void Room::dismiss(MemberId id, std::optional<Failure> cause) {
    if (const Guest* guest = guest_with(id); !guest->member.away) {
        doors_.show_out(guest->caller.connection, cause);
    }
    if (const auto entrant = playing_ ? referee_->contest().entrant_of(id) : std::nullopt) {
        referee_->forfeit(*entrant);
    }
    std::erase_if(guests_, [&](const Guest& guest) { return guest.member.id == id; });
    if (id == host_ && !guests_.empty()) {
        host_ = std::ranges::min_element(guests_, {}, [](const Guest& guest) {
                    return guest.member.id;
                })->member.id;
    }
    changed_ = true;
}

void Room::receive(ConnectionId connection, ClientMessage message, Tick now) {
    now_ = now;
    if (Guest* guest = guest_at(connection)) {
        std::visit([&](auto& kind) { take(*guest, kind); }, message);
    }
}

void Room::take(Guest& /*guest*/, const up::Hello& /*hello*/) {
    throw BadInput("hello was said twice");
}

void Room::take(Guest& guest, const up::Ping& ping) {
    guest.member.ping = ping.ping;
    down::Pong pong{.stamp = ping.stamp, .requests = guest.requests};
    if (const auto entrant = playing_ ? referee_->contest().entrant_of(guest.member.id) : std::nullopt) {
        referee_->set_ping(*entrant, ping.ping);
        pong.lead = referee_->lead_of(*entrant);
    }
    for (const Guest& other : guests_) {
        pong.pings.emplace_back(other.member.id, other.member.ping);
    }
    send(guest, std::move(pong));
}

void Room::note_request(Guest& guest) {
    ++guest.requests;
    changed_ = true;
}

void Room::take(Guest& guest, const up::Ready& ready) {
    note_request(guest);
    guest.member.ready = ready.on && !guest.member.watching;
}

void Room::take(Guest& guest, const up::Watch& watch) {
    note_request(guest);
    const bool joins_line = guest.member.watching && !watch.on;
    guest.member.watching = watch.on;
    guest.member.ready = guest.member.ready && !watch.on;
    if (joins_line) {
        send_to_back(guest.member.id);
    }
}

void Room::take(Guest& guest, const up::Sit& sit) {
    note_request(guest);
    guest.seat = sit.seat;
    guest.member.name = name_for(sit.seat, guest.member.id);
}

void Room::take(Guest& guest, const up::Pick& pick) {
    note_request(guest);
    if (guest.member.id != host_) {
        return;
    }
    game_ = room_game(pick.game);
    for (Guest& other : guests_) {
        other.member.ready = false;
    }
}

void Room::take(Guest& guest, const up::Remove& remove) {
    note_request(guest);
    const Guest* unwanted = guest_with(remove.member);
    if (guest.member.id != host_ || unwanted == nullptr || unwanted == &guest) {
        return;
    }
    // Or a host could win by putting the other side out.
    if (playing_ && referee_->contest().entrant_of(host_) && referee_->contest().entrant_of(remove.member)) {
        return;
    }
    // An address that others in the room share is a household's or a proxy's, and stays welcome.
    const std::string& address = unwanted->caller.address;
    const auto sharers =
        std::ranges::count_if(guests_, [&](const Guest& other) { return other.caller.address == address; });
    bans_.push_back({unwanted->secret, sharers == 1 ? std::optional(address) : std::nullopt});
    if (bans_.size() > most_bans) {
        bans_.pop_front();
    }
    dismiss(remove.member, Failure::removed);
}

void Room::take(Guest& guest, up::Play& play) {
    if (const auto entrant = entrant_of(guest, play.match)) {
        referee_->play(*entrant, std::move(play.stretch), now_);
        for (Guest& other : guests_) {
            if (other.feed && other.feed->is_urgent()) {
                feed(other);
            }
        }
    }
}

void Room::take(Guest& guest, const up::Check& check) {
    if (const auto entrant = entrant_of(guest, check.match); entrant && !referee_->agrees(*entrant, check)) {
        send(guest, down::Differs{});
    }
}

void Room::take(Guest& guest, const up::GiveUp& give_up) {
    if (const auto entrant = entrant_of(guest, give_up.match)) {
        referee_->forfeit(*entrant);
    }
}

void Room::take(Guest& guest, const up::Done& done) {
    if (guest.feed && guest.feed->match() == done.match && guest.feed->is_finished()) {
        guest.feed.reset();
    }
}

void Room::take(Guest& guest, const up::Leave& /*leave*/) {
    dismiss(guest.member.id, std::nullopt);
}

void Room::pass_time(Tick now) {
    now_ = now;
    const bool idle = !playing_ && now - idle_since_ >= limits_.idle_time;
    for (std::size_t index = guests_.size(); index-- > 0;) {
        if (const Guest& guest = guests_[index]; idle || (guest.member.away && now >= guest.kept_until)) {
            dismiss(guest.member.id, Failure::idle);
        }
    }
    if (playing_) {
        referee_->pass_time(now);
        if (referee_->verdict()) {
            finish_match();
        }
    } else {
        consider_starting();
    }
    if (changed_ && now >= next_announcement_) {
        announce();
    }
    for (Guest& guest : guests_) {
        feed(guest);
    }
}

Room::Guest* Room::guest_at(ConnectionId connection) {
    const auto found = std::ranges::find_if(guests_, [&](const Guest& guest) {
        return !guest.member.away && guest.caller.connection == connection;
    });
    return found != guests_.end() ? &*found : nullptr;
}

Room::Guest* Room::guest_with(MemberId id) {
    const auto found =
        std::ranges::find_if(guests_, [&](const Guest& guest) { return guest.member.id == id; });
    return found != guests_.end() ? &*found : nullptr;
}

std::optional<int> Room::entrant_of(const Guest& guest, int match) const {
    return playing_ && referee_->contest().number == match ? referee_->contest().entrant_of(guest.member.id)
                                                           : std::nullopt;
}

void Room::send(const Guest& guest, ServerMessage message) {
    doors_.send(guest.caller.connection, encode(std::move(message)));
}

void Room::announce() {
    mark_next();
    RoomState state{.host = host_, .game = game_, .playing = playing_};
    if (starts_at_) {
        state.starts_in = std::max<Tick>(*starts_at_ - now_, 0);
    }
    for (const Guest& guest : guests_) {
        state.members.push_back(guest.member);
    }
    const std::string message = encode(down::Room{std::move(state)});
    for (const Guest& guest : guests_) {
        if (!guest.member.away) {
            doors_.send(guest.caller.connection, message);
        }
    }
    changed_ = false;
    next_announcement_ = now_ + calm_interval;
}

// A member keeps a match's feed until it has had the verdict, even if the room has gone on to the next.
void Room::feed(Guest& guest) {
    if (!guest.feed && referee_ && guest.last_match < referee_->contest().number &&
        (playing_ || referee_->contest().entrant_of(guest.member.id))) {
        guest.feed.emplace(referee_, guest.member.id);
        guest.last_match = guest.feed->match();
    }
    if (guest.feed && !guest.member.away) {
        for (ServerMessage& message : guest.feed->take(now_)) {
            send(guest, std::move(message));
        }
    }
}

} // namespace ochimono::net
