#include "ochimono/view/scenery.hpp"

#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::view {
namespace {

// A whole picture takes too long to rasterise in one frame, so the next one comes in a band at a time.
constexpr int bands = 30;
constexpr int bands_fading = 7;
constexpr Tick change_of_scene = 1100;

constexpr int night_walk_scenes = 15;
constexpr int dive_scenes = 6;

struct Scenery {
    std::string art;
    Colour tint = colour::white;
};

using Found = std::optional<Scenery>;

// Each gives a game's scenery as it was `back` levels ago, so -1 is the next.
Found scenery_of(const auto& /*game*/, int /*back*/) {
    return std::nullopt;
}

Found scenery_of(const tetris::Modern& game, int back) {
    if (game.goal().levels != tetris::Goal::Levels::by_lines) {
        return std::nullopt;
    }
    return Scenery{
        fmt::format("scenery/walk-{}", std::max(0, game.well().level - 1 - back) % night_walk_scenes + 1)};
}

Found scenery_of(const tetris::Classic& game, int back) {
    return Scenery{"scenery/classic", colour_of_classic_level(std::max(0, game.well().level - back))};
}

Found scenery_of(const tetris::Master& game, int back) {
    return Scenery{"scenery/master", colour_of_master_section(game.well().level / 100 - back)};
}

Found scenery_of(const tetris::Emperor& /*game*/, int /*back*/) {
    return Scenery{"scenery/emperor"};
}

// The next stage's picture comes while the balls of the last are still flying off.
Found scenery_of(const drops::Drops& game, int back) {
    const int stage = game.stage() + (game.flying() ? 1 : 0) - (game.has_stages() ? back : 0);
    return Scenery{fmt::format("scenery/dive-{}", std::max(0, stage - 1) % dive_scenes + 1)};
}

Found scenery_of_match(const game::Match& match, int back) {
    return std::visit([&](const auto& game) { return scenery_of(game, back); }, match.rules());
}

bool shows_scenery(const Painter& painter) {
    return painter.look().backdrops && !painter.look().high_contrast;
}

void draw_still_scenery(Painter& painter, std::string_view name) {
    const std::string art = fmt::format("scenery/{}", name);
    for (int band = 0; band < bands && shows_scenery(painter); ++band) {
        painter.scenery(art, colour::white, band, bands);
    }
}

} // namespace

void draw_scenery(Painter& painter, const game::Mode& mode, const game::Match& match,
                  const RecentEvents& recent) {
    if (!mode.scenery.empty()) {
        draw_still_scenery(painter, mode.scenery);
        return;
    }
    const Found present = scenery_of_match(match, 0);
    if (!present || !shows_scenery(painter)) {
        return;
    }
    float arrived = 1;
    for (const Event::Kind kind : {Event::Kind::level_up, Event::Kind::stage_cleared}) {
        recent.animate_newest(painter, 0, kind, change_of_scene, [&](const Event&, float t) { arrived = t; });
    }
    const Found before = arrived < 1 ? scenery_of_match(match, 1) : present;
    // With reduced motion the bands are made at the same pace, unseen, and shown together.
    const bool hidden = arrived < 1 && painter.look().reduced_motion;
    for (int band = 0; band < bands; ++band) {
        const float opacity =
            progress(arrived * (bands + bands_fading) - real(bands - 1 - band), bands_fading);
        if (opacity < 1 || hidden) {
            painter.scenery(before->art, before->tint, band, bands);
        }
        if (opacity > 0) {
            painter.scenery(present->art, present->tint, band, bands, hidden ? 0 : opacity);
        }
    }
    // A new stage begins in a game's busiest frames, so its picture is made beforehand.
    if (arrived >= 1) {
        const Found next = scenery_of_match(match, -1);
        painter.prepare_scenery(next->art, next->tint, bands);
    }
}

void draw_chapter_scenery(Painter& painter, int chapter) {
    draw_still_scenery(painter, fmt::format("chapter-{}", chapter));
}

void draw_cheers(Painter& painter, Box field, const RecentEvents& recent) {
    constexpr Tick length = 800;
    constexpr int long_chain = 4;
    // Of those that come together, the rarest is cheered.
    std::optional<Colour> light;
    float age = 0;
    const auto cheer = [&](Colour colour, float t) {
        light = colour;
        age = t;
    };
    recent.animate(painter, 0, Event::Kind::cleared, length, [&](const Event& event, float t) {
        const Clear& clear = event.clear;
        if (clear.perfect || clear.lines >= 4 || (clear.spin == Spin::full && clear.lines >= 2)) {
            cheer(clear.spin == Spin::none ? colour::amber : colour::tiles[cell_of(tetris::Kind::T)], t);
        }
    });
    recent.animate(painter, 0, Event::Kind::group_removed, length, [&](const Event& group, float t) {
        if (group.wave >= long_chain) {
            cheer(colour::amber, t);
        }
    });
    for (const Event::Kind kind : {Event::Kind::level_up, Event::Kind::stage_cleared}) {
        recent.animate(painter, 0, kind, length, [&](const Event&, float t) { cheer(colour::good, t); });
    }
    if (light) {
        draw_cheer(painter, field, *light, age);
    }
}

} // namespace ochimono::view
