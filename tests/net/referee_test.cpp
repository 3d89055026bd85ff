// What a client can and cannot do to a match.
#include "net/desk.hpp"
#include "support/testing.hpp"

using namespace ochimono;

namespace {

/// Two play while a third watches, and the countdown has passed.
struct Bout {
    explicit Bout(const net::Limits& limits = {}, std::string_view mode = "versus")
        : desk(limits), first(desk.enter(0, mode)) {
        desk.say(first, net::up::Ready{});
        desk.say(second, net::up::Ready{});
        desk.pass(net::Hub::beat);
        desk.pass(desk.last<net::down::Live>(first)->starts_in);
    }

    void play(net::ConnectionId id, Tick until, std::vector<Input> inputs = {}) {
        desk.say(id, net::up::Play{.match = 1, .stretch = {.until = until, .inputs = std::move(inputs)}});
    }

    /// The second player goes on as far as it may, and then the verdict names the loser, or 0 if there is
    /// none.
    int forfeiter() {
        if (desk.line(second).open) {
            play(second, net::prediction_window);
        }
        desk.pass(one_second);
        const auto* verdict = desk.last<net::down::Verdict>(watcher);
        return verdict == nullptr ? 0 : verdict->places[0].forfeited ? 1 : 2;
    }

    test::Desk desk;
    net::ConnectionId first;
    net::ConnectionId second = desk.enter(1);
    net::ConnectionId watcher = desk.enter(2);
};

} // namespace

TEST_CASE("referee: inputs go to the sender's own seat, and a watcher's go nowhere") {
    Bout bout;
    bout.play(bout.watcher, 100, {{.tick = 5, .action = Action::hard}});
    bout.desk.say(bout.watcher, net::up::GiveUp{1});
    bout.play(bout.second, 100, {{.tick = 7, .action = Action::cw, .seat = 0}});
    bout.desk.pass(one_second);

    const auto& stretches = bout.desk.last<net::down::Relay>(bout.watcher)->stretches;
    REQUIRE(stretches.size() == 1);
    CHECK(stretches[0].first == 1);
    CHECK(stretches[0].second.inputs == std::vector<Input>{{.tick = 7, .action = Action::cw}});
    CHECK(bout.desk.last<net::down::Verdict>(bout.watcher) == nullptr);
}

TEST_CASE("referee: whoever reaches into the past or the future, or outdoes any hand, forfeits") {
    Bout bout;
    bout.play(bout.first, 100);
    SECTION("the same ticks again") {
        bout.play(bout.first, 100);
    }
    SECTION("an input in a tick that was sent") {
        bout.play(bout.first, 200, {{.tick = 99}});
    }
    SECTION("past the opponent's window") {
        bout.play(bout.first, net::prediction_window + 1);
    }
    SECTION("past the server's clock") {
        bout.play(bout.first, one_minute);
    }
    SECTION("a crowded tick") {
        bout.play(bout.first, 200, std::vector<Input>(65, {.tick = 150}));
    }
    CHECK(bout.desk.refusal(bout.first) == "broke_protocol");
    CHECK(bout.forfeiter() == 1);
}

TEST_CASE("referee: in Duel a player may run a second past the opponent, and no more") {
    Bout bout({}, "duel");
    bout.desk.pass(one_second);
    bout.play(bout.first, 1000);
    CHECK(bout.desk.refusal(bout.first) == "none");
    bout.play(bout.first, 1001);
    CHECK(bout.desk.refusal(bout.first) == "broke_protocol");
}

TEST_CASE("referee: a wrong checksum is answered, and changes nothing") {
    Bout bout;
    for (Tick until = 100; until <= net::check_interval + 100; until += 100) {
        bout.desk.pass(100);
        bout.play(bout.first, until);
        bout.play(bout.second, until);
    }
    bout.desk.say(bout.first, net::up::Check{.match = 1, .index = 0, .sum = 1});
    CHECK(bout.desk.last<net::down::Differs>(bout.first) != nullptr);
    CHECK(bout.desk.last<net::down::Differs>(bout.second) == nullptr);
    CHECK(bout.desk.last<net::down::Verdict>(bout.second) == nullptr);
}

TEST_CASE("referee: one who stays connected but does not play cannot hold a match up for ever") {
    Bout bout({.most_delay = 5 * one_second});
    bout.play(bout.second, net::prediction_window);
    bout.desk.pass(4 * one_second);
    CHECK(bout.desk.last<net::down::Verdict>(bout.watcher) == nullptr);
    bout.desk.pass(2 * one_second);
    const auto* verdict = bout.desk.last<net::down::Verdict>(bout.watcher);
    REQUIRE(verdict != nullptr);
    CHECK(verdict->places[0].forfeited);
    CHECK(verdict->places[1].rank == 1);
}

TEST_CASE("referee: two who are ready do not wait for ever for one who is not") {
    test::Desk desk;
    desk.enter(0);
    const auto second = desk.enter(1);
    desk.say(second, net::up::Ready{});
    desk.say(desk.enter(2), net::up::Ready{});
    desk.pass(net::Limits{}.ready_time - one_second);
    CHECK(desk.last<net::down::Begin>(second) == nullptr);
    desk.pass(2 * one_second);
    const auto* begin = desk.last<net::down::Begin>(second);
    REQUIRE(begin != nullptr);
    CHECK(begin->entrants == std::vector<net::Entrant>{{2, "Person 1"}, {3, "Person 2"}});
}
