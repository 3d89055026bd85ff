#pragma once

#include "ochimono/engine/journey/stages.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/view/rival_face.hpp"
#include "ochimono/view/stars.hpp"

#include <memory>

namespace ochimono::ui {

/// What is shown over a stage before it starts, and after it.
struct StageCard {
    const engine::journey::Stage* stage = nullptr;
    std::string headline{};
    bool cheers = false;
    std::string text{};
    view::Mood mood = view::Mood::calm; ///< of its rival
    /// After a try: all that the stage now has, and those of them that are new.
    std::optional<engine::journey::Stars> stars{};
    engine::journey::Stars fresh{};
    std::vector<view::StarLine> lines{};
    Rows rows{};
    std::vector<Shortcut> keys{};
    std::size_t screens_over_map = 0; ///< beneath the card
};

/// Back leads to the map.
std::unique_ptr<Screen> stage_card_screen(Shell& shell, StageCard card);

} // namespace ochimono::ui
