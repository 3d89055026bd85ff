// What a match comes to when a player or the server is not there for a while.
#include "net/party.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/game/report.hpp"
#include "support/testing.hpp"

#include <cstdlib>
#include <utility>

using namespace ochimono;
using test::Visitor;

namespace {

/// Gives the rules what a test has pressed.
struct Presses final : game::Source {
    std::vector<Input> inputs_for(const game::Match& /*match*/) override {
        return std::exchange(waiting, {});
    }

    std::vector<Input> waiting;
};

void press(Visitor& visitor, Action action, Edge edge = Edge::tap) {
    dynamic_cast<Presses&>(*visitor.source).waiting.push_back({.action = action, .edge = edge});
}

/// Aki and Ben, in the countdown.
struct TwoPlayers {
    explicit TwoPlayers(game::Replay game, const net::Limits& limits = {})
        : party(std::move(game), 1, limits) {
        aki.make_source = ben.make_source = [](const auto&, int) { return std::make_unique<Presses>(); };
        for (Visitor* visitor : {&aki, &ben}) {
            visitor->client->set_ready(true);
        }
        party.pass(one_second);
    }

    /// Until both have played for a second or so.
    void play() { party.pass(net::ShownMatch::whole_countdown); }
    void keep_away(Visitor& visitor, Tick span) const { visitor.next_frame = party.network.now() + span; }

    Visitor& second_tab_of(const Visitor& first) {
        Visitor& tab = party.visitors.emplace_back(party.network, first.cable.address, first.client->visit());
        tab.make_source = first.make_source;
        return tab;
    }

    test::Party party;
    Visitor& aki = party.join("Aki");
    Visitor& ben = party.join("Ben");
};

/// A race that one hard drop finishes.
game::Replay one_line_race() {
    game::Replay race = test::game_of("sprint");
    race.setup.tetris.lines = 1;
    race.setup.tetris.board = {"ZZZ....ZZZ"};
    race.setup.tetris.queue = {*tetris::kind_from_letter('I')};
    return race;
}

game::Replay kept_by(const Visitor& visitor) {
    const game::Replay recording = visitor.client->match()->own_recording().value();
    CHECK_FALSE(game::first_difference(recording.result, game::play_out(recording)));
    return recording;
}

/// Such as "Aki 1, *Ben 2 forfeited", with a star for the owner.
std::string outcome_of(const Visitor& visitor) {
    const game::Outcome outcome = kept_by(visitor).outcome.value();
    std::string text = outcome.decided ? "" : "undecided: ";
    for (int index = 0; const auto& [name, place, forfeited] : outcome.standings) {
        text += (index > 0 ? ", " : "") + std::string(index == outcome.own ? "*" : "") + name;
        text += outcome.decided ? " " + std::to_string(place) + (forfeited ? " forfeited" : "") : "";
        ++index;
    }
    return text;
}

} // namespace

TEST_CASE("absence: when the host's process is frozen for half a minute, nobody has won") {
    TwoPlayers two(test::game_of(GENERATE("versus", "duel", "dig")));
    two.play();
    two.party.network.freeze(30 * one_second);
    two.keep_away(two.aki, 30 * one_second);
    two.party.pass(32 * one_second);

    REQUIRE(two.aki.results.size() == 1);
    CHECK_FALSE(two.aki.results[0].decided);
    CHECK(two.aki.member().wins == 0);
    CHECK(two.ben.client->failure() == net::Failure::link_lost);
    CHECK(outcome_of(two.aki) == "undecided: *Aki, Ben");
    CHECK(outcome_of(two.ben) == "undecided: Aki, *Ben");
}

TEST_CASE("absence: play goes on after shorter stalls of the server, however many") {
    TwoPlayers two(test::game_of("versus"));
    two.play();
    for (int stall = 0; stall < 8; ++stall) {
        const Tick before = two.ben.tick();
        two.party.network.freeze(15 * one_second);
        two.party.pass(21 * one_second);
        CHECK(two.ben.tick() > before + one_second);
    }
    CHECK(two.aki.results.empty());
}

TEST_CASE("absence: one who leaves a stalled server has not forfeited, on either side") {
    TwoPlayers two(test::game_of("versus"));
    two.play();
    two.party.network.freeze(10 * one_second);
    two.party.pass(6 * one_second);
    two.ben.client->leave();
    REQUIRE(two.party.finish());
    CHECK(outcome_of(two.aki) == "undecided: *Aki, Ben");
    CHECK(outcome_of(two.ben) == "undecided: Aki, *Ben");
}

TEST_CASE("absence: when all drop at once, the first to come back has not won") {
    TwoPlayers two(test::game_of("versus"));
    two.play();
    two.keep_away(two.ben, one_minute);
    two.party.pass(5 * one_second);
    two.keep_away(two.aki, 21 * one_second);
    two.party.pass(25 * one_second);
    REQUIRE(two.aki.results.size() == 1);
    CHECK_FALSE(two.aki.results[0].decided);
}

TEST_CASE("absence: a host whose own network has gone has not won") {
    TwoPlayers two(test::game_of(GENERATE("versus", "duel")), {.is_cut_off = [] { return true; }});
    two.play();
    two.keep_away(two.ben, one_minute);
    two.party.pass(30 * one_second);
    CHECK(outcome_of(two.aki) == "undecided: *Aki, Ben");
    CHECK(two.aki.member().wins == 0);
}

