#pragma once

#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/tetris/scoring.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ochimono::tetris {
class Modern;
}

namespace ochimono::engine {

/// One turn of play: perhaps a hold, and then a piece locked.
struct Move {
    Placement placement{};
    bool hold = false;

    bool operator==(const Move&) const = default;
};

/// Columns between tall solid walls, where every piece can clear a line.
struct ComboWell {
    int first = 0;
    int width = 0;

    bool operator==(const ComboWell&) const = default;
};

/// What a player likes in a clear beyond its attack, in thousandths of a line.
struct Taste {
    std::array<int, 4> plain{}; ///< by its lines, if it is no spin
    int spin = 0;               ///< for each line
    int combo = 0;              ///< if the last piece cleared too
    int perfect = 0;

    [[nodiscard]] int bonus_for(const Clear& clear) const {
        return (clear.spin == Spin::none && clear.lines > 0 ? plain.at(clear.lines - 1)
                                                            : spin * clear.lines) +
               (clear.combo > 0 ? combo : 0) + (clear.perfect ? perfect : 0);
    }

    bool operator==(const Taste&) const = default;
};

/// What a player can see of a Modern game, and nothing else: no seed, and no holes of garbage yet to rise.
struct Position {
    Board board{};
    std::vector<tetris::Kind> queue{}; ///< the piece in play, then the previews
    std::optional<tetris::Kind> hold{};
    bool can_hold = true;
    tetris::Streaks streaks{};
    int incoming = 0; ///< rows on the garbage meter
    tetris::Kicks kicks = tetris::Kicks::srs_plus;
    int rows_to_dig = 0; ///< so many of the lowest rows are Dig's
    int lines_left = 0;  ///< until the game is won; 0 if lines do not win it

    /// Bit `index_of(kind)` is set for each kind that the last preview's bag has yet to deal. 0 if that is
    /// unknown, or if a new bag comes next.
    unsigned bag = 0;

    // What a custom game may change.
    bool has_hold = true;
    bool has_bags = true;
    int backfire = 0;   ///< percent
    bool harsh = false; ///< The rules leave little room for a tall stack.
    tetris::ClearRules clear_rules{};
    int bonus_rows = 0; ///< so many of the lowest rows are garbage that earns the bonus

    // What only advice to a person takes into account.
    int gravity = 0; ///< as `tetris::Modern::gravity`
    std::optional<ComboWell> combo_well{};

    Taste taste{}; ///< a rival's

    static Position of(const tetris::Modern& game);

    /// The queue, and then the last piece of a bag if that is all it has left, which is as good as a preview.
    [[nodiscard]] std::vector<tetris::Kind> known_pieces() const;

    /// The piece that a hold would bring into play, if a hold is allowed and that piece is known.
    [[nodiscard]] std::optional<tetris::Kind> after_hold() const;

    /// Where a kind can lock on a board, with the spins of these rules.
    [[nodiscard]] Placements placements(const Board& on, tetris::Kind kind) const {
        return {on, kind, kicks, {.other_spins = clear_rules.other_spins}};
    }

    /// Every move that keys can make, with and without a hold. A hold that changes nothing is left out.
    [[nodiscard]] std::vector<Move> moves() const;

    /// Makes a legal move, which shortens the queue. Its attack cancels incoming rows, but none rise.
    Clear play(const Move& move);

    bool operator==(const Position&) const = default;
};

} // namespace ochimono::engine
