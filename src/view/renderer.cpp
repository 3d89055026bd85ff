#include "ochimono/view/renderer.hpp"

#include "ochimono/view/drops_renderer.hpp"
#include "ochimono/view/duel_renderer.hpp"
#include "ochimono/view/more_figures.hpp"
#include "ochimono/view/scenery.hpp"
#include "ochimono/view/tetris_renderer.hpp"
#include "ochimono/view/versus_renderer.hpp"

namespace ochimono::view {
namespace {

// Custom rules can set a goal or a speed-up that the mode's own panels know nothing of.
std::vector<game::Figure> left_figures(const game::Mode& mode, const game::Match& match) {
    using enum game::Figure;
    std::vector<game::Figure> figures = mode.left_panel;
    const auto* modern = match.as<tetris::Modern>();
    const tetris::Goal goal = modern != nullptr ? modern->goal() : tetris::Goal{};
    for (const auto& [figure, matters] : {std::pair{level, goal.levels == tetris::Goal::Levels::by_lines},
                                          {time_left, goal.time > 0},
                                          {garbage_left, goal.garbage_rows > 0}}) {
        if (matters && std::ranges::count(figures, figure) == 0) {
            figures.insert(figures.begin(), figure);
        }
    }
    return figures;
}

struct Scene {
    Painter& painter;
    const game::Mode& mode;
    const game::Match& match;
    const RecentEvents& recent;
    const Captions& captions;

    /// `heading_edge` is where the picture starts, to the right of the heading.
    void draw_panels(const Column& left, const Column& right, float bottom, float heading_edge) const {
        draw_heading(painter, captions.title.empty() ? tr(mode.name) : captions.title,
                     captions.subtitle.empty() ? tr(mode.aim) : captions.subtitle,
                     painter.tall() ? (mode.seats > 1 ? 280.0F : 420.0F) : heading_edge - page_margin - 12);
        if (!captions.stars.empty()) {
            if (mode.seats > 1) {
                const float width = painter.tall() ? 180 : 230; // It stands beside the rival's face.
                draw_star_lines(painter, captions.stars, {painter.screen().w - 14 - width, 20, width, 66},
                                14);
            } else {
                draw_star_column(painter, captions.stars, left, bottom);
            }
            return;
        }
        draw_readouts(painter, read_figures(match, left_figures(mode, match)), left, bottom);
        std::vector<Readout> readouts =
            read_figures(match, game::fair_figures(mode.right_panel, captions.touch));
        readouts.insert(readouts.end(), captions.readouts.begin(), captions.readouts.end());
        draw_readouts(painter, readouts, right, bottom);
    }
};

std::vector<Box> draw_scene(const Scene& scene, const game::HasWell auto& game) {
    const auto layout = layout_for(scene.painter, game);
    draw_game(scene.painter, layout, game, scene.recent);
    if (const auto* modern = scene.match.as<tetris::Modern>()) {
        draw_threats(scene.painter, layout.frame, *modern, scene.match.time(), false);
    }
    scene.draw_panels(layout.left, layout.right, layout.bottom(), layout.left.x - 4 * layout.preview_cell);
    if (scene.painter.look().more_figures) {
        draw_more_figures(scene.painter, layout, scene.match);
    }
    return {layout.frame.box()};
}

std::vector<Box> draw_scene(const Scene& scene, const game::Versus& game) {
    scene.draw_panels({}, {}, 0, 260);
    return draw_game(scene.painter, game, scene.match, scene.recent, scene.captions);
}

std::vector<Box> draw_scene(const Scene& scene, const game::Duel& /*game*/) {
    scene.draw_panels({}, {}, 0, 400);
    return draw_duel(scene.painter, scene.match, scene.recent, scene.captions);
}

std::vector<Box> draw_scene(const Scene& scene, const drops::Drops& game) {
    const auto layout = DropsLayout::solo(scene.painter);
    draw_game(scene.painter, layout, game, scene.match.time(), scene.recent, scene.captions.aids[0]);
    scene.draw_panels(layout.left, layout.right, layout.figures_bottom, layout.frame.box().x);
    return {layout.frame.box()};
}

bool is_near_losing(const game::HasWell auto& game) {
    return is_in_danger(game.well());
}

bool is_near_losing(const tetris::Modern& game) {
    return is_in_danger(game);
}

bool is_near_losing(const drops::Drops& game) {
    return is_in_danger(game);
}

} // namespace

std::vector<Box> render(Painter& painter, const game::Mode& mode, const game::Match& match,
                        const RecentEvents& recent, const Captions& captions) {
    const Scene scene{painter, mode, match, recent, captions};
    if (captions.chapter > 0) {
        draw_chapter_scenery(painter, captions.chapter);
    } else {
        draw_scenery(painter, mode, match, recent);
    }
    auto fields = std::visit([&](const auto& game) { return draw_scene(scene, game); }, match.rules());
    if (fields.size() == 1) {
        draw_cheers(painter, fields.front(), recent);
    }
    return fields;
}

bool is_in_danger(const game::Match& match, int seat) {
    return match.visit(seat, [](const auto& game) { return is_near_losing(game); });
}

} // namespace ochimono::view
