#include "ochimono/view/scenery.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;

TEST_CASE("the next stage's scenery is made beforehand, a band to a frame, and then the screen rests") {
    test::Driver game("", {640, 480});
    platform::Canvas& canvas = game.window().canvas();
    const game::Mode& mode = game::mode_named("drops");
    const game::Match match(game::new_replay(mode, 1));
    const auto asks_for_a_frame = [&] {
        view::Painter painter(canvas, {}, 0);
        view::draw_scenery(painter, mode, match, {});
        return painter.next_frame() == 0;
    };
    const auto has_band = [&](int top) {
        return canvas.pictures().has_scenery("scenery/dive-2", view::colour::white, {0, top, 640, 16}, 480);
    };
    for (int top = 0; top < 480; top += 16) {
        CHECK_FALSE(has_band(top));
        CHECK(asks_for_a_frame());
        CHECK(has_band(top));
    }
    CHECK_FALSE(asks_for_a_frame());
}
