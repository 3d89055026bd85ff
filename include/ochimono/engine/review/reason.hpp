#pragma once

#include "ochimono/engine/drills/drill_kind.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ochimono::engine {

/// What was wrong with a move.
enum class Fault : std::uint8_t {
    tops_out,
    delays_finish,
    misses_perfect_clear, ///< number: the pieces that it took
    misses_spin,          ///< number: its lines
    spoils_slot,          ///< number: the lines of its T-spin
    misses_spin_setup,    ///< number: the lines of its T-spin
    wastes_t,
    misses_four_lines,
    breaks_back_to_back,
    leaves_incoming, ///< number: rows that could have been cancelled
    covers_holes,    ///< number: the holes
    buries_hole,
    blocks_well,
    misses_dig, ///< number: rows of garbage
    buries_garbage,
    digs_slower, ///< number: rows of garbage
    stacks_high, ///< number: rows
    drops_softly,
    leaves_pit,
    roughens,
    breaks_combo,  ///< number: the clears in a row that were to be had
    strands_piece, ///< number: the cell value of a piece that has no clean place
    holes_later,
    stays_high, ///< number: rows
    burns,      ///< number: lines
    spends_i,
    delays_four_lines,
    sends_less, ///< number: lines of attack
    scores_less,
    roughens_later,
    fits_queue_worse,
    misses_chain,              ///< number: its waves
    misses_points,             ///< number: the points of the better pop
    misses_chain_round_corner, ///< number: its waves
    misses_chain_across_gap,   ///< number: its waves
    misses_swap,               ///< number: the waves of its chain
    takes_smaller_chain,       ///< number: the points that the preview showed of the better pop
    misses_big_burst,          ///< number: its balls
    pops_part_of_chain,        ///< number: the wave in which the group would have burst
    breaks_chain,
    shrinks_chain,
    discards,
    discards_over_chain, ///< number: its waves
    discards_near_top,   ///< number: the balls that a discard adds
    risks_top_out,       ///< number: the cells that could have been freed
    misses_stage_clear,
    lets_in_stones,    ///< number: those that could have been cancelled
    leaves_stones,     ///< number: those that could have been broken
    loses_puzzle,      ///< number: the balls that must now be left
    leaves_more_balls, ///< number: how many more
};

struct Reason {
    Fault fault = Fault::fits_queue_worse;
    int number = 0;

    bool operator==(const Reason&) const = default;
};

/// In command output.
std::string_view key_of(Fault fault);

/// Nothing if no fault has that key.
std::optional<Fault> fault_named(std::string_view key);

/// In English, as a habit: "Covering holes". Only the faults of Tetris have one.
std::string_view kind_of(Fault fault);

/// The id of the lesson that treats it. Only the faults of Tetris have one.
std::string_view lesson_id_of(Fault fault);

/// The drill that treats it. Only the faults of Tetris have one.
std::optional<DrillKind> drill_of(Fault fault);

/// In English, with "{}" where the number goes, if it does: the text to translate.
std::string_view pattern_of(const Reason& reason);

/// Such as "Covers 2 holes".
std::string words_of(const Reason& reason);

} // namespace ochimono::engine
