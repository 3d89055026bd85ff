#include "ochimono/engine/players/bot_match.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/players/opening_book.hpp"
#include "ochimono/engine/players/play_figures.hpp"
#include "ochimono/engine/players/rhythm.hpp"
#include "ochimono/engine/players/solo.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <cmath>

using namespace ochimono;
using namespace ochimono::engine;

namespace {

/// Of games against the rival one step down.
PlayFigures figures_of(int level, std::uint32_t games) {
    const game::Mode& versus = game::mode_named("versus");
    PlayFigures figures;
    for (std::uint32_t seed = 1; seed < 2 * games; seed += 2) {
        play_bot_game(*make_cpu(versus, level, seed, 0), *make_cpu(versus, level - 1, seed, 1),
                      game::new_replay(versus, seed), [&](const game::Match& match, const Events& events) {
                          figures.follow(match, events, 0);
                      });
    }
    return figures;
}

/// The first pieces of a game, from the book for as long as it lasts.
SoloGame opening(std::string_view id, std::string_view queue, int pieces) {
    OpeningBook book(std::array{id});
    return play_solo(game::mode_named("zen"), 1, pieces,
                     [&](const Position& position) {
                         return book.next(position).finish().value_or(position.moves().front());
                     },
                     {.tetris = {.queue = test::kinds(queue)}});
}

} // namespace

TEST_CASE("rivals get faster up the ladder, and every opener that they name exists") {
    for (int level = 2; level <= highest_level; ++level) {
        CHECK(cpu_level(level).piece_time < cpu_level(level - 1).piece_time);
        for (const std::string_view id : cpu_level(level).style.value_or(Style{}).openers) {
            CHECK((id.empty() || std::ranges::count(learn::openers(), id, &learn::Opener::id) == 1));
        }
    }
}

TEST_CASE("rivals keep their pace unevenly, as people do, and each has its style") {
    const PlayFigures stacker = figures_of(6, 2);
    const PlayFigures spinner = figures_of(7, 3);
    CHECK(stacker.in_tetrises > 5 * stacker.in_spins);
    CHECK(spinner.in_spins > spinner.in_tetrises);
    CHECK(spinner.openers > 0);
    CHECK(std::abs(spinner.spread() - 0.55) < 0.15);
    CHECK(std::abs(spinner.time / spinner.pieces - cpu_level(7).piece_time) < 120);
}

TEST_CASE("a rival's opener ends in its T-spin, on either side") {
    const SoloGame played = opening("tki", GENERATE("ILOSZJT", "IJOZSLT"), 7);
    CHECK(played.spins == 1);
    CHECK(played.attack == 4);
}

TEST_CASE("a rival gives up its opener when garbage rises") {
    OpeningBook book(std::array{std::string_view("tki")});
    Position position{.queue = test::kinds("ILOSZJT")};
    position.play(book.next(position).finish().value());
    for (RowSet& column : position.board.columns) {
        column <<= 1;
    }
    CHECK_FALSE(book.next(position).finish());
}

TEST_CASE("a rival takes longer over a piece that fits nowhere") {
    const auto effort_for = [](std::string_view piece) {
        const Position position{.queue = test::kinds(piece)};
        return Rhythm(1).effort_for(position, position.moves().front(), false);
    };
    CHECK(effort_for("S") > effort_for("O"));
}
