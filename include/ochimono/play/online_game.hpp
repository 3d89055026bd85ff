#pragma once

#include "ochimono/net/client.hpp"
#include "ochimono/play/match_saver.hpp"
#include "ochimono/play/playable.hpp"

#include <memory>
#include <utility>

namespace ochimono::play {

/// Plays and saves the matches of one room, with no screen. As a `Playable` it is one board of the room's
/// present match, and may be used only while there is one.
class OnlineGame final : public Playable {
  public:
    OnlineGame(net::Client& client, store::Archive& archive)
        : client_(client), saver_(archive, client.visit().link.code) {}

    /// Call every frame. It runs the client too, since the keys and the messages share one clock.
    void update(Tick now);
    /// True once for each match, when its countdown begins or when it is joined part of the way through.
    bool take_new_match() { return std::exchange(new_match_, false); }
    /// True once for each match, when it has its result.
    bool take_result();
    /// Of the board that is followed.
    GameChanges take_changes() { return std::exchange(changes_, {}); }

    [[nodiscard]] const net::ShownMatch& shown() const { return *client_.match(); }

    /// Whether the player has a seat in a game that is not over.
    [[nodiscard]] bool is_playing() const;
    /// Whether the player has a seat in a match that has not been judged. A racer may have finished.
    [[nodiscard]] bool awaits_result() const;
    /// The entrant whose board has the home place. It is the player's own, while they play.
    [[nodiscard]] int followed() const { return followed_; }
    void follow(int entrant);

    /// For when the room is gone, and no result will come.
    void save_as_it_stands();

    void press(int seat, const Button& button, Action action, Tick time) override;
    void release(const Button& button, Tick time) override;
    void release_keys() override;
    void tap(int seat, const Input& input, Tick time) override;
    void follow_gesture(int seat, const Gesture& gesture, Tick time) override;
    void mark_touch(game::TouchPlay touch) override { saver_.mark_touch(touch); }
    void catch_up(Tick time) override { run_through(time - 1); }
    [[nodiscard]] bool has_input_waiting() const override { return keys_ && keys_->has_input_waiting(); }

    [[nodiscard]] const game::Mode& mode() const override { return shown().mode(); }
    [[nodiscard]] const game::Setup& setup() const override { return shown().start_of(board()).setup; }
    [[nodiscard]] const game::Match& match() const override { return shown().board(board()); }
    [[nodiscard]] game::Seats own_seats() const override;
    [[nodiscard]] Phase phase() const override;
    [[nodiscard]] bool paused() const override { return false; }
    [[nodiscard]] int beats() const override { return net::ShownMatch::countdown_beats; }
    [[nodiscard]] int beats_left() const override { return shown().beats_left(); }

  private:
    [[nodiscard]] int board() const { return shown().board_of(followed_); }
    [[nodiscard]] bool is_over_for(int entrant) const;
    void run_through(Tick time);
    void begin_match();

    net::Client& client_;
    MatchSaver saver_;
    std::unique_ptr<KeySource> keys_;
    Tick time_ = 0;
    int followed_ = 0;
    GameChanges changes_;
    bool new_match_ = false;
    bool told_end_ = false;
    bool told_result_ = false;
};

} // namespace ochimono::play
