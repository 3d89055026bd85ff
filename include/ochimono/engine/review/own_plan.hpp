#pragma once

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/review/review.hpp"

namespace ochimono::engine {

/// The engine sees a few pieces ahead, and a person who knows a shape sees further. This scores what the
/// player went on to do, up to a clear that leaves one more hole at most, as a search of `depth` pieces would
/// have. `game` starts with the move in question. Nothing if no such clear came soon.
Work<std::optional<Choice>> own_plan(std::span<const ModernScene> game, Aim aim, int depth, int nodes);

} // namespace ochimono::engine
