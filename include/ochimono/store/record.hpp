#pragma once

#include "ochimono/game/match.hpp"
#include "ochimono/game/replay.hpp"

namespace ochimono::store {

/// What is listed about a finished game. All of it follows from the game's replay.
struct Record {
    struct Figure {
        game::Figure figure;
        std::int64_t value;

        bool operator==(const Figure&) const = default;
    };

    std::string name{}; ///< The name of its replay's file, without the folder and ".json".
    const game::Mode* mode = nullptr;
    std::string options{}; ///< From `game::options_of`. Each set has its own personal best.
    std::string date{};    ///< When it finished: UTC, ISO 8601. Empty if that is not known.
    std::uint32_t seed = 0;
    Status status = Status::over;
    bool assisted = false;
    bool given_start = false; ///< It began from a prepared board, queue, hold or set of balls.
    /// The figure that ranks the mode, negated if less is better, so a higher value always wins. Nothing if
    /// the game cannot be a personal best.
    std::optional<std::int64_t> ranking_value{};
    std::vector<Figure> figures{};          ///< In the order of the mode's results and details.
    std::optional<game::Outcome> outcome{}; ///< Of a match or a race.
    game::TouchPlay touch = game::TouchPlay::none;

    [[nodiscard]] std::optional<std::int64_t> value(game::Figure figure) const;

    /// The other game in which it was played. Empty for ours, and so for a take-over of an imported one.
    [[nodiscard]] std::string_view source() const { return assisted ? "" : mode->source; }

    /// Who had the other seat of a match.
    [[nodiscard]] std::optional<game::Player> opponent() const;

    /// False for an imported game in which the player had no seat.
    [[nodiscard]] bool is_own() const;

    bool operator==(const Record&) const = default;
};

/// `match` is the replay's final state.
Record record_of(std::string name, const game::Replay& replay, const game::Match& match);

/// A date as a game's name begins with it, such as "20260314-210500".
std::string date_in_name(std::string date);

/// A name for a game that starts now, which no other game has.
std::string new_game_name(const game::Mode& mode);

} // namespace ochimono::store
