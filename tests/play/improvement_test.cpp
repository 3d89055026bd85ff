#include "ochimono/game/session.hpp"
#include "ochimono/play/improvement.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

#include <fmt/format.h>

using namespace ochimono;
using game::Figure;

namespace {

const os::Moment noon = os::parse_date("2026-06-30T12:00:00Z").value();

store::Record game_at(std::string_view mode, int days_ago, int speed, int lines = 40) {
    return {.name = fmt::format("{}-{}", mode, days_ago),
            .mode = &game::mode_named(mode),
            .options = "{}",
            .date = os::format_date(noon - std::chrono::days(days_ago)),
            .figures = {{Figure::lines, lines}, {Figure::pieces_a_second, speed}}};
}

play::Trend speed_in(const std::vector<store::Record>& latest) {
    return play::improvement_of(latest, {}, {}, noon).speed;
}

} // namespace

TEST_CASE(
    "improvement: this month is held against the one before, or else the last games against the first") {
    std::vector<store::Record> games;
    for (const auto& [days_ago, speed] : {std::pair{1, 112}, {2, 112}, {3, 112}, {40, 100}, {41, 100}}) {
        games.push_back(game_at("sprint", days_ago, speed));
    }
    CHECK_FALSE(speed_in(games).change);
    games.push_back(game_at("sprint", 200, 40));
    CHECK(speed_in(games).change == 40);
    CHECK_FALSE(speed_in(games).is_monthly);
    games.insert(games.end() - 1, game_at("sprint", 42, 100));
    CHECK(speed_in(games).change == 12);
    CHECK(speed_in(games).is_monthly);
    CHECK(speed_in(games).means == std::vector<double>{40, 100, 100, 100, 112, 112, 112});
}

TEST_CASE("improvement: only real play of the player's own counts, in one mode") {
    std::vector games{game_at("sprint", 1, 900, 0),     game_at("sprint", 2, 900),
                      game_at("marathon", 3, 900),      game_at("tetrio-sprint", 4, 900),
                      game_at("tetrio-sprint", 5, 150), game_at("sprint", 6, 100)};
    games[1].assisted = true;
    games[4].options = R"({"own": true})";
    const play::Improvement found =
        play::improvement_of(games, {}, {{"sprint-2", 990}, {"marathon-3", 700}}, noon);
    CHECK(found.speed.mode == "Sprint");
    CHECK(found.speed.means == std::vector<double>{100, 150});
    CHECK(found.accuracy.means == std::vector<double>{70});
    CHECK(found.attack.games == 0);
}

TEST_CASE("improvement: decided matches and races make the score against each rival and friend") {
    using game::Outcome;
    const test::ScratchFolder folder;
    store::Records records(folder.path(), {});
    int number = 0;
    const auto keep = [&](std::string_view mode, game::Player opponent, const Outcome& outcome) {
        game::Replay replay = game::new_replay(game::mode_named(mode), 1);
        replay.setup.seats[1].player = opponent;
        replay.outcome = outcome;
        records.save(std::to_string(++number), replay, game::play_out(replay));
    };
    const game::Player third = game::Player::at_level(3);
    const game::Player remote{game::Player::Kind::remote};
    keep("versus", third, {.standings = {{"", 1}, {"", 2}}});
    keep("versus", third, {.standings = {{"", 1}, {"", 2}}});
    keep("duel", third, {.standings = {{"", 2}, {"", 1}}});
    keep("versus", remote, {.standings = {{"Me", 1}, {"Di", 2}}});
    keep("versus", remote, {.standings = {{"Me", 1}, {"Di", 2}}, .decided = false});
    keep("sprint", {}, {.standings = {{"Ann", 3}, {"Me", 2}, {"Di", 1}}, .own = 1});

    const play::Improvement found = play::read_improvement(records, {}, noon).finish();
    const auto text = [](const play::Score& score) {
        return fmt::format("{} {}-{}", score.name, score.won, score.lost);
    };
    CHECK(text(found.rivals[2]) == " 2-1");
    REQUIRE(found.friends.size() == 2);
    CHECK(text(found.friends[0]) == "Di 1-1");
    CHECK(text(found.friends[1]) == "Ann 1-0");
}
