#pragma once

#include "ochimono/ui/custom/rules_choice.hpp"

namespace ochimono::ui {

/// The rules of Versus in Tetris, as they were last chosen.
RulesChoice versus_rules(Shell& shell);

/// Opens a match with the game, the opponent and the rules that were last chosen.
void start_chosen_match(Shell& shell);

/// The length and the rules of a match. For `two_players` it also has their names, and starts the match.
std::unique_ptr<Screen> match_options_screen(Shell& shell, bool two_players);

} // namespace ochimono::ui
