#include "ochimono/store/accuracies.hpp"

#include "ochimono/game/json_reader.hpp"

namespace ochimono::store {
namespace {

constexpr int accuracies_version = 1;
constexpr std::size_t largest_accuracies_file = std::size_t{8} << 20;

Accuracies parse_accuracies(std::string_view text) {
    const auto document = game::parse_json(text);
    const game::JsonPlace top(document);
    top.at("format").version(accuracies_version);
    const game::JsonPlace games = top.at("games");
    Accuracies all;
    for (const auto& item : games.object().items()) {
        all[item.key()] = games.at(item.key()).small_number(0, 1000);
    }
    return all;
}

std::string write_accuracies(const Accuracies& all, std::string_view /*old_text*/) {
    return nlohmann::json{{"format", accuracies_version}, {"games", all}}.dump() + "\n";
}

} // namespace

FileFormat<Accuracies> accuracies_format() {
    return {"accuracy.json", parse_accuracies, write_accuracies,
            [](Accuracies& ours, const Accuracies& theirs) { ours.insert(theirs.begin(), theirs.end()); },
            largest_accuracies_file};
}

} // namespace ochimono::store
