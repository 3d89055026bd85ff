#pragma once

#include "ochimono/engine/review/review.hpp"

#include <span>

/// The review is held to long rollouts that share neither its futures, its player nor its way of scoring an
/// ending. Costs are in thousandths of a line of attack.
namespace ochimono::engine::yardstick {

/// The mean outcome of a move over `count` futures, which depend only on the seed and the scene.
int mean_outcome(const ModernScene& scene, const Move& move, std::uint32_t seed, int count);

/// One reviewed move, played out at length. Each cost is measured twice, in different futures.
struct Sample {
    Grade grade{};
    int stated = 0;
    bool advised = false;         ///< The review gave another move.
    std::array<int, 2> advice{};  ///< how much better that move did
    std::array<int, 2> in_full{}; ///< how much better the yardstick's own choice did
};

Sample sample_of(const Moment& moment, Grade grade);

/// Reviews up to `count` of a seat's moves, evenly spaced, and plays out those that are not by the book. The
/// game must be one that is judged for attack.
std::vector<Sample> samples_of(const game::Replay& replay, int seat, std::size_t count);

struct GradeRow {
    Grade grade{};
    int sampled = 0;
    double stated = 0;   ///< the median, in lines
    double measured = 0; ///< the mean gain of the advice, in lines
    double error = 0;    ///< the standard error of that
    int advice_better = 0;
};

struct Summary {
    std::vector<GradeRow> rows{};  ///< from good to blunder, of the moves with advice
    double correlation = 0;        ///< of ranks: the stated cost and the gain of the advice
    double self_agreement = 0;     ///< the same for the two halves of that gain
    double correlation_of_all = 0; ///< over every move, with the gain of the yardstick's own choice
    int mistakes = 0;              ///< blunders too
    int mistakes_bettered = 0;
    int costly = 0; ///< moves that lost three lines or more to the yardstick's own choice
    int costly_named = 0;
};

Summary summarise(std::span<const Sample> samples);

/// Spearman's, with ties at their mean rank. 0 if either list is all alike.
double rank_correlation(std::span<const int> first, std::span<const int> second);

} // namespace ochimono::engine::yardstick
