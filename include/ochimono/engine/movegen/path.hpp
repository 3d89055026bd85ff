#pragma once

#include "ochimono/engine/movegen/board.hpp"

#include <optional>
#include <vector>

namespace ochimono::engine {

/// One tap, but for `drop`, which holds soft drop until the piece rests. `down` is a fall of one row, which
/// a tap gives only while the soft drop factor is not 0.
enum class Key : std::uint8_t { left, right, cw, ccw, flip, down, drop, hard };

constexpr Action action_of(Key key) {
    constexpr std::array actions{Action::left, Action::right, Action::cw,   Action::ccw,
                                 Action::flip, Action::down,  Action::down, Action::hard};
    return actions[static_cast<std::size_t>(key)];
}

/// It ends with `hard`.
using Path = std::vector<Key>;

/// The keys that lock `piece` on the target's cells with the target's spin, or nothing if none do. Of all
/// such paths it has the fewest `down`, then the fewest `drop`, then the fewest keys. Gravity and the lock
/// delay are left out. `spin` is what the piece would make if it locked now.
std::optional<Path> find_path(const Board& board, const tetris::Piece& piece, const Placement& target,
                              tetris::Kicks kicks, Spin spin = Spin::none,
                              tetris::OtherSpins other_spins = tetris::OtherSpins::none);

/// Where a piece that has just entered can lock if it falls by `first_fall` rows before the first key, and by
/// `fall` rows after each.
std::vector<Placement> placements_under_gravity(const Board& board, tetris::Kind kind, tetris::Kicks kicks,
                                                tetris::OtherSpins other_spins, int first_fall, int fall);

/// As `find_path`, for a piece that has just entered.
std::optional<Path> find_path(const Board& board, const Placement& target, tetris::Kicks kicks);

} // namespace ochimono::engine
