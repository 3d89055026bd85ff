#pragma once

#include "ochimono/engine/review/playout.hpp"

namespace ochimono::engine {

/// Plays at about a person's strength, and quickly: it looks a piece or two past the few moves that it likes
/// at a glance, and its choice among them is uneven. So it digs out of a hole slowly, as people do.
class RolloutPlayer {
  public:
    /// The position must outlive it. One who does not tuck only drops pieces straight in.
    RolloutPlayer(const Position& position, Aim aim, bool tucks);

    /// What these moves and the player's own after them earn in `turns`, with the promise of what is left.
    int outcome_of(std::span<const Move> opening, const Future& future, int turns);

  private:
    static constexpr int moves_in_mind = 3;

    /// The moves that look best at a glance, best first, each with what it adds to the line of play.
    struct Shortlist {
        std::uint64_t key = 0;
        int size = 0;
        std::array<Move, moves_in_mind> moves{};
        std::array<int, moves_in_mind> scores{};

        void offer(const Move& move, int score);
    };

    void take_turn(Playout& playout, int looks_ahead, std::uint32_t noise_seed);
    /// The score after so many more pieces, each placed at a glance.
    int score_ahead(const Playout& playout, Playout::Node node, int pieces);
    Shortlist shortlist_of(const Playout& playout, const Playout::Node& node);
    [[nodiscard]] int score_of(const Playout::Node& node) const;

    const Position* position_;
    Aim aim_;
    bool tucks_;
    Weights weights_;
    std::vector<Shortlist> remembered_; // Every rollout begins with the same pieces, so many positions recur.
};

} // namespace ochimono::engine
