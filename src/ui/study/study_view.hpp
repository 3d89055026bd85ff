#pragma once

#include "ochimono/ui/study/study_screen.hpp"
#include "ochimono/view/effects.hpp"
#include "ochimono/view/well.hpp"

namespace ochimono::ui {

struct StudyLayout {
    view::WellFrame well;
    view::Column hold;
    view::Column next;
    Box card;

    static StudyLayout of(const Painter& painter);
};

/// The well and the pieces beside it. Only the first `previews` are shown, and with -1 not even the piece in
/// play.
void draw_study_board(Painter& painter, const StudyLayout& layout, const tetris::Modern& game,
                      const view::RecentEvents& recent, const engine::learn::Outline& outline, int previews);

/// What the card says at the moment.
struct StudyNews {
    int pieces_left = 0;
    bool hinted = false;
    engine::learn::Target unmet{};
    bool has_ended = false;
    std::string headline{}; ///< how it ended, or that it is being shown
    view::Colour colour = colour::paper;
    std::string detail{};
};

void draw_study_card(Painter& painter, Box card, const Shell& shell, const Study& study,
                     const StudyNews& news);

/// A key cap, with what it does beside it. `at` is its middle left.
void draw_action_key(Painter& painter, Vec at, float room, const Shell& shell, Action action);

} // namespace ochimono::ui
