#pragma once

#include "ochimono/play/journey.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// Where the parts of a chapter's map are.
struct MapLayout {
    std::array<Vec, engine::journey::stages_a_chapter> nodes{};
    float node_size = 0;
    float rival_size = 0;
    Box card;
    std::array<Vec, 2> arrows{}; ///< to the chapter before, and to the next

    static MapLayout of(const Painter& painter, int chapter);
};

/// The whole map of the chapter that `selected` is in.
void draw_map(Painter& painter, const MapLayout& layout, const play::JourneyProgress& progress,
              const engine::journey::Stage& selected);

} // namespace ochimono::ui
