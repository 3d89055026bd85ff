#include "ochimono/engine/players/opening_book.hpp"

#include "ochimono/engine/bot/perfect_clear.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::engine {
namespace {

bool spins_every_t_that_clears(Board board, std::span<const Move> moves) {
    return std::ranges::all_of(moves, [&](const Move& move) {
        return board.place(move.placement) == 0 || move.placement.kind != tetris::Kind::T ||
               move.placement.spin == Spin::full;
    });
}

std::vector<Move> moves_to_build(const Position& position, const learn::Outline& stage) {
    const auto accepts = [&](std::span<const Move> moves) {
        return spins_every_t_that_clears(position.board, moves);
    };
    return learn::build(position, std::span(&stage, 1), accepts).value_or(std::vector<Move>{});
}

} // namespace

OpeningBook::OpeningBook(std::span<const std::string_view> ids) {
    for (const std::string_view id : ids) {
        const auto all = learn::openers();
        if (const auto found = std::ranges::find(all, id, &learn::Opener::id); found != all.end()) {
            known_.push_back(&*found);
        }
    }
}

Work<std::optional<Move>> OpeningBook::next(Position position) {
    position.queue = position.known_pieces();
    const bool begins = position.board.empty() && !position.hold;
    if (begins || position.board != expected_) {
        moves_.clear();
        stages_.clear();
        ends_in_perfect_clear_ = false;
    }
    if (begins) {
        open(position);
    } else if (moves_.empty() && !stages_.empty()) {
        moves_ = moves_to_build(position, stages_.front());
        stages_.erase(stages_.begin(), moves_.empty() ? stages_.end() : stages_.begin() + 1);
    } else if (moves_.empty() && std::exchange(ends_in_perfect_clear_, false)) {
        moves_ = co_await find_perfect_clear(position);
    }
    if (moves_.empty()) {
        co_return std::nullopt;
    }
    const Move move = moves_.front();
    moves_.erase(moves_.begin());
    expected_ = position.board;
    expected_.place(move.placement);
    co_return move;
}

void OpeningBook::open(const Position& position) {
    for (const learn::Opener* opener : known_) {
        for (const bool mirror : {false, true}) {
            const auto outline = [&](const tetris::Rows& rows) {
                return learn::Outline::read(mirror ? learn::mirrored(rows) : rows);
            };
            for (const tetris::Rows& shape : opener->shapes) {
                moves_ = moves_to_build(position, outline(shape));
                if (!moves_.empty()) {
                    std::ranges::transform(opener->follow_up, std::back_inserter(stages_), outline);
                    ends_in_perfect_clear_ = opener->target.perfect;
                    return;
                }
            }
        }
    }
}

} // namespace ochimono::engine
