#include "ochimono/store/record.hpp"

#include "ochimono/game/options.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <random>

namespace ochimono::store {
namespace {

std::optional<std::time_t> read_date(const std::string& date) {
    for (const char* form : {"%FT%T%z", "%FT%T", "%F %T", "%F"}) {
        if (std::tm parts{}; strptime(date.c_str(), form, &parts) != nullptr) {
            const long offset = parts.tm_gmtoff; // which timegm forgets
            return timegm(&parts) - offset;
        }
    }
    return std::nullopt;
}

std::string write_date(std::time_t time) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time));
}

std::optional<std::int64_t> merit_of(const Record& record, const game::Match& match) {
    const auto& ranking = record.mode->ranking;
    if (!ranking || record.assisted || record.given_start || record.status == Status::playing ||
        (ranking->lower_wins && record.status != Status::won)) {
        return std::nullopt;
    }
    const std::int64_t value = game::measure(match, ranking->figure).value_or(game::Reading{}).value;
    return ranking->lower_wins ? -value : value;
}

} // namespace

std::optional<std::int64_t> Record::value(game::Figure figure) const {
    const auto found = std::ranges::find(figures, figure, &Figure::figure);
    return found == figures.end() ? std::nullopt : std::optional(found->value);
}

Record record_of(std::string name, const game::Replay& replay, const game::Match& match) {
    const auto finished = read_date(replay.date);
    Record record{.name = std::move(name),
                  .mode = replay.mode,
                  .options = game::options_of(replay),
                  .date = finished ? write_date(*finished) : "",
                  .seed = replay.seed,
                  .status = match.status(),
                  .assisted = replay.assisted,
                  .given_start = game::has_given_start(replay.setup)};
    record.merit = merit_of(record, match);
    for (const game::Figure figure : replay.mode->results) {
        if (const auto reading = game::measure(match, figure)) {
            record.figures.push_back({figure, reading->value});
        }
    }
    return record;
}

std::string date_now() {
    return write_date(std::time(nullptr));
}

std::string local_date(const std::string& date) {
    const auto time = read_date(date);
    std::tm parts{};
    return time && localtime_r(&*time, &parts) != nullptr ? fmt::format("{:%Y-%m-%d %H:%M}", parts) : "";
}

std::string new_name(const game::Mode& mode) {
    return fmt::format("{:%Y%m%d-%H%M%S}-{}-{:08x}", fmt::gmtime(std::time(nullptr)), mode.id,
                       std::random_device()());
}

} // namespace ochimono::store
