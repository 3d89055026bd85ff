#pragma once

#include "ochimono/play/game_review.hpp"
#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// Every move of a review beside the better one. It opens on `move`, or else follows the worst so far.
std::unique_ptr<Screen> moments_screen(Shell& shell, std::shared_ptr<play::GameReview> game,
                                       std::optional<std::size_t> move);

/// The keys that choose a round, a seat or a speed in Classic, and then Back.
std::vector<Shortcut> subject_shortcuts(Shell& shell, play::GameReview& game);

/// The game, and whose side of it or at what speed.
std::string subject_text(Shell& shell, const play::GameReview& game);

} // namespace ochimono::ui
