#pragma once

#include "ochimono/drops/drops.hpp"
#include "ochimono/drops/packed_field.hpp"
#include "ochimono/engine/review/review.hpp"

#include <optional>
#include <vector>

/// How the review of Drops weighs one move against another.
namespace ochimono::engine {

/// What a player could know when a move was served.
struct DropsPosition {
    drops::PackedField field;
    drops::SlotSet falling = 0;
    bool is_puzzle = false;
    bool has_swap = false;
    bool has_time_to_swap = false;
    bool has_dealer = false;
    int free_cells = 0;
    int pops_left = 0;    ///< 0 for no limit
    int quota_left = 0;   ///< in points, or without the swap in balls; 0 for no quota
    int interval = 0;     ///< steps between the dealer's balls; 0 if time brings none
    int discard_cost = 0; ///< in balls
    int incoming = 0;     ///< stones on the meter
    int spare_points = 0; ///< points towards the next stone

    static DropsPosition of(const drops::Drops& game);
};

/// A move, and in a puzzle the best that can follow it.
struct DropsLine {
    std::vector<int> slots{}; ///< each move's, in the field as it is at the time
    int worth = 0;            ///< in points, or in a puzzle in balls

    // Outside puzzles, and of as much of its chain as counts.
    std::optional<drops::Swap> swap{}; ///< before the pop
    int points = 0;
    bool is_chain = false;
    bool ends_stage = false;
    int broken = 0;    ///< stones in the field
    int cancelled = 0; ///< stones on the meter
    int room = 0;      ///< cells that will be free once all that is due has come
    int danger = 0;    ///< the points that so little room takes from `worth`
};

/// In points. Breaking a stone helps less than sending one hurts, as most would be broken later.
inline constexpr int broken_stone_worth = 100;

/// The line that starts with a press on `slot`, which may be a discard. Its whole chain counts.
DropsLine played_line(const DropsPosition& position, int slot);

/// The best pop, for what its preview shows. It has no slots if nothing can be popped.
DropsLine best_pop_in(const DropsPosition& position);

/// That pop or, where no chain is ready, a swap that builds one. In a puzzle, the best line of pops.
DropsLine best_line_in(const DropsPosition& position);

/// A line's moves with their whole chains, and every ball named by its slot before the first pop.
std::vector<DropsMove> moves_of(const DropsPosition& position, const DropsLine& line);

/// Names the plainest thing that the better line has and the played one lacks.
Reason explain(const DropsPosition& position, const DropsLine& played, const DropsLine& better);

} // namespace ochimono::engine
