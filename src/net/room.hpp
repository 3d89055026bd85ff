#pragma once

#include "feed.hpp"
#include "ochimono/net/hub.hpp"

#include <deque>

namespace ochimono::net {

/// How a room reaches its members. Neither call comes back into the room.
class Doors {
  public:
    Doors() = default;
    Doors(const Doors&) = delete;
    Doors& operator=(const Doors&) = delete;
    virtual ~Doors() = default;

    virtual void send(ConnectionId connection, std::string message) = 0;
    /// Closes a connection, saying why if there is a cause.
    virtual void show_out(ConnectionId connection, std::optional<Failure> cause) = 0;
};

/// A connection that has said hello.
struct Caller {
    ConnectionId connection = 0;
    std::int64_t order = 0; ///< Connections are counted as they open.
    std::string address{};
};

/// The members of one room, whose turn it is, and the match that they play.
class Room {
  public:
    Room(Doors& doors, Random random, const Limits& limits, game::Replay game, Tick now);

    [[nodiscard]] bool keeps_seat_for(std::string_view secret) const;
    /// Gives a caller a new seat, or its old one back, or else the reason why not.
    std::optional<Failure> admit(const Caller& caller, const up::Hello& hello, Tick now);
    /// Throws `BadInput` for what no honest client sends.
    void receive(ConnectionId connection, ClientMessage message, Tick now);
    /// The seat is kept for a while.
    void lose(ConnectionId connection, Tick now);
    /// The seat is not.
    void expel(ConnectionId connection, Failure cause);
    void pass_time(Tick now);

    [[nodiscard]] bool is_empty() const { return guests_.empty(); }

  private:
    struct Guest {
        Member member{};
        std::string secret{};
        game::Seat seat{};
        Caller caller{};     ///< The last one, if the member is away.
        Tick kept_until = 0; ///< While away.
        std::int64_t requests = 0;
        std::optional<Feed> feed{};
        int last_match = 0; ///< That it has been given a feed of.
    };

    /// Who may not come back.
    struct Ban {
        std::string secret;
        std::optional<std::string> address;
    };

    void take(Guest& guest, const up::Ping& ping);
    void take(Guest& guest, const up::Ready& ready);
    void take(Guest& guest, const up::Watch& watch);
    void take(Guest& guest, const up::Sit& sit);
    void take(Guest& guest, const up::Pick& pick);
    void take(Guest& guest, const up::Remove& remove);
    void take(Guest& guest, up::Play& play);
    void take(Guest& guest, const up::Check& check);
    void take(Guest& guest, const up::GiveUp& give_up);
    static void take(Guest& guest, const up::Done& done);
    void take(Guest& guest, const up::Leave& leave);
    static void take(Guest& guest, const up::Hello& hello);
    void note_request(Guest& guest);

    Guest* guest_at(ConnectionId connection);
    Guest* guest_with(MemberId id);
    [[nodiscard]] std::optional<int> entrant_of(const Guest& guest, int match) const;
    [[nodiscard]] std::optional<Failure> objection_to(const Caller& caller, const up::Hello& hello) const;
    void welcome(Guest& guest, const Caller& caller);
    void dismiss(MemberId id, std::optional<Failure> cause);

    // Whose turn it is: `turns.cpp`.
    [[nodiscard]] std::size_t seats() const;
    void mark_next();
    void consider_starting();
    void start_match(const std::vector<MemberId>& players);
    void finish_match();
    void send_to_back(MemberId id);

    void send(const Guest& guest, ServerMessage message);
    void announce();
    void feed(Guest& guest);

    Doors& doors_;
    Random random_;
    Limits limits_;
    Tick now_;

    std::vector<Guest> guests_; // In the order of the line.
    std::deque<Ban> bans_;
    MemberId last_id_ = 0;
    MemberId host_ = 0;
    game::Replay game_;

    std::shared_ptr<Referee> referee_; // Of the present match, or the last.
    bool playing_ = false;
    std::optional<Tick> starts_at_;
    Tick idle_since_;

    bool changed_ = false;
    Tick next_announcement_ = 0;
};

} // namespace ochimono::net
