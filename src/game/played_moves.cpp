#include "ochimono/game/played_moves.hpp"

#include "ochimono/game/session.hpp"

#include <algorithm>

namespace ochimono::game {
namespace {

/// Goes through a replay one input at a time, because several pieces can lock in one tick.
struct Walker {
    Match match;
    std::span<const Input> inputs;

    /// Applies the next input if it is due. Otherwise runs ticks up to `last`, an event or a new round.
    void step(Tick last, Events& events) {
        events.clear();
        if (!inputs.empty() && inputs.front().tick <= match.now()) {
            match.apply(inputs.front(), events);
            inputs = inputs.subspan(1);
            return;
        }
        last = inputs.empty() ? last : std::min(last, inputs.front().tick - 1);
        if (const Rounds* rounds = match.rounds(); rounds != nullptr && rounds->next_start) {
            last = std::min(last, *rounds->next_start - 1);
        }
        match.run(last, events);
    }
};

int round_of(const Match& match) {
    return match.rounds() != nullptr ? match.rounds()->number : 1;
}

// A pop waits for a slide or a swap to end, so its choice was made at the first press of that wait.
Tick pop_chosen_at(std::span<const Input> played, int seat, const Match& before, Tick last_move) {
    constexpr Tick swap_time = (drops::swap_steps + 2) * one_second / drops::Drops::steps_a_second;
    const Tick waits_from =
        before.as<drops::Drops>(seat)->waiting() ? last_move : std::max(last_move, before.now() - swap_time);
    Tick chosen = last_pop_press(played, seat);
    for (Tick press = chosen; press > std::max<Tick>(waits_from, 0); press = last_pop_press(played, seat)) {
        chosen = press;
        played = {played.begin(), std::ranges::lower_bound(played, press, {}, &Input::tick)};
    }
    return chosen;
}

} // namespace

// An event tells of a move once it has been made, so a second walker follows and stops just short of it.
Work<> for_each_move(const Replay& replay, int seat, std::function<void(const PlayedMove&)> visit,
                     std::optional<int> round) {
    Walker ahead{Match(replay), replay.inputs};
    Walker behind = ahead;
    Match start = ahead.match;
    Tick started = -1;
    Events own;
    for (Events events; !ahead.match.ended() && ahead.match.now() <= replay.end;) {
        const std::size_t inputs_left = ahead.inputs.size();
        ahead.step(replay.end, events);
        const Tick tick = ahead.inputs.size() < inputs_left ? ahead.match.now() : ahead.match.time();
        const auto earlier = std::ssize(own);
        std::ranges::copy_if(events, std::back_inserter(own),
                             [&](const Event& event) { return event.seat == seat; });

        const auto move = std::find_if(own.begin() + earlier, own.end(), std::mem_fn(&Event::ends_move));
        if (move != own.end() && (!round || round == round_of(start))) {
            while (behind.match.now() < tick || behind.inputs.size() > inputs_left) {
                behind.step(tick - 1, events);
            }
            const auto played = std::span(replay.inputs).first(replay.inputs.size() - inputs_left);
            const Tick from = move->kind == Event::Kind::locked
                                  ? started
                                  : pop_chosen_at(played, seat, behind.match, started) - 1;
            visit({start, behind.match, own, *move, from, tick});
        }
        if (move != own.end() || round_of(ahead.match) != round_of(start)) {
            start = ahead.match;
            started = tick;
            own.clear();
            co_await EndOfSlice{};
        }
    }
    co_return {};
}

std::vector<int> rounds_played(const Replay& replay) {
    const auto& queues = replay.setup.seats[0].queues;
    const int last = replay.mode->seats > 1 ? round_of(play_out(replay)) : 1;
    std::vector<int> rounds;
    for (int round = 1; round <= last; ++round) {
        if (round > std::ssize(queues) || !queues[round - 1].empty()) {
            rounds.push_back(round);
        }
    }
    return rounds;
}

Tick last_pop_press(std::span<const Input> inputs, int seat) {
    const auto press = std::find_if(inputs.rbegin(), inputs.rend(), [&](const Input& input) {
        return input.action == Action::pop && input.presses() && input.seat == seat;
    });
    return press != inputs.rend() ? press->tick : 0;
}

} // namespace ochimono::game
