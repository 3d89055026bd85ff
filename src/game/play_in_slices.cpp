#include "ochimono/game/play_in_slices.hpp"

#include <algorithm>

namespace ochimono::game {

Work<Match> play_in_slices(const Replay* replay) {
    Match match(*replay);
    std::span<const Input> inputs = replay->inputs;
    for (Events events; !match.ended() && match.now() <= replay->end;) {
        const Tick slice_end = std::min(replay->end, match.now() + ticks_a_slice);
        while (advance(match, inputs, slice_end, events)) {
        }
        co_await EndOfSlice{};
    }
    co_return match;
}

Work<Session> session_at(Replay replay, std::optional<Tick> last) {
    const Tick end = last.value_or(replay.end);
    Session session(std::move(replay));
    for (Tick reached = ticks_a_slice; reached < end && !session.match().ended(); reached += ticks_a_slice) {
        session.seek(reached);
        co_await EndOfSlice{reached, end};
    }
    session.seek(end);
    co_return std::move(session);
}

} // namespace ochimono::game
