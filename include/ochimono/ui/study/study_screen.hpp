#pragma once

#include "ochimono/engine/exercises/exercise.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <bitset>
#include <memory>

namespace ochimono::ui {

/// What can happen in a try. Each is told at once, since a page that is reloaded gets no time to save.
enum class TryEvent : std::uint8_t { first_piece, help, pass, failure };

/// An exercise with what is said about it, in the player's language.
struct Study {
    engine::learn::Exercise exercise;
    std::string label; ///< small, over the title
    std::string title;
    std::string text;
    std::string hint{};         ///< It comes with the outline.
    std::vector<Action> keys{}; ///< to show
    bool outlined = false;      ///< The outline is always there, so there is no hint.

    std::function<void(TryEvent)> note{};
    std::string next_label{};
    /// What takes this screen's place when the player goes on. Null goes back.
    std::function<std::unique_ptr<Screen>()> next{};
    std::function<std::bitset<3>()> stars{}; ///< of the stage that it is part of, on the Journey
    int chapter = 0;                         ///< of the Journey, from 1, whose scenery it has

    /// A clock runs, and pieces can be taken back.
    struct Race {
        Tick best = 0;                         ///< 0 for none
        std::function<void(Tick)> note_best{}; ///< for a try with no help; null if none counts
    };
    std::optional<Race> race{};
    std::vector<engine::learn::Exercise> other_ways{}; ///< that pass too, from the same start
};

/// Where lessons and openers are played. Nothing of them goes into the records.
std::unique_ptr<Screen> study_screen(Shell& shell, Study study);

} // namespace ochimono::ui
