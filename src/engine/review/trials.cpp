#include "ochimono/engine/review/trials.hpp"

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/players/solo.hpp"

namespace ochimono::engine {
namespace {

// An overhang that is open to the side is often meant, for a tuck or a spin.
int sealed_holes_in(const Board& board) {
    const Skyline skyline(board);
    int holes = 0;
    for (int x = 0; x < Board::width; ++x) {
        holes +=
            count_rows(skyline.holes(x) & rows_below(std::min(skyline.height(x - 1), skyline.height(x + 1))));
    }
    return holes;
}

std::vector<Move> blunders_in(const Position& position) {
    std::vector<Move> moves = position.moves();
    std::erase_if(moves, [&](const Move& move) {
        Board after = position.board;
        return needs_soft_drop(position.board, move.placement) || after.place(move.placement) > 0 ||
               sealed_holes_in(after) < sealed_holes_in(position.board) + 2;
    });
    return moves;
}

} // namespace

BlunderCount review_planted_blunders(const game::Mode& mode, std::uint32_t seed, int pieces, int nodes,
                                     ReviewOptions options) {
    Chance chance(seed);
    std::vector<std::size_t> planted;
    std::size_t played = 0;
    const SoloGame game = play_solo(mode, seed, pieces, [&](const Position& position) {
        const std::vector<Move> blunders = ++played % 20 == 10 ? blunders_in(position) : std::vector<Move>{};
        if (blunders.empty()) {
            return think(position, mode.judged_for, nodes).choices.front().move;
        }
        planted.push_back(played - 1);
        return blunders[chance.draw(static_cast<int>(blunders.size()))];
    });

    const Review result = review(game.replay, options);
    BlunderCount count{.planted = static_cast<int>(planted.size())};
    for (const Moment& moment : result.moments) {
        count.named += static_cast<int>(std::ranges::count(planted, moment.move));
    }
    return count;
}

int accuracy_of_level(int level, std::uint32_t seed, int pieces, ReviewOptions options) {
    const Level& player = cpu_level(level);

    return review(play_alone(player, game::mode_named("zen"), seed, pieces * player.piece_time), options)
        .accuracy;
}

} // namespace ochimono::engine
