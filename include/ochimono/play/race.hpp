#pragma once

#include "ochimono/game/pace.hpp"
#include "ochimono/play/request.hpp"
#include "ochimono/store/player_files.hpp"

/// Playing beside a recorded game. The recording never touches the player's own, which is saved as any other.
namespace ochimono::play {

/// How far one game is ahead of another. It is negative for one that is behind.
struct Lead {
    game::Figure figure;
    std::int64_t amount = 0;

    bool operator==(const Lead&) const = default;
};

/// A recorded game that keeps to the clock of another.
class Pacemaker {
  public:
    /// From a session that has been played to its end, which tells its pace.
    explicit Pacemaker(game::Session played);

    void follow(const game::Match& own);
    [[nodiscard]] const game::Session& session() const { return session_; }

    /// In time if both run to a finish, and otherwise in the figure that they play for. Once `own` has ended,
    /// it is held against the other's end.
    [[nodiscard]] Lead lead_of(const game::Session& own) const;

  private:
    game::Session session_;
    game::Match last_;
    game::Pace pace_;
};

/// The other side of a game that was asked for as a race. It is read in the background, and the player's
/// files remember the latest, so that Continue brings it back.
class Race {
  public:
    Race(const GameRequest& request, store::PlayerFiles& files);

    /// Call every frame.
    void follow(const game::Match& own);

    /// Makes the next try a race too.
    [[nodiscard]] GameRequest carried_on(GameRequest next) const;

    /// For that try, on the same screen.
    void restart(const GameRequest& next, store::PlayerFiles& files) const;

    /// False for an ordinary game, and once it turns out that there is nothing to race.
    [[nodiscard]] bool is_on() const { return coming_ || pacemaker_; }
    [[nodiscard]] bool is_against_best() const { return against_best_; }
    /// Null until it has been read.
    [[nodiscard]] const Pacemaker* pacemaker() const { return pacemaker_ ? &*pacemaker_ : nullptr; }

  private:
    bool against_best_;
    std::optional<os::Answer<std::optional<Pacemaker>>> coming_;
    std::optional<Pacemaker> pacemaker_;
};

/// A race against one of the records. The present best is raced on fresh pieces, so that beating it counts.
Work<GameRequest> race_against_record(store::Records& records, std::string name);

} // namespace ochimono::play
