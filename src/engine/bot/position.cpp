#include "ochimono/engine/bot/position.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/tetris/modern.hpp"

#include <bit>

namespace ochimono::engine {
namespace {

using tetris::Kind;

// The number of pieces dealt says how far the last bag has got, and all that it has dealt is still in view.
unsigned rest_of_bag(const tetris::Modern& game, const Position& position) {
    const std::size_t dealt = game.well().pieces + (position.hold ? 1 : 0) + position.queue.size();
    const std::size_t from_this_bag = dealt % tetris::all_kinds.size();
    if (!position.has_bags || from_this_bag > position.queue.size()) {
        return 0;
    }
    if (from_this_bag == 0 || (from_this_bag == position.queue.size() && !position.can_hold)) {
        return 0;
    }
    unsigned rest = (1U << tetris::all_kinds.size()) - 1;
    for (const Kind kind : std::span(position.queue).last(from_this_bag)) {
        rest &= ~(1U << index_of(kind));
    }
    // A set-up's own pieces put the count out of step, which shows as a repeat.
    return std::popcount(rest) + from_this_bag == tetris::all_kinds.size() ? rest : 0;
}

bool is_harsh(const tetris::Variation& rules) {
    return rules.rise_every > 0 || rules.backfire > 0 || !rules.hold || rules.previews < 2 ||
           rules.dealing != tetris::Dealing::bag || rules.gravity >= 12;
}

} // namespace

Position Position::of(const tetris::Modern& game) {
    Position position{.board = Board(game.stack()),
                      .queue = {game.well().piece.kind},
                      .hold = game.variation().hold ? game.hold() : std::nullopt,
                      .can_hold = game.can_hold(),
                      .streaks = game.streaks(),
                      .incoming = game.garbage().waiting(),
                      .kicks = game.kicks(),
                      .rows_to_dig = game.rows_to_dig(),
                      .lines_left = std::max(0, game.goal().lines - game.well().lines),
                      .has_hold = game.variation().hold,
                      .has_bags = game.variation().dealing == tetris::Dealing::bag,
                      .backfire = game.variation().backfire,
                      .harsh = is_harsh(game.variation()),
                      .clear_rules = game.variation().clear_rules(),
                      .gravity = game.gravity()};
    for (const Kind kind : game.previews()) {
        position.queue.push_back(kind);
    }
    if (position.clear_rules.garbage_bonus) {
        position.bonus_rows = std::countr_one(game.garbage_among(position.board.used_rows()));
    }
    position.bag = rest_of_bag(game, position);
    return position;
}

std::vector<tetris::Kind> Position::known_pieces() const {
    std::vector<tetris::Kind> known = queue;
    if (std::has_single_bit(bag)) {
        known.push_back(tetris::all_kinds[std::countr_zero(bag)]);
    }
    return known;
}

std::optional<Kind> Position::after_hold() const {
    if (!can_hold || queue.empty()) {
        return std::nullopt;
    }
    return hold || queue.size() == 1 ? hold : queue[1];
}

std::vector<Move> Position::moves() const {
    std::vector<Move> all;
    const auto add = [&](Kind kind, bool held) {
        for (const Placement& placement : placements(board, kind)) {
            all.push_back({placement, held});
        }
    };
    if (!queue.empty()) {
        add(queue.front(), false);
    }
    if (const auto other = after_hold(); other && *other != queue.front()) {
        add(*other, true);
    }
    return all;
}

Clear Position::play(const Move& move) {
    const int used = move.hold && !hold ? 2 : 1;
    if (move.hold) {
        hold = queue.front();
    }
    queue.erase(queue.begin(), queue.begin() + std::min<std::ptrdiff_t>(used, std::ssize(queue)));
    can_hold = has_hold;

    board.lock(move.placement);
    const RowSet full = board.full_rows();
    const int lines = board.remove_rows(full);
    const int dug = count_rows(full & rows_below(bonus_rows));
    const Clear clear = streaks.count(move.placement.spin, lines, board.empty(), clear_rules, dug > 0);
    bonus_rows -= dug;
    rows_to_dig -= count_rows(full & rows_below(rows_to_dig));
    lines_left = std::max(0, lines_left - lines);
    incoming = std::max(0, incoming - tetris::attack_for(clear, clear_rules));
    return clear;
}

} // namespace ochimono::engine
