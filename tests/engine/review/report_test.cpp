#include "ochimono/engine/review/report.hpp"
#include "ochimono/game/session.hpp"
#include "support/facts.hpp"
#include "support/games.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <cmath>

using namespace ochimono;
using namespace ochimono::engine;

namespace {

Facts counted(const game::Replay& replay, int seat = 0, std::optional<int> round = {}) {
    os::Executor executor(os::Executor::Threads::none);
    return *executor.start(facts_of(replay, seat, round)).wait();
}

game::Replay played_on(std::string_view mode, std::vector<std::string> board, std::string_view queue,
                       std::initializer_list<const char*> words) {
    game::Replay replay = game::new_replay(game::mode_named(mode), 1);
    replay.setup.tetris.board = std::move(board);
    replay.setup.tetris.queue = test::kinds(queue);
    for (const char* word : words) {
        replay.inputs.push_back(game::parse_action(word));
        replay.inputs.back().tick = replay.end += one_second;
    }
    return replay;
}

Counts counts_with(std::initializer_list<std::pair<Count, int>> values) {
    Counts counts;
    for (const auto& [count, value] : values) {
        counts[count] = value;
    }
    return counts;
}

// A minute's round, lost.
Facts lost_round(Counts own, Counts other) {
    own.add(counts_with({{Count::rounds, 1}, {Count::time, 60'000}}));
    other.add(counts_with({{Count::rounds, 1}, {Count::time, 60'000}, {Count::rounds_won, 1}}));
    return {.mode = &game::mode_named("versus"), .status = Status::over, .own = own, .other = other};
}

Facts sprint_of(int seconds, int extra_keys) {
    return {.mode = &game::mode_named("sprint"),
            .goal = {.lines = 40},
            .status = Status::won,
            .own = counts_with({{Count::rounds, 1},
                                {Count::time, 1000 * seconds},
                                {Count::moves, 102},
                                {Count::lines, 40},
                                {Count::keys, 300 + extra_keys},
                                {Count::extra_keys, extra_keys},
                                {Count::wasteful_moves, extra_keys / 2}})};
}

ReportWords said_of(const Facts& facts) {
    return words_of(report_of(facts, {}));
}

bool has(const std::string& text, std::string_view part) {
    return !part.empty() && text.find(part) != std::string::npos;
}

// The sentence has the words for the side that the two figures are on, and so have the counts behind them.
void check_claim(const Report& report, const Gap& gap, const std::string& sentence) {
    const TopicInfo& info = info_of(gap.topic);
    CAPTURE(info.key, gap.own, gap.par);
    REQUIRE(gap.standard != Standard::none);
    REQUIRE(gap.own != gap.par);
    const bool is_ahead = (gap.own > gap.par) == info.more_is_better;
    CHECK(is_ahead == (gap.worth > 0));
    CHECK((is_ahead ? has(sentence, info.ahead) : has(sentence, info.behind) || has(sentence, info.cost)));
    if (gap.standard == Standard::opponent || gap.standard == Standard::usual) {
        const Counts& own = report.facts.own;
        const Counts& other = *report.facts.other;
        CHECK((own[info.count] * (info.per ? other[*info.per] : 1) >
               other[info.count] * (info.per ? own[*info.per] : 1)) == (gap.own > gap.par));
    }
}

} // namespace

TEST_CASE(
    "a Duel that was lost by popping too seldom sends its player to Blitz, and by small pops to Chains") {
    const auto drill_after = [](int pops, int stones) {
        Facts facts = lost_round(counts_with({{Count::moves, pops}, {Count::attack, stones}}),
                                 counts_with({{Count::moves, 20}, {Count::attack, 40}}));
        facts.mode = &game::mode_named("duel");
        return std::get<const game::Mode*>(report_of(facts, {}).practice)->id;
    };
    CHECK(drill_after(5, 10) == "blitz");
    CHECK(drill_after(20, 10) == "chain");
}

TEST_CASE("report: the sentence is true of the figures shown, and names the dearest gap on its side") {
    for (std::uint32_t seed = 0; seed < 3000; ++seed) {
        const Report report = report_of(test::random_facts(seed), {});
        const std::string sentence = words_of(report).sentence;
        CAPTURE(seed, sentence);
        CHECK(std::ranges::all_of(report.gaps, [](const Gap& gap) { return std::isfinite(gap.worth); }));
        if (!report.has_cause) {
            CHECK((sentence.starts_with("No one") || report.facts.status == Status::won));
            continue;
        }
        const Gap& cause = report.shown()[0];
        check_claim(report, cause, sentence);
        CHECK(std::ranges::none_of(report.gaps, [&](const Gap& gap) {
            return (cause.worth < 0 || gap.standard == cause.standard) &&
                   cause.side() * gap.worth > std::abs(cause.worth);
        }));
        if (report.has_contrast) {
            check_claim(report, report.shown()[1], sentence);
            CHECK(report.shown()[1].side() == -cause.side());
        }
        if (report.facts.mode->seats > 1 && report.facts.status != Status::playing) {
            CHECK((cause.worth > 0) == (report.facts.status == Status::won));
        }
    }
}

TEST_CASE("report: a match is put down to attack, to a burst or to the player's own stack") {
    using enum Count;
    const Counts quick = counts_with({{moves, 100}, {attack, 30}, {spin_attack, 10}, {other_attack, 20}});
    const Counts strong = counts_with({{moves, 80}, {attack, 56}, {spin_attack, 40}, {other_attack, 16}});
    const Report outgunned = report_of(lost_round(quick, strong), {});
    CHECK(words_of(outgunned).sentence == "You were quicker, but sent less with each piece and lost.");
    CHECK(words_of(outgunned).support ==
          "The widest gap was in spins: 10 lines for every 100 pieces, against 50. "
          "All attack together differed by about 36 lines.");
    CHECK(outgunned.practice == Practice{DrillKind::spin});

    Facts even = lost_round(quick, quick);
    CHECK(said_of(even).sentence == "No one figure decided this match.");
    (*even.other)[closing_attack] = 18;
    CHECK(said_of(even).sentence == "You lost because you were caught by a burst.");

    Facts fumbled = lost_round(quick, strong);
    fumbled.own[unforced_losses] = 1;
    CHECK(said_of(fumbled).sentence == "You lost because you topped out on your own stack.");
}

TEST_CASE("report: one slip does not explain a match that was lost by many rounds") {
    using enum Count;
    Facts match = lost_round(counts_with({{moves, 480}, {attack, 190}, {rounds, 11}, {rounds_won, 3}}),
                             counts_with({{moves, 480}, {attack, 205}, {rounds, 11}, {rounds_won, 8}}));
    match.own[unforced_losses] = 1;
    CHECK(said_of(match).sentence == "You lost because you sent less with each piece.");
    match.own[unforced_losses] = 3;
    CHECK(said_of(match).sentence == "You lost because you topped out on your own stack.");
}

TEST_CASE("report: a Sprint speaks of keys where they cost most, and of pace beside the player's usual") {
    const Report clumsy = report_of(sprint_of(80, 112), {});
    CHECK(words_of(clumsy).sentence == "Extra keys cost you most.");
    CHECK(words_of(clumsy).support ==
          "56 of 102 pieces took more keys than they needed. In all, that cost about 22 seconds.");
    CHECK(clumsy.practice == Practice{&game::mode_named("finesse")});

    Facts tidy = sprint_of(80, 0);
    CHECK(said_of(tidy).sentence == "No one thing held you back.");
    tidy.other = sprint_of(70, 0).own;
    CHECK(said_of(tidy).sentence == "A slower pace cost you most.");
    tidy.other = sprint_of(90, 0).own;
    CHECK(said_of(tidy).sentence == "You beat your usual because you were quicker.");
}

TEST_CASE("report: its counts are the game's own, and those of a match are the sum of its rounds") {
    for (const char* mode : {"sprint", "classic", "blitz", "versus", "duel"}) {
        const game::Session played = test::finished_game(mode, 4, {.rounds = game::mode_named(mode).seats});
        const Facts facts = counted(played.recording());
        CAPTURE(mode);
        using game::Figure;
        for (const auto& [count, figure] : {std::pair{Count::moves, Figure::pieces},
                                            {Count::moves, Figure::pops},
                                            {Count::lines, Figure::lines},
                                            {Count::attack, Figure::attack}}) {
            if (const auto reading = measure(played.match(), figure)) {
                CHECK(facts.own[count] == reading->value);
            }
        }
        if (played.mode().seats > 1) {
            Counts sum;
            for (int round = 1; round <= played.match().rounds()->number; ++round) {
                sum.add(counted(played.recording(), 0, round).own);
            }
            CHECK(sum == facts.own);
            CHECK(counted(played.recording(), 1).other == facts.own);
        }
    }
}

TEST_CASE("report: a piece that is steered there and back wastes two keys") {
    game::Replay replay = played_on("sprint", {}, "T", {"left", "right", "hard"});
    CHECK(counted(replay).own[Count::extra_keys] == 2);

    replay.touch = game::TouchPlay::gestures;
    CHECK(counted(replay).own[Count::extra_keys] == 0);
    CHECK(std::ranges::count(report_of(counted(replay), {}).gaps, Topic::keys, &Gap::topic) == 0);
}

TEST_CASE("report: singles that end in a perfect clear are no small clears") {
    const std::string row = "XXX....XXX";
    const Counts emptied = counted(played_on("ultra", {row, row}, "II", {"hard", "hard"})).own;
    CHECK(emptied[Count::lines] == 2);
    CHECK(emptied[Count::big_lines] == 2);
    CHECK(counted(played_on("ultra", {row, row, row}, "II", {"hard", "hard"})).own[Count::big_lines] == 0);
}

TEST_CASE("report: a few pieces are not held to a mark") {
    Facts opening{.mode = &game::mode_named("backfire"),
                  .own = counts_with({{Count::rounds, 1}, {Count::time, 6000}, {Count::moves, 6}})};
    CHECK(said_of(opening).sentence == "No one thing held you back.");
    opening.own[Count::moves] = 60;
    CHECK(said_of(opening).sentence == "Clears that sent little cost you most.");
}

TEST_CASE("report: a top-out is unforced over a Tetris of garbage, but not over two") {
    const auto unforced_over = [](std::size_t rows) {
        game::Replay replay =
            played_on("sprint", std::vector<std::string>(rows, "XXXXXXXXX."), "OOOOOOOOOOOO", {});
        for (int piece = 0; piece < 12; ++piece) {
            replay.inputs.push_back(game::parse_action("hard"));
            replay.inputs.back().tick = replay.end += one_second;
        }
        return counted(replay).own[Count::unforced_losses];
    };
    CHECK(unforced_over(4) == 1);
    CHECK(unforced_over(8) == 0);
}

TEST_CASE("report: whoever tops out at once in Classic learns stacking before tucks") {
    Facts facts{.mode = &game::mode_named("classic"),
                .status = Status::over,
                .own = counts_with({{Count::rounds, 1}, {Count::time, 20'000}, {Count::moves, 9}})};
    CHECK(said_of(facts).sentence == "Topping out early cost you most.");
    CHECK(report_of(facts, {}).practice == Practice{DrillKind::clean});
    facts.own[Count::lines] = 80;
    CHECK(report_of(facts, {}).practice == Practice{DrillKind::tuck});
}
