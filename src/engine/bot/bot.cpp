#include "ochimono/engine/bot/bot.hpp"

#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/engine/bot/skyline.hpp"

namespace ochimono::engine {
namespace {

constexpr int usual_attack = 850; // a piece, to compare lines of different lengths

// The search may go past the previews, but a plan that is shown or played should not.
void keep_in_view(Choice& choice, const Position& position) {
    std::size_t left =
        std::min(position.queue.size(), Beam::longest_queue) - (choice.move.hold && !position.hold ? 2 : 1);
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

void add_perfect_clear(Thought& thought, Choice found, int depth) {
    found.score -= (depth - thought.depth) * usual_attack;
    Choice& choice = *std::ranges::find(thought.choices, found.move, &Choice::move);
    if (found.score > choice.score) {
        choice = std::move(found);
        std::ranges::stable_sort(thought.choices, std::greater{}, &Choice::score);
    }
}

// The weights were learnt with the garbage meter in view. Without it, every row of height is a risk.
Weights wary_weights() {
    constexpr std::array costs{200, 100, 150, 150}; // of a row above each of `terms::height_marks`
    Weights weights = weights_for(Aim::attack);
    for (int mark = 0; mark < std::ssize(costs); ++mark) {
        weights[terms::height[mark]] = static_cast<std::int16_t>(weights[terms::height[mark]] - costs[mark]);
    }
    return weights;
}

} // namespace

Work<Thought> search(Position position, std::vector<Move> moves, Aim aim, const Weights& weights, int budget,
                     bool seeks_perfect_clear, Beam::Purpose purpose) {
    std::optional<Beam> hunt;
    if (seeks_perfect_clear && aim == Aim::attack &&
        pieces_to_empty(position.board, static_cast<int>(position.queue.size()) + 2)) {
        hunt.emplace(position, moves, aim, weights, Beam::Purpose::perfect_clear);
        co_await hunt->search(budget / 2);
    }
    const int spent = hunt ? hunt->nodes() : 0;
    Beam beam(position, moves, aim, weights, purpose);
    co_await beam.search(budget - spent);
    Thought thought = beam.thought();
    thought.nodes += spent;
    if (hunt && !hunt->front().empty() && hunt->front().front().emptied) {
        const Thought found = hunt->thought();
        add_perfect_clear(thought, found.choices.front(), found.depth);
    }
    for (Choice& choice : thought.choices) {
        keep_in_view(choice, position);
    }
    co_return thought;
}

Work<Thought> think_in_slices(Position position, Aim aim, int budget) {
    std::vector<Move> moves = position.moves();
    return search(std::move(position), std::move(moves), aim, weights_for(aim), budget, true);
}

Work<Thought> think_for_match(Position position, int budget) {
    static const Weights weights = wary_weights();
    std::vector<Move> moves = position.moves();
    return search(std::move(position), std::move(moves), Aim::attack, weights, budget, true,
                  Beam::Purpose::match);
}

} // namespace ochimono::engine
