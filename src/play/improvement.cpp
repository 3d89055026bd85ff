#include "ochimono/play/improvement.hpp"

#include "ochimono/core/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace ochimono::play {
namespace {

using store::Record;

struct Measured {
    const Record* game;
    double value;
};

using Measurements = std::span<const Measured>;

constexpr std::size_t fewest_to_compare = 3;

double mean_of(Measurements games) {
    const auto add = [](double sum, const Measured& each) { return sum + each.value; };
    return std::accumulate(games.begin(), games.end(), 0.0, add) / static_cast<double>(games.size());
}

std::optional<int> change_between(Measurements before, Measurements after) {
    if (std::min(before.size(), after.size()) < fewest_to_compare || mean_of(before) <= 0) {
        return std::nullopt;
    }
    return static_cast<int>(std::lround(std::min(100 * (mean_of(after) / mean_of(before) - 1), 999.0)));
}

// The end of `games` that lies within 30 days of `end`.
Measurements month_up_to(Measurements games, os::Moment end) {
    const std::string start = os::format_date(end - std::chrono::days(30));
    return {std::ranges::find_if(games, [&](const Measured& each) { return each.game->date >= start; }),
            games.end()};
}

// An imported Sprint has the name of ours, and so counts with it.
std::string_view usual_mode(Measurements games) {
    constexpr std::size_t of_late = 50;
    std::map<std::string_view, int> counts;
    std::string_view usual;
    for (const Measured& each : games.last(std::min(games.size(), of_late))) {
        const int count = ++counts[each.game->mode->name];
        usual = count >= counts[usual] ? each.game->mode->name : usual;
    }
    return usual;
}

// `all` is oldest first.
Trend trend_of(std::vector<Measured> all, os::Moment now) {
    if (all.empty()) {
        return {};
    }
    const std::string_view mode = usual_mode(all);
    std::erase_if(all, [&](const Measured& each) { return each.game->mode->name != mode; });
    const Measurements games = all;
    const std::size_t third = std::max<std::size_t>(games.size() / 3, 1);
    Trend trend{.mode = mode,
                .first_date = games.front().game->date,
                .last_date = games.back().game->date,
                .latest = mean_of(games.last(std::min<std::size_t>(third, 10))),
                .games = static_cast<int>(games.size())};

    const std::size_t runs = std::min<std::size_t>(games.size(), 20);
    trend.means.reserve(runs);
    for (std::size_t run = 0; run < runs; ++run) {
        const std::size_t first = games.size() * run / runs;
        trend.means.push_back(mean_of(games.subspan(first, games.size() * (run + 1) / runs - first)));
    }

    const Measurements month = month_up_to(games, now);
    const Measurements earlier = games.first(games.size() - month.size());
    if (const auto last = earlier.empty() ? std::nullopt : os::parse_date(earlier.back().game->date)) {
        trend.change = change_between(month_up_to(earlier, *last), month);
    }
    trend.is_monthly = trend.change.has_value();
    if (!trend.change) {
        const std::size_t part = std::min(std::max(third, fewest_to_compare), games.size() / 2);
        trend.change = change_between(games.first(part), games.last(part));
    }
    return trend;
}

bool is_own_play(const Record& game) {
    return game.is_own() && !game.assisted;
}

// Dropping every piece in the middle is fast and flawless, and says nothing.
bool is_long_enough(const Record& game) {
    const auto lines = game.value(game::Figure::lines);
    return lines ? *lines >= 10 : game.status == Status::won || game.mode->seats > 1;
}

void add_to_score(Score& score, const store::Repeated& match, const game::Outcome::Standing& other) {
    const int own = match.record.outcome->own_standing().place;
    score.won += own < other.place ? match.times : 0;
    score.lost += own > other.place ? match.times : 0;
}

void add_scores(Improvement& improvement, std::span<const store::Repeated> matches) {
    std::map<std::string, Score> friends;
    for (const store::Repeated& match : matches) {
        const auto& outcome = match.record.outcome;
        if (!outcome || !outcome->decided || !is_own_play(match.record)) {
            continue;
        }
        const game::Player opponent = match.record.opponent().value_or(game::Player{});
        for (const game::Outcome::Standing& other : outcome->standings) {
            if (&other == &outcome->own_standing()) {
                continue;
            }
            if (opponent.kind == game::Player::Kind::cpu) {
                add_to_score(improvement.rivals.at(opponent.level - 1), match, other);
            } else if (!other.name.empty()) {
                add_to_score(friends.try_emplace(lower_case(other.name), Score{other.name}).first->second,
                             match, other);
            }
        }
    }
    improvement.friends.reserve(friends.size());
    for (const auto& entry : friends) {
        improvement.friends.push_back(entry.second);
    }
    std::ranges::stable_sort(improvement.friends, std::greater{},
                             [](const Score& score) { return score.won + score.lost; });
}

} // namespace

Improvement improvement_of(std::span<const Record> latest, std::span<const store::Repeated> matches,
                           const store::Accuracies& accuracies, os::Moment now) {
    std::map<game::Figure, std::vector<Measured>> figures;
    std::vector<Measured> reviewed;
    for (auto game = latest.rbegin(); game != latest.rend(); ++game) {
        if (!is_own_play(*game)) {
            continue;
        }
        if (const auto found = accuracies.find(game->name); found != accuracies.end()) {
            reviewed.push_back({&*game, found->second / 10.0});
        }
        if (is_long_enough(*game)) {
            for (const auto& [figure, value] : game->figures) {
                figures[figure].push_back({&*game, static_cast<double>(value)});
            }
        }
    }
    Improvement improvement{.speed = trend_of(figures[game::Figure::pieces_a_second], now),
                            .finesse = trend_of(figures[game::Figure::finesse], now),
                            .attack = trend_of(figures[game::Figure::attack_a_minute], now),
                            .accuracy = trend_of(reviewed, now)};
    add_scores(improvement, matches);
    return improvement;
}

Work<Improvement> read_improvement(store::Records& records, const store::Accuracies& accuracies,
                                   os::Moment now) {
    constexpr int most_games = 2000;
    const std::vector<Record> latest = co_await records.latest(nullptr, most_games);
    const std::vector<store::Repeated> matches = co_await records.matches();
    co_return improvement_of(latest, matches, accuracies, now);
}

Work<RivalScores> rival_scores(store::Records& records, const game::Mode& mode) {
    std::vector<store::Repeated> matches = co_await records.matches();
    std::erase_if(matches, [&](const store::Repeated& match) { return match.record.mode != &mode; });
    Improvement improvement;
    add_scores(improvement, matches);
    co_return improvement.rivals;
}

} // namespace ochimono::play
