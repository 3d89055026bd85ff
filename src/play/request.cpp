#include "ochimono/play/request.hpp"

#include "ochimono/game/playback.hpp"
#include "ochimono/game/variations.hpp"

#include <algorithm>
#include <random>

namespace ochimono::play {
namespace {

bool is_recording(const game::Replay& replay) {
    return std::ranges::count(replay.setup.seats[0].keys.held, Action::recorded, &Held::action) > 0;
}

} // namespace

GameRequest GameRequest::again() const {
    GameRequest next = *this;
    next.resumed.reset();
    if (race) {
        return race_against(*race);
    }
    if (!replay.mode->source.empty()) {
        if (!is_recording(replay)) { // It was a race.
            return {race_against(replay).replay};
        }
        if (const auto from = game::played_on_from(replay)) {
            std::erase_if(next.replay.inputs, [&](const Input& input) { return input.tick >= *from; });
            next.replay.end = std::max<Tick>(*from - 1, 0);
        }
        return next;
    }
    const bool is_taken_over = from_end && replay.assisted && !resumed;
    return is_taken_over ? next : afresh();
}

GameRequest GameRequest::afresh() const {
    GameRequest next = *this;
    next.resumed.reset();
    next.race.reset();
    next.replay = new_game(*replay.mode, replay.setup).replay;
    next.replay.seed = same_seed ? replay.seed : next.replay.seed;
    next.replay.chosen_seed = same_seed && replay.chosen_seed;
    next.from_end = false;
    return next;
}

GameRequest new_game(const game::Mode& mode, const game::Setup& setup) {
    return {game::new_replay(mode, std::random_device()(), setup)};
}

GameRequest new_custom_game(const tetris::Variation& variation) {
    return {game::new_custom_replay(variation, std::random_device()())};
}

GameRequest with_seed(GameRequest request, std::optional<std::uint32_t> seed) {
    request.replay.seed = seed.value_or(request.replay.seed);
    request.same_seed = seed.has_value();
    request.replay.chosen_seed = request.same_seed && request.replay.mode->ranking;
    return request;
}

bool can_race(const game::Mode& mode) {
    return mode.seats == 1 && mode.timed;
}

GameRequest race_against(const game::Replay& other) {
    GameRequest request = with_seed(new_game(*other.mode, other.setup), other.seed);
    request.replay.rules = other.rules;
    request.replay.setup.seats = {};
    request.replay.assisted = !other.mode->source.empty(); // That tells it from a game played elsewhere.
    request.race = std::make_shared<const game::Replay>(other);
    return request;
}

} // namespace ochimono::play
