#include "study_view.hpp"

#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/hints.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/stars.hpp"
#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::ui {
namespace {

void draw_pieces_beside(Painter& painter, const view::Column& column, float top, const std::string& label,
                        std::span<const tetris::Kind> pieces, float opacity) {
    constexpr float cell = 21;
    painter.text(label, {column.x, top + 13}, style::label.aligned(column.align), column.room);
    float middle = top + 36 + cell;
    for (const tetris::Kind kind : pieces) {
        view::draw_preview(painter, tetris::srs::spawned(kind).offsets, cell_of(kind), column, middle, cell,
                           opacity);
        middle += 3 * cell;
    }
}

// Gives the height that it took.
float draw_goals(Painter& painter, Box area, const StudyCard& card) {
    painter.text(tr("Goal"), {area.x, area.y + 8}, style::label, area.w / 2);
    painter.text(tr("Pieces left: {}", card.pieces_left), {area.right(), area.y + 8}, style::small.to_right(),
                 area.w / 2);
    float y = area.y + 36;
    for (const auto& [words, is_met] : card.goals) {
        const view::Colour ink = is_met ? colour::good : card.has_ended ? colour::danger : colour::amber;
        const Box written = painter.text(words, {area.x, y}, style::strong.in(ink), area.w - 28);
        if (is_met) {
            painter.art("check", Box::around({written.right() + 18, y}, 18, 18), ink);
        }
        y += 27;
    }
    return y + 8 - area.y;
}

} // namespace

std::vector<StudyGoal> goals_of(const engine::learn::Target& target, const engine::learn::Target& unmet,
                                bool has_ended) {
    const std::array spins{tr("T-spin single"), tr("T-spin double"), tr("T-spin triple")};
    std::vector<StudyGoal> goals;
    const auto add = [&](bool wanted, bool is_met, const std::string& words) {
        if (wanted) {
            goals.push_back({words, is_met});
        }
    };
    add(target.outlined > 0, unmet.outlined <= 0, tr("Build the shape"));
    add(target.lines > 0, unmet.lines <= 0, tr("Clear {} lines", target.lines));
    for (auto lines = target.spins.begin(); lines != target.spins.end(); ++lines) {
        const bool is_met =
            std::count(lines, target.spins.end(), *lines) > std::ranges::count(unmet.spins, *lines);
        goals.push_back({spins[*lines - 1], is_met});
    }
    add(target.mini_spin, !unmet.mini_spin, tr("Clear a line with a mini"));
    add(target.four_lines > 0, unmet.four_lines <= 0,
        target.four_lines == 1 ? tr("Make a Tetris") : tr("Make two Tetrises"));
    add(target.clears_in_a_row > 0, unmet.clears_in_a_row == 0,
        tr("Clear with {} pieces in a row", target.clears_in_a_row));
    add(target.perfect, !unmet.perfect, tr("Perfect clear"));
    add(target.no_holes, has_ended && !unmet.no_holes, tr("Leave no holes"));
    add(target.height > 0, has_ended && unmet.height == 0, tr("End no higher than row {}", target.height));
    return goals;
}

StudyLayout StudyLayout::of(const Painter& painter) {
    constexpr float strip = 104;
    const Box screen = painter.screen();
    const auto around = [&](Vec centre, float cell, Box card) {
        const auto well = view::WellFrame::centred(painter, centre, cell, 10);
        return StudyLayout{well,
                           {well.box().x - 14, strip - 14, view::Align::right},
                           {well.box().right() + 14, strip - 14},
                           card};
    };
    if (painter.tall()) {
        const Box card{view::page_margin, 32, screen.w - 2 * view::page_margin, 330};
        // The card has taken the top, so the well goes down into the room that gestures would have to
        // themselves.
        const float bottom = painter.look().hand_room == view::HandRoom::gestures
                                 ? std::min(painter.window().bottom(), 1280.0F)
                                 : screen.h;
        const float cell = (bottom - card.bottom() - 130) / 20.5F;
        return around({screen.centre().x, bottom - 72 - cell * 10}, cell, card);
    }
    const float margin = std::max(16.0F, (screen.w - 1040) / 2);
    const float card_left = margin + 2 * strip + 312 + 16;
    return around({margin + strip + 156, 350}, 30,
                  {card_left, 44, screen.w - std::max(margin, 32.0F) - card_left, 612});
}

