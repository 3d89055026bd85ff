#include "ochimono/engine/bot/advice.hpp"

#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/engine/bot/combo_well.hpp"
#include "ochimono/engine/movegen/path.hpp"
#include "ochimono/tetris/modern.hpp"

namespace ochimono::engine {
namespace {

constexpr int first_key_time = 150'000; // microseconds
constexpr int key_time = 50'000;

int rows_fallen(const Position& position, int microseconds) {
    return position.gravity == 0
               ? 0
               : std::min(microseconds / tetris::Modern::microseconds_a_row(position.gravity),
                          tetris::visible_rows);
}

void keep_in_reach(std::vector<Move>& moves, const Position& position) {
    const int first_fall = rows_fallen(position, first_key_time);
    if (first_fall == 0) {
        return;
    }
    std::optional<tetris::Kind> kind;
    std::vector<Placement> reached;
    std::erase_if(moves, [&](const Move& move) {
        if (std::exchange(kind, move.placement.kind) != move.placement.kind) {
            reached = placements_under_gravity(position.board, *kind, position.kicks,
                                               position.clear_rules.other_spins, first_fall,
                                               rows_fallen(position, key_time));
        }
        return std::ranges::none_of(reached,
                                    [&](const Placement& each) { return each.same_as(move.placement); });
    });
}

void end_where_out_of_reach(Choice& choice, Position position) {
    position.play(choice.move);
    for (std::size_t step = 0; step < choice.follow_up.size(); ++step) {
        std::vector alone{choice.follow_up[step]};
        keep_in_reach(alone, position);
        if (alone.empty()) {
            choice.follow_up.resize(step);
        } else {
            position.play(alone.front());
        }
    }
}

} // namespace

std::vector<Move> moves_in_reach(const Position& position) {
    std::vector<Move> moves = position.moves();
    keep_in_reach(moves, position);
    return moves;
}

Work<Thought> advise(Position position, std::vector<Move> moves, Aim aim, int budget,
                     bool seeks_perfect_clear) {
    if (aim == Aim::attack || aim == Aim::score) {
        position.combo_well = find_combo_well(position);
    }
    Thought thought =
        co_await search(position, std::move(moves), aim, weights_for(aim), budget, seeks_perfect_clear);
    if (!thought.choices.empty()) {
        end_where_out_of_reach(thought.choices.front(), position);
    }
    co_return thought;
}

std::string_view blind_spot_in(const tetris::Variation& rules) {
    return rules.rise_every > 0 ? "The engine does not foresee the rising floor." : "";
}

} // namespace ochimono::engine
