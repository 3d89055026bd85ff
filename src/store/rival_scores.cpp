#include "ochimono/store/rival_scores.hpp"

namespace ochimono::store {

RivalScores rival_scores(Records& records, const game::Mode& mode) {
    RivalScores scores{};
    for (const Record& record : records.history(&mode, 0, records.count(&mode))) {
        const auto opponent = record.opponent();
        if (opponent && opponent->kind == game::Player::Kind::cpu && record.outcome && !record.assisted) {
            MatchScore& score = scores.at(opponent->level);
            score.won += record.outcome->result() == game::Outcome::Result::won ? 1 : 0;
            score.lost += record.outcome->result() == game::Outcome::Result::lost ? 1 : 0;
        }
    }
    return scores;
}

} // namespace ochimono::store
