#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ochimono::net {

/// Every reason for which a client is not in its room, or is there no longer.
enum class Failure : std::uint8_t {
    unreachable,     ///< Nothing answered at that address.
    bad_certificate, ///< The server's certificate is not trusted, or is for another name.
    not_a_server,    ///< Something answered, but not in this protocol.
    no_tracker,      ///< This and the next two are for a room in a friend's browser.
    no_path,
    host_not_met,
    other_version, ///< The two ends differ in their protocol or their rules.
    no_such_room,  ///< The code is wrong, or everyone has left.
    room_full,
    server_full,
    barred,         ///< The host has removed someone who had this address.
    too_many_tries, ///< From this address, for now.
    removed,        ///< By the host.
    replaced,       ///< The seat was taken back from another window.
    idle,           ///< The room had no match for too long.
    broke_protocol, ///< This client sent what it may not, or too much.
    server_stopped, ///< It said so, or came back without the room.
    link_lost,      ///< It dropped, and did not come back in time.
};

/// As the protocol spells it, such as "room_full".
std::string_view word_of(Failure failure);
std::optional<Failure> failure_named(std::string_view word);

/// A whole sentence in English, for a player to read.
std::string_view sentence_of(Failure failure);

} // namespace ochimono::net
