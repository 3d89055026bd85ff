#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/engine/exercises/exercise.hpp"
#include "ochimono/game/fumen.hpp"

namespace ochimono::engine::learn {

/// A well-known way to play the first bag. Its texts are in English.
struct Opener {
    std::string_view id; ///< in a player's files
    std::string_view name;
    std::string_view about;
    std::vector<tetris::Rows> shapes;      ///< of the first bag, which all cover the same cells
    std::vector<tetris::Rows> follow_up{}; ///< each on the board as the last leaves it
    Target target{};                       ///< A perfect clear needs no follow-up: the finder draws one.
};

std::span<const Opener> openers();

struct Deal {
    Exercise exercise;
    bool mirrored = false;
    std::vector<Exercise> other_ways{}; ///< Each form of an opener, whether this bag can build it or not.
};

/// An opener from the first seed, counting up from this one, whose bags can build it on one side or the
/// other.
Work<Deal> deal(const Opener& opener, std::uint32_t seed);

/// The same for the first coloured shape in a fumen, or a variant that is drawn above it. Throws `BadInput`
/// if it has no pieces, too many, or no bag seems to build it. The pages must outlive the work.
Work<Deal> deal(std::span<const game::fumen::Page> pages, std::uint32_t seed);

struct BookPlay {
    const Opener* opener = nullptr;
    std::vector<std::size_t> moves{}; ///< those that belong to it
};

/// The opener that some pieces build or begin on an empty board, if any.
std::optional<BookPlay> recognise(std::span<const Placement> played);

} // namespace ochimono::engine::learn
