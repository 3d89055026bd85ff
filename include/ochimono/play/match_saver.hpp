#pragma once

#include "ochimono/net/client.hpp"
#include "ochimono/store/game_saver.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace ochimono::play {

/// Tells a `GameSaver` what to keep of each online match that the player has a seat in: its journal while it
/// is played, a racer's run as soon as it is over, its place once that is certain, and the server's result
/// when that comes.
class MatchSaver {
  public:
    MatchSaver(store::Archive& archive, std::string room_code)
        : archive_(archive), room_code_(std::move(room_code)) {}

    /// Call every frame, after `save_result`.
    void follow(const net::ShownMatch& match, Tick now);
    void save_result(const net::MatchResult& result);
    /// For when no result will come.
    void save_as_it_stands(const net::ShownMatch& match);
    void mark_touch(game::TouchPlay touch) { touch_ = std::max(touch_, touch); }

  private:
    store::GameSaver new_saver(const game::Replay& recording, int entrant);
    void finish(game::Replay recording, int entrant);
    void turn_to(int number);

    store::Archive& archive_;
    std::string room_code_;

    int number_ = 0; // The match that the rest is about.
    std::optional<store::GameSaver> saver_;
    game::TouchPlay touch_ = game::TouchPlay::none;
    Tick next_entry_ = 0;
    bool is_saved_ = false;
    bool is_decided_ = false; // What was saved has the player's final place.
};

} // namespace ochimono::play
