#include "ochimono/engine/movegen.hpp"
#include "ochimono/engine/path.hpp"

#include "support/play.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using namespace ochimono::engine;
using tetris::Kicks;
using tetris::Kind;

TEST_CASE("an empty board has 9, 17 or 34 placements for a piece, each with a path") {
    constexpr std::array<std::size_t, 7> counts{17, 9, 34, 17, 17, 34, 34};
    for (const Kind kind : tetris::all_kinds) {
        const Placements placements(Board{}, kind, Kicks::srs_plus);
        CHECK(placements.size() == counts[index_of(kind)]);
        for (const Placement& placement : placements) {
            CHECK(find_path(Board{}, placement, Kicks::srs_plus));
        }
    }
}
