#pragma once

#include "ochimono/tetris/modern.hpp"

namespace ochimono::tetris {

/// Two Modern games with the same pieces that send each other garbage, played until one side has won enough
/// rounds. The status is the first player's.
class Versus {
  public:
    static constexpr Tick interval = 3 * one_second; ///< between rounds

    struct Totals {
        int wins = 0;
        int pieces = 0;
        int lines = 0;
        int attack = 0;

        bool operator==(const Totals&) const = default;
    };

    Versus(std::uint32_t seed, const Setup& setup, int rounds_to_win);

    void apply(const Input& input, Tick now, Events& events);
    void tick(Tick now, Events& events);

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] const Modern& player(int index) const { return players_[index]; }
    [[nodiscard]] const Well& well() const { return players_[0].well(); }
    [[nodiscard]] std::span<const Kind> previews() const { return players_[0].previews(); }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] int rounds_to_win() const { return rounds_to_win_; }

    /// Over all rounds, the present one included.
    [[nodiscard]] Totals totals(int index) const;

    /// Each round's games count their ticks from here.
    [[nodiscard]] Tick round_start() const { return round_start_; }

    /// Set while the boards of a finished round are still shown.
    [[nodiscard]] std::optional<Tick> next_round() const { return next_round_; }

    /// Ticks of play, without the intervals.
    [[nodiscard]] Tick time_played() const { return time_played_; }

    bool operator==(const Versus&) const = default;

  private:
    void end_round(Tick now, Events& events);
    void start_round(Tick now);

    std::uint32_t seed_;
    Setup setup_;
    int rounds_to_win_;
    std::array<Modern, 2> players_;
    std::array<Totals, 2> earlier_rounds_{};
    std::array<std::vector<Input>, 2> keys_down_{};
    Status status_ = Status::playing;
    int round_ = 1;
    Tick round_start_ = 0;
    Tick time_played_ = 0;
    std::optional<Tick> next_round_;
};

} // namespace ochimono::tetris
