#pragma once

#include "ochimono/engine/bot/terms.hpp"
#include "ochimono/engine/classic/descent.hpp"

/// What a stack is worth, by a small network that self-play has trained. Worth is counted in thousandths of
/// one line of a four-line clear, against the usual course of a game.
namespace ochimono::engine::classic {

/// The conditions that the network knows. A faster game is played lower, and a longer one more safely.
struct Regime {
    Pace pace;     ///< that it was trained at
    int line_cost; ///< what a line usually brings, and so what it costs to spend one
    int death;     ///< the worth of topping out
};

inline constexpr std::array<Regime, 6> regimes{{
    {{3, 2, 18}, 790, -160'000},
    {{2, 2, 18}, 760, -75'000},
    {{2, 2, 18}, 750, -40'000},
    {{2, 2, 18}, 720, -12'000},
    {{3, 6, 24}, 620, -100'000},
    {{2, 6, 24}, 400, -40'000},
}};

/// The one that is nearest to a pace, with so many lines to go.
std::size_t regime_for(Pace pace, int lines_left);

namespace inputs {
using terms::after;
using terms::Term;

inline constexpr Term regime{"regime", 0, 1, regimes.size()};
inline constexpr Term height = after(regime, "height, by column", 10, 21);
inline constexpr Term two_steps = after(height, "two steps, by column", 8 * 9, 9);
inline constexpr Term three_steps = after(two_steps, "three steps", 7 * 7, 7);
inline constexpr Term well = after(three_steps, "lowest column, by rows ready", 10, 5);
inline constexpr Term row_gaps = after(well, "cells missing in the rows over its floor", 6, 10);
inline constexpr Term hole = after(row_gaps, "hole, by column, open sides and cover", 10 * 4, 4);
inline constexpr Term hole_rows = after(hole, "rows with holes", 1, 10);
inline constexpr Term cover = after(hole_rows, "top hole, by rows over it and their missing cells", 5, 16);
inline constexpr Term shaft = after(cover, "top hole, by its column and the rows ready in it", 10, 5);
inline constexpr int count = shaft.end();
} // namespace inputs

/// The inputs that are on for one board.
struct Inputs {
    std::array<std::uint16_t, 64> list;
    std::size_t size = 0;

    [[nodiscard]] auto begin() const { return list.begin(); }
    [[nodiscard]] auto end() const { return list.begin() + static_cast<std::ptrdiff_t>(size); }
};

Inputs inputs_of(const Board& board, std::size_t regime);

/// The network has one hidden layer. Each regime has an output for each piece that may come next.
inline constexpr int hidden_size = 64;
inline constexpr int output_count = regimes.size() * tetris::all_kinds.size();
inline constexpr int input_scale = 256;
inline constexpr int output_scale = 512;

/// By the kind of the piece that comes next.
using Worths = std::array<int, tetris::all_kinds.size()>;

Worths worths_of(const Board& board, std::size_t regime);

} // namespace ochimono::engine::classic
