#pragma once

#include "ochimono/os/dates.hpp"
#include "ochimono/store/accuracies.hpp"
#include "ochimono/store/records.hpp"

/// What the records say to "Am I getting better?". Only the player's own games count, imported ones too, and
/// none that was assisted.
namespace ochimono::play {

/// How one measure has gone. Modes differ more than a player does from month to month, so it follows just
/// one: that in which it has been measured most of late.
struct Trend {
    std::string_view mode{};     ///< Its name, in English. Empty if no game has the measure.
    std::vector<double> means{}; ///< of runs of games, oldest first
    std::string first_date{};
    std::string last_date{};
    double latest = 0; ///< the mean of the last few games
    int games = 0;
    std::optional<int> change{}; ///< In percent. Nothing while it is too early to tell.
    /// The change is from the month before to the last 30 days, and not from the first games to the last.
    bool is_monthly = false;
};

/// Matches and races against one opponent.
struct Score {
    std::string name{};
    std::int64_t won = 0;
    std::int64_t lost = 0;
};

using RivalScores = std::array<Score, game::Player::highest_level>;

struct Improvement {
    Trend speed{};    ///< in hundredths of a piece a second
    Trend finesse{};  ///< in percent
    Trend attack{};   ///< in hundredths a minute
    Trend accuracy{}; ///< in percent
    RivalScores rivals{};
    std::vector<Score> friends{}; ///< those most played first
};

/// `latest` is newest first.
Improvement improvement_of(std::span<const store::Record> latest, std::span<const store::Repeated> matches,
                           const store::Accuracies& accuracies, os::Moment now);

/// The trends are of the latest few thousand games, so that this stays quick.
Work<Improvement> read_improvement(store::Records& records, const store::Accuracies& accuracies,
                                   os::Moment now);

/// In one mode only.
Work<RivalScores> rival_scores(store::Records& records, const game::Mode& mode);

} // namespace ochimono::play
