#include "ochimono/game/round_results.hpp"

#include "ochimono/game/session.hpp"

#include <algorithm>

namespace ochimono::game {
namespace {

RoundResult round_between(const Match& before, const Match& after) {
    const Rounds& rounds = *after.rounds();
    RoundResult result{.winner = rounds.winner, .length = rounds.time_played - before.rounds()->time_played};
    result.left_out = is_round_left_out(after);
    for (int seat = 0; seat < 2; ++seat) {
        result.winner = rounds.wins[seat] > before.rounds()->wins[seat] ? seat : result.winner;
        result.attack[seat] =
            measure(after, Figure::attack, seat)->value - measure(before, Figure::attack, seat)->value;
    }
    return result;
}

} // namespace

// Such a round ends in the tick in which it starts.
bool is_round_left_out(const Match& match) {
    const Rounds* rounds = match.rounds();
    const auto* game = match.as<tetris::Modern>();
    return rounds != nullptr && game != nullptr && game->is_recorded() &&
           (match.ended() ? match.time() == rounds->start
                          : rounds->next_start == rounds->start + Rounds::interval);
}

Work<std::vector<RoundResult>> round_results(Replay replay) {
    std::vector<RoundResult> results;
    Match match(replay);
    Match last_end = match;
    std::span<const Input> inputs = replay.inputs;
    Events events;
    // A draw makes no event, so the match is run in steps that cannot skip a pause between rounds.
    for (int step = 1;
         advance(match, inputs, std::min(replay.end, match.now() + Rounds::interval / 2), events); ++step) {
        const Rounds& rounds = *match.rounds();
        if ((rounds.next_start || match.ended()) && std::ssize(results) < rounds.number) {
            results.push_back(round_between(last_end, match));
            last_end = match;
        }
        if (step % 1000 == 0) {
            co_await EndOfSlice{};
        }
    }
    co_return results;
}

} // namespace ochimono::game
