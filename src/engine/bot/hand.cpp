#include "ochimono/engine/bot/hand.hpp"

#include "ochimono/tetris/modern.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

using tetris::Piece;

Piece after(Action tap, const tetris::Modern& game, Piece piece) {
    const Field& field = game.well().field;
    const auto turn = [&](tetris::Turn way) {
        const auto& kicks = tetris::srs::kicks_for(game.kicks(), piece.kind, piece.rotation, way);
        try_turn(field, piece, tetris::srs::shapes, way, kicks.tests());
    };
    if (tap == Action::cw || tap == Action::ccw) {
        turn(tap == Action::cw ? tetris::Turn::cw : tetris::Turn::ccw);
    } else if (tap == Action::flip) {
        turn(tetris::Turn::half);
    } else {
        try_move(field, piece, {tetris::direction_of(tap), tap == Action::down ? -1 : 0});
    }
    return piece;
}

} // namespace

Action Hand::next(const tetris::Modern& game) {
    const auto path = route(game);
    if (path && path->size() <= 2 && path->front() != Key::drop) {
        ready_ = true;
    }
    return path ? action_of(path->front()) : Action::hold;
}

std::vector<Action> Hand::burst(const tetris::Modern& game) {
    const auto path = route(game);
    if (!path) {
        return {Action::hold};
    }
    std::vector<Action> taps;
    Piece piece = game.well().piece;
    for (const Key key : std::span(*path).first(path->size() - 1)) {
        do {
            taps.push_back(action_of(key));
            piece = after(action_of(key), game, piece);
        } while (key == Key::drop && !is_resting(game.well().field, piece));
    }
    ready_ = true;
    return taps;
}

std::optional<Path> Hand::route(const tetris::Modern& game) {
    const tetris::Well& well = game.well();
    for (; rows_risen_ < game.rows_risen(); ++rows_risen_) {
        visited_.clear();
        for (Move& move : wanted_) {
            ++move.placement.y;
        }
    }
    // A fresh path would not know of the spin that the last turn has made.
    ready_ = ready_ && !wanted_.empty() &&
             dropped(well.field, well.piece).cells() == wanted_.front().placement.cells();
    for (; !ready_ && !wanted_.empty(); wanted_.erase(wanted_.begin())) {
        const Move& move = wanted_.front();
        if (move.hold && game.can_hold()) {
            return std::nullopt;
        }
        if (move.placement.kind != well.piece.kind) {
            continue;
        }
        auto path = find_path(Board(well.field), well.piece, move.placement, game.kicks(), Spin::none,
                              game.variation().other_spins);
        if (path && (path->size() == 1 || !goes_in_circles(well.piece))) {
            return path;
        }
        visited_.clear();
    }
    return Path{Key::hard};
}

// Strong gravity can undo a kick before the next tap, and with no lock delay nothing else would end that.
bool Hand::goes_in_circles(const Piece& piece) {
    visited_.push_back(piece);
    return std::ranges::count(visited_, piece) > 1;
}

} // namespace ochimono::engine
