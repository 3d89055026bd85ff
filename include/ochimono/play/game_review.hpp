#pragma once

#include "ochimono/engine/review/report.hpp"
#include "ochimono/store/player_files.hpp"

#include <map>

namespace ochimono::play {

/// A game under review, with no screen. Its report comes at once, and its moves as the engine gets to them.
/// The accuracy of a whole game of the player's is kept.
class GameReview {
  public:
    GameReview(store::PlayerFiles& files, os::Executor& executor, game::Replay replay, int seat);

    /// Call it every frame. It starts again if the player's speed in Classic has changed.
    void update();
    void cancel();

    /// What has been judged of a seat or a round is kept for a return to it.
    void take_seat(int seat);
    /// Goes round the whole match and each of its rounds.
    void step_round(int by);

    [[nodiscard]] const game::Replay& replay() const { return replay_; }
    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] std::optional<int> round() const;
    [[nodiscard]] bool has_rounds() const { return rounds_.size() > 1; }

    [[nodiscard]] const engine::Review& review() const { return reviewer_ ? reviewer_->so_far() : unbegun_; }
    [[nodiscard]] bool is_whole() const { return whole_; }
    [[nodiscard]] int percent() const { return reviewer_ ? reviewer_->percent() : 0; }
    [[nodiscard]] const std::optional<engine::Report>& report() const { return report_; }

  private:
    /// What Records knows of the game.
    struct Past {
        std::string record{};               ///< its own name, or empty
        std::vector<std::string> earlier{}; ///< the last few like it, which make the player's usual
    };

    void turn_to(int seat, int round_place);
    static Work<Past> past_of(store::Records& records, const game::Replay& replay);
    /// Asks Records. True once `past_` and `usual_` are as they will stay.
    bool find_usual();

    store::PlayerFiles& files_;
    os::Executor& executor_;
    game::Replay replay_;
    std::vector<int> rounds_; // known once the first facts are
    int round_place_ = 0;     // 0 is the whole match, and the rounds follow
    int seat_ = 0;
    engine::classic::Hands hands_;

    std::optional<os::Answer<Past>> past_;
    std::size_t earlier_counted_ = 0;
    std::optional<os::Answer<game::Replay>> earlier_replay_;
    std::optional<os::Answer<engine::Facts>> earlier_facts_;
    std::optional<engine::Counts> usual_;

    os::Answer<engine::Facts> facts_;
    std::optional<engine::Reviewer> reviewer_;
    std::map<std::pair<int, int>, engine::Reviewer> set_aside_; // by seat and round place
    engine::Review unbegun_{};
    bool whole_ = false;
    std::optional<engine::Report> report_;
    std::pair<std::size_t, int> reported_; // the moves and the percent that it was made at
};

} // namespace ochimono::play
