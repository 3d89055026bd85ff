#pragma once

#include "site.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ochimono::sockets {

/// A port that gives out the page and takes WebSockets. It knows nothing of the game, and so the one slow
/// file behind it seldom has to be compiled again.
class Listener {
  public:
    using Id = std::uint64_t;

    struct Options {
        std::string address{}; ///< Empty for every interface.
        int port = 0;
        /// The peers whose X-Real-IP header is believed.
        std::vector<std::string> proxies{};
        /// Asked of each peer's address before a byte is read. Empty lets everyone in.
        std::function<bool(const std::string& address)> admits{};
        bool stops_on_signal = false;

        int connections = 0;
        int connections_an_address = 0;
        std::size_t largest_message = 0;
        std::size_t unsent_bytes = 0;
        std::chrono::milliseconds step{};
    };

    /// All are called on the thread that runs the listener, and never from inside `send` or `close`.
    struct Handlers {
        std::function<void(Id, std::string_view path, std::string_view address)> opened;
        std::function<void(Id, std::string_view message)> received;
        std::function<void(Id)> closed;
        std::function<void()> step;
        std::function<void()> stopping;
    };

    /// Opens the port. Throws `std::system_error`, or `BadInput` for what is not an IP address.
    Listener(Options options, Site site, Handlers handlers);
    ~Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    /// As it was bound, such as "0.0.0.0".
    [[nodiscard]] std::string address() const;
    [[nodiscard]] int port() const;

    /// Returns once it has been stopped and the close frames have gone out, which takes a second at most.
    void run();
    /// Any thread may call this one.
    void stop();

    void send(Id id, std::string message);
    void close(Id id);

  private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace ochimono::sockets
