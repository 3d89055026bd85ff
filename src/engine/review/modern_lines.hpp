#pragma once

#include "ochimono/engine/bot/bot.hpp"

/// What the review of Tetris measures in a stack and in a line of play.
namespace ochimono::engine {

/// Whether spins and clears of four pay.
constexpr bool fights(Aim aim) {
    return aim == Aim::attack || aim == Aim::score;
}

/// What a player would notice about a stack. An overhang that makes a T-spin's slot is not a hole.
struct Stack {
    int slot_lines = 0;
    int holes = 0;
    int covered = 0; ///< the holes, and a slot's cells too
    int cells_over_holes = 0;
    int cells_over_garbage = 0; ///< over the holes of its top three rows
    int rows_ready = 0;         ///< for an I in the well
    int pits = 0;
    int roughness = 0;
    int height = 0;
    int peak = 0; ///< The height as a danger: at a wall, away from where pieces enter, it counts less.
};

Stack stack_of(const Position& position, bool spins_count);

/// A move and its follow-up, played out.
struct ModernLine {
    Move move;
    Status outcome;
    Clear clear{}; ///< the move's own
    Position after{};
    Stack stack{};  ///< after the move
    int tucked = 0; ///< of the holes that the move made, those that the next pieces slide into
    int pieces = 0;
    int perfect_in = 0;
    int spin_lines = 0; ///< of its best T-spin
    int four_lines = 0;
    std::optional<Clear> first_t{}; ///< what its first T makes
    std::optional<Clear> first_i{}; ///< and its first I
    bool ends_chain = false;        ///< One of its clears is too plain for back-to-back.
    int risen = 0;                  ///< rows from the meter
    int dug = 0;
    int attack = 0;
    int points = 0;
    int combo = 0; ///< clears in a row, from the move on
    Stack end{};
};

ModernLine line_of(Position position, const Choice& choice, bool spins_count);

/// Lines that both run to the end of the queue can differ in length by a hold. One that ends the game is
/// left.
void cut_to_one_length(Choice& first, Choice& second);

/// Whether so many of the pieces in sight can be dropped with no new hole.
bool can_stack_cleanly(const Position& position, int pieces);

} // namespace ochimono::engine
