#include "../listener.hpp"

#include "../system.hpp"
#include "channel.hpp"
#include "ochimono/core/text.hpp"

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>

#include <algorithm>
#include <csignal>
#include <optional>
#include <system_error>
#include <unordered_map>

namespace ochimono::sockets {
namespace {

using namespace std::chrono_literals;
using IpAddress = asio::ip::address;
using PlainChannel = ChannelOver<Socket>;

constexpr std::uint32_t largest_header = 8 << 10;
constexpr auto handshake_time = 5s;
constexpr auto download_time = 5min;

// An IPv4 peer of a socket that takes both kinds appears as ::ffff:1.2.3.4.
IpAddress unwrapped(const IpAddress& address) {
    const bool wrapped = address.is_v6() && address.to_v6().is_v4_mapped();
    return wrapped ? IpAddress(asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6())) : address;
}

// Those with the same key share limits. One home has a whole /64 of IPv6 addresses.
std::string rate_limit_key(const IpAddress& address) {
    if (address.is_v4()) {
        return address.to_string();
    }
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string();
}

IpAddress address_named(const std::string& text) {
    ErrorCode error;
    const IpAddress address = asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
    if (error) {
        throw BadInput(in_quotes(text) + " is not an IP address, such as 127.0.0.1, 0.0.0.0 or ::");
    }
    return unwrapped(address);
}

// Windows has numbers of its own for these.
std::error_code portable(const ErrorCode& error) {
    if (error == asio::error::address_in_use) {
        return std::make_error_code(std::errc::address_in_use);
    }
    return error == asio::error::access_denied ? std::make_error_code(std::errc::permission_denied)
                                               : std::error_code(error);
}

/// One connection. It asks for one thing: a file, or to become a WebSocket.
struct HttpConnection {
    HttpConnection(Socket accepted, IpAddress from)
        : socket(std::move(accepted)), deadline(socket.get_executor()), peer(std::move(from)) {}

    void abort() {
        ErrorCode closed_already;
        channel ? channel->abort() : void(socket.close(closed_already));
    }

    /// What is needed only until the reply or the upgrade.
    struct Exchange {
        beast::flat_buffer buffer{largest_header};
        http::request_parser<http::empty_body> request;
        http::response<http::span_body<const char>> response;
    };

    Listener::Id id = 0;
    Socket socket;
    asio::steady_timer deadline;
    IpAddress peer;
    std::unique_ptr<Exchange> exchange = std::make_unique<Exchange>();
    std::shared_ptr<PlainChannel> channel; ///< It takes the socket over.
};

} // namespace

class Listener::Impl {
  public:
    Impl(Options options, Site site, Handlers handlers)
        : options_(std::move(options)), site_(std::move(site)), handlers_(std::move(handlers)) {
        std::ranges::transform(options_.proxies, std::back_inserter(proxies_), address_named);
        try {
            listen();
        } catch (const boost::system::system_error& error) {
            throw std::system_error(portable(error.code()));
        }
        if (options_.stops_on_signal) {
            signals_.emplace(io_, SIGINT, SIGTERM);
            signals_->async_wait([this](ErrorCode, int) { shut_down(); });
        }
    }

    [[nodiscard]] const tcp::endpoint& endpoint() const { return endpoint_; }

    void run() {
        accept();
        schedule_step();
        io_.run();
    }

    void stop() {
        asio::post(io_, [this] { shut_down(); });
    }

    /// Null unless it is an open WebSocket.
    Channel* channel(Id id) {
        const auto found = connections_.find(id);
        return found == connections_.end() || found->second->exchange ? nullptr
                                                                      : found->second->channel.get();
    }

  private:
    using HttpConnectionPointer = std::shared_ptr<HttpConnection>;

