#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace ochimono::sockets {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

/// An open WebSocket, at either end. It belongs to the thread that runs its socket.
class Channel {
  public:
    struct Terms {
        std::size_t largest_message = 0;
        std::size_t unsent_bytes = 0; ///< A reader that falls further behind is cut off.
        std::function<void(std::string_view)> on_message{};
        std::function<void()> on_end{}; ///< Called once, and never from inside `send` or `close`.
    };

    virtual ~Channel() = default;

    virtual void send(std::string message) = 0;
    /// What has been sent has a second in which to go out.
    virtual void close() = 0;
};

/// A channel over a plain socket or over TLS.
template <class Stream>
class ChannelOver final : public Channel, public std::enable_shared_from_this<ChannelOver<Stream>> {
  public:
    template <class... Parts>
    explicit ChannelOver(Socket connected, Parts&... parts)
        : stream_(std::move(connected), parts...), last_call_(stream_.get_executor()) {
        ErrorCode gone_already;
        socket().set_option(tcp::no_delay(true),
                            gone_already); // or a key would wait for the last one's reply
        socket().set_option(Socket::send_buffer_size(64 << 10),
                            gone_already); // or it could grow to megabytes
        stream_.auto_fragment(false);
    }

    /// For the handshakes.
    auto& stream() { return stream_; }
    Socket& socket() { return beast::get_lowest_layer(stream_); }

    /// Call it after the handshakes. The channel then lives until it ends.
    void start(Terms terms) {
        terms_ = std::move(terms);
        stream_.read_message_max(terms_.largest_message);
        read();
    }

    void send(std::string message) override {
        if (closing_) {
            return;
        }
        unsent_ += cost_of(message);
        if (unsent_ > terms_.unsent_bytes) {
            cut();
            return;
        }
        outbox_.push_back(std::move(message));
        if (outbox_.size() == 1) {
            write();
        }
    }

    void close() override {
        if (std::exchange(closing_, true)) {
            return;
        }
        last_call_.expires_after(std::chrono::seconds(1));
        last_call_.async_wait([self = this->shared_from_this()](ErrorCode) { self->cut(); });
        if (outbox_.empty()) {
            say_goodbye();
        }
    }

    /// Whatever is waiting on the socket fails.
    void cut() {
        closing_ = true;
        ErrorCode closed_already;
        socket().close(closed_already);
    }

  private:
    static std::size_t cost_of(const std::string& message) { return sizeof(std::string) + message.size(); }

    void read() {
        stream_.async_read(inbox_, [self = this->shared_from_this()](ErrorCode error, std::size_t size) {
            if (error) {
                self->end();
                return;
            }
            if (!self->closing_) {
                self->terms_.on_message({static_cast<const char*>(self->inbox_.cdata().data()), size});
            }
            self->inbox_.clear();
            self->read();
        });
    }

    void write() {
        stream_.async_write(asio::buffer(outbox_.front()),
                            [self = this->shared_from_this()](ErrorCode error, std::size_t) {
                                error ? self->cut() : self->write_next();
                            });
    }

    void write_next() {
        unsent_ -= cost_of(outbox_.front());
        outbox_.pop_front();
        if (!outbox_.empty()) {
            write();
        } else if (closing_) {
            say_goodbye();
        }
    }

    void say_goodbye() {
        stream_.async_close(websocket::close_code::normal, [self = this->shared_from_this()](ErrorCode) {});
    }

    void end() {
        cut();
        last_call_.cancel();
        std::exchange(terms_, {}).on_end();
    }

    websocket::stream<Stream, false> stream_; // with no compression
    asio::steady_timer last_call_;
    Terms terms_;
    beast::flat_buffer inbox_;
    std::deque<std::string> outbox_;
    std::size_t unsent_ = 0;
    bool closing_ = false;
};

} // namespace ochimono::sockets
