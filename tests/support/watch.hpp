#pragma once

#include "ochimono/game/replay.hpp"
#include "support/play.hpp"

#include <iosfwd>

namespace ochimono {

std::ostream& operator<<(std::ostream& out, const Point& point);
std::ostream& operator<<(std::ostream& out, const Clear& clear);

} // namespace ochimono

namespace ochimono::test {

using Times = std::vector<Tick>;

/// A board of `count` rows that are all alike, with `top` on them.
Rows stack(int count, const std::string& row, Rows top = {});

std::string repeated(int count, const std::string& words);

/// The falling piece's leftmost column and lowest row.
Point corner(const game::Match& match);

/// The last event of a kind. Throws if there is none.
Event last(const Events& events, Event::Kind kind);

/// Runs up to and including tick `until`, and gives the ticks in which something happened.
Times ticks_with(game::Match& match, Event::Kind kind, Tick until);

/// A game in which a mode's keys go down and up at random, some fifteen times a second.
game::Replay mashing(const game::Mode& mode, std::uint32_t seed, Tick length);

/// Plays a game whose rules count frames, a frame at a time.
class Frames {
  public:
    /// The rate is in frames per 10,000 seconds.
    Frames(game::Match started, std::int64_t rate) : match(std::move(started)), rate_(rate) {}

    /// Words are inputs for the next frame, and a number runs that many frames.
    void play(std::string_view script);

    /// Runs `count` frames, and gives the numbers of those in which something happened.
    Times with(Event::Kind kind, int count);

    /// Runs until something happens or the game ends, and gives the number of that frame.
    Tick until(Event::Kind kind);

    game::Match match;
    Events events; ///< all so far

  private:
    bool run_frame(Event::Kind wanted);

    std::int64_t rate_;
    Tick frame_ = 0;
};

} // namespace ochimono::test
