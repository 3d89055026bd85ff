#include "ochimono/core/text.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/game/options.hpp"
#include "ochimono/game/variations.hpp"
#include "support/property.hpp"
#include "support/variations.hpp"
#include "support/watch.hpp"

using namespace ochimono;
using tetris::Variation;

namespace {

Variation variation_from(std::string_view json) {
    const auto document = game::parse_json(json);
    return game::read_variation(game::JsonPlace(document, "custom"));
}

std::string refusal_of(std::string_view json) {
    try {
        variation_from(json);
    } catch (const BadInput& error) {
        return error.what();
    }
    return "";
}

} // namespace

TEST_CASE("a bad custom rule is refused by its name") {
    CHECK(refusal_of(R"({"previews": 6})") == "custom.previews: must be a whole number from 0 to 5");
    CHECK(refusal_of(R"({"rise_every": 10})") == "custom.rise_every: must be 0, or from 250 to 60000");
    CHECK(refusal_of(R"({"spins": "some"})") ==
          R"(custom.spins: must be "t", "all-mini", "all", "all-mini+" or "all+")");
    CHECK(refusal_of(R"({"lines": 5, "dig": 5})").starts_with("custom: may have only one of"));
    CHECK(refusal_of(R"({"gravty": 5})").starts_with(R"(custom: "gravty" is no rule)"));
    CHECK(variation_from(R"({"Attack": "MULTIPLIER"})").attack == tetris::AttackTable::multiplier);
}

TEST_CASE("a custom game's rules decide its mode") {
    const auto mode_of = [](const Variation& rules) { return game::new_custom_replay(rules, 1).mode->id; };
    CHECK(mode_of({.rise_every = 1000, .goal = {.lines = 7}}) == "sprint");
    CHECK(mode_of({.goal = {.garbage_rows = 7}}) == "dig");
    CHECK(mode_of({.rise_every = 1000}) == "survival");
    CHECK(mode_of({.rise_every = 1000, .goal = {.time = one_minute}}) == "custom");
    REQUIRE(game::presets().size() == 4);
    CHECK(mode_of(game::league_rules()) == "custom");
    for (const Variation& preset : game::presets().first(3)) {
        CHECK(mode_of(preset) == lower_case(preset.name));
        CHECK(game::options_of(game::new_custom_replay(preset, 1)) == "{}");
    }
    const tetris::Goal goal{.lines = 7, .levels = tetris::Goal::Levels::by_lines};
    CHECK(game::Match(game::new_custom_replay({.goal = goal}, 1)).as<tetris::Modern>()->goal() == goal);
}

TEST_CASE("the CPU copes with every kind of custom game") {
    const std::string rules =
        GENERATE(R"({"columns": 4})", R"({"columns": 7})", R"({"rise_every": 1500})", R"({"backfire": 100})",
                 R"({"previews": 0, "hold": false})", R"({"previews": 1, "randomiser": "random"})",
                 R"({"gravity": 0, "lock_delay": 0})", R"({"gravity": 20, "lock_delay": 200})",
                 R"({"kicks": "srs", "spins": "all", "attack": "multiplier"})");
    INFO(rules);
    const game::Match end =
        game::play_out(engine::play_alone(engine::cpu_level(9), game::mode_named("custom"), 1,
                                          45 * one_second, {.tetris = {.custom = variation_from(rules)}}));
    CHECK(end.status() == Status::playing);
    CHECK(end.well()->lines >= 12);
}

#ifndef OCHIMONO_NO_RAPIDCHECK

namespace {

int one_from(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

} // namespace

TEST_CASE("any custom game keeps its piece out of the stack, and comes back from its file") {
    test::for_all([] {
        const std::array ids{"zen", "versus", "dig", "custom"};
        game::Replay replay =
            test::mashing(game::mode_named(ids[one_from(0, 3)]), one_from(0, 9999), 20 * one_second);
        replay.setup.tetris.custom = test::any_variation(Chance(one_from(0, 999'999)));
        game::Match match(replay);
        std::span<const Input> inputs = replay.inputs;
        for (Events events; game::advance(match, inputs, replay.end, events);) {
            const tetris::Well& well = *match.well();
            RC_ASSERT(well.status != Status::playing || fits(well.field, well.piece));
        }
        RC_ASSERT(game::play_out(game::parse_replay(game::to_json(replay))).checksum() == match.checksum());
    });
}

#endif
