#include "ochimono/net/hub.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/net/link.hpp"
#include "room.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <unordered_map>

namespace ochimono::net {
namespace {

/// What is left of a `Rate`, kept as the time at which all of it will be back.
class Allowance {
  public:
    [[nodiscard]] bool covers(const Rate& rate, Tick now, Tick count = 1) const {
        return std::max(whole_at_, now) + count * rate.interval <= now + rate.burst * rate.interval;
    }

    bool spend(const Rate& rate, Tick now, Tick count = 1) {
        const bool covered = covers(rate, now, count);
        whole_at_ = std::max(whole_at_, now) + (covered ? count * rate.interval : 0);
        return covered;
    }

    [[nodiscard]] bool is_whole(Tick now) const { return whole_at_ <= now; }

  private:
    Tick whole_at_ = std::numeric_limits<Tick>::min();
};

} // namespace

class Hub::Inside final : public Doors {
  public:
    Inside(Sockets& sockets, Random random, const Limits& limits)
        : sockets_(sockets), random_(std::move(random)), limits_(limits) {}

    void opened(ConnectionId id, std::string_view path, const std::string& address, Tick now) {
        Origin& origin = origins_[address];
        ++origin.connections;
        lines_[id] = {.caller = {id, ++opened_, address},
                      .code = code_in_path(path).value_or(""),
                      .deadline = now + limits_.hello_time};
        if (!origin.dials.spend(limits_.dials, now) || origin.connections > limits_.connections_an_address) {
            show_out(id, Failure::too_many_tries);
        } else if (connections() > limits_.connections) {
            show_out(id, Failure::server_full);
        }
    }

    void received(ConnectionId id, std::string_view text, Tick now) {
        const auto found = lines_.find(id);
        if (found == lines_.end()) {
            return;
        }
        Line& line = found->second;
        line.deadline = now + longest_silence;
        try {
            if (!line.messages.spend(limits_.messages, now, 1 + std::ssize(text) / 256)) {
                throw BadInput("too many messages");
            }
            ClientMessage message = read_client_message(text);
            if (line.room != nullptr) {
                line.room->receive(id, std::move(message), now);
            } else if (const auto* hello = std::get_if<up::Hello>(&message); hello == nullptr) {
                throw BadInput("the first message must be hello");
            } else if (const auto refusal = admit(line, *hello, now)) {
                show_out(id, refusal);
            }
        } catch (const NewerVersion&) {
            expel(id, Failure::other_version);
        } catch (const BadInput&) {
            expel(id, Failure::broke_protocol);
        }
    }

    void closed(ConnectionId id, Tick now) {
        if (const auto found = lines_.find(id); found != lines_.end()) {
            if (found->second.room != nullptr) {
                found->second.room->lose(id, now);
            }
            --origins_[found->second.caller.address].connections;
            lines_.erase(found);
        }
    }

    void pass_time(Tick now) {
        std::vector<ConnectionId> silent;
        for (const auto& [id, line] : lines_) {
            if (now >= line.deadline) {
                silent.push_back(id);
            }
        }
        std::ranges::sort(silent);
        for (const ConnectionId id : silent) {
            closed(id, now);
            sockets_.close(id);
        }
        for (auto each = rooms_.begin(); each != rooms_.end();) {
            Rented& rented = each->second;
            rented.room->pass_time(now);
            if (rented.room->is_empty()) {
                --origins_[rented.maker].rooms;
                each = rooms_.erase(each);
            } else {
                ++each;
            }
        }
        std::erase_if(origins_, [&](const auto& entry) { return entry.second.is_forgettable(now); });
    }

    void stop() {
        while (!lines_.empty()) {
            show_out(lines_.begin()->first, Failure::server_stopped);
        }
        rooms_.clear();
        origins_.clear();
    }

    [[nodiscard]] int connections() const { return static_cast<int>(lines_.size()); }
    [[nodiscard]] int rooms() const { return static_cast<int>(rooms_.size()); }

    void send(ConnectionId id, std::string message) override { sockets_.send(id, std::move(message)); }

    void show_out(ConnectionId id, std::optional<Failure> cause) override {
        if (cause) {
            send(id, encode(down::Refused{*cause}));
        }
        --origins_[lines_.at(id).caller.address].connections;
        lines_.erase(id);
        sockets_.close(id);
    }

  private:
    /// One connection.
    struct Line {
        Caller caller{};
        std::string code{};
        Tick deadline = 0; ///< For its next message.
        Allowance messages{};
        Room* room = nullptr; ///< Once it has been let in.
    };

    /// What one address uses.
    struct Origin {
        int connections = 0;
        int rooms = 0;
        Allowance dials{};
        Allowance guesses{};

        [[nodiscard]] bool is_forgettable(Tick now) const {
            return connections == 0 && rooms == 0 && dials.is_whole(now) && guesses.is_whole(now);
        }
    };

    struct Rented {
        std::unique_ptr<Room> room;
        std::string maker; ///< The address that it counts against.
    };

    std::optional<Failure> admit(Line& line, const up::Hello& hello, Tick now) {
        Origin& origin = origins_[line.caller.address];
        const auto found = rooms_.find(line.code);
        Room* room = found != rooms_.end() ? found->second.room.get() : nullptr;
        // One who has guessed too often is refused a right code too, or guessing would be as fast as ever.
        if ((room == nullptr || !room->keeps_seat_for(hello.secret)) &&
            !origin.guesses.covers(limits_.guesses, now)) {
            return Failure::too_many_tries;
        }
        if (room == nullptr) {
            origin.guesses.spend(limits_.guesses, now);
            if (!hello.new_room || hello.coming_back || line.code.empty()) {
                return Failure::no_such_room;
            }
            if (rooms() >= limits_.rooms) {
                return Failure::server_full;
            }
            if (origin.rooms >= limits_.rooms_an_address) {
                return Failure::too_many_tries;
            }
            auto made = std::make_unique<Room>(
                *this, [this] { return random_(); }, limits_, room_game(*hello.new_room), now);
            room = made.get();
            rooms_.emplace(line.code, Rented{std::move(made), line.caller.address});
            ++origin.rooms;
        }
        const std::optional<Failure> refusal = room->admit(line.caller, hello, now);
        line.room = refusal ? nullptr : room;
        return refusal;
    }

    void expel(ConnectionId id, Failure cause) {
        if (Room* room = lines_.at(id).room) {
            room->expel(id, cause);
        } else {
            show_out(id, cause);
        }
    }

    Sockets& sockets_;
    Random random_;
    Limits limits_;
    std::int64_t opened_ = 0;
    std::unordered_map<ConnectionId, Line> lines_;
    // Clients choose these keys, so they are not hashed.
    std::map<std::string, Origin> origins_;
    std::map<std::string, Rented> rooms_;
};

Hub::Hub(Sockets& sockets, Random random, const Limits& limits)
    : inside_(std::make_unique<Inside>(sockets, std::move(random), limits)) {}

Hub::~Hub() = default;

void Hub::opened(ConnectionId connection, std::string_view path, std::string_view address, Tick now) {
    inside_->opened(connection, path, std::string(address), now);
}

void Hub::received(ConnectionId connection, std::string_view message, Tick now) {
    inside_->received(connection, message, now);
}

void Hub::closed(ConnectionId connection, Tick now) {
    inside_->closed(connection, now);
}

void Hub::pass_time(Tick now) {
    inside_->pass_time(now);
}

void Hub::stop() {
    inside_->stop();
}

int Hub::connections() const {
    return inside_->connections();
}

int Hub::rooms() const {
    return inside_->rooms();
}

} // namespace ochimono::net
