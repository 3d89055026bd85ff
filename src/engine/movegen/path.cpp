#include "ochimono/engine/movegen/path.hpp"

#include "ochimono/engine/movegen/movegen.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace ochimono::engine {
namespace {

using tetris::Piece;
using tetris::Turn;

constexpr std::array moving_keys{Key::cw, Key::ccw, Key::flip, Key::left, Key::right, Key::drop, Key::down};

/// No number of cheaper keys on one path adds up to a dearer one.
constexpr std::int64_t cost_of(Key key) {
    if (key == Key::down) {
        return std::int64_t{1} << 32;
    }
    return key == Key::drop ? 1 << 16 : 1;
}

/// A box can stick out of the field by two cells, to the left and below.
constexpr int path_margin = 2;
constexpr int box_columns = Board::width + path_margin;
constexpr int box_rows = Board::height + path_margin;
constexpr int state_count = 3 * 4 * box_columns * box_rows;

int number_of(const Placement& state) {
    const int pose = static_cast<int>(state.spin) * 4 + state.rotation;
    return (pose * box_columns + state.x + path_margin) * box_rows + state.y + path_margin;
}

/// Where a key takes a piece in the air, by the game's own moves. A key that does nothing gives `state`.
Placement after(const Field& field, const Placement& state, Key key, tetris::Kicks kicks,
                tetris::OtherSpins other_spins) {
    Piece piece = state.piece();
    const auto move = [&](Point by) { return try_move(field, piece, by) ? Placement::of(piece) : state; };
    const auto turn = [&](Turn way) {
        const auto tests = tetris::srs::kicks_for(kicks, piece.kind, piece.rotation, way).tests();
        const auto kick = try_turn(field, piece, tetris::srs::shapes, way, tests);
        return kick
                   ? Placement::of(piece, tetris::srs::spin_after_turn(field, piece, way, *kick, other_spins))
                   : state;
    };
    switch (key) {
    case Key::left:
        return move({-1, 0});
    case Key::right:
        return move({1, 0});
    case Key::down:
        return move({0, -1});
    case Key::cw:
        return turn(Turn::cw);
    case Key::ccw:
        return turn(Turn::ccw);
    case Key::flip:
        return turn(Turn::half);
    default:
        return is_resting(field, piece) ? state : Placement::of(dropped(field, piece));
    }
}

struct Step {
    std::int64_t cost = 0;
    int order = 0; ///< among equal costs the first found wins, whatever the library's heap does
    int previous = -1;
    Key key = Key::hard;
    Placement state{};

    bool operator>(const Step& other) const {
        return std::pair(cost, order) > std::pair(other.cost, other.order);
    }
};

Path keys_up_to_last(const std::vector<Step>& taken) {
    Path path{Key::hard};
    for (const Step* step = &taken.back(); step->previous >= 0; step = &taken[step->previous]) {
        path.push_back(step->key);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace

std::vector<Placement> placements_under_gravity(const Board& board, tetris::Kind kind, tetris::Kicks kicks,
                                                tetris::OtherSpins other_spins, int first_fall, int fall) {
    const Field field = board.field();
    std::array<bool, state_count> seen{};
    std::vector<Placement> found;
    const auto reach = [&](Placement state, int rows) {
        for (int row = 0; row < rows; ++row) {
            state = after(field, state, Key::down, kicks, other_spins);
        }
        if (!std::exchange(seen[number_of(state)], true)) {
            found.push_back(state);
        }
    };
    if (const auto piece = entering(board, kind)) {
        reach(Placement::of(*piece), first_fall);
    }
    for (std::size_t next = 0; next < found.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        for (const Key key : moving_keys) {
            reach(after(field, found[next], key, kicks, other_spins), fall);
        }
    }
    std::erase_if(found, [&](const Placement& state) { return !is_resting(field, state.piece()); });
    return found;
}

// Dijkstra's search over position, rotation and pending spin.
std::optional<Path> find_path(const Board& board, const Piece& piece, const Placement& target,
                              tetris::Kicks kicks, Spin spin, tetris::OtherSpins other_spins) {
    const Field field = board.field();
    if (piece.kind != target.kind || !fits(field, piece)) {
        return std::nullopt;
    }
    std::array<bool, state_count> settled{};
    std::vector<Step> taken;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
    open.push({.state = Placement::of(piece, spin)});
    for (int found = 0; !open.empty();) {
        const Step step = open.top();
        open.pop();
        if (settled[number_of(step.state)]) {
            continue;
        }
        settled[number_of(step.state)] = true;
        const auto index = static_cast<int>(taken.size());
        taken.push_back(step);
        if (after(field, step.state, Key::hard, kicks, other_spins).same_as(target)) {
            return keys_up_to_last(taken);
        }
        for (const Key key : moving_keys) {
            if (const Placement next = after(field, step.state, key, kicks, other_spins);
                !settled[number_of(next)]) {
                open.push({step.cost + cost_of(key), ++found, index, key, next});
            }
        }
    }
    return std::nullopt;
}

std::optional<Path> find_path(const Board& board, const Placement& target, tetris::Kicks kicks) {
    const auto piece = entering(board, target.kind);
    return piece ? find_path(board, *piece, target, kicks) : std::nullopt;
}

} // namespace ochimono::engine
