#include "ranking.hpp"

#include <algorithm>
#include <tuple>

namespace ochimono::net {
namespace {

/// Greater is better: not to have forfeited, to have reached the goal, and then a figure.
using Merit = std::tuple<bool, bool, std::int64_t>;

std::int64_t figure_of(const Board& board, game::Figure figure) {
    return game::measure(board.match(), figure).value_or(game::Reading{}).value;
}

// Or the last one left in a race for points would have to lose on purpose to end it.
bool has_already_won(const Contest& contest, const Board& own) {
    const game::Figure points = own.start().mode->ranking->figure;
    return std::ranges::all_of(contest.boards, [&](const Board& other) {
        return &other == &own ||
               (other.match().now() < own.match().now() && figure_of(other, points) < figure_of(own, points));
    });
}

Merit merit_of(const Contest& contest, int entrant) {
    const Board& board = contest.board_of(entrant);
    const game::Match& match = board.match();
    const int seat = contest.seat_of(entrant);
    const bool stayed = !board.has_forfeited(seat);
    const bool won = match.status(seat) == Status::won;
    if (!contest.is_race()) {
        return {stayed, won, match.rounds()->wins[seat]};
    }
    const game::Mode& mode = *board.start().mode;
    const auto read = [&](game::Figure figure) { return figure_of(board, figure); };
    if (!is_race_to_goal(contest)) {
        return {stayed || has_already_won(contest, board), false, read(mode.ranking->figure)};
    }
    if (won) {
        return {stayed, true, -read(mode.ranking->figure)};
    }
    return {stayed, false, mode.pace == game::Figure::garbage_left ? -read(mode.pace) : read(mode.pace)};
}

} // namespace

bool is_race_to_goal(const Contest& contest) {
    return contest.is_race() && contest.boards.front().start().mode->ranking->lower_wins;
}

down::Verdict verdict_on(const Contest& contest) {
    std::vector<Merit> merits;
    merits.reserve(contest.entrants.size());
    for (int entrant = 0; entrant < contest.size(); ++entrant) {
        merits.push_back(merit_of(contest, entrant));
    }
    down::Verdict verdict;
    for (const Merit& merit : merits) {
        const auto better = std::ranges::count_if(merits, [&](const Merit& other) { return other > merit; });
        verdict.places.push_back({.rank = static_cast<int>(better) + 1, .forfeited = !std::get<0>(merit)});
    }
    for (const Board& board : contest.boards) {
        verdict.sums.push_back(board.sum());
    }
    return verdict;
}

} // namespace ochimono::net
