#include "ochimono/tetris/versus.hpp"

namespace ochimono::tetris {
namespace {

Setup for_player(int index, Setup setup) {
    std::erase_if(setup.held, [&](const Held& key) { return key.player != index; });
    return setup;
}

template <class Step>
void as_player(int index, Events& events, Step step) {
    const std::size_t first = events.size();
    step();
    for (std::size_t event = first; event < events.size(); ++event) {
        events[event].player = index;
    }
}

} // namespace

Versus::Versus(std::uint32_t seed, const Setup& setup, int rounds_to_win)
    : seed_(seed), setup_(setup), rounds_to_win_(rounds_to_win),
      players_{Modern(seed, for_player(0, setup), versus_goal),
               Modern(seed, for_player(1, setup), versus_goal)} {
    for (const Held& key : setup.held) {
        keys_down_[key.player].push_back({.tick = -key.duration, .action = key.action});
    }
}

void Versus::apply(const Input& input, Tick now, Events& events) {
    if (input.action == Action::finish && input.presses()) { // gives up the whole match
        status_ = input.player == 0 ? Status::over : Status::won;
        return;
    }
    std::vector<Input>& keys = keys_down_[input.player];
    std::erase_if(keys, [&](const Input& key) { return key.action == input.action; });
    if (!input.releases()) {
        keys.push_back({.tick = now, .action = input.action});
    }
    Modern& game = players_[input.player];
    if (!next_round_ && game.status() == Status::playing) {
        as_player(input.player, events, [&] { game.apply(input, now - round_start_, events); });
    }
}

void Versus::tick(Tick now, Events& events) {
    if (next_round_) {
        if (now + 1 == *next_round_) {
            start_round(now + 1);
        }
        return;
    }
    ++time_played_;
    for (int index = 0; index < 2; ++index) {
        if (players_[index].status() == Status::playing) {
            as_player(index, events, [&] { players_[index].tick(now - round_start_, events); });
        }
    }
    // Attacks cross only after both have moved, so that neither side has the edge within a tick.
    for (int index = 0; index < 2; ++index) {
        players_[1 - index].receive(players_[index].take_outgoing(), now - round_start_);
    }
    if (players_[0].status() != Status::playing || players_[1].status() != Status::playing) {
        end_round(now, events);
    }
}

Versus::Totals Versus::totals(int index) const {
    Totals sum = earlier_rounds_[index];
    sum.pieces += players_[index].well().pieces;
    sum.lines += players_[index].well().lines;
    sum.attack += players_[index].attack();
    return sum;
}

// If both top out in one tick, the round is nobody's.
void Versus::end_round(Tick now, Events& events) {
    for (int index = 0; index < 2; ++index) {
        if (players_[index].status() != Status::playing) {
            continue;
        }
        events.push_back({.kind = Event::Kind::round_won, .player = index});
        if (++earlier_rounds_[index].wins == rounds_to_win_) {
            status_ = index == 0 ? Status::won : Status::over;
            return;
        }
    }
    next_round_ = now + interval;
}

void Versus::start_round(Tick now) {
    seed_ += 2; // the seed between is the last round's garbage
    for (int index = 0; index < 2; ++index) {
        earlier_rounds_[index] = totals(index);
        Setup setup = setup_;
        setup.held.clear();
        for (const Input& key : keys_down_[index]) {
            setup.held.push_back({key.action, now - key.tick});
        }
        players_[index] = Modern(seed_, setup, versus_goal);
    }
    ++round_;
    round_start_ = now;
    next_round_.reset();
}

} // namespace ochimono::tetris
