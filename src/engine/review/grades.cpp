// A verdict in a player's words.
#include "ochimono/engine/review/review.hpp"

namespace ochimono::engine {

Grade grade_of(const Moment& moment, const Review& review) {
    const int loss = moment.verdict.loss;
    if (!moment.opener.empty()) {
        return Grade::book;
    }
    if (moment.unjudged) {
        return Grade::unjudged;
    }
    if (loss < review.mistake / 2) {
        return loss == 0 && !moment.pays_off ? Grade::best : Grade::good;
    }
    if (loss < review.mistake) {
        return Grade::inaccuracy;
    }
    return loss < mistakes_a_blunder * review.mistake || moment.never_blunder ? Grade::mistake
                                                                              : Grade::blunder;
}

std::string_view key_of(Grade grade) {
    constexpr std::array<std::string_view, 7> keys{"unjudged",   "book",    "best",   "good",
                                                   "inaccuracy", "mistake", "blunder"};
    return keys[static_cast<std::size_t>(grade)];
}

Cost cost_of(const Moment& moment, const Unit& unit) {
    if (moment.reason.fault == Fault::tops_out) {
        return {};
    }
    const std::int64_t loss = std::int64_t{moment.verdict.loss} * (unit.a_level ? moment.level : 1);
    std::int64_t step = 1; // of the second digit
    while (loss >= 100'000 * step) {
        step *= 10;
    }
    const std::int64_t amount = std::max<std::int64_t>((loss + 500 * step) / (1000 * step), 1) * step;
    return {amount, unit.a_level ? "points" : amount == 1 ? unit.one : unit.many};
}

} // namespace ochimono::engine
