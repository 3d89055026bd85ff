#include "ochimono/game/play_in_slices.hpp"

#include "ochimono/game/session.hpp"

#include <algorithm>

namespace ochimono::game {

Work<Match> play_in_slices(const Replay* replay) {
    constexpr Tick slice = 20 * one_second;
    Match match(*replay);
    std::span<const Input> inputs = replay->inputs;
    for (Events events; !match.ended() && match.now() <= replay->end;) {
        const Tick slice_end = std::min(replay->end, match.now() + slice);
        while (advance(match, inputs, slice_end, events)) {
        }
        co_await EndOfSlice{};
    }
    co_return match;
}

} // namespace ochimono::game
