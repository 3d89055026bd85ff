#include "server.hpp"

#include "ochimono/sockets/dial.hpp"
#include "ochimono/sockets/host.hpp"
#include "system.hpp"

#include <fmt/format.h>

#include <system_error>

namespace ochimono::sockets {
namespace {

// Twice the hub's limit leaves room for downloads, and lets the hub be the one to refuse, with a reason.
Listener::Options within(const net::Limits& limits, Listener::Options options) {
    options.connections = 2 * limits.connections;
    options.connections_an_address = 2 * limits.connections_an_address;
    options.largest_message = net::largest_client_message;
    options.unsent_bytes = limits.unsent_bytes;
    options.step = std::chrono::milliseconds(net::Hub::step);
    return options;
}

CannotListen refusal(const Listener::Options& options, const std::error_code& error) {
    return CannotListen(error == std::errc::address_in_use
                            ? fmt::format("port {} is in use by another program", options.port)
                            : fmt::format("cannot listen on port {} of {}: {}", options.port,
                                          options.address.empty() ? "this machine" : options.address,
                                          error.message()));
}

} // namespace

Server::Server(const Listener::Options& options, Site site, const net::Limits& limits)
    : hub_(*this, system_random(), limits) {
    try {
        listener_ = std::make_unique<Listener>(within(limits, options), std::move(site), handlers());
    } catch (const std::system_error& error) {
        throw refusal(options, error.code());
    }
}

void Server::send(net::ConnectionId connection, std::string message) {
    listener_->send(connection, std::move(message));
}

void Server::close(net::ConnectionId connection) {
    listener_->close(connection);
}

Listener::Handlers Server::handlers() {
    using Id = Listener::Id;
    return {
        .opened = [this](Id id, auto path, auto address) { hub_.opened(id, path, address, server_time()); },
        .received = [this](Id id, auto message) { hub_.received(id, message, server_time()); },
        .closed = [this](Id id) { hub_.closed(id, server_time()); },
        .step = [this] { hub_.pass_time(server_time()); },
        .stopping = [this] { hub_.stop(); }};
}

} // namespace ochimono::sockets
