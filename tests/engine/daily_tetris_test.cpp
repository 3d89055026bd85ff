#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/review/review.hpp"
#include "ochimono/game/daily.hpp"
#include "ochimono/game/session.hpp"
#include "support/testing.hpp"

using namespace ochimono;

namespace {

constexpr std::uint32_t first_day_of_2027 = 20'819;

// A modest CPU, whose few slips make each try another game.
bool cpu_wins_daily(std::uint32_t day) {
    const engine::Level level{.name = "", .piece_time = 800, .nodes = 200, .mistakes = 2, .steady = true};
    const bool digs = game::daily_challenge(day).custom->goal.garbage_rows > 0;
    for (std::uint32_t attempt = 0; attempt < 12; ++attempt) {
        const auto player = engine::make_cpu(level, digs ? game::Aim::dig : game::Aim::sprint, attempt, 0);
        game::Session played(game::new_replay(game::mode_named("daily-tetris"), day));
        Events unheard;
        game::run_with(std::array<game::Source*, 1>{player.get()}, played, 3 * one_minute, unheard);
        if (played.match().status() == Status::won) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("Daily Tetris can be won each day for twelve weeks, and not by dropping blindly") {
    const game::Mode& mode = game::mode_named("daily-tetris");
    for (std::uint32_t day = first_day_of_2027; day < first_day_of_2027 + 84; ++day) {
        CAPTURE(day);
        CHECK(cpu_wins_daily(day));

        game::Replay blind = game::new_replay(mode, day);
        for (blind.end = 0; blind.end < one_minute; blind.end += one_second) {
            blind.inputs.push_back({.tick = blind.end, .action = Action::hard});
        }
        CHECK(game::play_out(blind).status() == Status::over);
    }
}

TEST_CASE("Daily Tetris differs from one day to the next, and its first ten years never change") {
    Checksum sum;
    for (std::uint32_t day = first_day_of_2027; day < first_day_of_2027 + 3653; ++day) {
        const tetris::Setup today = game::daily_challenge(day);
        REQUIRE(today.custom->goal != game::daily_challenge(day + 1).custom->goal);
        const tetris::Variation& rules = *today.custom;
        sum.add(today.board, rules.gravity, rules.previews, rules.hold, rules.dealing, rules.columns,
                rules.rise_every, rules.goal.lines, rules.goal.time, rules.goal.garbage_rows);
    }
    CHECK(sum.value() == 0x671dde4d7d11e21c);
}

TEST_CASE("Daily Tetris is reviewed for the day's goal") {
    const auto scale_of = [](std::string_view mode, std::uint32_t seed) {
        const game::Replay played =
            engine::play_alone(engine::cpu_level(3), game::mode_named(mode), seed, 6 * one_second);
        const engine::Review review = engine::review(played, {.effort = 10});
        REQUIRE_FALSE(review.moves.empty());
        return review.mistake;
    };
    CHECK(scale_of("daily-tetris", first_day_of_2027 + 1) == scale_of("sprint", 1));
    CHECK(scale_of("daily-tetris", first_day_of_2027 + 2) == scale_of("dig", 1));
}
