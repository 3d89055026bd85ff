#include "ochimono/engine/review/reason.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace ochimono::engine {
namespace {

struct FaultRow {
    Fault fault;
    std::string_view key;
    std::string_view habit;
    std::string_view lesson;
    std::optional<DrillKind> drill;
    std::vector<std::string_view> patterns; ///< for the numbers from 1; the last serves for the rest
};

// NOLINTNEXTLINE(readability-function-size): a table
const std::vector<FaultRow>& fault_rows() {
    using enum Fault;
    using enum DrillKind;
    // clang-format off
    static const std::vector<FaultRow> table{
        {tops_out, "tops_out", "Stacking too high", "burn", survive,
         {"Tops out when there was a way to survive"}},
        {delays_finish, "delays_finish", "Losing time", "save-i", clean, {"Takes more pieces to finish"}},
        {misses_perfect_clear, "misses_perfect_clear", "Missing perfect clears", "split", perfect_clear,
         {"Gives up a perfect clear", "Gives up a perfect clear in {} pieces"}},
        {misses_spin, "misses_spin", "Missing T-spins", "tsd", spin,
         {"Gives up a T-spin single", "Gives up a T-spin double", "Gives up a T-spin triple"}},
        {spoils_slot, "spoils_slot", "Missing T-spins", "save-t", spin,
         {"Spoils the slot for a T-spin single", "Spoils the slot for a T-spin double",
          "Spoils the slot for a T-spin triple"}},
        {misses_spin_setup, "misses_spin_setup", "Not building T-spins", "roof", spin,
         {"A T-spin single could be built here", "A T-spin double could be built here",
          "A T-spin triple could be built here"}},
        {wastes_t, "wastes_t", "Missing T-spins", "save-t", spin, {"Spends a T that could have been spun"}},
        {misses_four_lines, "misses_four_lines", "Missing Tetrises", "four", clean, {"Gives up a Tetris"}},
        {breaks_back_to_back, "breaks_back_to_back", "Small clears", "back-to-back", spin,
         {"Breaks back-to-back"}},
        {leaves_incoming, "leaves_incoming", "Stacking too high", "burn", survive,
         {"Lets in a row that could be cancelled", "Lets in {} rows that could be cancelled"}},
        {covers_holes, "covers_holes", "Making holes", "steps", clean, {"Covers a hole", "Covers {} holes"}},
        {buries_hole, "buries_hole", "Burying holes", "keep-clear", dig, {"Buries a hole deeper"}},
        {blocks_well, "blocks_well", "Blocking the well", "open-well", clean, {"Blocks the well"}},
        {misses_dig, "misses_dig", "Slow digging", "uncover", dig,
         {"Passes up a row of garbage", "Passes up {} rows of garbage"}},
        {buries_garbage, "buries_garbage", "Burying holes", "keep-clear", dig,
         {"Stacks over a hole in the garbage"}},
        {digs_slower, "digs_slower", "Slow digging", "cheese", dig,
         {"Digs one row less with the same pieces", "Digs {} rows fewer with the same pieces"}},
        {stacks_high, "stacks_high", "Stacking too high", "flat", survive, {"Stacks up to row {}"}},
        {drops_softly, "drops_softly", "Losing time", "tuck", clean, {"Needs a slow soft drop"}},
        {leaves_pit, "leaves_pit", "Deep pits", "pits", clean, {"Leaves a pit that only an I fills"}},
        {roughens, "roughens", "A rough surface", "square", clean, {"Leaves a rough surface"}},
        {breaks_combo, "breaks_combo", "Breaking combos", "four-wide", combo,
         {"Passes up a combo of {} clears"}},
        {strands_piece, "strands_piece", "A rough surface", "next", clean,
         {"Leaves no clean place for the I", "Leaves no clean place for the O",
          "Leaves no clean place for the T", "Leaves no clean place for the S",
          "Leaves no clean place for the Z", "Leaves no clean place for the J",
          "Leaves no clean place for the L"}},
        {holes_later, "holes_later", "Making holes", "bag", clean, {"Leads to a hole a few pieces on"}},
        {stays_high, "stays_high", "Stacking too high", "burn", survive,
         {"The better line ends a row further from the top",
          "The better line ends {} rows further from the top"}},
        {burns, "burns", "Small clears", "back-to-back", clean,
         {"Spends a line on a small clear", "Spends {} lines on a small clear"}},
        {spends_i, "spends_i", "Missing Tetrises", "save-i", clean,
         {"Spends an I that could have made a Tetris"}},
        {delays_four_lines, "delays_four_lines", "Missing Tetrises", "four", clean,
         {"Leaves fewer rows ready for an I"}},
        {sends_less, "sends_less", "Not building T-spins", "slot", spin,
         {"The same pieces could send a line more", "The same pieces could send {} lines more"}},
        {scores_less, "scores_less", "Missing Tetrises", "save-i", clean,
         {"The same pieces could score more"}},
        {roughens_later, "roughens_later", "A rough surface", "square", clean,
         {"The next pieces will not lie flat"}},
        {fits_queue_worse, "fits_queue_worse", "Not looking ahead", "next", clean,
         {"Tends to turn out worse"}},
        {misses_chain, "misses_chain", "", "", {}, {"A chain was ready here"}},
        {misses_points, "misses_points", "", "", {}, {"A pop worth {} points was here"}},
        {misses_chain_round_corner, "misses_chain_round_corner", "", "", {},
         {"A chain was round the corner"}},
        {misses_chain_across_gap, "misses_chain_across_gap", "", "", {},
         {"Closing a gap would start a chain"}},
        {misses_swap, "misses_swap", "", "", {}, {"One swap would have built a chain"}},
        {takes_smaller_chain, "takes_smaller_chain", "", "", {}, {"A chain, but another pop was worth more"}},
        {misses_big_burst, "misses_big_burst", "", "", {}, {"{} alike could have burst at once"}},
        {pops_part_of_chain, "pops_part_of_chain", "", "", {}, {"Pops what would have burst in a chain"}},
        {breaks_chain, "breaks_chain", "", "", {}, {"A swap broke up a chain that was ready"}},
        {shrinks_chain, "shrinks_chain", "", "", {}, {"The chain was worth more before a swap"}},
        {discards, "discards", "", "", {}, {"Discards when a pop was there"}},
        {discards_over_chain, "discards_over_chain", "", "", {}, {"Discards when a chain was there"}},
        {discards_near_top, "discards_near_top", "", "", {}, {"A discard adds {} balls near the top"}},
        {risks_top_out, "risks_top_out", "", "", {},
         {"Near the top, frees one cell too few", "Near the top, frees {} cells too few"}},
        {misses_stage_clear, "misses_stage_clear", "", "", {}, {"Near the top, a pop would end the stage"}},
        {lets_in_stones, "lets_in_stones", "", "", {},
         {"Lets in a stone that could be cancelled", "Lets in {} stones that could be cancelled"}},
        {leaves_stones, "leaves_stones", "", "", {},
         {"Leaves a stone that could be broken", "Leaves {} stones that could be broken"}},
        {loses_puzzle, "loses_puzzle", "", "", {}, {"Leaves no way to empty the field"}},
        {leaves_more_balls, "leaves_more_balls", "", "", {},
         {"Strands one more ball", "Strands {} more balls"}},
    };
    // clang-format on
    return table;
}

const FaultRow& fault_row(Fault fault) {
    return *std::ranges::find(fault_rows(), fault, &FaultRow::fault);
}

} // namespace

std::string_view key_of(Fault fault) {
    return fault_row(fault).key;
}

std::optional<Fault> fault_named(std::string_view key) {
    const auto found = std::ranges::find(fault_rows(), key, &FaultRow::key);
    return found != fault_rows().end() ? std::optional(found->fault) : std::nullopt;
}

std::string_view kind_of(Fault fault) {
    return fault_row(fault).habit;
}

std::string_view lesson_id_of(Fault fault) {
    return fault_row(fault).lesson;
}

std::optional<DrillKind> drill_of(Fault fault) {
    return fault_row(fault).drill;
}

std::string_view pattern_of(const Reason& reason) {
    const auto& patterns = fault_row(reason.fault).patterns;
    return patterns[std::clamp(reason.number, 1, static_cast<int>(patterns.size())) - 1];
}

std::string words_of(const Reason& reason) {
    return fmt::format(fmt::runtime(pattern_of(reason)), reason.number);
}

} // namespace ochimono::engine
