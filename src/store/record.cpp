#include "ochimono/store/record.hpp"

#include "ochimono/game/options.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/os/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace ochimono::store {
namespace {

std::optional<std::int64_t> ranking_value_of(const Record& record, const game::Match& match) {
    const auto& ranking = record.mode->ranking;
    if (!ranking || record.assisted || record.given_start || record.status == Status::playing ||
        (ranking->lower_wins && record.status != Status::won)) {
        return std::nullopt;
    }
    const std::int64_t value = game::measure(match, ranking->figure).value_or(game::Reading{}).value;
    // Dropped pieces score, but a top-out with no lines is no feat.
    if (value == 0 || record.value(game::Figure::lines) == 0) {
        return std::nullopt;
    }
    return ranking->lower_wins ? -value : value;
}

Status status_of(game::Outcome::Result result) {
    using enum game::Outcome::Result;
    return result == won ? Status::won : result == undecided ? Status::playing : Status::over;
}

} // namespace

std::optional<std::int64_t> Record::value(game::Figure figure) const {
    const auto found = std::ranges::find(figures, figure, &Figure::figure);
    return found == figures.end() ? std::nullopt : std::optional(found->value);
}

std::optional<game::Player> Record::opponent() const {
    const std::vector<game::Option> listed = game::list_options(options);
    const auto found = std::ranges::find(listed, "opponent", &game::Option::key);
    return found == listed.end() ? std::nullopt : game::player_named(found->value);
}

bool Record::is_own() const {
    return source().empty() || std::ranges::count(game::list_options(options), "own", &game::Option::key) > 0;
}

Record record_of(std::string name, const game::Replay& replay, const game::Match& match) {
    const auto finished = os::parse_date(replay.date);
    Record record{.name = std::move(name),
                  .mode = replay.mode,
                  .options = game::options_of(replay),
                  .date = finished ? os::format_date(*finished) : "",
                  .seed = replay.seed,
                  .status = match.status(replay.setup.own_seat),
                  .assisted = replay.assisted,
                  .given_start = game::has_given_start(replay),
                  .touch = replay.touch};
    record.outcome = game::outcome_of(replay, match);
    if (replay.mode->seats > 1) { // A racer's status is that of their own board, which may be a best.
        record.status = status_of(record.outcome->result());
    }
    for (const game::Figure figure : game::fair_figures(replay.mode->kept_figures(), replay.touch)) {
        if (const auto reading = game::measure(match, figure, replay.setup.own_seat)) {
            record.figures.push_back({figure, reading->value});
        }
    }
    record.ranking_value = ranking_value_of(record, match);
    return record;
}

std::string date_in_name(std::string date) {
    std::erase_if(date, [](char letter) { return letter == '-' || letter == ':' || letter == 'Z'; });
    std::ranges::replace(date, 'T', '-');
    return date;
}

std::string new_game_name(const game::Mode& mode) {
    return fmt::format("{}-{}-{:08x}", date_in_name(os::date_now()), mode.id, std::random_device()());
}

} // namespace ochimono::store
