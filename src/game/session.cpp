#include "ochimono/game/session.hpp"

#include "ochimono/game/played_moves.hpp"
#include "ochimono/game/report.hpp"

#include <algorithm>

namespace ochimono::game {

bool advance(Match& match, std::span<const Input>& inputs, Tick last, Events& events) {
    events.clear();
    if (match.ended() || match.now() > last) {
        return false;
    }
    for (; !inputs.empty() && inputs.front().tick <= match.now(); inputs = inputs.subspan(1)) {
        match.apply(inputs.front(), events);
    }
    match.run(inputs.empty() ? last : std::min(last, inputs.front().tick - 1), events);
    return true;
}

Match play_out(const Replay& replay) {
    Match match(replay);
    std::span<const Input> inputs = replay.inputs;
    Events events;
    while (advance(match, inputs, replay.end, events)) {
    }
    return match;
}

Replay recording_up_to(const Match& match, Replay replay) {
    replay.inputs.erase(std::ranges::lower_bound(replay.inputs, match.now(), {}, &Input::tick),
                        replay.inputs.end());
    replay.end = match.time();
    // A replay always runs tick 0, even if the player left before it.
    replay.result = report(match.now() == 0 ? play_out(replay) : match);
    return replay;
}

std::optional<Outcome> outcome_of(const Replay& replay, const Match& match) {
    const Rounds* rounds = match.rounds();
    if (replay.outcome || rounds == nullptr) {
        return replay.outcome;
    }
    Outcome outcome{.own = replay.setup.own_seat, .decided = rounds->winner.has_value()};
    for (int seat = 0; seat < most_seats; ++seat) {
        const bool lost = rounds->winner == 1 - seat;
        outcome.standings.push_back(
            {replay.setup.seats[seat].name, lost ? 2 : 1, lost && rounds->wins[1 - seat] < rounds->to_win});
    }
    return outcome;
}

Session::Session(Replay replay)
    : replay_(std::move(replay)), match_(replay_), keyframes_{match_.snapshot()} {}

void Session::feed(Input input) {
    input.tick = match_.now();
    replay_.inputs.push_back(input);
}

void Session::run_to(Tick last, Events& events) {
    run(last, &events);
}

void Session::seek(Tick last) {
    last = std::max<Tick>(last, -1);
    const Tick keyframe = std::min<Tick>((last + 1) / keyframe_interval, std::ssize(keyframes_) - 1);
    if (match_.now() > last + 1 || match_.now() < keyframe * keyframe_interval) {
        match_ = keyframes_[keyframe]();
    }
    run(last, nullptr);
}

void Session::cut() {
    const Tick now = match_.now();
    replay_.inputs.resize(replay_.inputs.size() - inputs_ahead().size());
    replay_.end = match_.time();
    replay_.result.clear();
    keyframes_.resize(now / keyframe_interval + 1);
    const auto is_ahead = [&](const auto& move) { return move.tick >= now; };
    for (std::vector<Move>& moves : moves_) {
        std::erase_if(moves, is_ahead);
    }
    std::erase_if(steps_, is_ahead);
}

Replay Session::recording() const {
    return recording_up_to(match_, replay_);
}

std::span<const Input> Session::inputs_ahead() const {
    return {std::ranges::lower_bound(replay_.inputs, match_.now(), {}, &Input::tick), replay_.inputs.end()};
}

void Session::run(Tick last, Events* heard) {
    std::span<const Input> inputs = inputs_ahead();
    Events events;
    const auto next_keyframe = [&] { return std::ssize(keyframes_) * keyframe_interval; };
    while (advance(match_, inputs, std::min(last, next_keyframe() - 1), events)) {
        if (match_.now() == next_keyframe()) {
            keyframes_.push_back(match_.snapshot());
        }
        for (const Event& event : events) {
            note(event);
        }
        if (heard != nullptr) {
            heard->insert(heard->end(), events.begin(), events.end());
        }
    }
}

// A tick that is run again after a seek has been noted already.
void Session::note(const Event& event) {
    const Tick tick = match_.time();
    const auto last_tick = [](const auto& moves) -> Tick { return moves.empty() ? -1 : moves.back().tick; };
    if (event.ends_move() && last_tick(moves_[event.seat]) < tick) {
        std::vector<Move>& moves = moves_[event.seat];
        moves.push_back({tick, measure(match_, mode().pace, event.seat).value_or(Reading{}).value,
                         tick_before(event, last_tick(moves))});
    }
    const bool is_step =
        event.ends_move() || event.kind == Event::Kind::held || event.kind == Event::Kind::swapped;
    if (is_step && event.seat == 0 && last_tick(steps_) < tick) {
        steps_.push_back({static_cast<std::int32_t>(tick),
                          static_cast<std::int32_t>(tick_before(event, last_tick(steps_)))});
    }
}

// The tick to seek to, to take back what has just happened.
Tick Session::tick_before(const Event& event, Tick previous) const {
    if (event.kind == Event::Kind::popped || event.kind == Event::Kind::discarded) {
        // A pop is served in the step after its press, and there may have been two presses in that step.
        constexpr Tick longest_step = one_second / drops::Drops::steps_a_second + 1;
        const auto played = std::span(replay_.inputs).first(replay_.inputs.size() - inputs_ahead().size());
        return std::max(previous,
                        std::min(last_pop_press(played, event.seat) - 1, match_.time() - longest_step));
    }
    return event.kind == Event::Kind::swapped ? match_.time() - 1 : previous;
}

} // namespace ochimono::game
