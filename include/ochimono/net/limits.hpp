#pragma once

#include "ochimono/core/time.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

namespace ochimono::net {

/// Gives 32 bits that nobody can foresee. Tests pass a seeded generator.
using Random = std::function<std::uint32_t()>;

// Both ends rely on these, so they belong to the protocol. Sizes are in bytes.

inline constexpr int protocol_version = 2;
inline constexpr std::size_t largest_client_message = std::size_t{8} << 10;
inline constexpr std::size_t largest_server_message = std::size_t{64} << 10;

inline constexpr int most_members = 16;
inline constexpr int most_racers = 8;
inline constexpr int most_rounds = 7;

/// The most that a clock is told it is ahead of the opponent's.
inline constexpr Tick largest_lead = 500;
inline constexpr Tick longest_match = 60 * one_minute;

inline constexpr std::size_t most_inputs_a_tick = 64;
/// How many inputs one player may have made before a tick: a hundred a second, and some to spare.
constexpr std::size_t most_inputs_before(Tick tick) {
    return 256 + static_cast<std::size_t>(tick / 10);
}

/// Between two comparisons of a board's checksum, in the match's ticks.
inline constexpr Tick check_interval = 2 * one_second;
/// Between messages with inputs: when an opponent is waiting for them, and when they are only looked at.
inline constexpr Tick urgent_interval = 64;
inline constexpr Tick calm_interval = 100;

inline constexpr Tick ping_interval = one_second;
/// From this round trip on, play may have to wait for the opponent.
inline constexpr Tick slow_ping = 250;
/// After this long with no message, a link counts as dropped.
inline constexpr Tick longest_silence = 3 * one_second;
/// How long a match, the line and the host's role wait for a dropped member.
inline constexpr Tick rejoin_time = 20 * one_second;
/// How long the seat itself is kept, and so the room. A phone is silent while its owner sends the link.
inline constexpr Tick seat_time = 15 * one_minute;

/// A server that has not run for this long has stalled, and holds that time against nobody.
inline constexpr Tick shortest_stall = one_second;
/// How long after a stall a player may need to notice it, dial again and sit through a countdown.
inline constexpr Tick stall_recovery = 2 * longest_silence;

/// Something that may be done `burst` times at once, and from then on once in each `interval`.
struct Rate {
    int burst;
    Tick interval;
};

/// What one server puts up with.
struct Limits {
    int connections = 4000;
    int rooms = 1000;
    int connections_an_address = 128;
    int rooms_an_address = 64;
    /// If there is one, the code of the only room that may be made or entered.
    std::string only_room{};
    /// Asked before an absence counts as a forfeit: whether the server's own machine has lost its network.
    std::function<bool()> is_cut_off = [] { return false; };
    /// For each address: new connections. That also leaves no hope of guessing a code's 80 bits.
    Rate dials{200, 100};
    /// For each connection. A message counts once more for every 256 bytes.
    Rate messages{400, 10};
    /// What may wait to be sent to a slow reader. The sockets see to this one.
    std::size_t unsent_bytes = std::size_t{256} << 10;

    Tick hello_time = 5 * one_second;  ///< From a connection's opening to its first message.
    Tick ready_time = 20 * one_second; ///< How long two who are ready wait for one who is not.
    Tick most_delay = one_minute;      ///< How long one player may hold a match up, beyond 5% of it.
    Tick finish_time = 2 * one_minute; ///< The least that is left to the others once one has finished.
    Tick idle_time = 60 * one_minute;  ///< A room with no match for this long is closed.
};

} // namespace ochimono::net
