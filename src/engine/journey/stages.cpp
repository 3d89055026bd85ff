#include "ochimono/engine/journey/stages.hpp"

#include <algorithm>

namespace ochimono::engine::journey {
namespace {

using game::Figure;

Condition at_least(Figure figure, int limit) {
    return {figure, limit, false};
}

Condition at_most(Figure figure, int limit) {
    return {figure, limit, true};
}

// A row of garbage for each digit, from the top, with its hole in that column.
tetris::Rows garbage(std::string_view holes) {
    tetris::Rows rows;
    for (const char hole : holes) {
        rows.emplace_back(tetris::Variation::most_columns, 'X').at(hole - '0') = '.';
    }
    return rows;
}

} // namespace

std::int64_t Condition::value_in(const game::Match& match) const {
    const bool is_time = figure == Figure::seconds; // Only some games count whole seconds themselves.
    const auto reading = game::measure(match, is_time ? Figure::time : figure).value_or(game::Reading{});
    return is_time ? reading.value / one_second : reading.value;
}

bool Condition::holds_in(const game::Match& match) const {
    return is_ceiling ? value_in(match) <= limit : value_in(match) >= limit;
}

game::Replay Challenge::start() const {
    game::Setup setup{.tetris = {.board = board, .level = level}, .drops = field};
    for (const char letter : queue) {
        setup.tetris.queue.push_back(*tetris::kind_from_letter(letter));
    }
    if (rules != tetris::Variation{}) {
        setup.tetris.custom = rules;
    }
    if (rival > 0) {
        setup.seats[0].player = game::Player::at_level(0);
        setup.seats[1].player = game::Player::at_level(rival);
    }
    return game::new_replay(game::mode_named(mode), seed, setup);
}

bool Challenge::is_done(const game::Match& match) const {
    const auto* balls = match.as<drops::Drops>();
    const bool is_in_a_chain = balls != nullptr && balls->waiting();
    return rival == 0 && !is_in_a_chain && conditions.front().holds_in(match);
}

Stars Challenge::stars_in(const game::Match& match) const {
    Stars stars;
    for (int star = 0; star < stars_a_stage; ++star) {
        stars[star] = conditions.front().holds_in(match) && conditions[star].holds_in(match);
    }
    return stars;
}

int Stage::index() const {
    return static_cast<int>(this - stages().data());
}

bool Stage::is_drops() const {
    const auto* challenge = std::get_if<Challenge>(&task);
    return challenge != nullptr ? game::mode_named(challenge->mode).game == game::Game::drops
                                : std::holds_alternative<Puzzles>(task);
}

int Stage::rival() const {
    const auto* challenge = std::get_if<Challenge>(&task);
    return challenge != nullptr ? challenge->rival : 0;
}

// NOLINTNEXTLINE(readability-function-size): a table
std::span<const Stage> stages() {
    using enum Figure;
    using drops::Book;
    static const std::vector<Stage> all{
#include "chapters.inc"
    };
    return all;
}

} // namespace ochimono::engine::journey
