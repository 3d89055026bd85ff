#pragma once

#include "ochimono/tetris/modern.hpp"
#include "ochimono/view/effects.hpp"
#include "ochimono/view/well.hpp"

namespace ochimono::view {

/// The trail of a hard drop, which goes under the stack.
void draw_trails(Painter& painter, const WellFrame& frame, const RecentEvents& recent, int seat = 0);

/// Lock flashes, the sweep of a clear, and rising garbage, which go over it.
void draw_flashes(Painter& painter, const WellFrame& frame, const RecentEvents& recent, int seat = 0);

/// A back-to-back chain that stays on show, because it holds a surge or is on its way to one.
struct Charge {
    int chain = 0;
    int rows = 0;

    static Charge of(const tetris::Modern& game);
};

/// Names the last spin, four-line clear, combo or level, in up to 170 units from `top`.
void draw_call_outs(Painter& painter, const Column& column, float top, const RecentEvents& recent,
                    int seat = 0, Charge charge = {});

/// Such as "T-spin" or "S-spin mini".
std::string spin_name(tetris::Kind kind, Spin spin);

} // namespace ochimono::view
