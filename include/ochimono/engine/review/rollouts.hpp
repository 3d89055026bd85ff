#pragma once

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/review/pressure.hpp"

#include <span>

/// Moves are weighed as backgammon programs weigh them: each is played on many times, with the same luck.
/// The same arguments give the same answer on every machine.
namespace ochimono::engine {

/// Where and by whom moves are to be played on.
struct RolloutSetting {
    Position position{};
    Aim aim{};
    Pressure pressure{};
    bool tucks = true;        ///< The player slides and turns pieces under overhangs.
    int mistake = score_unit; ///< Rollouts go on while it is in doubt whether a lead is this large.
    int effort = 100;         ///< in percent of the usual number of rollouts
};

/// How much better one line of play did than another, in the bot's scores.
class Lead {
  public:
    void add(int difference);

    [[nodiscard]] int rollouts() const { return rollouts_; }
    [[nodiscard]] int mean() const { return rollouts_ > 0 ? static_cast<int>(sum_ / rollouts_) : 0; }
    /// The square of the mean's standard error.
    [[nodiscard]] std::int64_t noise() const;

    /// What may be claimed of it: nothing if it is within its standard error, and nearly all if far outside.
    [[nodiscard]] int beyond_noise() const;

  private:
    int rollouts_ = 0;
    std::int64_t sum_ = 0;
    std::int64_t squares_ = 0;
};

struct Alternative {
    Move move{};
    Lead lead{}; ///< over the played move
};

/// The best of some other moves. Nothing if the played move is plainly as good as any.
Work<std::optional<Alternative>> best_alternative(RolloutSetting setting, Move played,
                                                  std::vector<Move> others);

/// The lead of one line of play over another, when both are played as given and then played on.
Work<Lead> lead_of_line(RolloutSetting setting, std::vector<Move> line, std::vector<Move> other);

} // namespace ochimono::engine
