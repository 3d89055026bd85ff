#pragma once

#include "tetrio_options.hpp"
#include "transcript.hpp"

namespace ochimono::imports::tetrio {

/// One player's round in a file: its events, and how the file says that it ended.
struct Stream {
    std::string player; ///< What is the same for one person in every round.
    std::string name;
    Options options;
    game::JsonPlace events;
    game::JsonPlace totals;
    std::optional<game::JsonPlace> board;
    std::optional<game::JsonPlace> time; ///< The result that the player was shown, in ms.
    bool survived;
};

/// The round did not end as the file says.
struct Mismatch : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Plays the events, and checks the outcome. Only a match's totals have its attack. Its length is taken off
/// `time_left`, so that no file makes endless work.
Work<Transcript> play_stream(const Stream& stream, bool is_match, Tick& time_left);

} // namespace ochimono::imports::tetrio
