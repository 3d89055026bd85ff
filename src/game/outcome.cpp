#include "ochimono/game/outcome.hpp"

#include "setup_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ochimono::game {

Outcome::Result Outcome::result() const {
    if (own_standing().forfeited) {
        return Result::lost;
    }
    if (!decided) {
        return Result::undecided;
    }
    if (own_standing().place > 1) {
        return Result::lost;
    }
    return std::ranges::count(standings, 1, &Standing::place) > 1 ? Result::drawn : Result::won;
}

bool Outcome::by_forfeit() const {
    const auto forfeits = std::ranges::count(standings, true, &Standing::forfeited);
    return own_standing().forfeited ||
           (result() == Result::won && forfeits > 0 && forfeits + 1 == std::ssize(standings));
}

std::string_view word_of(Outcome::Result result) {
    constexpr std::array words{"won", "lost", "drawn", "undecided"};
    return words[static_cast<std::size_t>(result)];
}

std::string to_json(const Outcome& outcome) {
    auto standings = nlohmann::ordered_json::array();
    for (const Outcome::Standing& standing : outcome.standings) {
        standings.push_back(
            {{"name", standing.name}, {"place", standing.place}, {"forfeited", standing.forfeited}});
    }
    return nlohmann::ordered_json{
        {"decided", outcome.decided}, {"own", outcome.own + 1}, {"standings", standings}}
        .dump();
}

Outcome read_outcome(const JsonPlace& place) {
    constexpr std::size_t most_standings = 64;
    const JsonPlace list = place.at("standings");
    if (list.list_size() == 0 || list.list_size() > most_standings) {
        list.refuse(fmt::format("must list from 1 to {} players", most_standings));
    }
    const int count = static_cast<int>(list.list_size());
    Outcome outcome{.own = place.at("own").small_number(1, count) - 1, .decided = place.at("decided").flag()};
    for (std::size_t index = 0; index < list.list_size(); ++index) {
        const JsonPlace standing = list.at(index);
        outcome.standings.push_back({read_name(standing.at("name"), longest_imported_name),
                                     standing.at("place").small_number(1, count),
                                     standing.at("forfeited").flag()});
    }
    return outcome;
}

Outcome parse_outcome(std::string_view json) {
    return read_outcome(JsonPlace(parse_json(json)));
}

} // namespace ochimono::game