    void listen() {
        endpoint_ = {address_named(options_.address.empty() ? "::" : options_.address),
                     static_cast<std::uint16_t>(options_.port)};
        ErrorCode error;
        if (acceptor_.open(endpoint_.protocol(), error)) {
            if (options_.address.empty()) { // The system has no IPv6.
                endpoint_.address(asio::ip::address_v4::any());
            }
            acceptor_.open(endpoint_.protocol());
        }
        if (endpoint_.address().is_v6()) {
            acceptor_.set_option(asio::ip::v6_only(false));
        }
        claim_port(acceptor_.native_handle());
        acceptor_.bind(endpoint_);
        acceptor_.listen();
        endpoint_ = acceptor_.local_endpoint();
    }

    void schedule_step() {
        clock_.expires_after(options_.step);
        clock_.async_wait([this](ErrorCode) {
            if (!acceptor_.is_open()) {
                return;
            }
            handlers_.step();
            if (std::exchange(accept_paused_, false)) {
                accept();
            }
            schedule_step();
        });
    }

    void accept() {
        acceptor_.async_accept(io_, [this](ErrorCode error, Socket socket) {
            accept_paused_ =
                error || !acceptor_.is_open(); // With no descriptor left, trying at once would spin.
            if (!accept_paused_) {
                admit(std::move(socket));
                accept();
            }
        });
    }

    [[nodiscard]] bool is_proxy(const IpAddress& peer) const {
        return std::ranges::count(proxies_, peer) > 0;
    }

    void admit(Socket socket) {
        ErrorCode gone;
        const IpAddress peer = unwrapped(socket.remote_endpoint(gone).address());
        if (gone || std::ssize(connections_) >= options_.connections ||
            (options_.admits && !options_.admits(peer.to_string()))) {
            return;
        }
        int& open = open_by_key_[rate_limit_key(peer)];
        if (open >= options_.connections_an_address && !is_proxy(peer)) {
            return;
        }
        ++open;
        const auto connection = std::make_shared<HttpConnection>(std::move(socket), peer);
        connection->id = ++last_id_;
        connections_.emplace(connection->id, connection);
        read_request(connection);
    }

    void forget(const HttpConnection& connection) {
        const auto key = open_by_key_.find(rate_limit_key(connection.peer));
        if (--key->second == 0) {
            open_by_key_.erase(key);
        }
        const Id id = connection.id; // The connection goes with its entry.
        connections_.erase(id);
    }

    static void set_deadline(const HttpConnectionPointer& connection, std::chrono::seconds time) {
        connection->deadline.expires_after(time);
        connection->deadline.async_wait([weak = std::weak_ptr(connection)](ErrorCode cancelled) {
            if (const auto late = weak.lock(); late && late->exchange && !cancelled) {
                late->abort();
            }
        });
    }

    void read_request(const HttpConnectionPointer& connection) {
        set_deadline(connection, handshake_time);
        HttpConnection::Exchange& exchange = *connection->exchange;
        exchange.request.header_limit(largest_header);
        http::async_read_header(
            connection->socket, exchange.buffer, exchange.request,
            [this, connection](ErrorCode error, std::size_t) { answer(connection, error); });
    }

    static std::string path_of(const HttpConnection& connection) {
        const std::string target(connection.exchange->request.get().target());
        return target.substr(0, target.find('?'));
    }

