#pragma once

#include "ochimono/net/limits.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ochimono::net {

/// In a list of trackers or of STUN and TURN servers, it stands for the public ones that the page knows.
inline constexpr std::string_view default_servers = "default";
inline constexpr std::size_t most_servers = 8;

/// How to find a room that is in a friend's browser. The two pages meet at a tracker, and then talk directly.
struct Meeting {
    /// The start of the fingerprint of the host's certificate, so that no guest can pose as the host. The
    /// host's own link has none.
    std::string host_key{};
    std::vector<std::string> trackers{std::string(default_servers)};
    /// The player's own, which are no part of the link's text.
    std::vector<std::string> ice_servers{};

    bool operator==(const Meeting&) const = default;
};

/// Where a room is: `http://HOST:PORT/FOLDER/CODE`. A browser gets the page there, and a client opens its
/// WebSocket there. The code comes last, so the page's own files are found beside it under any folder.
/// With a meeting it is `https://HOST/FOLDER/#room=CODE`, and all that is there is the page.
struct Link {
    bool secure = false; ///< https and wss
    std::string host{};  ///< In lower case. An IPv6 address has no brackets.
    int port = 80;
    std::string folder = "/"; ///< Begins and ends with a slash.
    std::string code{};       ///< Empty in the address of a server.
    std::optional<Meeting> meeting{};

    /// The host and the port as a URL or a Host header gives them.
    [[nodiscard]] std::string authority() const;
    [[nodiscard]] std::string path() const { return folder + code; }
    /// What one sends to a friend.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string socket_url() const;

    bool operator==(const Link&) const = default;
};

/// Reads a room's link as people paste it: in a sentence, in any letter case, or with no scheme. Throws
/// `BadInput`, naming the cause.
Link parse_link(std::string_view text);

/// The same for the address of a server. A room's code in it is dropped.
Link parse_server(std::string_view text);

/// The address of a page's folder, ending in a slash. With no scheme it is taken to be https.
std::string parse_page(std::string_view text);

/// Such as "wss://tracker.example.org", or `default_servers`.
bool is_tracker(std::string_view text);
/// Such as "stun:example.org:3478" or "turn:user:password@example.org:3478", or `default_servers`.
bool is_ice_server(std::string_view text);

/// The code at the end of a request's path, in lower case, if there is one.
std::optional<std::string> code_in_path(std::string_view path);

/// 80 random bits. Whoever makes a room draws its code, so that even the first request has the path that a
/// proxy shares rooms out by.
std::string new_code(const Random& random);

/// 160 random bits, which prove that a seat is one's own.
std::string new_secret(const Random& random);
bool is_secret(std::string_view text);

} // namespace ochimono::net
