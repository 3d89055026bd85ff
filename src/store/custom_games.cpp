#include "ochimono/store/custom_games.hpp"

#include "ochimono/game/json_reader.hpp"
#include "ochimono/game/variations.hpp"
#include "parse_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::store {
namespace {

constexpr int customs_format = 1;
constexpr std::size_t largest_customs_file = std::size_t{1} << 20;

CustomGames parse_custom_games(std::string_view text) {
    const auto document = game::parse_json(text);
    const game::JsonPlace top(document);
    top.at("format").version(customs_format);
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
        if (game::variation_named(games, read.name) != nullptr ||
            game::variation_named(game::presets(), read.name) != nullptr) {
            place.refuse(fmt::format("the name {} is taken", in_quotes(read.name)));
        }
        games.push_back(std::move(read));
    }
    return games;
}

} // namespace

void CustomChange::apply_to(CustomGames& games) const {
    const auto goes = [&](const tetris::Variation& kept) {
        const std::string name = lower_case(kept.name);
        return name == lower_case(old_name) || (game && name == lower_case(game->name));
    };
    const auto place = std::ranges::find_if(games, goes) - games.begin();
    std::erase_if(games, goes);
    if (game) {
        games.insert(games.begin() + place, *game);
    }
}

CustomGames load_custom_games(const std::string& path) {
    return os::may_exist(path) ? parse_file(path, largest_customs_file, parse_custom_games) : CustomGames();
}

void update_custom_games(const std::string& path, const std::vector<CustomChange>& changes) {
    const auto lock = os::LockedFile::for_replacing(path);
    CustomGames games = load_custom_games(path);
    for (const CustomChange& change : changes) {
        change.apply_to(games);
    }
    if (games.size() > most_custom_games) { // Another copy of the game, or an import, has added some.
        throw BadInput(fmt::format("{}: may have {} games at most", path, most_custom_games));
    }
    auto list = nlohmann::ordered_json::array();
    std::ranges::transform(games, std::back_inserter(list), game::write_variation);
    os::write_file(path, nlohmann::ordered_json{{"format", customs_format}, {"games", list}}.dump(2) + "\n");
}

} // namespace ochimono::store
