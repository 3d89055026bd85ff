#pragma once

#include "ochimono/engine/exercises/openers.hpp"

namespace ochimono::engine {

/// Plays the start of each round from memory, with only the pieces that a person could know of.
class OpeningBook {
  public:
    /// The ids of the openers that it knows, the favourite first.
    explicit OpeningBook(std::span<const std::string_view> ids);

    /// The next move of an opener. Nothing once it is over, or garbage or the pieces have spoilt it.
    Work<std::optional<Move>> next(Position position);

  private:
    void open(const Position& position);

    std::vector<const learn::Opener*> known_;
    std::vector<Move> moves_;            // of the stage in hand
    std::vector<learn::Outline> stages_; // after that one
    bool ends_in_perfect_clear_ = false;
    Board expected_;
};

} // namespace ochimono::engine