void draw_study_well(Painter& painter, const view::WellFrame& frame, const tetris::Well& well,
                     const view::RecentEvents& recent, const engine::learn::Outline& outline, bool ghost) {
    view::draw_well(painter, frame);
    // The pieces to come are faint, and the one in play stands out from them and from its ghost.
    for (const engine::learn::OutlinePiece& piece : outline.pieces()) {
        const bool in_play = well.piece_in_play && piece.kind == well.piece.kind;
        for (const Point cell : piece.cells) {
            view::draw_tile(painter, frame.cell_box(cell).inset(frame.cell * (in_play ? 0.12F : 0.2F)),
                            cell_of(piece.kind), in_play ? 0.9F : 0.55F);
        }
    }
    view::draw_pieces(painter, frame, well, recent, {.ghost = ghost, .ceiling = tetris::visible_rows + 2});
}

void draw_study_queue(Painter& painter, const StudyLayout& layout, const tetris::Modern& game, int previews) {
    const float top = layout.well.box().y;
    if (previews > 0) {
        draw_pieces_beside(painter, layout.next, top, tr("Next"),
                           game.previews().first(std::min<std::size_t>(previews, game.previews().size())), 1);
    }
    if (const auto held = game.hold(); game.variation().hold) {
        draw_pieces_beside(painter, layout.hold, top, tr("Hold"),
                           held ? std::span(&*held, 1) : std::span<const tetris::Kind>(),
                           game.can_hold() ? 1 : 0.35F);
    }
}

void draw_action_key(Painter& painter, Vec at, float room, const Shell& shell, Action action,
                     const std::string& words) {
    const std::string_view word = word_of(action);
    const auto button = button_for(shell.settings().buttons(store::Scheme::tetris, word), shell.using_pad());
    const float edge = shell.using_touch()
                           ? draw_touch_key(painter, shell, game::mode_named("zen"), action, at).right() + 10
                       : button ? view::draw_key(painter, key_label(*button), at).right() + 10
                                : at.x;
    painter.text(words.empty() ? action_label(store::Scheme::tetris, word) : words, {edge, at.y},
                 style::body.sized(16), room - (edge - at.x));
}

// A tall screen has a wide card, so there the goal stands beside the words, and a detail takes their place.
void draw_study_card(Painter& painter, Box box, const Shell& shell, const StudyCard& card) {
    view::draw_card(painter, box);
    const Box inside = box.inset(26);
    const bool tall = painter.tall();
    const float width = tall ? inside.w * 0.56F : inside.w;
    const view::TextStyle words = style::body.sized(17);
    painter.text(card.label, {inside.x, inside.y + 6}, style::label, inside.w - (card.stars ? 76.0F : 0.0F));
    if (card.stars) {
        view::draw_stars(painter, {inside.right() - 30, inside.y + 5}, 20, *card.stars);
    }
    painter.text(card.title, {inside.x, inside.y + 38}, style::menu.sized(28), width);
    float y = inside.y + 80;
    y += painter.paragraph(tall && !card.detail.empty() ? card.detail : card.text, {inside.x, y}, words,
                           width) +
         6;
    if (!card.hint.empty()) {
        y += painter.paragraph(card.hint, {inside.x, y}, words.in(colour::good), width) + 6;
    }
    if (card.goals.empty()) {
        return;
    }
    const Box goals = tall ? Box{inside.x + width + 24, inside.y + 70, inside.w - width - 24, 0}
                           : Box{inside.x, y, inside.w, 0};
    y = goals.y + draw_goals(painter, goals, card);
    if (card.headline.empty()) {
        for (const Action action : card.keys) {
            draw_action_key(painter, {goals.x, y}, goals.w, shell, action);
            y += 33;
        }
        return;
    }
    painter.text(card.headline, {goals.x, y + 12}, style::menu.sized(28).in(card.ink), goals.w);
    if (!tall) {
        painter.paragraph(card.detail, {goals.x, y + 50}, words, goals.w);
    }
}

} // namespace ochimono::ui
