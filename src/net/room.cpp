#include "room.hpp"

#include "ochimono/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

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

Room::Room(Transport& transport, Random random, Limits limits, game::Replay game, Tick now)
    : transport_(transport), random_(std::move(random)), limits_(std::move(limits)), now_(now),
      game_(std::move(game)), idle_since_(now) {}

bool Room::keeps_seat_for(std::string_view secret) const {
    return std::ranges::any_of(
        occupants_, [&](const Occupant& occupant) { return is_same_secret(occupant.secret, secret); });
}

std::optional<Failure> Room::admit(const Peer& peer, const up::Hello& hello, Tick now) {
    now_ = now;
    if (!keeps_seat_for(hello.secret)) {
        if (const auto refusal = add_occupant(peer, hello)) {
            return refusal;
        }
    }
    Occupant& occupant = *std::ranges::find_if(
        occupants_, [&](const Occupant& each) { return is_same_secret(each.secret, hello.secret); });
    // A later attempt has overtaken this one, or another window has taken the seat while this one was away.
    if (peer.order < occupant.peer.order || (hello.session != 0 && hello.session != occupant.session)) {
        return Failure::replaced;
    }
    if (!occupant.member.away) {
        transport_.disconnect(occupant.peer.connection, Failure::replaced);
    }
    welcome(occupant, peer, hello);
    return std::nullopt;
}

// The occupant is away until it has been welcomed.
std::optional<Failure> Room::add_occupant(const Peer& peer, const up::Hello& hello) {
    if (std::ranges::count(bans_, hello.secret, &Ban::secret) > 0) {
        return Failure::removed;
    }
    if (std::ranges::count(bans_, peer.address, &Ban::address) > 0) {
        return Failure::barred;
    }
    const auto is_theirs = [&](const Occupant& each) { return is_same_secret(each.secret, hello.secret); };
    if (hello.session != 0 && std::ranges::none_of(expired_, is_theirs)) {
        return Failure::link_lost;
    }
    if (!make_space()) {
        return Failure::room_full;
    }
    if (const auto expired = std::ranges::find_if(expired_, is_theirs); expired != expired_.end()) {
        occupants_.push_back(std::move(*expired));
        expired_.erase(expired);
    } else {
        const MemberId id = ++last_id_;
        occupants_.push_back(
            {.member = {.id = id, .name = name_for(hello.seat, id), .watching = hello.watching, .away = true},
             .secret = hello.secret,
             .seat = hello.seat});
    }
    return std::nullopt;
}

// A kept seat gives way to someone who is here. The newest goes first, so that coming and going again and
// again pushes nobody else out.
bool Room::make_space() {
    if (occupants_.size() < most_members) {
        return true;
    }
    const auto claim = [&](const Occupant& occupant) {
        const Member& member = occupant.member;
        const bool stays = !member.away || member.id == founder || entrant_of(member.id);
        return stays ? 0 : member.id;
    };
    const Occupant& newest = *std::ranges::max_element(occupants_, {}, claim);
    if (claim(newest) == 0) {
        return false;
    }
    expire_seat(newest);
    return true;
}

MemberId Room::host() const {
    const auto rank = [](const Occupant& occupant) {
        const Member& member = occupant.member;
        return std::tuple(occupant.absent, member.watching && member.id != founder, member.id);
    };
    return occupants_.empty() ? 0 : std::ranges::min_element(occupants_, {}, rank)->member.id;
}

std::optional<Tick> Room::deserted_since() const {
    if (playing_ || occupants_.empty() ||
        !std::ranges::all_of(occupants_, [](const Occupant& each) { return each.member.away; })) {
        return std::nullopt;
    }
    return std::ranges::max_element(occupants_, {}, &Occupant::away_since)->away_since;
}

void Room::welcome(Occupant& occupant, const Peer& peer, const up::Hello& hello) {
    occupant.peer = peer;
    occupant.member.away = false;
    occupant.absent = false;
    occupant.excused_until.reset();
    occupant.session += hello.session == 0 ? 1 : 0;
    if (occupant.feed) {
        occupant.feed->rewind();
    }
    send(occupant, down::Welcome{.member = occupant.member.id,
                                 .session = occupant.session,
                                 .requests = occupant.requests});
    announce();
    feed(occupant);
}

void Room::mark_away(ConnectionId connection, Tick now) {
    if (Occupant* occupant = occupant_at(connection)) {
        occupant->member.away = true;
        occupant->away_since = now;
        changed_ = true;
    }
}

