#include "ochimono/ui/game_view/touch_layout.hpp"

#include "ochimono/ui/kit/controls_card.hpp"

#include <algorithm>
#include <cmath>

namespace ochimono::ui {
namespace {

// On the smallest phone.
constexpr int button_radius = 26;
constexpr int long_arm = 50;
constexpr int short_arm = 30;
constexpr int edge_gap = 5;

// In a mirror the hands change places, but left is still to the left of right.
Action place_taken_by(Action action, bool mirrored) {
    using enum Action;
    for (const auto& [one, other] : {std::pair{left, right}, {right, left}, {cw, ccw}, {ccw, cw}}) {
        if (mirrored && action == one) {
            return other;
        }
    }
    return action;
}

std::size_t button_number(Action action) {
    return std::ranges::find(store::touch_actions, action) - store::touch_actions.begin();
}

} // namespace

Point TouchLayout::to_points(Vec at) const {
    return {static_cast<int>(std::lround((at.x - window_.x) / units_a_point_)),
            static_cast<int>(std::lround((at.y - window_.y) / units_a_point_))};
}

int TouchLayout::scaled(int points) const {
    constexpr int smallest = 320;
    return points * std::clamp(std::min(size().x, size().y), smallest, view::widest_phone) / smallest;
}

// The diamonds lie flat under an upright field, and stand narrow beside a wide one.
Point TouchLayout::usual_place(Action action) const {
    struct Corner {
        bool right_hand;
        Point way;
    };
    constexpr std::array<Corner, store::touch_actions.size()> corners{{{false, {-1, 0}},   // left
                                                                       {false, {1, 0}},    // right
                                                                       {false, {0, 1}},    // down
                                                                       {true, {0, 1}},     // hard
                                                                       {true, {1, 0}},     // cw
                                                                       {true, {-1, 0}},    // ccw
                                                                       {true, {0, -1}},    // flip
                                                                       {false, {0, -1}}}}; // hold
    const auto [right_hand, way] = corners.at(button_number(action));
    const Point arm{scaled(is_upright() ? long_arm : short_arm), scaled(is_upright() ? short_arm : long_arm)};
    const int margin = scaled(button_radius) + edge_gap;
    return {(right_hand ? size().x - margin - arm.x : margin + arm.x) + way.x * arm.x,
            size().y - margin - arm.y + way.y * arm.y};
}

Point TouchLayout::within_window(Point middle) const {
    const int radius = scaled(button_radius);
    return {std::max(radius, std::min(middle.x, size().x - radius)),
            std::max(radius, std::min(middle.y, size().y - radius))};
}

TouchLayout::Places TouchLayout::places(const store::Settings& settings,
                                        std::span<const Action> actions) const {
    const store::ButtonMoves& moves = is_upright() ? settings.upright_buttons : settings.wide_buttons;
    Places all;
    for (const Action action : store::touch_actions) {
        if (std::ranges::count(actions, action) > 0) {
            const Action taken = place_taken_by(action, settings.touch_mirrored);
            const Point at = within_window(usual_place(taken) + moves.at(button_number(taken)));
            all.push_back({action, {settings.touch_mirrored ? size().x - at.x : at.x, at.y}});
        }
    }
    return all;
}

void TouchLayout::move(store::Settings& settings, Action action, Point to) const {
    const Action taken = place_taken_by(action, settings.touch_mirrored);
    const Point at = within_window({settings.touch_mirrored ? size().x - to.x : to.x, to.y});
    const Point usual = usual_place(taken);
    const auto limited = [](int by) {
        return std::clamp(by, -store::longest_button_move, store::longest_button_move);
    };
    store::ButtonMoves& moves = is_upright() ? settings.upright_buttons : settings.wide_buttons;
    moves.at(button_number(taken)) = {limited(at.x - usual.x), limited(at.y - usual.y)};
}

// It lets what is under it show, since a small window has no room to spare.
void TouchLayout::draw(Painter& painter, const play::TouchButtons::Place& place, bool is_down) const {
    const float across = view::real(2 * scaled(button_radius)) * units_a_point_;
    const Box face = Box::around({window_.x + view::real(place.middle.x) * units_a_point_,
                                  window_.y + view::real(place.middle.y) * units_a_point_},
                                 across, across);
    painter.rounded(face, across / 2, is_down ? colour::amber : colour::raised.faded(0.7F));
    painter.outline(face, across / 2, units_a_point_, colour::lit);
    painter.art(button_art(place.action), face.inset(across * 0.28F), is_down ? colour::ink : colour::paper);
}

} // namespace ochimono::ui
