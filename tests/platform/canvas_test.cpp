#include "ochimono/platform/window.hpp"
#include "support/testing.hpp"

#include <random>

namespace ochimono::test {
namespace {

using platform::Colour;
using platform::PixelRect;

constexpr platform::WindowSize canvas_size{400, 360};

std::unique_ptr<platform::Window> software_window() {
    auto window = std::make_unique<platform::Window>(platform::Window::Presence::unseen, canvas_size);
    window->configure({.gpu = false});
    return window;
}

int channel_of(std::uint32_t pixel, int channel) {
    return static_cast<int>(pixel >> 8 * channel & 255);
}

} // namespace

TEST_CASE("canvas: a fill and a tinted picture blend as arithmetic says, at any width") {
    const auto window = software_window();
    platform::Canvas& canvas = window->canvas();
    const int width = GENERATE(1, 4, 7);
    const int alpha = GENERATE(1, 100, 254, 255);
    const Colour under{0x204080};
    const Colour top{0xf06410, static_cast<std::uint8_t>(alpha)};
    canvas.fill({0, 0, canvas.width(), canvas.height()}, under);
    canvas.fill({1, 0, width, 1}, top);
    canvas.draw(canvas.pictures().disc(20, 0), {15, 20, width, 1}, 1, 1, top);
    canvas.present();
    const auto pixels = window->pixels();
    for (const int row : {0, canvas.width()}) {
        CHECK(pixels[row] == under.rgb);
        CHECK(pixels[row + width + 1] == under.rgb);
        for (int channel = 0; channel < 3; ++channel) {
            const int exact = (channel_of(top.rgb, channel) * alpha +
                               channel_of(under.rgb, channel) * (255 - alpha) + 127) /
                              255;
            CHECK(std::abs(channel_of(pixels[row + width], channel) - exact) <= (alpha == 255 ? 0 : 2));
        }
    }
}

TEST_CASE("canvas: painting what has changed gives the picture that painting everything does") {
    const auto window = software_window();
    platform::Canvas& canvas = window->canvas();
    std::minstd_rand dice(GENERATE(1, 2, 3));
    const auto below = [&](int limit) { return static_cast<int>(dice() % limit); };
    std::vector<std::pair<PixelRect, Colour>> shapes(40);
    const auto draw = [&] {
        for (const auto& [where, colour] : shapes) {
            if (where.w % 2 == 0) {
                canvas.fill(where, colour);
            } else {
                canvas.draw(canvas.pictures().disc(where.w / 4 + 1, 0), where.x, where.y, colour);
            }
        }
        canvas.present();
        return window->pixels();
    };
    for (int frame = 0; frame < 20; ++frame) {
        for (int change = 0; change < 3; ++change) {
            shapes[below(40)] = {{below(500) - 100, below(460) - 100, below(500), below(400)},
                                 {static_cast<std::uint32_t>(below(1 << 24)),
                                  static_cast<std::uint8_t>(std::min(below(400), 255))}};
        }
        const auto in_parts = draw();
        canvas.forget();
        const bool same = in_parts == draw();
        CHECK(same);
    }
}

} // namespace ochimono::test
