#include "ochimono/engine/players/levels.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/journal.hpp"
#include "support/games.hpp"
#include "sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace ochimono::sweep {
namespace {

game::Replay sprint_of(int lines, std::uint32_t seed) {
    constexpr engine::Level quick{.name = "", .piece_time = 400, .nodes = 150, .steady = true};
    return play_alone(quick, game::mode_named("sprint"), seed, game::longest_game,
                      {.tetris = {.lines = lines}});
}

// An entry for every 400 ms, as in play.
void write_journal(const std::string& folder, const game::Replay& replay) {
    store::Journal journal(store::journal_path(folder, "20270101-000000-zen"), replay);
    auto next = replay.inputs.begin();
    for (Tick end = 399; end <= replay.end; end += 400) {
        const auto first =
            std::exchange(next, std::ranges::upper_bound(replay.inputs, end, {}, &Input::tick));
        journal.add({.keep = static_cast<std::size_t>(first - replay.inputs.begin()),
                     .inputs = std::vector(first, next),
                     .end = end});
    }
    journal.write();
}

// A few short games under many names and dates, so that making them takes no time. The latest are Sprints.
void write_replays(const std::string& folder, int count) {
    constexpr int sprints = 5;
    std::vector<game::Replay> games;
    for (std::uint32_t seed = 1; seed <= 5; ++seed) {
        for (const char* mode : {"marathon", "versus"}) {
            games.push_back(test::finished_game(mode, seed).recording());
        }
    }
    os::make_folder(folder);
    for (int age = 0; age < count; ++age) {
        game::Replay replay = age < sprints ? sprint_of(40, age) : games[age % games.size()];
        replay.date = os::format_date(os::now() - std::chrono::hours(age + 1));
        std::ofstream(fmt::format("{}/game-{:05}.json", folder, count - age)) << game::to_json(replay);
    }
}

} // namespace

Inputs make_inputs(const Size& size, const std::string& folder, std::vector<std::string> matches) {
    game::Session zen(game::new_replay(game::mode_named("zen"), 1));
    test::play_at_random(zen, size.zen_time);
    matches.resize(std::min(matches.size(), size.matches));
    Inputs inputs{size, folder, zen.recording(), sprint_of(size.sprint_lines, 1), std::move(matches)};
    write_replays(folder + "/data/replays", size.replays);
    write_journal(folder + "/data", inputs.zen);
    os::write_file(folder + "/zen.json", game::to_json(inputs.zen));
    os::write_file(folder + "/sprint.json", game::to_json(inputs.sprint));
    return inputs;
}

} // namespace ochimono::sweep
