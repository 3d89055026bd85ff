#pragma once

#include "ochimono/game/playback.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// The strip under a replay: the keys that are down, and a timeline between the play button and the speed.
struct Transport {
    /// How much of the screen's height is left for the game.
    static constexpr float game_share = 0.88F;

    Box button;
    Box track{};
    Box timeline{}; ///< The track, and as much round it as takes hold of it.
    Box speed{};
    std::vector<Box> rounds{}; ///< Above the start of each, in a match of more than one. None by touch.

    /// Gives the places that can be clicked.
    static Transport draw(Painter& painter, const game::Playback& playback, bool playing, int seat);

    [[nodiscard]] Tick time_at(Vec pointer, Tick length) const;
};

} // namespace ochimono::ui
