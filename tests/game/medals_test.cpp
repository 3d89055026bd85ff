#include "ochimono/game/medals.hpp"
#include "ochimono/store/medals.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using game::Medal;
using game::MedalLadder;

namespace {

store::Record ranked_record(std::string_view mode, std::int64_t ranking_value, std::string options = "{}") {
    return {.mode = &game::mode_named(mode), .options = std::move(options), .ranking_value = ranking_value};
}

} // namespace

TEST_CASE("medals: every ranked mode but Custom has five at each length, each harder than the last") {
    for (const game::Mode& mode : game::modes()) {
        CAPTURE(mode.id);
        REQUIRE(mode.medals.size() == (mode.ranking && mode.id != "custom" ? game::all_medals.size() : 0));
        for (const int length : mode.lengths.empty() ? std::vector{0} : mode.lengths) {
            const MedalLadder ladder{&mode, length};
            for (const Medal medal : std::span(game::all_medals).first(mode.medals.size())) {
                if (const auto target = ladder.target(medal)) {
                    CHECK(ladder.medal_for(*target) == medal);
                    CHECK(ladder.medal_for(*target + (mode.ranking->lower_wins ? 1 : -1)) < medal);
                }
            }
        }
    }
}

TEST_CASE("medals: any finish of a race earns iron, and the others go by its length") {
    CHECK(store::medal_of(ranked_record("sprint", -20 * one_minute)) == Medal::iron);
    CHECK(store::medal_of(ranked_record("sprint", -one_minute)) == Medal::gold);
    CHECK(store::medal_of(ranked_record("sprint", -one_minute, R"({"lines":20})")) == Medal::silver);
    CHECK(store::medal_of(ranked_record("classic", 999'999, R"({"level":18})")) == Medal::diamond);
}

TEST_CASE("medals: custom, imported and unranked games earn none") {
    CHECK(store::medal_of(ranked_record("sprint", -1000, R"({"custom":{"name":"Mine"}})")) == Medal::none);
    CHECK(store::medal_of(ranked_record("sprint", -1000, R"({"lines":1})")) == Medal::none);
    CHECK(store::medal_of(ranked_record("custom", 1'000'000)) == Medal::none);
    for (const game::Mode& mode : game::imported_modes()) {
        CHECK(store::medal_of(ranked_record(mode.id, 1'000'000)) == Medal::none);
    }
    CHECK(store::medal_of({.mode = &game::mode_named("sprint"), .options = "{}", .assisted = true}) ==
          Medal::none);
}

TEST_CASE("medals: a mode counts once whatever the starting level, and once for each length") {
    const std::vector games{ranked_record("classic", 1000),
                            ranked_record("classic", 100'000, R"({"level":9})"),
                            ranked_record("sprint", -9 * one_minute), ranked_record("ultra", 10),
                            ranked_record("sprint", -9 * one_minute, R"({"lines":20})")};
    CHECK(store::count_medals(games) == std::array{2, 0, 1, 0, 0});
}
