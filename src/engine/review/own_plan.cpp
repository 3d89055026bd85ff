#include "ochimono/engine/review/own_plan.hpp"

#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/engine/review/modern_review.hpp"

namespace ochimono::engine {
namespace {

constexpr std::size_t longest_plan = 16; // two bags, and the two T's that finish them
constexpr int most_pay_offs = 3;

/// What the engine earns with a piece when it does not hunt for perfect clears.
int usual_pay(Aim aim) {
    return aim == Aim::attack ? 700 : 950;
}

bool is_pay_off(const Clear& clear) {
    return clear.perfect || clear.lines >= 4 || clear.combo >= 5 ||
           (clear.spin == Spin::full && clear.lines > 0);
}

} // namespace

Work<std::optional<Choice>> own_plan(std::span<const ModernScene> game, Aim aim, int depth, int nodes) {
    std::optional<Choice> best;
    Choice plan{game.front().played};
    const int holes = holes_in(game.front().position);
    int earned = 0;
    int pay_offs = 0;
    for (std::size_t step = 0; step < std::min(game.size(), longest_plan) && pay_offs < most_pay_offs;
         ++step) {
        Position after = game[step].position;
        const Clear clear = after.play(game[step].played);
        earned += reward_for(clear, 0, aim, after) - usual_pay(aim);
        if (step > 0) {
            plan.follow_up.push_back(game[step].played);
        }
        const bool goes_on = step + 1 < game.size() && game[step + 1].position.board == after.board;
        // An overhang that the game ended too soon to use is left to the engine.
        const bool cut_short = step > 0 && step + 1 == game.size() && holes_in(game[1].position) > holes;
        if (cut_short || (is_pay_off(clear) && holes_in(after) <= holes + 1)) {
            ++pay_offs;
            const Position& next = goes_on ? game[step + 1].position : after;
            const Thought rest = co_await advise(next, moves_in_reach(next), aim, nodes, false);
            plan.score = earned + (depth - rest.depth) * usual_pay(aim);
            if (!rest.choices.empty() && (!best || plan.score + rest.choices.front().score > best->score)) {
                best = plan;
                best->score += rest.choices.front().score;
            }
        }
        if (!goes_on) { // Garbage has risen, or the game is over.
            break;
        }
    }
    co_return best;
}

} // namespace ochimono::engine
