#pragma once

#include "ochimono/net/link.hpp"

namespace ochimono::net {

/// A client's WebSocket or data channel, which carries text messages in order and can be dialled again. No
/// call blocks or throws.
class Connection {
  public:
    enum class State : std::uint8_t {
        closed, ///< Never dialled, hung up, dropped, or not answered.
        dialling,
        open,
        bad_certificate,
        not_a_server, ///< The answer was not a WebSocket.
        no_tracker,   ///< None of a meeting's trackers answers.
        no_path,      ///< The host's page was met, and the routers between let nothing through.
    };

    Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    virtual ~Connection() = default;

    /// Drops the present socket with all that it has not yet handed over, and starts another.
    virtual void dial(const Link& link) = 0;
    /// What has been sent still goes out, if it can.
    virtual void hang_up() = 0;
    [[nodiscard]] virtual State state() const = 0;

    /// Does nothing unless it is open.
    virtual void send(std::string message) = 0;
    /// The next message that has arrived, even if the socket has closed since. It is called at least once in
    /// each `Client::update`, before `state`.
    virtual std::optional<std::string> receive() = 0;
};

} // namespace ochimono::net
