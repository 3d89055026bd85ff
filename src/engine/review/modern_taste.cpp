// Where a person's judgement parts from the engine's, which digs out of holes and towers with ease.
#include "modern_lines.hpp"
#include "ochimono/engine/review/modern_review.hpp"

#include <ranges>

namespace ochimono::engine {
namespace {

constexpr int comfortable_peak = 10;
constexpr int low_stack = 5; // So low that any shape without holes is a matter of style.

bool fills_with_i(const ModernLine& line) {
    return line.move.placement.kind == tetris::Kind::I && line.clear.lines < 2;
}

bool has_blemish(const ModernLine& best, const ModernLine& yours, const Stack& before, Aim aim) {
    return best.stack.holes > std::min(yours.stack.holes, before.holes) || best.end.holes > yours.end.holes ||
           (fights(aim) && fills_with_i(best) && !fills_with_i(yours));
}

// The same piece in the same columns. Its rows may differ by those that were cleared meanwhile.
bool plays_it_later(const Choice& better, const Placement& played) {
    return std::ranges::any_of(better.follow_up | std::views::take(2), [&](const Move& later) {
        Placement lifted = later.placement;
        lifted.y = played.y;
        lifted.spin = played.spin;
        return lifted.same_as(played) && later.placement.y <= played.y;
    });
}

} // namespace

int untidiness(const Position& position, const Choice& played, const Choice& better, Aim aim) {
    const Stack before = stack_of(position, fights(aim));
    const auto mess_of = [&](const Choice& choice) {
        const ModernLine line = line_of(position, choice, fights(aim), choice.follow_up.size());
        const int holes = line.stack.holes - (aim == Aim::sprint ? 0 : line.tucked);
        return std::pair(std::max(holes, before.holes),
                         std::max({line.stack.peak, before.peak, comfortable_peak}));
    };
    const auto [your_holes, your_peak] = mess_of(played);
    const auto [best_holes, best_peak] = mess_of(better);
    return 50 * (std::clamp(your_holes - best_holes, -4, 4) + your_peak - best_peak);
}

// Untidiness counts double here, since advice that looks wrong is not taken.
const Choice& advice_among(const Position& position, const std::vector<Choice>& choices, Aim aim,
                           int mistake) {
    const Choice& first = choices.front();
    if (line_of(position, first, false, first.follow_up.size()).perfect_in > 0) {
        return first;
    }
    return *std::ranges::max_element(choices, {}, [&](const Choice& choice) {
        return std::int64_t{choice.score} - 2 * mistake * untidiness(position, choice, first, aim) / 100;
    });
}

bool is_debatable(const Position& position, const Choice& played, const Choice& better, Aim aim) {
    const std::size_t length = std::min(played.follow_up.size(), better.follow_up.size());
    const ModernLine yours = line_of(position, played, fights(aim), length);
    const ModernLine best = line_of(position, better, fights(aim), length);
    const Stack before = stack_of(position, fights(aim));
    const bool seals_more = best.stack.sealed > yours.stack.sealed;
    const bool towers = yours.stack.peak > std::max(best.stack.peak, comfortable_peak);
    const bool of_order = plays_it_later(better, played.move.placement);
    const bool of_taste = seals_more || of_order || (!towers && has_blemish(best, yours, before, aim));
    const Reason reason = explain(position, played, better, aim);
    using enum Fault;
    switch (reason.fault) {
    case covers_holes:
        return seals_more || of_order ||
               (best.stack.holes > before.holes && yours.stack.holes <= best.stack.holes + 1);
    case stacks_high:
        return best.stack.holes > yours.stack.holes || yours.stack.height <= best.stack.height + 1;
    case buries_garbage:
        return yours.dug >= best.dug || yours.after.rows_to_dig < best.after.rows_to_dig;
    case digs_slower:
        return reason.number == 1;
    case roughens:
        return of_taste || yours.stack.height <= low_stack ||
               (!towers && yours.end.roughness <= best.end.roughness);
    case burns:
    case holes_later:
        return of_taste;
    case leaves_pit:
        return of_taste || (!towers && yours.end.pits <= best.end.pits);
    case sends_less:
    case scores_less:
    case buries_hole:
    case stays_high:
    case delays_four_lines:
    case roughens_later:
    case fits_queue_worse:
        return true;
    default:
        return false;
    }
}

} // namespace ochimono::engine
