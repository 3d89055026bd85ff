#include "ochimono/core/text.hpp"
#include "ochimono/game/options.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/game/played_moves.hpp"
#include "support/games.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <set>

using namespace ochimono;
using namespace ochimono::game;

namespace {

Replay versus(const std::string& setup, const std::string& inputs = "", Tick end = 300) {
    return parse_replay(R"({"format": 1, "mode": "versus", "seed": 1, "setup": {)" + setup +
                        R"(}, "inputs": [)" + inputs + R"(], "end": )" + std::to_string(end) + "}");
}

/// The least that can be a side: each press sends one blow, and the third blow taken loses.
struct Boxing {
    struct Game {
        int blows_taken = 0;
        int outgoing = 0;

        void apply(const Input& /*input*/, Tick /*now*/, Events& /*events*/) { ++outgoing; }
        void tick(Tick /*now*/, Events& /*events*/) {}
        [[nodiscard]] Status status() const { return blows_taken < 3 ? Status::playing : Status::over; }
        int take_outgoing() { return std::exchange(outgoing, 0); }
        void receive(int blows, Tick /*now*/) { blows_taken += blows; }

        bool operator==(const Game&) const = default;
        OCHIMONO_CHECKSUM(Game, blows_taken, outgoing)
    };

    struct Totals {
        int blows = 0;

        [[nodiscard]] Totals with(const Game& round) const { return {blows + round.blows_taken}; }
    };

    static Game start(std::uint32_t /*seed*/, const std::vector<Held>& /*held*/, int /*round*/) { return {}; }
};

struct WithoutChecksum {
    void apply(const Input& input, Tick now, Events& events);
    void tick(Tick now, Events& events);
    [[nodiscard]] Status status() const;
    bool operator==(const WithoutChecksum&) const = default;
};

static_assert(RuleSet<Boxing::Game> && !HasWell<Boxing::Game> && !RuleSet<WithoutChecksum>);

} // namespace

TEST_CASE("each seat has its own handling, and `handling` serves a seat that has none") {
    const Replay replay = versus(
        R"("queue": "O", "handling": {"das": 50, "arr": 100}, "seats": [{}, {"handling": {"arr": 0}}])",
        R"([0, "+left"], [0, "+left", 2])", 60);
    const Match match = play_out(replay);
    CHECK(replay.setup.seats[1].keys.handling == tetris::Handling{.das = 50, .arr = 0});
    CHECK(match.well(0)->piece.anchor.x == 2);
    CHECK(match.well(1)->piece.anchor.x == 0);
}

TEST_CASE("seats survive being written and read, and make no other contest") {
    Replay replay = versus(R"("opponent": "person")", R"([5, "point 2 3", 2])");
    const std::string options = options_of(replay);
    CHECK(to_json(replay).find("seats") == std::string::npos);
    replay.setup.seats[0].name = "あお\"い";
    replay.setup.seats[1].keys = {{.das = 80}, {{Action::right, 30}}};
    CHECK(parse_replay(to_json(replay)) == replay);
    CHECK(options_of(replay) == options);
}

TEST_CASE("bad seats are refused with their place") {
    CHECK_THROWS_WITH(versus(R"("seats": [{}, {}, {}])"), "setup.seats: lists 3 seats, and versus has 2");
    CHECK_THROWS_WITH(versus(R"("seats": [{"name": "a\nb"}])"),
                      "setup.seats[0].name: must be one line of 12 characters at most");
}

TEST_CASE("a match is the same from either seat") {
    const std::string keys =
        R"([10, "left"A], [20, "hard"A], [30, "cw"B], [40, "hard"B], [50, "hard"A], [60, "finish"B])";
    const auto played_by = [&](const std::string& a, const std::string& b) {
        std::string inputs;
        for (const char mark : keys) {
            inputs += mark == 'A' ? a : mark == 'B' ? b : std::string(1, mark);
        }
        return play_out(versus("", inputs));
    };
    const Match one = played_by("", ", 2");
    const Match other = played_by(", 2", "");
    for (const int seat : {0, 1}) {
        CHECK(*one.as<tetris::Modern>(seat) == *other.as<tetris::Modern>(1 - seat));
        CHECK(one.status(seat) == other.status(1 - seat));
        CHECK(measure(one, Figure::pieces, seat)->value == 2 - seat);
    }
    CHECK(one.status(0) == Status::won);
}

TEST_CASE("a two-sided match can be made of any side") {
    TwoSided<Boxing> match(1, {}, {}, 2);
    Events events;
    Tick now = 0;
    for (; !match.rounds().winner && now < one_minute; ++now) {
        match.apply({.seat = 1}, now, events);
        match.tick(now, events);
    }
    CHECK(match.rounds().winner == 1);
    CHECK(match.rounds().wins == std::array{0, 2});
    CHECK(match.totals(0).blows == 6);
    CHECK(now == Rounds::interval + 5);
}

TEST_CASE("a walk over the moves stops at each piece of one seat, even within a tick") {
    std::vector<std::array<Tick, 3>> seen;
    for_each_move(
        versus("", R"([10, "hard", 2], [20, "hard"], [30, "hard", 2], [30, "hard", 2])"), 1,
        [&](const PlayedMove& move) { seen.push_back({move.from, move.tick, move.before.well(1)->pieces}); })
        .finish();
    CHECK(seen == std::vector<std::array<Tick, 3>>{{-1, 10, 0}, {10, 30, 1}, {30, 30, 2}});
}

TEST_CASE("a mode can offer two versions of its rules, and a game keeps the one that it began with") {
    Mode mode = mode_named("sprint");
    mode.versions.resize(1);
    mode.versions.push_back([](std::uint32_t seed, const Setup& setup) -> Rules {
        return tetris::Modern(seed, setup.tetris, {}, {.lines = 7});
    });
    CHECK(new_replay(mode, 1).rules == 2);
    for (const auto& [rules, lines] : {std::pair{1, 40}, {2, 7}}) {
        const Replay taken = take_over(Playback::of({.mode = &mode, .rules = rules}).finish().session());
        CHECK(measure(Match(taken), Figure::lines)->target == lines);
        CHECK(to_json(taken).find("\"rules\": " + std::to_string(rules)) != std::string::npos);
    }
    CHECK_THROWS_AS(parse_replay(R"({"format": 1, "mode": "sprint", "rules": 99})"), NewerVersion);
}

TEST_CASE("the checksum tells every tick of a game apart, and equal states have equal sums") {
    for (const Mode& mode : modes()) {
        Session session(new_replay(mode, 5, test::usual_setup(mode)));
        std::set<std::uint64_t> sums;
        for (int step = 0; step < 20; ++step) {
            test::play_at_random(session, 50);
            sums.insert(session.match().checksum());
        }
        CAPTURE(mode.id);
        CHECK((sums.size() == 20 || session.match().ended()));
        CHECK(play_out(session.recording()).checksum() == session.match().checksum());
    }
    // These differ only in what has yet to be dealt.
    CHECK(test::match_of("drops", 1, {}).checksum() != test::match_of("drops", 2, {}).checksum());
}

TEST_CASE("a checksum is the same with every compiler") {
    Checksum sum;
    sum.add(std::string("é"), -1, std::uint8_t{200}, std::optional<Tick>(7), Point{1, 2}, Status::won);
    CHECK(sum.value() == 0x261246D3103EF63C);
}
