#include "ochimono/game/session.hpp"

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
    Match match(*replay.mode, replay.seed, replay.setup);
    std::span<const Input> inputs = replay.inputs;
    Events events;
    while (advance(match, inputs, replay.end, events)) {
    }
    return match;
}

Session::Session(Replay replay)
    : replay_(std::move(replay)), match_(*replay_.mode, replay_.seed, replay_.setup), keyframes_{match_} {}

void Session::feed(Input input) {
    input.tick = match_.now();
    replay_.inputs.push_back(input);
}

void Session::run_to(Tick last, Events& events) {
    run(last, &events);
}

void Session::seek(Tick last) {
    last = std::max<Tick>(last, -1);
    const Match& keyframe = keyframes_[std::min((last + 1) / keyframe_interval, std::ssize(keyframes_) - 1)];
    if (match_.now() > last + 1 || match_.now() < keyframe.now()) {
        match_ = keyframe;
    }
    run(last, nullptr);
}

void Session::cut() {
    const Tick now = match_.now();
    replay_.inputs.resize(replay_.inputs.size() - inputs_ahead().size());
    replay_.end = match_.time();
    replay_.result.clear();
    std::erase_if(keyframes_, [&](const Match& keyframe) { return keyframe.now() > now; });
    std::erase_if(moves_, [&](const Move& move) { return move.tick >= now; });
}

Replay Session::recording() const {
    Replay replay = replay_;
    replay.inputs.resize(replay.inputs.size() - inputs_ahead().size());
    replay.end = match_.time();
    // A replay always runs tick 0, even if the player left before it.
    replay.result = report(match_.now() == 0 ? play_out(replay) : match_);
    return replay;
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
            keyframes_.push_back(match_);
        }
        const bool moved =
            std::ranges::any_of(events, [](const Event& e) { return e.ends_move() && e.player == 0; });
        if (moved && (moves_.empty() || moves_.back().tick < match_.time())) {
            moves_.push_back({match_.time(), measure(match_, mode().pace).value_or(Reading{}).value});
        }
        if (heard != nullptr) {
            heard->insert(heard->end(), events.begin(), events.end());
        }
    }
}

} // namespace ochimono::game
