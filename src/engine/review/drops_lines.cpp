#include "drops_lines.hpp"

#include "ochimono/drops/forecast.hpp"
#include "ochimono/engine/players/drops_hint.hpp"
#include "ochimono/engine/players/drops_search.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::engine {
namespace {

using drops::Chain;
using drops::PackedField;
using drops::SlotSet;

constexpr int puzzle_horizon = 4; // the highest par that is dealt
constexpr int steps_a_wave = drops::travel_steps + 2;
constexpr int steps_to_think = 2 * drops::Drops::steps_a_second;
constexpr int owed_ball_cost = 20; // points
constexpr int safe_room = 2 * drops::side;

// A discard has no waves.
Chain make_move(PackedField& field, int slot, SlotSet falling, int most_waves = drops::every_wave) {
    if (const SlotSet group = drops::group_among(field.pops(falling), drops::only(slot)); group != 0) {
        return field.pop(group, falling, most_waves);
    }
    field.discard(slot);
    return {};
}

// Some chains are there only for the instant in which a ball is falling, and nobody can be asked for those.
bool outlasts_the_fall(const PackedField& field, SlotSet group, SlotSet falling) {
    return falling == 0 || PackedField(field).pop(group, falling) ==
                               PackedField(field).pop(field.group_at(drops::first_of(group)));
}

DropsLine best_of(const PackedField& field, SlotSet falling, auto line_from) {
    DropsLine best;
    for (const SlotSet group : field.pops(falling)) {
        if (DropsLine line = line_from(drops::first_of(group));
            (best.slots.empty() || line.worth > best.worth) && outlasts_the_fall(field, group, falling)) {
            best = std::move(line);
        }
    }
    return best;
}

DropsLine puzzle_line(PackedField field, int slot, int depth) {
    const Chain chain = make_move(field, slot, 0);
    DropsLine line = depth > 1
                         ? best_of(field, 0, [&](int next) { return puzzle_line(field, next, depth - 1); })
                         : DropsLine{};
    line.worth += chain.balls;
    line.slots.insert(line.slots.begin(), slot);
    return line;
}

// Each cell lost costs more than the one before, until none is left.
int danger_of(int room) {
    constexpr int steepness = 8;
    const int lacking = std::max(0, safe_room - room);
    return steepness * lacking * std::min(lacking, safe_room);
}

int dealt_in(const DropsPosition& position, int steps) {
    return position.interval > 0 ? steps / position.interval : 0;
}

PackedField swapped(PackedField field, std::optional<drops::Swap> swap) {
    if (swap) {
        field.swap(*swap);
    }
    return field;
}

DropsLine scoring_line(const DropsPosition& position, std::optional<drops::Swap> swap, int slot,
                       int waves_seen) {
    PackedField field = swapped(position.field, swap);
    const Chain chain = make_move(field, slot, position.falling, waves_seen);
    const int owed = chain.waves == 0 ? position.discard_cost : 0;
    // With the swap, the dealer waits for a chain.
    const int steps = (position.has_swap ? 0 : chain.waves * steps_a_wave) + (swap ? 2 : 1) * steps_to_think;

    DropsLine line{.slots = {slot}, .swap = swap, .points = chain.points, .is_chain = chain.waves > 1};
    line.ends_stage =
        position.quota_left > 0 && (position.has_swap ? chain.points : chain.balls) >= position.quota_left;
    line.broken = drops::size_of(position.field.stones()) - drops::size_of(field.stones());
    line.cancelled =
        std::min(position.incoming, (position.spare_points + chain.points) / drops::Stones::price);
    line.room = position.free_cells + position.field.count() - field.count() - owed -
                dealt_in(position, steps) - (position.incoming - line.cancelled);
    line.danger = position.has_dealer && !line.ends_stage ? danger_of(line.room) : 0;
    line.worth = (chain.points + line.broken * broken_stone_worth) / (swap ? swap_discount : 1) - line.danger;
    if (chain.waves == 0) { // A discard builds, as a swap does.
        line.worth += best_pop(field, {previewed_waves}).worth / swap_discount - owed * owed_ball_cost;
    }
    return line;
}

DropsLine best_pop_after(const DropsPosition& position, std::optional<drops::Swap> swap) {
    return best_of(swapped(position.field, swap), position.falling,
                   [&](int slot) { return scoring_line(position, swap, slot, previewed_waves); });
}

int puzzle_depth(const DropsPosition& position) {
    return position.pops_left > 0 ? std::min(position.pops_left, puzzle_horizon) : puzzle_horizon;
}

} // namespace

