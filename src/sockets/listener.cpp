#include "listener.hpp"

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

// Who shares limits. One home has a whole /64 of IPv6 addresses.
std::string household_of(const IpAddress& address) {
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
struct Caller {
    Caller(Socket accepted, IpAddress from)
        : socket(std::move(accepted)), deadline(socket.get_executor()), peer(std::move(from)) {}

    void cut() {
        ErrorCode closed_already;
        channel ? channel->cut() : void(socket.close(closed_already));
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

class Listener::Inside {
  public:
    Inside(Options options, Site site, Handlers handlers)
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
        keep_time();
        io_.run();
    }

    void stop() {
        asio::post(io_, [this] { shut_down(); });
    }

    /// Null unless it is an open WebSocket.
    Channel* channel(Id id) {
        const auto found = callers_.find(id);
        return found == callers_.end() || found->second->exchange ? nullptr : found->second->channel.get();
    }

  private:
    using CallerPointer = std::shared_ptr<Caller>;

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
#ifndef _WIN32 // There a restart does not need it, and it would take a port that is in use.
        acceptor_.set_option(tcp::acceptor::reuse_address(true));
#endif
        acceptor_.bind(endpoint_);
        acceptor_.listen();
        endpoint_ = acceptor_.local_endpoint();
    }

    void keep_time() {
        clock_.expires_after(options_.beat);
        clock_.async_wait([this](ErrorCode) {
            if (!acceptor_.is_open()) {
                return;
            }
            handlers_.beat();
            if (std::exchange(resting_, false)) {
                accept();
            }
            keep_time();
        });
    }

    void accept() {
        acceptor_.async_accept(io_, [this](ErrorCode error, Socket socket) {
            resting_ = error || !acceptor_.is_open(); // With no descriptor left, trying at once would spin.
            if (!resting_) {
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
        if (gone || std::ssize(callers_) >= options_.connections) {
            return;
        }
        int& open = households_[household_of(peer)];
        if (open >= options_.connections_an_address && !is_proxy(peer)) {
            return;
        }
        ++open;
        const auto caller = std::make_shared<Caller>(std::move(socket), peer);
        caller->id = ++last_id_;
        callers_.emplace(caller->id, caller);
        read_request(caller);
    }

    void forget(const Caller& caller) {
        const auto household = households_.find(household_of(caller.peer));
        if (--household->second == 0) {
            households_.erase(household);
        }
        const Id id = caller.id; // The caller goes with its entry.
        callers_.erase(id);
    }

    static void allow(const CallerPointer& caller, std::chrono::seconds time) {
        caller->deadline.expires_after(time);
        caller->deadline.async_wait([weak = std::weak_ptr(caller)](ErrorCode cancelled) {
            if (const auto late = weak.lock(); late && late->exchange && !cancelled) {
                late->cut();
            }
        });
    }

    void read_request(const CallerPointer& caller) {
        allow(caller, handshake_time);
        Caller::Exchange& exchange = *caller->exchange;
        exchange.request.header_limit(largest_header);
        http::async_read_header(caller->socket, exchange.buffer, exchange.request,
                                [this, caller](ErrorCode error, std::size_t) { answer(caller, error); });
    }

    static std::string path_of(const Caller& caller) {
        const std::string target(caller.exchange->request.get().target());
        return target.substr(0, target.find('?'));
    }

    void answer(const CallerPointer& caller, const ErrorCode& error) {
        const auto& request = caller->exchange->request.get();
        if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            reply(caller, {431, "text/plain", "The request is too long.\n"});
        } else if (error == http::error::end_of_stream || !caller->socket.is_open()) {
            forget(*caller);
        } else if (error) {
            reply(caller, {400, "text/plain", "The request is not HTTP.\n"});
        } else if (websocket::is_upgrade(request)) {
            upgrade(caller);
        } else if (request.method() == http::verb::get || request.method() == http::verb::head) {
            reply(caller, site_.reply_to(path_of(*caller)));
        } else {
            reply(caller, {405, "text/plain", "Only GET and HEAD are served.\n"});
        }
    }

    void reply(const CallerPointer& caller, const Site::Reply& content) {
        auto& response = caller->exchange->response;
        response.result(content.status);
        response.keep_alive(false);
        response.set(http::field::allow, "GET, HEAD");
        response.set(http::field::content_type, std::string(content.type));
        response.set(http::field::cache_control,
                     content.lasting ? "max-age=31536000, immutable" : "no-cache");
        response.set("X-Content-Type-Options", "nosniff");
        response.set("Referrer-Policy", "no-referrer"); // The page's address is the way into a room.
        response.content_length(content.body.size());
        if (caller->exchange->request.get().method() != http::verb::head) {
            response.body() = {content.body.data(), content.body.size()};
        }
        allow(caller, download_time);
        http::async_write(caller->socket, response,
                          [this, caller](ErrorCode, std::size_t) { forget(*caller); });
    }

    [[nodiscard]] IpAddress client_of(const Caller& caller) const {
        ErrorCode error;
        const std::string told(caller.exchange->request.get()["X-Real-IP"]);
        const IpAddress client = asio::ip::make_address(told, error);
        return is_proxy(caller.peer) && !error ? unwrapped(client) : caller.peer;
    }

    void upgrade(const CallerPointer& caller) {
        caller->channel = std::make_shared<PlainChannel>(std::move(caller->socket));
        caller->channel->stream().async_accept(
            caller->exchange->request.get(), [this, caller](ErrorCode error) {
                error || !acceptor_.is_open() ? forget(*caller) : open(*caller);
            });
    }

    void open(Caller& caller) {
        const std::string path = path_of(caller);
        const std::string household = household_of(client_of(caller));
        caller.exchange.reset();
        caller.deadline.cancel();
        const Id id = caller.id;
        caller.channel->start(
            {.largest_message = options_.largest_message,
             .unsent_bytes = options_.unsent_bytes,
             .on_message = [this, id](std::string_view text) { handlers_.received(id, text); },
             .on_end =
                 [this, id] {
                     forget(*callers_.at(id));
                     handlers_.closed(id);
                 }});
        handlers_.opened(id, path, household);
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
        for (const auto& [id, caller] : callers_) {
            caller->exchange ? caller->cut() : caller->channel->close();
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
    bool resting_ = false;

    Id last_id_ = 0;
    std::unordered_map<Id, CallerPointer> callers_;
    std::unordered_map<std::string, int> households_; ///< How many connections each has.
};

Listener::Listener(Options options, Site site, Handlers handlers)
    : inside_(std::make_unique<Inside>(std::move(options), std::move(site), std::move(handlers))) {}

Listener::~Listener() = default;

std::string Listener::address() const {
    return inside_->endpoint().address().to_string();
}

int Listener::port() const {
    return inside_->endpoint().port();
}

void Listener::run() {
    inside_->run();
}

void Listener::stop() {
    inside_->stop();
}

void Listener::send(Id id, std::string message) {
    if (Channel* channel = inside_->channel(id)) {
        channel->send(std::move(message));
    }
}

void Listener::close(Id id) {
    if (Channel* channel = inside_->channel(id)) {
        channel->close();
    }
}

} // namespace ochimono::sockets
