#pragma once

#include "ochimono/game/rule_set.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace ochimono::game {

/// A countdown runs in beats, before a game and before each round.
inline constexpr Tick countdown_beat = 450;

constexpr int beats_in(Tick time) {
    return time > 0 ? static_cast<int>((time + countdown_beat - 1) / countdown_beat) : 0;
}

/// The score and the clock of a match of rounds.
struct Rounds {
    static constexpr Tick interval = 3 * one_second; ///< From the end of one round to the start of the next.

    int to_win = 1;
    int number = 1;
    std::array<int, 2> wins{};
    std::optional<int> winner{};      ///< The seat that has won the match.
    Tick start = 0;                   ///< Each round's games count their ticks from here.
    std::optional<Tick> next_start{}; ///< Set while the boards of a finished round are still shown.
    Tick time_played = 0;             ///< Without the intervals.

    [[nodiscard]] Status status_of(int seat) const {
        return !winner ? Status::playing : *winner == seat ? Status::won : Status::over;
    }

    /// The number that the countdown to the next round shows, or 0.
    [[nodiscard]] int beats_left(Tick now) const {
        const int beats = beats_in(next_start.value_or(now) - now);
        return beats <= 3 ? beats : 0;
    }

    bool operator==(const Rounds&) const = default;
    OCHIMONO_CHECKSUM(Rounds, to_win, number, wins, winner, start, next_start, time_played)
};

/// One side of a match: how to start its game for a round, and the totals that carry over between rounds.
template <class Side>
concept MatchSide = RuleSet<typename Side::Game> &&
                    requires(const Side& side, typename Side::Game game, typename Side::Totals totals,
                             std::uint32_t seed, const std::vector<Held>& held, Tick now) {
                        { side.start(seed, held, 1) } -> std::same_as<typename Side::Game>;
                        { totals.with(game) } -> std::same_as<typename Side::Totals>;
                        game.receive(game.take_outgoing(), now);
                    };

/// Two games from one seed that attack each other, played until one seat has won enough rounds.
template <MatchSide Side>
class TwoSided {
  public:
    using Game = typename Side::Game;
    using Totals = typename Side::Totals;
    using HeldKeys = std::array<std::vector<Held>, 2>;

    TwoSided(std::uint32_t seed, std::array<Side, 2> sides, HeldKeys held, int rounds_to_win)
        : seed_(seed), sides_(std::move(sides)), held_(std::move(held)),
          games_{sides_[0].start(seed, held_[0], 1), sides_[1].start(seed, held_[1], 1)},
          rounds_{.to_win = rounds_to_win} {}

    void apply(const Input& input, Tick now, Events& events) {
        if (input.action == Action::finish && input.presses()) { // This gives up the whole match.
            rounds_.winner = 1 - input.seat;
            return;
        }
        std::erase_if(held_[input.seat], [&](const Held& key) { return key.action == input.action; });
        if (!input.releases()) {
            held_[input.seat].push_back({input.action, -now});
        }
        if (!rounds_.next_start) {
            play(input.seat, events, [&](Game& game) { game.apply(input, now - rounds_.start, events); });
        }
    }

    void tick(Tick now, Events& events) {
        if (rounds_.next_start) {
            if (now + 1 == *rounds_.next_start) {
                start_round(now + 1);
            }
            return;
        }
        ++rounds_.time_played;
        for (int seat = 0; seat < 2; ++seat) {
            play(seat, events, [&](Game& game) { game.tick(now - rounds_.start, events); });
        }
        // Attacks cross only after both have moved, so that neither seat has the edge within a tick.
        for (int seat = 0; seat < 2; ++seat) {
            games_[1 - seat].receive(games_[seat].take_outgoing(), now - rounds_.start);
        }
        if (!is_standing(0) || !is_standing(1)) {
            end_round(now, events);
        }
    }

    /// As files give it: for the first seat. `Rounds::status_of` has either.
    [[nodiscard]] Status status() const { return rounds_.status_of(0); }
    [[nodiscard]] const Rounds& rounds() const { return rounds_; }
    [[nodiscard]] const Game& game(int seat) const { return games_[seat]; }

    /// Over all rounds, the present one included.
    [[nodiscard]] Totals totals(int seat) const { return earlier_rounds_[seat].with(games_[seat]); }

    bool operator==(const TwoSided&) const = default;
    OCHIMONO_CHECKSUM(TwoSided, seed_, sides_, held_, games_, earlier_rounds_, rounds_)

  private:
    [[nodiscard]] bool is_standing(int seat) const { return games_[seat].status() == Status::playing; }

    /// Runs a step of one seat's game, and marks the events that it makes as that seat's.
    void play(int seat, Events& events, auto step) {
        std::size_t event = events.size();
        if (is_standing(seat)) {
            step(games_[seat]);
        }
        for (; event < events.size(); ++event) {
            events[event].seat = seat;
        }
    }

    /// If both lose in one tick, the round is nobody's.
    void end_round(Tick now, Events& events) {
        if (const int seat = is_standing(0) ? 0 : 1; is_standing(seat)) {
            events.push_back({.kind = Event::Kind::round_won, .seat = seat});
            if (++rounds_.wins[seat] == rounds_.to_win) {
                rounds_.winner = seat;
                return;
            }
        }
        rounds_.next_start = now + Rounds::interval;
    }

    void start_round(Tick now) {
        seed_ += 2; // The seed between made the last round's garbage.
        for (int seat = 0; seat < 2; ++seat) {
            earlier_rounds_[seat] = totals(seat);
            std::vector<Held> held = held_[seat];
            for (Held& key : held) {
                key.duration += now;
            }
            games_[seat] = sides_[seat].start(seed_, held, rounds_.number + 1);
        }
        ++rounds_.number;
        rounds_.start = now;
        rounds_.next_start.reset();
    }

    std::uint32_t seed_;
    std::array<Side, 2> sides_;
    HeldKeys
        held_; // The keys that are down. Durations are as of tick 0, so a later press has a negative one.
    std::array<Game, 2> games_;
    std::array<Totals, 2> earlier_rounds_{};
    Rounds rounds_;
};

} // namespace ochimono::game
