#pragma once

#include "ochimono/engine/exercises/exercise.hpp"
#include "ochimono/ui/kit/screen.hpp"
#include "ochimono/view/effects.hpp"
#include "ochimono/view/well.hpp"

#include <bitset>

namespace ochimono::ui {

struct StudyLayout {
    view::WellFrame well;
    view::Column hold;
    view::Column next;
    Box card;

    static StudyLayout of(const Painter& painter);
};

void draw_study_well(Painter& painter, const view::WellFrame& frame, const tetris::Well& well,
                     const view::RecentEvents& recent, const engine::learn::Outline& outline, bool ghost);

/// The hold, and only the first `previews`.
void draw_study_queue(Painter& painter, const StudyLayout& layout, const tetris::Modern& game, int previews);

struct StudyGoal {
    std::string words;
    bool is_met;
};

std::vector<StudyGoal> goals_of(const engine::learn::Target& target, const engine::learn::Target& unmet,
                                bool has_ended);

/// What the card beside the board says at the moment.
struct StudyCard {
    std::string label{}; ///< small, over the title
    std::string title{};
    std::string text{};
    std::string hint{};
    std::vector<StudyGoal> goals{};
    int pieces_left = 0;
    bool has_ended = false;
    std::vector<Action> keys{}; ///< shown until there is a headline
    std::string headline{};     ///< how it ended, or that it is being shown
    view::Colour ink = colour::paper;
    std::string detail{};
    std::optional<std::bitset<3>> stars{};
};

void draw_study_card(Painter& painter, Box box, const Shell& shell, const StudyCard& card);

/// A key cap, with `words` or else the action's name beside it. `at` is its middle left.
void draw_action_key(Painter& painter, Vec at, float room, const Shell& shell, Action action,
                     const std::string& words = {});

} // namespace ochimono::ui
