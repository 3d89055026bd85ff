#include "map_view.hpp"

#include "ochimono/engine/players/levels.hpp"
#include "ochimono/tetris/srs.hpp"
#include "ochimono/view/drops_field.hpp"
#include "ochimono/view/rival_face.hpp"
#include "ochimono/view/scenery.hpp"
#include "ochimono/view/well.hpp"
#include "stage_words.hpp"

#include <cmath>

namespace ochimono::ui {

namespace journey = engine::journey;

namespace {

using view::real;

void draw_disc(Painter& painter, Vec centre, float size, view::Colour fill) {
    painter.rounded(Box::around(centre, size, size), size / 2, fill);
}

// A stage shows what it is played with: a ball, garbage, or a piece.
void draw_emblem(Painter& painter, const journey::Stage& stage, Vec centre, float size, float opacity) {
    const float cell = painter.whole_pixels(size * 0.17F);
    const auto* challenge = std::get_if<journey::Challenge>(&stage.task);
    if (stage.is_drops()) {
        view::draw_ball(painter, Box::around(centre, size * 0.62F, size * 0.62F),
                        static_cast<Cell>(1 + stage.index() % 7), opacity);
    } else if (challenge != nullptr && challenge->conditions[0].figure == game::Figure::garbage_cleared) {
        view::draw_preview(painter, {{{0, 1}, {2, 1}, {0, 0}, {1, 0}}}, tetris::garbage_cell,
                           {centre.x, size, view::Align::centre}, centre.y, cell, opacity);
    } else {
        const tetris::Kind kind = tetris::all_kinds[(stage.index() + 2) % tetris::all_kinds.size()];
        view::draw_preview(painter, tetris::srs::spawned(kind).offsets, cell_of(kind),
                           {centre.x, size, view::Align::centre}, centre.y, cell, opacity);
    }
}

void draw_trail(Painter& painter, Vec from, Vec to, bool is_walked) {
    const int dots = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 15);
    for (int dot = 1; dot < dots; ++dot) {
        const float along = view::progress(dot, dots);
        draw_disc(painter, {std::lerp(from.x, to.x, along), std::lerp(from.y, to.y, along)}, 6,
                  is_walked ? colour::amber.faded(0.8F) : colour::muted.faded(0.55F));
    }
}

void draw_node(Painter& painter, const MapLayout& layout, const play::JourneyProgress& progress,
               const journey::Stage& stage, bool is_selected) {
    const Vec centre = layout.nodes[stage.number() - 1];
    const journey::Stars stars = progress.stars(stage);
    const bool is_open = progress.is_open(stage);
    float size = layout.node_size * (is_selected ? 1.2F : 1);
    if (const int rival = stage.rival(); rival > 0) {
        size = layout.rival_size;
        if (is_selected) {
            draw_disc(painter, centre, size + 30, colour::amber);
            draw_disc(painter, centre, size + 24, is_open ? colour::paper : colour::raised);
        }
        view::draw_rival(painter, Box::around(centre, size, size), rival,
                         stars.any() ? view::Mood::lost : view::Mood::calm);
        const std::string name = tr(engine::cpu_level(rival).name);
        const view::TextStyle words = style::strong.sized(20).centred();
        const Vec label = centre + Vec{0, size / 2 + 32};
        painter.rounded(Box::around(label, painter.width_of(name, words) + 28, 30), 15, colour::card);
        painter.text(name, label, words, size + 40);
        size += 84;
    } else {
        draw_disc(painter, centre, size,
                  is_selected ? colour::amber
                  : is_open   ? colour::muted
                              : colour::border);
        draw_disc(painter, centre, size - 6, is_selected && is_open ? colour::paper : colour::card);
        draw_emblem(painter, stage, centre, size, is_open ? 1 : 0.35F);
    }
    if (stars.any()) {
        const Vec below = centre + Vec{0, size / 2 + 18};
        painter.rounded(Box::around(below, 72, 26), 13, colour::card.faded(0.7F));
        view::draw_stars(painter, below, 18, stars);
    }
}

void draw_chapter_strip(Painter& painter, const MapLayout& layout, int chapter) {
    const auto& [back, on] = layout.arrows;
    painter.art("chevron-left", Box::around(back, 28, 28), chapter > 1 ? colour::paper : colour::lit);
    painter.art("chevron-right", Box::around(on, 28, 28),
                chapter < journey::chapter_count ? colour::paper : colour::lit);
    for (int each = 1; each <= journey::chapter_count; ++each) {
        const float x = std::lerp(back.x + 16, on.x - 16, view::progress(each, journey::chapter_count + 1));
        draw_disc(painter, {x, back.y}, each == chapter ? 12 : 8,
                  each == chapter ? colour::amber : colour::muted);
    }
}

void draw_stage_summary(Painter& painter, Box card, const play::JourneyProgress& progress,
                        const journey::Stage& stage) {
    view::draw_card(painter, card);
    const Box inside{card.x + 28, card.y + 18, card.w - 56, card.h - 36};
    const Box lines = painter.tall() ? Box{inside.x, inside.bottom() - 102, inside.w, 102}
                                     : Box{inside.right() - 330, inside.y, 330, inside.h};
    const float room = painter.tall() ? inside.w : inside.w - lines.w - 28;
    const bool is_open = progress.is_open(stage);
    painter.text(stage_name(stage), {inside.x, inside.y + 18}, style::menu.sized(26), room);
    painter.paragraph(is_open ? tr(stage.text) : tr("A star on one of the previous two stages opens it."),
                      {inside.x, inside.y + 54},
                      style::body.sized(17).in(is_open ? colour::muted : colour::amber), room);
    view::draw_star_lines(painter, star_lines(stage, progress.stars(stage)), lines);
}

} // namespace

