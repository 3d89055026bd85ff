#include "ochimono/play/touch_balls.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::play {
namespace {

constexpr int ball_reach = BallTouch::cell_parts * 3 / 2;
constexpr int pop_slip = BallTouch::cell_parts / 2;
constexpr Tick longest_pop = 350;

std::optional<Point> nearest_ball(Point at, const drops::Drops& game) {
    std::optional<Point> nearest;
    int least = ball_reach * ball_reach;
    for (int slot = 0; slot < std::min(game.slots().count, drops::field_slots); ++slot) {
        const Point cell = drops::cell_of(slot);
        const int distance =
            squared_distance(at, {cell.x * BallTouch::cell_parts, cell.y * BallTouch::cell_parts});
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

} // namespace

Input pointing_at(Point cell) {
    return {.action = Action::point,
            .column = static_cast<std::uint8_t>(cell.x + 1),
            .row = static_cast<std::uint8_t>(cell.y + 1)};
}

std::vector<Input> carry(const drops::Drops& game, Point& ball, Point cell) {
    std::vector<Input> swaps;
    while (ball != cell) {
        const Action arrow = drops::arrow_towards(ball, cell);
        const Point next = ball + drops::step_of(arrow);
        if (!game.can_swap(ball) || !game.can_swap(next)) {
            break;
        }
        swaps.push_back({.action = swap_towards(arrow)});
        ball = next;
    }
    return swaps;
}

std::vector<Input> BallTouch::read(const Touch& touch, const drops::Drops& game) {
    if (touch.type == Touch::Type::down) {
        return stroke_ ? std::vector<Input>{} : begin(touch, game);
    }
    if (!stroke_ || stroke_->first.finger != touch.finger) {
        return {};
    }
    stroke_->pops = stroke_->pops && squared_distance(touch.at, stroke_->first.at) < pop_slip * pop_slip;
    if (touch.type == Touch::Type::move) {
        return drag(touch.at, game);
    }
    const Stroke ended = *std::exchange(stroke_, std::nullopt);
    if (touch.type == Touch::Type::up && ended.pops && touch.time - ended.first.time <= longest_pop) {
        return {{.action = Action::pop}};
    }
    chosen_ = ended.has_swapped ? std::nullopt : std::optional(ended.ball);
    return {};
}

std::vector<Input> BallTouch::begin(const Touch& touch, const drops::Drops& game) {
    const auto before = std::exchange(chosen_, std::nullopt);
    const auto ball = nearest_ball(touch.at, game);
    if (!ball) {
        return {};
    }
    const bool pops =
        before && (before == ball || std::ranges::count(drops::group_at(game.slots().resting, *before),
                                                        drops::slot_of(*ball)) > 0);
    stroke_ = {touch, *ball, *ball, pops};
    return {pointing_at(*ball)};
}

// The ball goes as far as the finger has, so a touch on its very edge is no nearer to a swap than any other.
std::vector<Input> BallTouch::drag(Point to, const drops::Drops& game) {
    Stroke& stroke = *stroke_;
    const auto follow = [&](int Point::* axis) {
        const int finger = stroke.first_ball.*axis * cell_parts + to.*axis - stroke.first.at.*axis;
        int cell = stroke.ball.*axis;
        while (const int step = step_for(finger - cell * cell_parts, cell_parts)) {
            cell += step;
        }
        return std::clamp(cell, 0, drops::side - 1);
    };
    const Point cell{follow(&Point::x), follow(&Point::y)};
    if (game.has_swap()) {
        std::vector<Input> swaps = carry(game, stroke.ball, cell);
        stroke.has_swapped = stroke.has_swapped || !swaps.empty();
        return swaps;
    }
    if (std::exchange(stroke.ball, cell) == cell) {
        return {};
    }
    return {pointing_at(cell)};
}

} // namespace ochimono::play
