#include "race_boards.hpp"

#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/view/drops_field.hpp"
#include "ochimono/view/renderer.hpp"
#include "ochimono/view/tetris_renderer.hpp"
#include "room_words.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using view::real;

constexpr float tile_gap = 8;
constexpr float tile_caption = 44;
constexpr float tile_border = 2 * view::WellFrame::padding;

Vec cells_of(const game::Match& board) {
    const tetris::Well* well = board.well();
    return well != nullptr ? Vec{real(well->field.width()), tetris::visible_rows}
                           : Vec{drops::side, drops::side};
}

// Of all the grids that hold the boards, this takes the one that shows them largest.
void fill_with_tiles(RaceLayout& layout, const Painter& painter, Box area, Vec cells,
                     const std::vector<int>& entrants) {
    constexpr float largest_cell = 22;
    const int count = static_cast<int>(entrants.size());
    const auto rows_with = [&](int columns) { return (count + columns - 1) / columns; };
    int columns = 1;
    for (int tried = 1; tried <= count; ++tried) {
        const float cell =
            std::min((area.w / real(tried) - tile_gap - tile_border) / cells.x,
                     (area.h / real(rows_with(tried)) - tile_gap - tile_border - tile_caption) / cells.y);
        if (cell > layout.cell) {
            layout.cell = cell;
            columns = tried;
        }
    }
    layout.cell = painter.whole_pixels(std::min(layout.cell, largest_cell));
    const Vec size{layout.cell * cells.x + tile_border, layout.cell * cells.y + tile_border + tile_caption};
    const Vec pitch{std::min(area.w / real(columns), size.x + 56), size.y + tile_gap};
    const Box grid = Box::around(area.centre(), pitch.x * real(columns), pitch.y * real(rows_with(columns)));
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Vec middle{grid.x + pitch.x * (real(index % columns) + 0.5F),
                         grid.y + pitch.y * (real(row) + 0.5F)};
        layout.tiles.push_back({entrants[index], Box::around(middle, pitch.x - tile_gap, size.y)});
    }
}

void draw_small_board(Painter& painter, Vec top_middle, float cell, const game::Match& board, bool is_out) {
    const float opacity = is_out ? 0.35F : 1;
    const view::Colour border = board.status() == Status::won             ? colour::amber
                                : !is_out && view::is_in_danger(board, 0) ? colour::danger
                                                                          : colour::border;
    const Vec cells = cells_of(board);
    const Vec corner{top_middle.x - (cell * cells.x + tile_border) / 2, top_middle.y};
    if (const tetris::Well* well = board.well()) {
        const view::WellFrame frame{corner, cell, well->field.columns(), tetris::visible_rows,
                                    view::blocks_of(painter, board)};
        view::draw_card(painter, frame.box(), colour::well, border);
        view::draw_stack(painter, frame, well->field, frame.rows, well->closing_rows, opacity);
        if (well->piece_in_play && !is_out) {
            view::draw_cells(painter, frame, well->piece.cells(), tetris::cell_of(well->piece.kind));
        }
    } else {
        const view::DropsFrame frame{corner, cell};
        const drops::Drops& game = *board.as<drops::Drops>();
        view::draw_card(painter, frame.box(), colour::well, border);
        view::draw_balls(painter, frame, game.slots(), 0, game.flying(), opacity);
    }
}

view::Readout progress_of(const net::Client& client, int entrant) {
    const net::ShownMatch& race = *client.match();
    const game::Match& board = race.board(entrant);
    const std::string name = player_name(race.entrants()[entrant].name);
    const net::Member* member = client.room().member(race.entrants()[entrant].member);
    if (race.has_forfeited(entrant)) {
        return {name, tr("Forfeited"), colour::muted};
    }
    if (member != nullptr && member->away && !board.ended()) {
        return {name, tr("Away"), colour::danger};
    }
    const bool won = board.status() == Status::won;
    const game::Figure figure =
        won && is_against_the_clock(race.start_of(entrant)) ? game::Figure::time : race.mode().pace;
    return {name, game::to_text(figure, game::measure(board, figure).value_or(game::Reading{}).value),
            won ? colour::amber : colour::paper};
}

} // namespace

RaceLayout RaceLayout::of(const Painter& painter, const net::ShownMatch& race, int followed) {
    std::vector<int> others;
    for (int entrant = 0; entrant < race.boards(); ++entrant) {
        if (entrant != followed) {
            others.push_back(entrant);
        }
    }
    // A game's picture is made for a screen of at least 960 by 720, or 720 by 1080.
    const Box screen = painter.screen();
    RaceLayout layout;
    Box area;
    if (painter.tall()) {
        layout.picture = {screen.w, screen.h - 240};
        layout.scale = layout.picture.y / 1080;
        area = {16, layout.picture.y - 40, screen.w - 32, 230};
    } else {
        layout.picture = {std::min(screen.w - 210, 960.0F), screen.h};
        layout.scale = layout.picture.x / 960;
        area = {layout.picture.x, 36, screen.w - layout.picture.x - 16, screen.h - 92};
    }
    fill_with_tiles(layout, painter, area, cells_of(race.board(followed)), others);
    return layout;
}

void draw_rivals(Painter& painter, const RaceLayout& layout, const net::Client& client) {
    const net::ShownMatch& race = *client.match();
    for (const auto& [entrant, box] : layout.tiles) {
        const game::Match& board = race.board(entrant);
        draw_small_board(painter, {box.centre().x, box.y}, layout.cell, board,
                         board.status() == Status::over || race.has_forfeited(entrant));
        const view::Readout progress = progress_of(client, entrant);
        const view::TextStyle name =
            style::small.centred().in(race.own() == entrant ? colour::amber : colour::muted);
        painter.text(cut_to_fit(painter, progress.label, name, box.w), {box.centre().x, box.bottom() - 30},
                     name);
        painter.text(progress.value, {box.centre().x, box.bottom() - 10},
                     style::number.sized(16).centred().in(progress.colour), box.w);
    }
}

} // namespace ochimono::ui