void Room::excuse_stall(Tick stall, Tick now) {
    idle_since_ += stall;
    if (starts_at_) {
        *starts_at_ += stall;
    }
    for (Occupant& occupant : occupants_) {
        occupant.away_since += stall;
        occupant.excused_until = now + stall_recovery;
    }
    if (playing_) {
        referee_->excuse_stall(stall);
    }
}

// An absence is a forfeit only if it cannot have been the server's doing. When everyone has dropped, it may
// well be the server that was cut off.
void Room::stop_waiting_for(Occupant& occupant) {
    const bool all_dropped =
        std::ranges::count(occupants_, false, &Occupant::absent) > 1 &&
        std::ranges::all_of(occupants_, [](const Occupant& each) { return each.member.away; });
    if (const auto entrant = entrant_of(occupant.member.id)) {
        if (all_dropped || occupant.away_since <= occupant.excused_until || limits_.is_cut_off()) {
            referee_->interrupt(*entrant);
        }
        referee_->forfeit(*entrant);
    }
    occupant.absent = true;
    occupant.member.ready = false;
    changed_ = true;
}

void Room::expire_seat(const Occupant& occupant) {
    if (occupant.feed) {
        expired_.push_back(occupant);
    }
    if (expired_.size() > most_members) {
        expired_.pop_front();
    }
    remove_member(occupant.member.id, std::nullopt);
}

void Room::kick(ConnectionId connection, Failure cause) {
    if (const Occupant* occupant = occupant_at(connection)) {
        remove_member(occupant->member.id, cause);
    }
}

void Room::remove_member(MemberId id, std::optional<Failure> cause) {
    if (const Occupant* occupant = occupant_with(id); !occupant->member.away) {
        transport_.disconnect(occupant->peer.connection, cause);
    }
    if (const auto entrant = entrant_of(id)) {
        referee_->forfeit(*entrant);
    }
    std::erase_if(occupants_, [&](const Occupant& occupant) { return occupant.member.id == id; });
    changed_ = true;
}

void Room::receive(ConnectionId connection, ClientMessage message, Tick now) {
    now_ = now;
    if (Occupant* occupant = occupant_at(connection)) {
        std::visit([&](auto& kind) { take(*occupant, kind); }, message);
    }
}

void Room::take(Occupant& /*occupant*/, const up::Hello& /*hello*/) {
    throw BadInput("hello was said twice");
}

void Room::take(Occupant& occupant, const up::Ping& ping) {
    occupant.member.ping = ping.ping;
    down::Pong pong{.stamp = ping.stamp, .requests = occupant.requests};
    if (const auto entrant = entrant_of(occupant.member.id)) {
        referee_->set_ping(*entrant, ping.ping);
        pong.lead = referee_->lead_of(*entrant);
        if (referee_->online().is_race() && occupant.feed && occupant.feed->is_live(*referee_)) {
            pong.race_time = referee_->elapsed(now_);
        }
    }
    for (const Occupant& other : occupants_) {
        pong.pings.emplace_back(other.member.id, other.member.ping);
    }
    send(occupant, std::move(pong));
}

void Room::note_request(Occupant& occupant) {
    ++occupant.requests;
    changed_ = true;
}

void Room::take(Occupant& occupant, const up::Ready& ready) {
    note_request(occupant);
    occupant.member.ready = ready.on && !occupant.member.watching;
}

void Room::take(Occupant& occupant, const up::Watch& watch) {
    note_request(occupant);
    const bool joins_line = occupant.member.watching && !watch.on;
    occupant.member.watching = watch.on;
    occupant.member.ready = occupant.member.ready && !watch.on;
    if (joins_line) {
        send_to_back(occupant.member.id);
    }
}

void Room::take(Occupant& occupant, const up::Sit& sit) {
    note_request(occupant);
    occupant.seat = sit.seat;
    occupant.member.name = name_for(sit.seat, occupant.member.id);
}

void Room::take(Occupant& occupant, const up::Pick& pick) {
    note_request(occupant);
    if (occupant.member.id != host()) {
        return;
    }
    game_ = room_game(pick.game);
    for (Occupant& other : occupants_) {
        other.member.ready = false;
    }
}

void Room::take(Occupant& occupant, const up::Remove& remove) {
    note_request(occupant);
    const Occupant* unwanted = occupant_with(remove.member);
    if (occupant.member.id != host() || unwanted == nullptr || unwanted == &occupant ||
        remove.member == founder) {
        return;
    }
    // Removing a rival would forfeit their match, so a host who plays in it may not.
    if (entrant_of(occupant.member.id) && entrant_of(remove.member)) {
        return;
    }
    // A secret costs nothing, so the address is barred too. Others there keep the seats that they have.
    bans_.push_back({unwanted->secret, unwanted->peer.address});
    if (bans_.size() > most_bans) {
        bans_.pop_front();
    }
    remove_member(remove.member, Failure::removed);
}

