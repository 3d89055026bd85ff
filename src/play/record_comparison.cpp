#include "ochimono/play/record_comparison.hpp"

#include "ochimono/game/options.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/store/replay_file.hpp"

namespace ochimono::play {
namespace {

Work<game::Pace> pace_of_best(store::Records& records, const game::Mode& mode,
                              std::optional<std::string> options) {
    const auto best = options ? records.best(mode, *options) : std::nullopt;
    if (!best) {
        co_return {};
    }
    game::Replay replay = co_await store::load_replay_in_slices(records.replay_path(best->name));
    const game::Session played = co_await game::session_at(std::move(replay));
    co_return game::pace_of(played);
}

} // namespace

RecordComparison RecordComparison::before(store::Archive& archive, const game::Replay& start) {
    const auto options = game::has_given_start(start) ? std::nullopt : std::optional(game::options_of(start));
    const auto find_pace = [mode = start.mode, options](store::Records& records) {
        return pace_of_best(records, *mode, options);
    };
    return {archive.ask_in_slices(find_pace), {}};
}

} // namespace ochimono::play