TEST_CASE("absence: a rival who goes in the countdown leaves no win") {
    TwoPlayers two(test::game_of(GENERATE("versus", "classic")));
    SECTION("by leaving") {
        two.ben.client->leave();
    }
    SECTION("by dropping") {
        two.keep_away(two.ben, 60 * one_minute);
    }
    REQUIRE(two.party.pass_until([&] { return !two.aki.results.empty(); }));
    CHECK(outcome_of(two.aki) == "undecided: *Aki, Ben");
    CHECK(two.aki.member().wins == 0);
}

TEST_CASE("absence: one who forfeits by staying away learns it on coming back") {
    TwoPlayers two(test::game_of("versus"));
    two.play();
    two.keep_away(two.ben, 40 * one_second);
    two.party.pass(39 * one_second);
    CHECK(outcome_of(two.aki) == "*Aki 1, Ben 2 forfeited");
    if (GENERATE(false, true)) {
        two.ben.reload();
    }
    two.party.pass(3 * one_second);
    REQUIRE(two.ben.results.size() == 1);
    CHECK(outcome_of(two.ben) == "Aki 1, *Ben 2 forfeited");
    CHECK(two.ben.results[0].recording().setup.own_seat == 1);
    CHECK(two.aki.client->room().members.size() == 2);
}

TEST_CASE("absence: a recording is undecided in play, and one's own forfeit after leaving") {
    TwoPlayers two(test::game_of(GENERATE("versus", "ultra")));
    two.play();
    press(two.ben, Action::hard);
    two.party.pass(one_second);
    CHECK(outcome_of(two.ben) == "undecided: Aki, *Ben");
    CHECK(kept_by(two.ben).setup.own_seat == two.ben.client->match()->seat_of(1));

    two.ben.client->leave();
    CHECK(outcome_of(two.ben) == "Aki 1, *Ben 2 forfeited");
    REQUIRE(two.party.finish());
    CHECK(outcome_of(two.aki) == "*Aki 1, Ben 2 forfeited");
}

TEST_CASE("absence: six seconds away from a race cost six seconds") {
    TwoPlayers two(one_line_race());
    two.play();
    two.keep_away(two.ben, 6 * one_second);
    SECTION("frozen") {}
    SECTION("with the page closed") {
        two.ben.reload();
    }
    SECTION("with the machine's clock stopped") {
        two.ben.clock_lost = 6 * one_second;
    }
    two.party.pass(5 * one_second);
    press(two.aki, Action::hard);
    two.party.pass(4 * one_second);
    CHECK(two.ben.client->match()->place_of(1) == 2);
    press(two.ben, Action::hard);
    REQUIRE(two.party.finish());

    CHECK(outcome_of(two.ben) == "Aki 1, *Ben 2");
    CHECK(std::abs(kept_by(two.ben).end - kept_by(two.aki).end - 4 * one_second) < 150);
}

TEST_CASE("absence: a racer's clock that stops too briefly to drop the link is put right too") {
    TwoPlayers two(test::game_of("dig"));
    two.play();
    two.keep_away(two.ben, one_second);
    two.ben.clock_lost = one_second;
    two.party.pass(3 * one_second);
    CHECK(two.ben.cable.dials == 1);
    CHECK(std::abs(two.ben.tick() - two.aki.tick()) < 150);
}

TEST_CASE("absence: a racer who finishes and leaves keeps the place") {
    TwoPlayers two(one_line_race());
    two.play();
    press(two.ben, Action::hard);
    two.party.pass_until([&] { return two.ben.client->match()->board(1).ended(); });
    SECTION("at once") {
        two.ben.client->leave();
    }
    SECTION("once the rival is seen to be slower") {
        two.party.pass(one_second);
        two.ben.client->leave();
        CHECK(outcome_of(two.ben) == "Aki 2, *Ben 1");
    }
    two.party.pass(one_second);
    press(two.aki, Action::hard);
    REQUIRE(two.party.finish());
    CHECK(outcome_of(two.aki) == "*Aki 2, Ben 1");
}

TEST_CASE("absence: the secret gets the seat back with the match so far, and with its keys let go") {
    TwoPlayers two(test::game_of(GENERATE("versus", "dig")));
    two.play();
    press(two.ben, Action::left, Edge::press);
    two.party.pass(one_second);

    Visitor* back = &two.ben;
    SECTION("after a kill") {
        two.ben.reload();
        two.keep_away(two.ben, 10 * one_second);
        two.party.pass(15 * one_second);
    }
    SECTION("in a second tab") {
        back = &two.second_tab_of(two.ben);
        two.party.pass(5 * one_second);
        CHECK(two.ben.client->failure() == net::Failure::replaced);
        two.ben.client->leave();
        CHECK(outcome_of(two.ben) == "undecided: Aki, *Ben");
    }
    SECTION("in a second tab, while the first is cut off") {
        two.ben.cable.cut(8 * one_second);
        two.party.pass(4 * one_second);
        back = &two.second_tab_of(two.ben);
        two.party.pass(8 * one_second);
        CHECK(two.ben.client->failure() == net::Failure::replaced);
    }
    REQUIRE(back->client->phase() == net::Client::Phase::joined);
    REQUIRE(back->client->match()->own() == 1);
    press(*back, Action::hard);
    two.party.pass(one_second);

    const game::Replay played = kept_by(*back);
    REQUIRE(played.inputs.size() == 3);
    CHECK(played.inputs[0].action == Action::left);
    CHECK(played.inputs[2].action == Action::hard);
    CHECK(game::keys_down(played, played.end).empty());
    CHECK(two.aki.results.empty());
}
