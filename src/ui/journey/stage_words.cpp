#include "stage_words.hpp"

#include "ochimono/engine/learn/course.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/ui/drops/screens.hpp"

#include <map>

namespace ochimono::ui {

namespace journey = engine::journey;

namespace {

using game::Figure;

std::string star_words(const journey::Lessons& lessons, int star) {
    return tr("goal|Lesson: {}", tr(engine::learn::lesson_named(lessons.ids[star]).title));
}

std::string star_words(const journey::Puzzles& puzzles, int star) {
    return tr("goal|{}. {}", star + 1, puzzle_task(drops::book_puzzle(puzzles.numbers[star], puzzles.book)));
}

// Arcade's stages are told as bars filled, since the Journey has stages of its own.
std::int64_t shown_value(const journey::Challenge& challenge, Figure figure, std::int64_t value) {
    return figure == Figure::stage ? value - challenge.field.stage : value;
}

std::string star_words(const journey::Challenge& challenge, int star) {
    static const std::map<Figure, std::string_view> counted{
        {Figure::lines, "goal|Clear {} lines"},
        {Figure::garbage_cleared, "goal|Dig {} garbage rows"},
        {Figure::pieces, "goal|In {} pieces"},
        {Figure::pops, "goal|In {} pops"},
        {Figure::quads, "goal|{} Tetrises"},
        {Figure::singles, "goal|At most {} singles"},
        {Figure::best_combo, "goal|A combo of {}"},
        {Figure::best_chain, "goal|A chain of {}"},
        {Figure::best_back_to_back, "goal|Back-to-back ×{}"},
        {Figure::spins, "goal|{} T-spins"},
        {Figure::spin_doubles, "goal|{} T-spin doubles"},
        {Figure::spin_triples, "goal|{} T-spin triples"},
        {Figure::perfect_clears, "goal|A perfect clear"},
        {Figure::attack, "goal|Send {} rows"},
        {Figure::balls_left, "goal|Get down to {}"},
        {Figure::stage, "goal|Fill the bar {} times"}};
    const journey::Condition& condition = challenge.conditions[star];
    const std::string limit = to_text(condition.figure, condition.limit);
    switch (condition.figure) {
    case Figure::rounds_won:
        return tr("goal|Beat {}", tr(engine::cpu_level(challenge.rival).name));
    case Figure::seconds:
        return condition.is_ceiling ? tr("goal|Within {}", limit) : tr("goal|Last {}", limit);
    case Figure::score:
        return tr("goal|Score {}", limit);
    default:
        return tr(counted.at(condition.figure), shown_value(challenge, condition.figure, condition.limit));
    }
}

} // namespace

std::string stage_number(const journey::Stage& stage) {
    return fmt::format("{}-{}", stage.chapter(), stage.number());
}

std::string stage_title(const journey::Stage& stage) {
    return tr(fmt::format("stage|{}", stage.title));
}

std::string stage_name(const journey::Stage& stage) {
    return stage_number(stage) + " " + stage_title(stage);
}

std::vector<view::StarLine> star_lines(const journey::Stage& stage, journey::Stars earned) {
    std::vector<view::StarLine> lines;
    lines.reserve(journey::stars_a_stage);
    for (int star = 0; star < journey::stars_a_stage; ++star) {
        lines.push_back({std::visit([&](const auto& task) { return star_words(task, star); }, stage.task),
                         earned[star] ? view::StarLine::State::earned : view::StarLine::State::open});
    }
    return lines;
}

std::vector<view::StarLine> star_lines(const journey::Stage& stage, const game::Match& match,
                                       bool has_ended) {
    const auto& challenge = std::get<journey::Challenge>(stage.task);
    std::vector<view::StarLine> lines = star_lines(stage, has_ended ? challenge.stars_in(match) : 0);
    for (int star = 0; star < journey::stars_a_stage; ++star) {
        const journey::Condition& condition = challenge.conditions[star];
        const bool holds = condition.holds_in(match);
        // A ceiling holds from the start and can only be broken, unless to get under it is the goal.
        const bool can_break = condition.is_ceiling && star > 0;
        if (!holds && (can_break || has_ended)) {
            lines[star].state = view::StarLine::State::missed;
        } else if (holds && !can_break && !has_ended) {
            lines[star].state = view::StarLine::State::earned;
        }
        if (condition.figure != Figure::rounds_won) {
            lines[star].value = to_text(condition.figure,
                                        shown_value(challenge, condition.figure, condition.value_in(match)));
        }
    }
    return lines;
}

} // namespace ochimono::ui
