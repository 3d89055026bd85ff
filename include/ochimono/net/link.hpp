#pragma once

#include "ochimono/net/limits.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ochimono::net {

/// Where a room is: `http://HOST:PORT/FOLDER/CODE`. A browser gets the page there, and a client opens its
/// WebSocket there. The code comes last, so the page's own files are found beside it under any folder.
struct Link {
    bool secure = false; ///< https and wss
    std::string host{};  ///< In lower case. An IPv6 address has no brackets.
    int port = 80;
    std::string folder = "/"; ///< Begins and ends with a slash.
    std::string code{};       ///< Empty in the address of a server.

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

/// The code at the end of a request's path, in lower case, if there is one.
std::optional<std::string> code_in_path(std::string_view path);

/// 80 random bits. Whoever makes a room draws its code, so that even the first request has the path that a
/// proxy shares rooms out by.
std::string new_code(const Random& random);

/// 160 random bits, which prove that a seat is one's own.
std::string new_secret(const Random& random);
bool is_secret(std::string_view text);

} // namespace ochimono::net