DropsPosition DropsPosition::of(const drops::Drops& game) {
    constexpr std::int64_t blitz_steps = drops::Drops::blitz_time / one_second * drops::Drops::steps_a_second;
    const PackedField balls(game.slots(), game.rules());
    DropsPosition position{.field = balls,
                           .falling = drops::falling_in(game),
                           .is_puzzle = game.is_puzzle(),
                           .has_swap = game.has_swap(),
                           .has_dealer = game.has_dealer(),
                           .free_cells = drops::field_slots - balls.count(),
                           .pops_left = game.pop_limit() > 0 ? game.pop_limit() - game.pops() : 0,
                           .quota_left = game.has_stages() ? game.dealing().quota - game.progress() : 0,
                           .interval = game.has_dealer() ? game.dealing().interval : 0,
                           .discard_cost = game.discard_cost(),
                           .incoming = game.stones().waiting(),
                           .spare_points = game.stones().spare_points()};
    const bool time_runs_out =
        game.goal() == drops::Goal::blitz && game.steps() + steps_to_think >= blitz_steps;
    const bool room_runs_out = dealt_in(position, steps_to_think) + position.incoming >= position.free_cells;
    position.has_time_to_swap = game.has_swap() && !game.waiting() && !time_runs_out && !room_runs_out;
    return position;
}

DropsLine played_line(const DropsPosition& position, int slot) {
    return position.is_puzzle ? puzzle_line(position.field, slot, puzzle_depth(position))
                              : scoring_line(position, std::nullopt, slot, drops::every_wave);
}

DropsLine best_pop_in(const DropsPosition& position) {
    return best_pop_after(position, std::nullopt);
}

DropsLine best_line_in(const DropsPosition& position) {
    if (position.is_puzzle) {
        return best_of(position.field, position.falling,
                       [&](int slot) { return played_line(position, slot); });
    }
    const auto starts_chain = [&](SlotSet group) {
        return PackedField(position.field).remove(group, position.falling) != 0;
    };
    DropsLine best = best_pop_in(position);
    if (!position.has_time_to_swap ||
        std::ranges::any_of(position.field.pops(position.falling), starts_chain)) {
        return best;
    }
    for (const drops::Swap swap : position.field.swaps(position.falling)) {
        if (DropsLine line = best_pop_after(position, swap);
            line.is_chain && (best.slots.empty() || line.worth > best.worth)) {
            best = std::move(line);
        }
    }
    return best;
}

std::vector<DropsMove> moves_of(const DropsPosition& position, const DropsLine& line) {
    PackedField field = swapped(position.field, line.swap);
    SlotSet falling = position.falling;
    SlotSet gone = 0;
    std::vector<DropsMove> moves;
    for (const int slot : line.slots) {
        const SlotSet group = drops::group_among(field.pops(falling), drops::only(slot));
        const std::vector<SlotSet> waves =
            group != 0 ? drops::foresee_waves(field, group, falling) : std::vector{drops::only(slot)};
        DropsMove move{.slot = slot, .discard = group == 0, .swap = line.swap};
        move.previewed_points =
            PackedField(field)
                .pop(group, falling, position.is_puzzle ? drops::every_wave : previewed_waves)
                .points;
        move.points = make_move(field, slot, std::exchange(falling, 0)).points;
        const SlotSet gone_before = gone;
        for (const SlotSet wave : waves) {
            const SlotSet origins = drops::before_slide(wave, gone_before);
            move.waves.push_back(drops::slots_in(origins));
            gone |= origins;
        }
        // The ball to carry is the one that the chain needs.
        if (move.swap && (gone & drops::only(move.swap->to)) == 0) {
            std::swap(move.swap->from, move.swap->to);
        }
        moves.push_back(std::move(move));
    }
    return moves;
}

} // namespace ochimono::engine
