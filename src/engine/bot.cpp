#include "ochimono/engine/bot.hpp"

#include "ochimono/engine/beam.hpp"

namespace ochimono::engine {
namespace {

Thought search(const Position& position, const std::vector<Move>& moves, Aim aim, int budget,
               const std::atomic<bool>* cancel) {
    Beam beam(position, moves, aim, weights_for(aim));
    beam.search(budget, cancel);
    Thought thought = beam.thought();
    // The search may go past the previews, but a plan that is shown or played should not.
    for (Choice& choice : thought.choices) {
        std::size_t left = position.queue.size() - (choice.move.hold && !position.hold ? 2 : 1);
        bool holding = position.hold || choice.move.hold;
        std::size_t kept = 0;
        for (const Move& move : choice.follow_up) {
            const std::size_t used = move.hold && !holding ? 2 : 1;
            if (used > left) {
                break;
            }
            left -= used;
            holding = holding || move.hold;
            ++kept;
        }
        choice.follow_up.resize(kept);
    }
    return thought;
}

} // namespace

Thought think(const Position& position, Aim aim, int budget, const std::atomic<bool>* cancel) {
    return search(position, position.moves(), aim, budget, cancel);
}

Choice think_about(const Position& position, const Move& move, Aim aim, int budget,
                   const std::atomic<bool>* cancel) {
    return search(position, {move}, aim, budget, cancel).choices.front();
}

} // namespace ochimono::engine
