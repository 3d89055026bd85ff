// Master: gems in a steel frame, the next piece above the well, and the grade on a medal.
#include "ochimono/view/tetris_effects.hpp"
#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::view {
namespace {

using tetris::Master;

// The arcade's hues, which its players know the pieces by: a red I, a cyan T, a magenta S, a green Z.
constexpr Blocks master_blocks{
    Skin::gem,
    {{{0}, {0xf0453f}, {0xf2cf2e}, {0x2fd0dc}, {0xdb55dd}, {0x45cc4e}, {0x4a72f5}, {0xf58b24}, {0x8a909e}}}};

constexpr Colour steel{0x8d97a8};
constexpr Colour dark_steel{0x343b49};
constexpr int grand_master = Master::grade_names.size() - 1;

struct MasterMedal {
    int from_grade;
    std::string_view art;
    Colour metal;
};

const MasterMedal& medal_of(int grade) {
    static constexpr std::array<MasterMedal, 5> medals{{{0, "medals/iron", {0x9aa4b5}},
                                                        {4, "medals/bronze", {0xe09a62}},
                                                        {9, "medals/silver", {0xdbe6f5}},
                                                        {14, "medals/gold", colour::amber},
                                                        {grand_master, "medals/crown", {0xffe08a}}}};
    return *std::prev(std::ranges::upper_bound(medals, grade, {}, &MasterMedal::from_grade));
}

void draw_steel_frame(Painter& painter, Box well, Colour edge) {
    painter.rounded(well.inset(-7), 5, dark_steel);
    painter.outline(well.inset(-7), 5, 1, steel.faded(0.7F));
    painter.fill(well, edge);
    painter.fill(well.inset(2), colour::well);
}

// A lamp for each hundred levels climbs both sides of the frame.
void draw_level_lamps(Painter& painter, Box well, int level) {
    constexpr int sections = 10;
    const float pitch = well.h / sections;
    for (int section = 0; section < sections; ++section) {
        const float length = (pitch - 4) * progress(level - 100 * section, 99);
        const float foot = well.bottom() - pitch * real(section) - 2;
        for (const float x : {well.x - 5, well.right() + 2}) {
            painter.fill({x, foot - pitch + 4, 3, pitch - 4}, colour::well);
            painter.fill({x, foot - length, 3, length}, colour_of_master_section(section));
        }
    }
}

// At instant gravity a player reads only the shape of the stack, so a line is drawn round it.
void draw_skyline(Painter& painter, const WellFrame& frame, const Field& field) {
    const float line = painter.whole_pixels(2);
    for (int y = 0; y < frame.rows; ++y) {
        for (const int x : frame.columns.all()) {
            const Box box = frame.cell_box({x, y});
            const auto edge = [&](Point beyond, Box side) {
                if (!field.is_free({x, y}) && field.is_free(beyond)) {
                    painter.fill(side, colour::paper);
                }
            };
            edge({x, y + 1}, {box.x, box.y, box.w, line});
            edge({x, y - 1}, {box.x, box.bottom() - line, box.w, line});
            edge({x - 1, y}, {box.x, box.y, line, box.h});
            edge({x + 1, y}, {box.right() - line, box.y, line, box.h});
        }
    }
}

// They roll up behind the stack.
void draw_credits(Painter& painter, Box well, float rolled) {
    const std::array lines{tr("Grand Master"),
                           std::string("ochimono"),
                           tr("Born of two hobby texts"),
                           tr("Rules after the 1998 arcade"),
                           tr("Built on SDL"),
                           tr("Lettering: M PLUS 2"),
                           tr("Thank you for playing")};
    const float pitch = well.h / 3;
    float y = well.bottom() - 30 - rolled * (pitch * real(lines.size() - 1) + well.h / 2);
    for (const std::string& line : lines) {
        if (const float from_edge = std::min(y - well.y, well.bottom() - y) - 16; from_edge > 0) {
            painter.text(line, {well.centre().x, y},
                         style::heading.centred().in(colour::amber.faded(0.7F * progress(from_edge, 40.0F))),
                         well.w - 32);
        }
        y += pitch;
    }
}

// It waits over the very columns that it will come into.
void draw_next_above(Painter& painter, const WellFrame& frame, tetris::Kind next) {
    const Box first = frame.cell_box({next == tetris::Kind::O ? 4 : 3, frame.rows});
    const float middle = frame.box().y - 18 - frame.cell;
    painter.text(tr("Next"), {frame.box().x - 4, middle}, style::label, 3 * frame.cell);
    draw_preview(painter, Master::preview_shape(next), cell_of(next), {first.x}, middle, frame.cell, 1,
                 frame.blocks);
}

bool earned_grade(const Master& game, const Event& clear) {
    return game.grade() < grand_master && game.well().score - clear.points < Master::score_for(game.grade());
}

void draw_medal(Painter& painter, Box box, const Master& game, const RecentEvents& recent) {
    const int grade = game.grade();
    const MasterMedal& medal = medal_of(grade);
    std::string caption = tr("Grade");
    Colour caption_colour = colour::muted;
    recent.animate_newest(painter, 0, Event::Kind::cleared, 1800, [&](const Event& clear, float t) {
        if (earned_grade(game, clear)) {
            caption = tr("Grade up");
            caption_colour = colour::amber;
            draw_burst(painter, box.centre(), box.w * 0.7F, medal.metal, t);
        }
    });
    painter.art(medal.art, box, medal.metal);
    painter.text(Master::grade_names[grade], box.centre(),
                 style::headline.sized(box.w * (grade < 9 ? 0.36F : 0.27F)).centred().in(medal.metal),
                 box.w * 0.5F);
    painter.text(caption, {box.centre().x, box.bottom() + 10}, style::label.centred().in(caption_colour),
                 box.w);
    if (const auto next = game.next_grade_score()) {
        const int earned_at = Master::score_for(grade);
        draw_bar(painter, Box::around({box.centre().x, box.bottom() + 30}, box.w * 0.75F, 6),
                 progress(game.well().score - earned_at, *next - earned_at), medal.metal);
    }
}

void draw_sections(Painter& painter, const TetrisLayout& layout, const Master& game) {
    const Column& column = layout.right;
    const TextStyle row = style::small.with(&TextStyle::tabular, true).with(&TextStyle::ornament, true);
    float y = layout.top() + 7;
    painter.text(tr("Sections"), {column.x, y}, style::label, column.room);
    const auto times = game.section_times();
    const int present = game.well().level / 100;
    for (int section = 0; section <= present; ++section) {
        if (times[section] > 0 || section == present) {
            y += 25;
            painter.text(std::to_string(std::min(section * 100 + 100, Master::last_level)), {column.x, y},
                         row.in(colour_of_master_section(section)));
            painter.text(game::to_text(game::Figure::time, times[section]), {column.x + 42, y},
                         row.in(section == present ? colour::amber : colour::paper));
        }
    }
}

} // namespace

