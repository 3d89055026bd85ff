#pragma once

#include "ochimono/net/shown_match.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// Who came where in a match, with their figures. It keeps all that it needs, since the room moves on.
class Standings {
  public:
    /// The match must have its outcome.
    explicit Standings(const net::ShownMatch& match);

    /// Who won and how, from the side of the player, if they played.
    [[nodiscard]] std::string verdict() const;
    /// The score in rounds, with that of whom the verdict is about first, or the player's place in a race.
    /// One who watched a race gets the winner's figure.
    [[nodiscard]] std::string headline() const;
    /// Nothing for one who watched, after a draw, or if nobody has won.
    [[nodiscard]] std::optional<bool> is_own_win() const;
    [[nodiscard]] bool has(net::MemberId member) const;

    /// Gives the height taken.
    float draw(Painter& painter, Box area) const;

  private:
    [[nodiscard]] bool is_draw() const;

    struct Line {
        net::MatchResult::Standing standing;
        bool is_own;
        std::vector<std::string> values; ///< One for each of the figures.
        std::string rounds_won;          ///< In a match.
    };

    bool is_race_;
    bool is_decided_;
    std::vector<game::Figure> figures_;
    std::vector<Line> lines_; // The winner's first.
};

} // namespace ochimono::ui
