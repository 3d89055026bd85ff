#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/os/executor.hpp"

#include <chrono>
#include <string>
#include <vector>

namespace ochimono::sweep {

struct Size {
    int replays;
    Tick zen_time;
    int sprint_lines;
    std::size_t matches;
    int room_members;
};

/// What the commands and the screens are given. `folder` has zen.json, sprint.json and data/, which holds the
/// replays and the game of Zen, waiting to be continued.
struct Inputs {
    Size size;
    std::string folder;
    game::Replay zen;
    game::Replay sprint;
    std::vector<std::string> matches; ///< Files of TETR.IO's.
};

Inputs make_inputs(const Size& size, const std::string& folder, std::vector<std::string> matches);

/// In milliseconds.
struct Timing {
    std::string name;
    double until_done = 0;
    bool is_cut_short = false;
    double longest_frame = 0;
    double longest_slice = 0;
    double processor = 0; ///< Of a command, on all its threads.
};

/// Leaves an index in data/, and data.zip beside it, which the screens need.
std::vector<Timing> time_commands(const std::string& program, const Inputs& inputs);

std::vector<Timing> time_screens(const Inputs& inputs, os::Executor::Threads threads);

/// Of the heap, in MiB, over a saved game of Zen at eight keys and two pieces a second.
double growth_in_an_hour(const std::string& folder);

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

inline double ms_since(Clock::time_point start) {
    return Milliseconds(Clock::now() - start).count();
}

} // namespace ochimono::sweep