// The steel heats as the game quickens.
Colour colour_of_master_section(int section) {
    constexpr std::array<Colour, 10> heat{{{0x5aa2e8},
                                           {0x3fc1d9},
                                           {0x3fd0a4},
                                           {0x8b8ff7},
                                           {0xbb7cf2},
                                           {0xee6cc0},
                                           {0xfa6478},
                                           {0xff7d4d},
                                           {0xffa63d},
                                           {0xffd966}}};
    return heat[std::clamp(section, 0, 9)];
}

TetrisLayout layout_for(const Painter& painter, const Master& /*game*/) {
    TetrisLayout layout =
        TetrisLayout::solo(painter, Columns{10}, {.scale = 0.9F, .lowered = 36, .wall = 0.2F});
    layout.frame.blocks = master_blocks;
    return layout;
}

void draw_game(Painter& painter, const TetrisLayout& layout, const Master& game, const RecentEvents& recent) {
    const tetris::Well& well = game.well();
    const Box box = layout.frame.box();
    draw_steel_frame(painter, box, border_colour(painter, is_in_danger(well), steel));
    draw_level_lamps(painter, box, well.level);
    draw_grid(painter, layout.frame);
    if (const auto rolled = game.frames_rolled()) {
        draw_credits(painter, box, progress(*rolled, Master::roll_frames));
    }
    draw_pieces(painter, layout.frame, well, recent,
                {.ghost = game.shows_ghost(), .stack_opacity = painter.look().high_contrast ? 1 : 0.8F});
    if (well.closing_rows == 0 && well.status == Status::playing) {
        draw_skyline(painter, layout.frame, well.field);
    }
    draw_next_above(painter, layout.frame, game.previews().front());
    const float medal = std::min(layout.left.room, 160.0F);
    draw_medal(painter, layout.left.box(layout.top() + 4, medal, medal), game, recent);
    draw_call_outs(painter, layout.left, layout.top() + medal + 64, recent);
    draw_sections(painter, layout, game);
}

} // namespace ochimono::view
