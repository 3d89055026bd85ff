#include "ochimono/net/protocol.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/net/link.hpp"
#include "wire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace ochimono::net {
namespace {

constexpr std::int64_t largest_int = std::numeric_limits<int>::max();
constexpr std::int64_t largest_sum = std::numeric_limits<std::uint32_t>::max();
constexpr std::int64_t most_requests = std::int64_t{1} << 50;
constexpr Tick last_tick = longest_match + one_minute; // A client's clock may run a little fast.

void count_field(auto& wire, auto& value) {
    wire.number(value, 0, largest_int);
}

void name_field(auto& wire, std::string& name) {
    wire.text(name);
    wire.require(!name.empty() && is_valid_name(name), "a name must be one short line");
}

void online_game_field(auto& wire, game::Replay& picked) {
    wire.game(picked);
    wire.require(picked.mode->online, "the game cannot be played online");
}

void fields(auto& wire, InputBatch& batch) {
    wire.number(batch.until, 1, last_tick);
    wire.inputs(batch.inputs, batch.until);
    wire.list(batch.held, static_cast<std::size_t>(Action::recorded), [](auto& inner, Held& key) {
        inner.number(key.action, 0, static_cast<int>(Action::pop));
        inner.number(key.duration, 0, one_minute);
    });
}

void fields(auto& wire, up::Hello& hello) {
    count_field(wire, hello.version);
    wire.require_same_version(hello.version == protocol_version);
    wire.text(hello.rules);
    wire.require_same_version(hello.rules == rules_edition());
    wire.text(hello.secret);
    wire.require(is_secret(hello.secret), "the secret is malformed");
    count_field(wire, hello.session);
    wire.flag(hello.watching);
    wire.seat(hello.seat);
    wire.maybe(hello.new_room, [](auto& inner, game::Replay& picked) { online_game_field(inner, picked); });
}

void fields(auto& wire, up::Ping& ping) {
    count_field(wire, ping.stamp);
    wire.number(ping.ping, 0, longest_silence);
}

void fields(auto& wire, up::Ready& ready) {
    wire.flag(ready.on);
}

void fields(auto& wire, up::Watch& watch) {
    wire.flag(watch.on);
}

void fields(auto& wire, up::Sit& sit) {
    wire.seat(sit.seat);
}

void fields(auto& wire, up::Pick& pick) {
    online_game_field(wire, pick.game);
}

void fields(auto& wire, up::Remove& remove) {
    count_field(wire, remove.member);
}

void fields(auto& /*wire*/, up::Pardon& /*pardon*/) {}

void fields(auto& wire, up::Play& play) {
    count_field(wire, play.match);
    fields(wire, play.batch);
}

void fields(auto& wire, up::Check& check) {
    count_field(wire, check.match);
    count_field(wire, check.index);
    wire.number(check.sum, 0, largest_sum);
}

void fields(auto& wire, up::GiveUp& give_up) {
    count_field(wire, give_up.match);
}

void fields(auto& wire, up::Done& done) {
    count_field(wire, done.match);
}

void fields(auto& /*wire*/, up::Leave& /*leave*/) {}

void fields(auto& wire, down::Welcome& welcome) {
    wire.number(welcome.member, 1, largest_int);
    wire.number(welcome.session, 1, largest_int);
    wire.number(welcome.requests, 0, most_requests);
}

void fields(auto& wire, down::Refused& refused) {
    wire.failure(refused.failure);
}

void fields(auto& wire, down::Pong& pong) {
    count_field(wire, pong.stamp);
    wire.number(pong.requests, 0, most_requests);
    wire.number(pong.lead, 0, largest_lead);
    wire.maybe(pong.race_time,
               [](auto& inner, Tick& time) { inner.number(time, -one_minute, longest_match); });
    wire.list(pong.pings, most_members, [](auto& inner, std::pair<MemberId, int>& ping) {
        count_field(inner, ping.first);
        inner.number(ping.second, 0, longest_silence);
    });
}

void fields(auto& wire, down::Room& room) {
    wire.list(room.state.members, most_members, [](auto& inner, Member& member) {
        count_field(inner, member.id);
        name_field(inner, member.name);
        inner.flag(member.ready);
        inner.flag(member.watching);
        inner.flag(member.up_next);
        inner.flag(member.away);
        count_field(inner, member.wins);
        inner.number(member.ping, 0, longest_silence);
    });
    count_field(wire, room.state.host);
    online_game_field(wire, room.state.game);
    wire.flag(room.state.playing);
    wire.flag(room.state.has_bans);
    wire.maybe(room.state.starts_in, [](auto& inner, Tick& time) { count_field(inner, time); });
}

void fields(auto& wire, down::Begin& begin) {
    count_field(wire, begin.match);
    wire.list(begin.entrants, most_racers, [](auto& inner, Entrant& entrant) {
        count_field(inner, entrant.member);
        name_field(inner, entrant.name);
    });
    wire.list(begin.starts, most_racers,
              [](auto& inner, game::Replay& start) { online_game_field(inner, start); });
    const auto fits = [&](const game::Replay& start) {
        return start.mode == begin.starts.front().mode && start.inputs.empty() &&
               std::ssize(begin.starts) * start.mode->seats == std::ssize(begin.entrants);
    };
    wire.require(begin.entrants.size() >= 2 && !begin.starts.empty() &&
                     std::ranges::all_of(begin.starts, fits),
                 "the boards do not fit the entrants");
}

void fields(auto& wire, down::Relay& relay) {
    wire.list(relay.batches, most_racers, [](auto& inner, std::pair<int, InputBatch>& item) {
        inner.number(item.first, 0, most_racers - 1);
        fields(inner, item.second);
        inner.number(item.second.ending, 0, static_cast<int>(Ending::interrupted));
    });
}

void fields(auto& wire, down::Live& live) {
    wire.number(live.starts_in, -longest_match, one_minute);
}

void fields(auto& /*wire*/, down::Differs& /*differs*/) {}

void fields(auto& wire, down::Result& result) {
    wire.flag(result.decided);
    wire.list(result.standings, most_racers, [](auto& inner, down::Result::Standing& standing) {
        inner.number(standing.place, 1, most_racers);
        inner.flag(standing.forfeited);
    });
    wire.list(result.sums, most_racers,
              [](auto& inner, std::uint32_t& sum) { inner.number(sum, 0, largest_sum); });
}

template <class Message>
std::string write_message(Message& message) {
    WireWriter wire;
    const auto write = [&]<class Kind>(Kind& kind) {
        wire.text(Kind::word);
        fields(wire, kind);
    };
    std::visit(write, message);
    return wire.finish();
}

template <class Message, std::size_t Index = 0>
Message read_kind(WireReader& wire, std::string_view word) {
    if constexpr (Index == std::variant_size_v<Message>) {
        throw BadInput(fmt::format("unknown message {}", in_quotes(word)));
    } else {
        using Kind = std::variant_alternative_t<Index, Message>;
        if (word != Kind::word) {
            return read_kind<Message, Index + 1>(wire, word);
        }
        Kind kind;
        fields(wire, kind);
        wire.require(wire.is_at_end(), "has too many fields");
        return kind;
    }
}

template <class Message>
Message read_message(std::string_view text, std::size_t largest) {
    if (text.size() > largest) {
        throw BadInput(fmt::format("a message may have {} bytes at most", largest));
    }
    const nlohmann::json document = game::parse_json(text);
    WireReader wire{game::JsonPlace(document)};
    std::string word;
    wire.text(word);
    return read_kind<Message>(wire, word);
}

} // namespace

std::string rules_edition() {
    std::string edition;
    for (const game::Mode* mode : online_modes()) {
        edition += fmt::format("{}{} {}", edition.empty() ? "" : " ", mode->id, mode->newest_rules());
    }
    return edition;
}

std::string encode(ClientMessage message) {
    return write_message(message);
}

std::string encode(ServerMessage message) {
    return write_message(message);
}

ClientMessage read_client_message(std::string_view text) {
    return read_message<ClientMessage>(text, largest_client_message);
}

ServerMessage read_server_message(std::string_view text) {
    return read_message<ServerMessage>(text, largest_server_message);
}

} // namespace ochimono::net