    void answer(const HttpConnectionPointer& connection, const ErrorCode& error) {
        const auto& request = connection->exchange->request.get();
        if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            reply(connection, {431, "text/plain", "The request is too long.\n"});
        } else if (error == http::error::end_of_stream || !connection->socket.is_open()) {
            forget(*connection);
        } else if (error) {
            reply(connection, {400, "text/plain", "The request is not HTTP.\n"});
        } else if (websocket::is_upgrade(request)) {
            upgrade(connection);
        } else if (request.method() == http::verb::get || request.method() == http::verb::head) {
            reply(connection, site_.reply_to(path_of(*connection)));
        } else {
            reply(connection, {405, "text/plain", "Only GET and HEAD are served.\n"});
        }
    }

    void reply(const HttpConnectionPointer& connection, const Site::Reply& content) {
        auto& response = connection->exchange->response;
        response.result(content.status);
        response.keep_alive(false);
        response.set(http::field::allow, "GET, HEAD");
        response.set(http::field::content_type, std::string(content.type));
        response.set(http::field::cache_control,
                     content.lasting ? "max-age=31536000, immutable" : "no-cache");
        response.set("X-Content-Type-Options", "nosniff");
        response.set("Referrer-Policy", "no-referrer"); // The page's address is the way into a room.
        response.content_length(content.body.size());
        if (connection->exchange->request.get().method() != http::verb::head) {
            response.body() = {content.body.data(), content.body.size()};
        }
        set_deadline(connection, download_time);
        http::async_write(connection->socket, response,
                          [this, connection](ErrorCode, std::size_t) { forget(*connection); });
    }

    [[nodiscard]] IpAddress client_of(const HttpConnection& connection) const {
        ErrorCode error;
        const std::string told(connection.exchange->request.get()["X-Real-IP"]);
        const IpAddress client = asio::ip::make_address(told, error);
        return is_proxy(connection.peer) && !error ? unwrapped(client) : connection.peer;
    }

    void upgrade(const HttpConnectionPointer& connection) {
        connection->channel = std::make_shared<PlainChannel>(std::move(connection->socket));
        connection->channel->stream().async_accept(
            connection->exchange->request.get(), [this, connection](ErrorCode error) {
                error || !acceptor_.is_open() ? forget(*connection) : open(*connection);
            });
    }

    void open(HttpConnection& connection) {
        const std::string path = path_of(connection);
        const std::string key = rate_limit_key(client_of(connection));
        connection.exchange.reset();
        connection.deadline.cancel();
        const Id id = connection.id;
        connection.channel->start(
            {.largest_message = options_.largest_message,
             .unsent_bytes = options_.unsent_bytes,
             .on_message = [this, id](std::string_view text) { handlers_.received(id, text); },
             .on_end =
                 [this, id] {
                     forget(*connections_.at(id));
                     handlers_.closed(id);
                 }});
        handlers_.opened(id, path, key);
    }

    // With nothing left to wait for, `run` returns.
    void shut_down() {
        if (!acceptor_.is_open()) {
            return;
        }
        acceptor_.close();
        clock_.cancel();
        if (signals_) {
            signals_->cancel();
        }
        handlers_.stopping();
        for (const auto& [id, connection] : connections_) {
            connection->exchange ? connection->abort() : connection->channel->close();
        }
    }

    Options options_;
    Site site_;
    Handlers handlers_;
    std::vector<IpAddress> proxies_;

    asio::io_context io_{1};
    tcp::acceptor acceptor_{io_};
    tcp::endpoint endpoint_;
    asio::steady_timer clock_{io_};
    std::optional<asio::signal_set> signals_;
    bool accept_paused_ = false;

    Id last_id_ = 0;
    std::unordered_map<Id, HttpConnectionPointer> connections_;
    std::unordered_map<std::string, int> open_by_key_; ///< How many connections each has.
};

Listener::Listener(Options options, Site site, Handlers handlers)
    : impl_(std::make_unique<Impl>(std::move(options), std::move(site), std::move(handlers))) {}

Listener::~Listener() = default;

std::string Listener::address() const {
    return impl_->endpoint().address().to_string();
}

int Listener::port() const {
    return impl_->endpoint().port();
}

void Listener::run() {
    impl_->run();
}

void Listener::stop() {
    impl_->stop();
}

void Listener::send(Id id, std::string message) {
    if (Channel* channel = impl_->channel(id)) {
        channel->send(std::move(message));
    }
}

void Listener::close(Id id) {
    if (Channel* channel = impl_->channel(id)) {
        channel->close();
    }
}

} // namespace ochimono::sockets
