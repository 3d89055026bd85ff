#include "ochimono/engine/learn/mistakes.hpp"

#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/review/modern_review.hpp"

namespace ochimono::engine::learn {

Work<std::vector<Move>> answers_to(Moment moment, game::Aim aim) {
    const ModernScene& scene = std::get<ModernScene>(moment.scene);
    const Position& position = scene.position;
    const bool stands_alone =
        position.incoming == 0 && position.gravity < 9 && position.has_hold && !position.board.is_narrow() &&
        position.board.stack_height() < tetris::visible_rows - 2 &&
        moment.reason.fault != Fault::breaks_back_to_back && moment.reason.fault != Fault::breaks_combo;
    // A puzzle is played under the standard rules, where only a T spins.
    const bool needs_other_spin =
        scene.better.placement.spin != Spin::none && scene.better.placement.kind != tetris::Kind::T;
    if (!stands_alone || needs_other_spin || takes_foresight(moment.reason)) {
        co_return {};
    }
    constexpr int near_enough = score_unit / 2;
    const Thought thought = co_await advise(position, position.moves(), aim, full_strength, false);
    std::vector answers{scene.better};
    for (const Choice& choice : thought.choices) {
        if (choice.score > thought.choices.front().score - near_enough && choice.move != scene.better &&
            choice.move.placement.cells() != scene.played.placement.cells() &&
            untidiness(position, {.move = choice.move}, {.move = scene.better}, aim) <= 0) {
            answers.push_back(choice.move);
        }
    }
    co_return answers;
}

std::optional<Exercise> puzzle_of(tetris::Setup setup, std::vector<Laid> answers) {
    const Outline best({answers.front()});
    Exercise exercise{practice_game(1, std::move(setup)), 1, {.places = std::move(answers)}, {best}};
    return exercise.solve() ? std::optional(std::move(exercise)) : std::nullopt;
}

} // namespace ochimono::engine::learn
