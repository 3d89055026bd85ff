#include "ochimono/store/journey.hpp"

#include "ochimono/game/json_reader.hpp"

namespace ochimono::store {
namespace {

constexpr int journey_version = 1;
constexpr std::size_t largest_journey = std::size_t{8} << 20;
constexpr int most_stars = Journey::Stars().size();

Journey parse_journey(std::string_view text) {
    const nlohmann::json document = game::parse_json(text);
    const game::JsonPlace top(document);
    top.at("format").version(journey_version);

    Journey journey;
    if (const auto stages = top.find("stars")) {
        for (const auto& item : stages->object().items()) {
            const game::JsonPlace list = stages->at(item.key());
            for (std::size_t index = 0; index < list.list_size(); ++index) {
                journey.stars[item.key()].set(list.at(index).small_number(1, most_stars) - 1);
            }
        }
    }
    if (const auto left = top.find("unfinished")) {
        journey.unfinished = {left->at("stage").text(), left->at("replay").text()};
    }
    return journey;
}

std::string write_journey(const Journey& journey, std::string_view /*old_text*/) {
    nlohmann::json document{{"format", journey_version}};
    for (const auto& [id, stars] : journey.stars) {
        for (int star = 0; star < most_stars; ++star) {
            if (stars[star]) {
                document["stars"][id].push_back(star + 1);
            }
        }
    }
    if (journey.unfinished) {
        document["unfinished"] = {{"stage", journey.unfinished->stage},
                                  {"replay", journey.unfinished->replay}};
    }
    return document.dump(2) + "\n";
}

} // namespace

void Journey::join(const Journey& other) {
    for (const auto& [id, earned] : other.stars) {
        stars[id] |= earned;
    }
    if (!unfinished) {
        unfinished = other.unfinished;
    }
}

FileFormat<Journey> journey_format() {
    return {"journey.json", parse_journey, write_journey, &Journey::join, largest_journey};
}

} // namespace ochimono::store