void Room::take(Occupant& occupant, const up::Pardon& /*pardon*/) {
    note_request(occupant);
    if (occupant.member.id == host()) {
        bans_.clear();
    }
}

void Room::take(Occupant& occupant, up::Play& play) {
    if (const auto entrant = entrant_of(occupant, play.match)) {
        referee_->play(*entrant, std::move(play.batch), now_);
        for (Occupant& other : occupants_) {
            if (other.feed && other.feed->is_urgent()) {
                feed(other);
            }
        }
    }
}

void Room::take(Occupant& occupant, const up::Check& check) {
    if (const auto entrant = entrant_of(occupant, check.match);
        entrant && !referee_->agrees(*entrant, check)) {
        send(occupant, down::Differs{});
    }
}

void Room::take(Occupant& occupant, const up::GiveUp& give_up) {
    if (const auto entrant = entrant_of(occupant, give_up.match)) {
        referee_->forfeit(*entrant);
    }
}

void Room::take(Occupant& occupant, const up::Done& done) {
    if (occupant.feed && occupant.feed->match() == done.match && occupant.feed->is_finished()) {
        occupant.feed.reset();
    }
}

void Room::take(Occupant& occupant, const up::Leave& /*leave*/) {
    remove_member(occupant.member.id, std::nullopt);
}

void Room::pass_time(Tick now) {
    now_ = now;
    const bool idle = !playing_ && now - idle_since_ >= limits_.idle_time;
    for (std::size_t index = occupants_.size(); index-- > 0;) {
        Occupant& occupant = occupants_[index];
        const Tick away = occupant.member.away ? now - occupant.away_since : 0;
        if (idle) {
            remove_member(occupant.member.id, Failure::idle);
        } else if (away >= rejoin_time && !occupant.absent) {
            stop_waiting_for(occupant);
        } else if (away >= seat_time) {
            expire_seat(occupant);
        }
    }
    if (playing_) {
        referee_->pass_time(now);
        if (referee_->result()) {
            finish_match();
        }
    } else {
        consider_starting();
    }
    if (changed_ && now >= next_announcement_) {
        announce();
    }
    for (Occupant& occupant : occupants_) {
        feed(occupant);
    }
}

Room::Occupant* Room::occupant_at(ConnectionId connection) {
    const auto found = std::ranges::find_if(occupants_, [&](const Occupant& occupant) {
        return !occupant.member.away && occupant.peer.connection == connection;
    });
    return found != occupants_.end() ? &*found : nullptr;
}

Room::Occupant* Room::occupant_with(MemberId id) {
    const auto found =
        std::ranges::find_if(occupants_, [&](const Occupant& occupant) { return occupant.member.id == id; });
    return found != occupants_.end() ? &*found : nullptr;
}

std::optional<int> Room::entrant_of(MemberId member) const {
    return playing_ ? referee_->online().entrant_of(member) : std::nullopt;
}

std::optional<int> Room::entrant_of(const Occupant& occupant, int match) const {
    return playing_ && referee_->online().number == match ? entrant_of(occupant.member.id) : std::nullopt;
}

void Room::send(const Occupant& occupant, ServerMessage message) {
    transport_.send(occupant.peer.connection, encode(std::move(message)));
}

void Room::announce() {
    mark_next();
    RoomState state{.host = host(), .game = game_, .playing = playing_, .has_bans = !bans_.empty()};
    if (starts_at_) {
        state.starts_in = std::max<Tick>(*starts_at_ - now_, 0);
    }
    for (const Occupant& occupant : occupants_) {
        state.members.push_back(occupant.member);
    }
    const std::string message = encode(down::Room{std::move(state)});
    for (const Occupant& occupant : occupants_) {
        if (!occupant.member.away) {
            transport_.send(occupant.peer.connection, message);
        }
    }
    changed_ = false;
    next_announcement_ = now_ + calm_interval;
}

// A member keeps a match's feed until it has had the result, even if the room has gone on to the next.
void Room::feed(Occupant& occupant) {
    if (!occupant.feed && referee_ && occupant.last_match < referee_->online().number &&
        (playing_ || referee_->online().entrant_of(occupant.member.id))) {
        occupant.feed.emplace(referee_, occupant.member.id);
        occupant.last_match = occupant.feed->match();
    }
    if (occupant.feed && !occupant.member.away) {
        for (ServerMessage& message : occupant.feed->take(now_)) {
            send(occupant, std::move(message));
        }
    }
}

} // namespace ochimono::net
