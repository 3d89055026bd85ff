#include "ochimono/play/request.hpp"

#include "ochimono/game/playback.hpp"
#include "ochimono/game/variations.hpp"

#include <algorithm>
#include <random>

namespace ochimono::play {

GameRequest GameRequest::again() const {
    GameRequest next = *this;
    next.resumed.reset();
    if (!replay.mode->source.empty()) {
        if (const auto from = game::played_on_from(replay)) {
            std::erase_if(next.replay.inputs, [&](const Input& input) { return input.tick >= *from; });
            next.replay.end = std::max<Tick>(*from - 1, 0);
        }
        return next;
    }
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

} // namespace ochimono::play
