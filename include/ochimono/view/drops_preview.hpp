#pragma once

#include "ochimono/drops/forecast.hpp"
#include "ochimono/view/drops_field.hpp"

#include <span>

/// The marks that show, on the balls as they lie, what a pop would do. None of them moves.
namespace ochimono::view {

/// The slide that would follow a pop of `group`. With no group, nothing slides.
drops::Slide slide_after(const drops::Slots& slots, const drops::Group& group);

/// The part of the slide preview that goes under the balls.
void draw_slide_ground(Painter& painter, const DropsFrame& frame, const drops::Slide& slide);

/// The part that goes over them.
void draw_slide_marks(Painter& painter, const DropsFrame& frame, const drops::Slide& slide);

/// Puts the number of its wave on each ball that bursts. The first wave is the pop, and has none.
void draw_wave_numbers(Painter& painter, const DropsFrame& frame, std::span<const drops::Group> waves);

/// The chain aid: the wave numbers, and a tab on the field's top edge that says "Assisted" and what the chain
/// of `group`, if there is one, is worth.
void draw_whole_chain(Painter& painter, const DropsFrame& frame, const drops::Slots& slots,
                      const drops::Group& group);

} // namespace ochimono::view
