#pragma once

#include "ochimono/game/session.hpp"
#include "ochimono/play/request.hpp"
#include "ochimono/store/player_files.hpp"

namespace ochimono::play {

/// What the Versus menu last chose, and how far up the CPU's levels the player has come. Each
/// mode for two has levels of its own.
class VersusChoices {
  public:
    static constexpr int most_rounds = 7;

    explicit VersusChoices(store::Choices& choices) : choices_(choices) {}

    [[nodiscard]] bool two_players() const { return choices_.number("versus.players", 1) >= 2; }
    [[nodiscard]] const game::Mode& mode() const;
    [[nodiscard]] int level(const game::Mode& mode) const;
    [[nodiscard]] int rounds() const;
    [[nodiscard]] int highest_beaten(const game::Mode& mode) const {
        return choices_.number(beaten_key(mode), 0);
    }
    /// Which of two people has the mouse in a Duel.
    [[nodiscard]] int mouse_seat() const { return choices_.number("duel.mouse", 2) >= 2 ? 1 : 0; }

    void set_two_players(bool two) { choices_.set("versus.players", two ? 2 : 1); }
    void set_mode(const game::Mode& mode) { choices_.set("versus.mode", std::string(mode.id)); }
    /// From Tetris to Drops, or back.
    void swap_mode() { set_mode(game::mode_named(mode().game == game::Game::drops ? "versus" : "duel")); }
    void set_level(const game::Mode& mode, int level) { choices_.set(level_key(mode), level); }
    void set_mouse_seat(int seat) { choices_.set("duel.mouse", seat + 1); }
    void set_rounds(int rounds) { choices_.set("versus.rounds", rounds); }

    /// Counts a match that has ended, if a person won it against the CPU without help.
    void note_result(const game::Session& session);

    static std::string beaten_key(const game::Mode& mode) { return std::string(mode.id) + ".beaten"; }

  private:
    static std::string level_key(const game::Mode& mode) { return std::string(mode.id) + ".level"; }

    store::Choices& choices_;
};

/// Fills in who sits where: the opponent last chosen, if the request names none that is at hand, and each
/// person's name and handling from the settings. A game that goes on keeps its own, if it has any.
GameRequest seated(GameRequest request, store::PlayerFiles& files);

/// A take-over of `seat` at the session's position. In an imported match the other seat goes to the fastest
/// CPU that is no faster than its player was.
GameRequest play_on(const game::Session& session, int seat);

} // namespace ochimono::play
