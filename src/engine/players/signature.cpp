#include "ochimono/engine/players/signature.hpp"

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/players/solo.hpp"

namespace ochimono::engine {

Signature bot_signature() {
    Signature signature;
    for (const char* id : {"zen", "ultra", "sprint", "dig"}) {
        const game::Mode& mode = game::mode_named(id);
        int piece = 0;
        play_solo(mode, 1, 25, [&](Position position) {
            position.incoming = mode.judged_for == Aim::attack && ++piece > 15 ? 6 : 0;
            const Thought thought = think(position, mode.judged_for, 2000);
            signature.nodes += thought.nodes;
            signature.scores += thought.choices.front().score;
            return thought.choices.front().move;
        });
    }
    return signature;
}

} // namespace ochimono::engine
