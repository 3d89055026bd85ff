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

    std::string name{}; ///< of its replay's file, without the folder and ".json"
    const game::Mode* mode = nullptr;
    std::string options{}; ///< see `game::options_of`; each set of options has its own best
    std::string date{};    ///< when it finished: UTC, ISO 8601. Empty if that is not known.
    std::uint32_t seed = 0;
    Status status = Status::over;
    bool assisted = false;
    bool given_start = false;
    std::optional<std::int64_t> merit{}; ///< higher is better; none for a game that cannot be a best
    std::vector<Figure> figures{};       ///< in the order of the mode's results

    [[nodiscard]] std::optional<std::int64_t> value(game::Figure figure) const;

    bool operator==(const Record&) const = default;
};

/// `match` is the replay's final state.
Record record_of(std::string name, const game::Replay& replay, const game::Match& match);

/// The present moment, as a record's date.
std::string date_now();

/// A record's date in the player's time zone, such as "2026-03-14 21:05".
std::string local_date(const std::string& date);

/// A name for a game that starts now, which no other game has.
std::string new_name(const game::Mode& mode);

} // namespace ochimono::store
