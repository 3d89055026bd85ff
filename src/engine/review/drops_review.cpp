#include "ochimono/engine/review/drops_review.hpp"

#include "drops_lines.hpp"
#include "drops_turns.hpp"
#include "ochimono/drops/forecast.hpp"
#include "ochimono/engine/players/drops_hint.hpp"
#include "ochimono/game/match.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <utility>

namespace ochimono::engine {
namespace {

constexpr int thousandths = 1000;
constexpr Tick time_to_see = 500;

/// What a mode's losses are counted in.
struct DropsScale {
    Unit unit;
    int mistake = 1; ///< in a line's worth
    int worth_a_unit = 1;

    static DropsScale of(const game::Replay& replay) {
        if (replay.mode->puzzles != game::Puzzles::none) {
            return {{"ball", "balls"}};
        }
        // A little less than the smallest burst, so that to pass up any chain is a mistake.
        const drops::Rules rules = game::Match(replay).as<drops::Drops>()->rules();
        const int points = drops::points_for(drops::smallest_burst, 2, rules) * 5 / 6;
        return replay.mode->judged_for == game::Aim::attack
                   ? DropsScale{{"stone", "stones"}, points, drops::Stones::price}
                   : DropsScale{{"point", "points"}, points};
    }

    [[nodiscard]] int in_thousandths(int worth) const {
        return static_cast<int>(std::int64_t{worth} * thousandths / worth_a_unit);
    }
};

/// What could have been played instead.
struct DropsChoice {
    DropsPosition position;
    DropsLine line;
    int gain = 0;
    const DropsSight* after_break = nullptr; ///< of the swap that took it away, if one did
};

// The room and the meter stay those of the pop, so that the time between the two is not held against it.
DropsPosition position_at(const DropsTurn& turn, const DropsSight& sight) {
    DropsPosition position = turn.position;
    position.field = sight.field;
    position.falling = sight.falling;
    return position;
}

// A replay does not say when a hint was asked for, and balls are dealt while it is followed. So this finds
// the first sight whose hint was all that the player went on to do.
const DropsSight* hint_followed(const DropsTurn& turn) {
    const drops::SlotSet popped =
        drops::group_among(turn.position.field.pops(turn.position.falling), drops::only(turn.slot));
    std::optional<drops::Swap> last_swap;
    for (const DropsSight& sight : turn.sights) {
        last_swap = sight.swap ? sight.swap : last_swap;
    }
    const auto found = std::ranges::find_if(turn.sights, [&](const DropsSight& sight) {
        const int swaps_to_come = turn.sights.back().swaps - sight.swaps;
        if (swaps_to_come > 1) {
            return false;
        }
        const DropsHint hint = drops_hint(sight.field, sight.falling, turn.position.has_swap);
        const bool swaps_alike =
            hint.swap ? swaps_to_come == 1 && (last_swap == hint.swap ||
                                               last_swap == drops::Swap{hint.swap->to, hint.swap->from})
                      : swaps_to_come == 0;
        return swaps_alike && (hint.group & popped) != 0;
    });
    return found != turn.sights.end() ? &*found : nullptr;
}

// A chain is held only against what scores more, whatever else the other would have done.
int gain_of(const DropsLine& line, const DropsLine& played) {
    const bool counts = !line.slots.empty() && (!played.is_chain || line.points > played.points);
    return counts ? std::max(0, line.worth - played.worth) : 0;
}

// What a ball brought about in the last instant could not have been seen.
DropsChoice choice_at_the_pop(const DropsTurn& turn, const DropsLine& played) {
    const DropsLine best = best_line_in(turn.position);
    DropsChoice choice{turn.position, best, gain_of(best, played)};
    const auto unseen =
        std::ranges::upper_bound(turn.sights, turn.when.retry_from - time_to_see, {}, &DropsSight::since);
    if (unseen != turn.sights.begin() && std::prev(unseen)->swaps == turn.sights.back().swaps) {
        choice.gain =
            std::min(choice.gain, gain_of(best_line_in(position_at(turn, *std::prev(unseen))), played));
    }
    return choice;
}

// A chain that a carried ball makes in passing was never in sight for long enough.
std::optional<DropsChoice> chain_broken(const DropsTurn& turn, const DropsLine& played,
                                        const DropsSight* hinted) {
    std::optional<DropsChoice> worst;
    Tick last_swapped = turn.sights.empty() ? 0 : turn.sights.front().since;
    for (std::size_t index = 1; index < turn.sights.size() && &turn.sights[index - 1] != hinted; ++index) {
        const DropsSight& after = turn.sights[index];
        if (!after.swap || after.since - std::exchange(last_swapped, after.since) < time_to_see) {
            continue;
        }
        const DropsPosition before = position_at(turn, turn.sights[index - 1]);
        const DropsLine chain = best_pop_in(before);
        const int gain = gain_of(chain, played);
        if (chain.is_chain && best_pop_in(position_at(turn, after)).points < chain.points &&
            gain > (worst ? worst->gain : 0)) {
            worst = DropsChoice{before, chain, gain, &after};
        }
    }
    return worst;
}

DropsChoice best_choice(const DropsTurn& turn, const DropsLine& played) {
    const DropsChoice as_played{turn.position, played};
    if (turn.position.is_puzzle) {
        const DropsLine best = best_line_in(turn.position);
        return best.worth > played.worth ? DropsChoice{turn.position, best, best.worth - played.worth}
                                         : as_played;
    }
    const DropsSight* hinted = hint_followed(turn);
    const DropsChoice last = hinted != nullptr ? as_played : choice_at_the_pop(turn, played);
    // To leave a chain alone is simpler than to build another.
    const auto broken = chain_broken(turn, played, hinted);
    if (broken && (broken->gain > last.gain || last.line.swap)) {
        return *broken;
    }
    return last.gain > 0 ? last : as_played;
}

Work<Moment> judge_turn(DropsTurn turn, DropsScale scale) {
    const DropsLine played = played_line(turn.position, turn.slot);
    const DropsChoice choice = best_choice(turn, played);
    const std::vector<DropsMove> better = moves_of(choice.position, choice.line);
    DropsScene scene{turn.position.field.digits(),
                     moves_of(turn.position, played).front(),
                     better.front(),
                     {better.begin() + 1, better.end()},
                     turn.position.incoming};

    Moment moment{.verdict = turn.when};
    moment.verdict.loss = scale.in_thousandths(choice.gain);
    if (const DropsSight* after = choice.after_break; after != nullptr && after->swap) {
        scene.earlier = DropsScene::Earlier{choice.position.field.digits(), *after->swap};
        moment.verdict.retry_from = after->since - 1;
        moment.reason = {played.is_chain ? Fault::shrinks_chain : Fault::breaks_chain};
    } else if (choice.gain > 0) {
        moment.reason = explain(turn.position, played, choice.line);
    }
    constexpr std::array forgivable{Fault::misses_swap, Fault::takes_smaller_chain, Fault::shrinks_chain};
    moment.never_blunder = std::ranges::count(forgivable, moment.reason.fault) > 0;
    moment.scene = std::move(scene);
    co_return moment;
}

} // namespace

Work<Judge> drops_judge(game::Replay replay, int seat, std::optional<int> round) {
    std::vector<DropsTurn> all = co_await drops_turns(replay, seat, round);
    const auto turns = std::make_shared<const std::vector<DropsTurn>>(std::move(all));
    const DropsScale scale = DropsScale::of(replay);
    Judge made{turns->size(), scale.unit, scale.in_thousandths(scale.mistake),
               [turns, scale](std::size_t move) { return judge_turn((*turns)[move], scale); }, true};
    co_return made;
}

} // namespace ochimono::engine
