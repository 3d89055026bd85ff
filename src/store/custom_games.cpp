#include "ochimono/store/custom_games.hpp"

#include "ochimono/game/json_reader.hpp"
#include "ochimono/game/variations.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::store {
namespace {

using tetris::Variation;

constexpr int customs_version = 1;

bool is_taken(const CustomGames& games, const std::string& name) {
    return game::variation_named(games, name) != nullptr ||
           game::variation_named(game::presets(), name) != nullptr;
}

// "My game 1" becomes "My game 2". A long name is cut, at the start of a character, to make room.
std::string numbered(std::string name, int number) {
    name.erase(name.find_last_not_of(" 0123456789") + 1);
    while (!is_valid_name(fmt::format("{} {}", name, number))) {
        while ((name.back() & 0xC0) == 0x80) {
            name.pop_back();
        }
        name.pop_back();
    }
    name.erase(name.find_last_not_of(' ') + 1);
    return name.empty() ? std::to_string(number) : fmt::format("{} {}", name, number);
}

Variation with_free_name(Variation custom, const CustomGames& others) {
    const std::string wanted = custom.name;
    for (int number = 2; is_taken(others, custom.name); ++number) {
        custom.name = numbered(wanted, number);
    }
    return custom;
}

CustomGames parse_custom_games(std::string_view text) {
    const auto document = game::parse_json(text);
    const game::JsonPlace top(document);
    top.at("format").version(customs_version);
    const game::JsonPlace list = top.at("games");
    if (list.list_size() > most_custom_games) {
        list.refuse(fmt::format("may have {} games at most", most_custom_games));
    }
    CustomGames games;
    for (std::size_t index = 0; index < list.list_size(); ++index) {
        const game::JsonPlace place = list.at(index);
        tetris::Variation read = game::read_variation(place);
        if (read.name.empty()) {
            place.refuse(R"(needs a "name")");
        }
        if (game::variation_named(games, read.name) != nullptr) {
            place.refuse(fmt::format("the name {} is taken", in_quotes(read.name)));
        }
        games.push_back(std::move(read));
    }
    // The file may be older than a preset of the same name.
    for (Variation& custom : games) {
        if (game::variation_named(game::presets(), custom.name) != nullptr) {
            custom = with_free_name(custom, games);
        }
    }
    return games;
}

std::string write_custom_games(const CustomGames& games, std::string_view /*old_text*/) {
    auto list = nlohmann::ordered_json::array();
    std::ranges::transform(games, std::back_inserter(list), game::write_variation);
    return nlohmann::ordered_json{{"format", customs_version}, {"games", list}}.dump(2) + "\n";
}

// Either may have been given a number on its way here.
bool is_same_game(Variation one, Variation other) {
    constexpr int widest_number = 999;
    one.name = lower_case(numbered(one.name, widest_number));
    other.name = lower_case(numbered(other.name, widest_number));
    return one == other;
}

CustomGames::const_iterator find_game(const CustomGames& games, const Variation& wanted) {
    const auto exact = std::ranges::find(games, wanted);
    const auto is_wanted = [&](const Variation& kept) { return is_same_game(kept, wanted); };
    return exact != games.end() ? exact : std::ranges::find_if(games, is_wanted);
}

void merge_custom_games(CustomGames& ours, const CustomGames& theirs) {
    const CustomGames own = ours;
    CustomGames named = ours; // No number may take the name of a game that is still to come.
    named.insert(named.end(), theirs.begin(), theirs.end());
    for (const Variation& custom : theirs) {
        if (find_game(own, custom) == own.end()) {
            ours.push_back(is_taken(own, custom.name) ? with_free_name(custom, named) : custom);
            named.push_back(ours.back());
        }
    }
}

} // namespace

void CustomChange::apply_to(CustomGames& games) const {
    auto place = before ? find_game(games, *before) : games.cend();
    if (place != games.cend()) {
        place = games.erase(place);
    }
    if (after && std::ranges::find(games, *after) == games.end()) {
        games.insert(place, with_free_name(*after, games));
    }
}

FileFormat<CustomGames> custom_games_format() {
    return {"customs.json", parse_custom_games, write_custom_games, merge_custom_games};
}

} // namespace ochimono::store
