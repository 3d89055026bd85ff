#include "ochimono/engine/classic/player.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::engine::classic {

void Player::think(const tetris::Classic& game) {
    Situation situation = Situation::of(game, hands_, 0);
    pieces_ = game.well().pieces;
    situation.wait = pieces_ == 0 ? 1 : 0;
    reaction_ = situation.pace.reaction;
    descent_.emplace(situation.board, situation.piece, situation.pace, situation.wait);
    piece_ = descent_->entry();
    const std::vector<Placement>& places = descent_->placements();
    if (places.empty()) {
        descent_.reset();
    } else if (const auto given =
                   std::find(places.begin(), places.end(), std::exchange(first_, std::nullopt));
               given != places.end()) {
        reaction_ = 0;
        decision_.target = static_cast<std::size_t>(given - places.begin());
    } else {
        decision_ = decide(situation, *descent_).finish();
    }
}

std::vector<Input> Player::inputs_for(const game::Match& match) {
    const tetris::Classic& game = *match.as<tetris::Classic>();
    if (FrameClock clock = game.clock(); !game.well().piece_in_play || !clock.starts_frame(match.now())) {
        return {};
    }
    if (game.well().pieces != pieces_) {
        think(game);
    }
    if (!descent_) {
        return {};
    }
    std::vector<Input> taps;
    if (pieces_ == 0 && piece_.frame == 0) {
        taps.push_back({.action = Action::down}); // It ends the first piece's long wait.
    }
    piece_.x = game.well().piece.anchor.x;
    piece_.rotation = game.well().piece.rotation % descent_->rotations();
    const Tap tap = piece_.frame < reaction_ ? descent_->steer(piece_, decision_.plan)
                                             : descent_->steer(piece_, decision_.target);
    if (tap.shift != 0) {
        taps.push_back({.action = tap.shift < 0 ? Action::left : Action::right});
    }
    if (tap.turn != 0) {
        taps.push_back({.action = tap.turn < 0 ? Action::ccw : Action::cw});
    }
    ++piece_.frame;
    piece_.wait = tap.shift != 0 || tap.turn != 0 ? descent_->pace().gap - 1 : std::max(piece_.wait - 1, 0);
    return taps;
}

game::Session play_to_last_level(Hands hands, std::uint32_t seed, int first_level) {
    game::Session session(
        game::new_replay(game::mode_named("classic"), seed, {.tetris = {.level = first_level}}));
    Player player(hands);
    // The next piece enters well after a clear, so a few ticks past it add nothing to the score.
    while (!session.match().ended() && session.match().well()->level < 29) {
        Events unheard;
        run_with(std::array<game::Source*, 1>{&player}, session, session.match().now() + 100, unheard);
    }
    return session;
}

} // namespace ochimono::engine::classic
