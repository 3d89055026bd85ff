#pragma once

#include "ochimono/tetris/variation.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// One rule of a custom game, in the player's language.
struct RuleRow {
    std::string label;
    std::string value;
    std::string about;
    std::function<void(tetris::Variation&, int)> step; ///< by -1 or 1
};

std::vector<RuleRow> rule_rows(const tetris::Variation& rules);

/// Lists the rules that differ from the standard ones, as far as they fit.
void draw_differences(Painter& painter, Box area, const tetris::Variation& rules);

} // namespace ochimono::ui