// The path climbs: across a wide screen, and to and fro up a tall one.
MapLayout MapLayout::of(const Painter& painter, int chapter) {
    constexpr int last = journey::stages_a_chapter - 1;
    const Box screen = painter.screen();
    MapLayout layout;
    const auto sway = [&](int node) { return std::sin(real(node) * 2.4F + real(chapter) * 1.3F); };
    if (painter.tall()) {
        layout.node_size = 88;
        layout.rival_size = 136;
        layout.card = {view::page_margin, screen.h - 310, screen.w - 2 * view::page_margin, 240};
        layout.arrows = {
            {{screen.centre().x - 120, layout.card.y - 38}, {screen.centre().x + 120, layout.card.y - 38}}};
        const float bottom = layout.card.y - 150;
        const float rise = (bottom - 200) / 3.3F;
        for (int node = 0; node < last; ++node) {
            const int row = node / 3;
            const int along = node % 3;
            layout.nodes[node] = {screen.centre().x + 200 * real(row % 2 == 0 ? along - 1 : 1 - along) +
                                      (along == 0 ? 40 : 0) * real(row % 2 == 0 ? 1 : -1) + 14 * sway(node),
                                  bottom - rise * (real(row) + 0.17F * real(along))};
        }
        layout.nodes[last] = {screen.centre().x + 30, 160};
        return layout;
    }
    layout.node_size = screen.w >= 1100 ? 72 : 62;
    layout.rival_size = 128;
    layout.card = Box::around({screen.centre().x, 584}, 880, 140);
    layout.arrows = {{{screen.centre().x - 110, 54}, {screen.centre().x + 110, 54}}};
    for (int node = 0; node < last; ++node) {
        const float along = view::progress(node, last - 1);
        layout.nodes[node] = {std::lerp(88.0F, screen.w - 270, along), std::lerp(388.0F, 268.0F, along) +
                                                                           (node % 2 == 0 ? 38.0F : -38.0F) +
                                                                           14 * sway(node)};
    }
    layout.nodes[last] = {screen.w - 130, 204};
    return layout;
}

void draw_map(Painter& painter, const MapLayout& layout, const play::JourneyProgress& progress,
              const journey::Stage& selected) {
    const int chapter = selected.chapter();
    const auto own =
        journey::stages().subspan(selected.index() - selected.number() + 1, journey::stages_a_chapter);
    view::draw_chapter_scenery(painter, chapter);
    view::draw_heading(
        painter,
        fmt::format("{} {}", chapter, tr(fmt::format("chapter|{}", view::chapter_places[chapter - 1]))),
        tr("journey|Journey"), 300);
    const Box total = painter.text(std::to_string(progress.total()),
                                   {painter.screen().w - view::page_margin, 54}, style::heading.to_right());
    view::draw_star(painter, {total.x - 22, 53}, 28, true);
    draw_chapter_strip(painter, layout, chapter);
    for (int node = 1; node < journey::stages_a_chapter; ++node) {
        draw_trail(painter, layout.nodes[node - 1], layout.nodes[node], progress.stars(own[node - 1]).any());
    }
    for (const journey::Stage& stage : own) {
        draw_node(painter, layout, progress, stage, &stage == &selected);
    }
    draw_stage_summary(painter, layout.card, progress, selected);
}

} // namespace ochimono::ui
