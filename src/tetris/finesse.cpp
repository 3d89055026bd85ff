#include "ochimono/tetris/finesse.hpp"

#include "ochimono/tetris/srs.hpp"

#include <algorithm>

namespace ochimono::tetris {
namespace {

/// An upright I reaches down to this row while it is steered, so a higher stack may be in the way.
constexpr int highest_open_stack = 17;

// Of equally short ways, the one that comes first in this order is shown.
constexpr std::array<Stroke, 7> strokes{{{Action::left},
                                         {Action::right},
                                         {Action::left, true},
                                         {Action::right, true},
                                         {Action::cw},
                                         {Action::ccw},
                                         {Action::flip}}};

struct Route {
    Piece piece;
    std::vector<Stroke> keys;
};

/// Indexed by rotation and by the leftmost column that the piece covers.
using KeyTable = std::array<std::array<std::vector<Stroke>, srs::width>, 4>;

Piece after(const Field& field, Piece piece, Stroke stroke) {
    if (stroke.action == Action::left || stroke.action == Action::right) {
        const Point step{stroke.action == Action::left ? -1 : 1, 0};
        while (try_move(field, piece, step) && stroke.to_wall) {
        }
        return piece;
    }
    const Turn turn = stroke.action == Action::cw    ? Turn::cw
                      : stroke.action == Action::ccw ? Turn::ccw
                                                     : Turn::half;
    const auto& kicks = srs::kicks_for(Kicks::srs_plus, piece.kind, piece.rotation, turn);
    try_turn(field, piece, srs::shapes, turn, kicks.tests());
    return piece;
}

/// A breadth-first search: a route to every rotation and column, the shortest first.
std::vector<Route> all_routes(const Field& field, Kind kind, std::span<const Stroke> allowed) {
    std::vector<Route> routes{{srs::spawned(kind), {}}};
    for (std::size_t next = 0; next < routes.size(); ++next) {
        for (const Stroke stroke : allowed) {
            Route route{after(field, routes[next].piece, stroke), routes[next].keys};
            route.keys.push_back(stroke);
            if (std::ranges::none_of(routes, [&](const Route& known) {
                    return known.piece.rotation == route.piece.rotation &&
                           known.piece.anchor.x == route.piece.anchor.x;
                })) {
                routes.push_back(std::move(route));
            }
        }
    }
    return routes;
}

KeyTable key_table(Kind kind, bool with_half_turn, int width) {
    const Field field = Field(srs::width, srs::height).narrowed(width);
    std::vector<Route> routes = all_routes(field, kind, std::span(strokes).first(with_half_turn ? 7 : 6));
    for (Route& route : routes) {
        route.piece = dropped(field, route.piece);
    }
    KeyTable table;
    for (const Route& route : routes) {
        // Two rotations can cover the same cells, and then the shorter route serves both.
        const auto shortest = std::ranges::find(routes, route.piece.cells(),
                                                [](const Route& other) { return other.piece.cells(); });
        table[route.piece.rotation][route.piece.leftmost_column()] = shortest->keys;
    }
    return table;
}

/// Made when a game of that width first needs them.
template <int Width>
const KeyTable& key_table_for(Kind kind, bool with_half_turn) {
    static const auto tables = [] {
        std::array<std::array<KeyTable, 2>, all_kinds.size()> made;
        for (const Kind each : all_kinds) {
            made[index_of(each)] = {key_table(each, false, Width), key_table(each, true, Width)};
        }
        return made;
    }();
    return tables[index_of(kind)][with_half_turn ? 1 : 0];
}

bool could_drop_straight(const Field& field, const Piece& piece) {
    const int top = field.stack_height();
    const auto is_open = [&](Point cell) {
        while (cell.y < top && field.is_free(cell)) {
            ++cell.y;
        }
        return cell.y >= top;
    };
    return top <= highest_open_stack && std::ranges::all_of(piece.cells(), is_open);
}

} // namespace

std::span<const Stroke> shortest_keys(const Piece& target, bool with_half_turn, int width) {
    constexpr std::array by_width{key_table_for<4>, key_table_for<5>, key_table_for<6>, key_table_for<7>,
                                  key_table_for<8>, key_table_for<9>, key_table_for<10>};
    static_assert(by_width.size() == srs::width - Variation::fewest_columns + 1);
    return by_width[width - Variation::fewest_columns](
        target.kind, with_half_turn)[target.rotation][target.leftmost_column()];
}

void Finesse::start_piece() {
    presses_ = 0;
    moved_on_ground_ = false;
}

void Finesse::count(Action pressed, bool resting) {
    if (std::ranges::find(strokes, pressed, &Stroke::action) != strokes.end()) {
        ++presses_;
        moved_on_ground_ = moved_on_ground_ || resting;
        uses_half_turn_ = uses_half_turn_ || pressed == Action::flip;
    }
}

void Finesse::judge(const Field& field, const Piece& piece) {
    waste_.reset();
    if (moved_on_ground_ || !could_drop_straight(field, piece)) {
        return;
    }
    ++judged_;
    if (presses_ > std::ssize(shortest_keys(piece, uses_half_turn_, field.width()))) {
        ++faults_;
        waste_ = Waste{piece, presses_};
    }
}

} // namespace ochimono::tetris
