#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ochimono::game {

class Match;

/// The numbers that players watch. The table of modes says which each mode shows and is ranked by.
enum class Figure : std::uint8_t {
    score,
    time,
    time_left,
    seconds, ///< the time, where its thousandths would only flicker
    level,
    lines,
    pieces,
    pieces_a_second,
    attack,
    attack_a_minute,
    attack_a_piece,
    garbage_cleared,
    spins,
    best_combo,
    finesse,
    finesse_faults,
    four_line_rate,
    drought,
    grade,
    next_grade,
    garbage_left,
    rounds_won,
    stage,
    best_chain,
    pops,
    balls_left,
    rounds_lost,
    keys_a_piece,
    back_to_back, ///< the chain that is alive
    best_back_to_back,
    singles,
    doubles,
    triples,
    quads,
    mini_spins,
    spin_singles,
    spin_doubles,
    spin_triples,
    perfect_clears,
    rows_risen,
    transition_score, ///< Classic's score when the level first rose
    burns,            ///< lines since the last four at once
    lines_burned,     ///< all that were not cleared four at once
    i_pieces,         ///< This and the next six are in the order of `tetris::Kind`.
    o_pieces,
    t_pieces,
    s_pieces,
    z_pieces,
    j_pieces,
    l_pieces,
};

struct FigureInfo {
    enum class Unit : std::uint8_t { count, milliseconds, seconds, hundredths, percent, grade };

    std::string_view key;   ///< in files and command output
    std::string_view label; ///< on screen, in English
    Unit unit;
};

const FigureInfo& info(Figure figure);

/// A figure's value in its unit, and the target that it runs up to, if it has one.
struct Reading {
    std::int64_t value = 0;
    std::optional<std::int64_t> target{};
};

/// Nothing if the match has no such figure at the moment. Those that can add up over rounds do.
std::optional<Reading> measure(const Match& match, Figure figure, int seat = 0);

/// Such as "48,210", "0:26.318", "2.41" or "S4".
std::string to_text(Figure figure, std::int64_t value);

} // namespace ochimono::game
