#pragma once

#include "ochimono/core/chance.hpp"
#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/engine/review/pressure.hpp"

namespace ochimono::engine {

/// One way in which chance could go on from a position. Moves are compared in the same futures, so that none
/// is luckier than another.
struct Future {
    static constexpr int most_turns = 24;

    std::array<tetris::Kind, most_turns + 12> pieces{}; ///< from the one in play
    std::array<std::uint8_t, most_turns> attacks{};     ///< rows that reach the meter after each turn
    std::array<std::uint8_t, most_turns> floor{};       ///< rows that rise after each turn
    std::array<std::uint8_t, 32> holes{};               ///< of each attack, or of each row if it is messy
    std::uint32_t noise_seed = 0;                       ///< for the player's own unevenness
    Pressure pressure{};

    /// It begins with the pieces that the position shows, and then finishes their bag.
    static Future draw(const Position& position, const Pressure& pressure, Chance& chance);
};

/// A position that is being played on in one future. It allocates nothing.
class Playout {
  public:
    using Node = Beam::Node;

    /// What a top-out costs, in the bot's scores.
    static constexpr int top_out = 20 * score_unit;

    /// The position and the future must outlive it.
    Playout(const Position& position, Aim aim, const Future& future);

    [[nodiscard]] const Node& now() const { return now_; }
    [[nodiscard]] int turns() const { return turns_; }
    [[nodiscard]] bool goes_on() const { return now_.status == Status::playing; }

    /// What a player with so many previews would see now.
    [[nodiscard]] Position seen(int previews) const;

    /// What a move would lead to, before any more garbage comes.
    [[nodiscard]] Node after(Node node, const Move& move) const;

    /// Two nodes with the same key have the same moves, which lead to the same, in any future.
    [[nodiscard]] std::uint64_t key_of(const Node& node) const;

    /// Gives `visit` each legal move from a node.
    void for_each_move(const Node& node, auto visit) const {
        const tetris::Kind in_play = future_->pieces[node.next];
        const tetris::Kind other = node.state.hold.value_or(future_->pieces[node.next + 1]);
        for (const Placement& placement : position_->placements(node.state.board, in_play)) {
            visit(Move{placement, false});
        }
        if (other != in_play && position_->has_hold) {
            for (const Placement& placement : position_->placements(node.state.board, other)) {
                visit(Move{placement, true});
            }
        }
    }

    /// Makes moves that were all chosen on the board as it is now. Garbage rises after the last of them.
    void play(std::span<const Move> moves);
    void play(const Move& move) { play({&move, 1}); }

    /// For a player who has no move.
    void give_up() { now_.status = Status::over; }

  private:
    [[nodiscard]] std::uint8_t wait_for_t(std::size_t from) const;
    void raise_garbage();

    const Position* position_;
    Aim aim_;
    const Future* future_;
    Node now_;
    int turns_ = 0;
    std::size_t hole_ = 0; // its place in the future's list
};

} // namespace ochimono::engine
