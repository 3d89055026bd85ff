// Any text is refused with `BadInput`, or is a replay that plays, seeks, and reads back as it was written.
#include "ochimono/core/text.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"

#include <algorithm>
#include <cstdlib>

namespace {

using namespace ochimono;

constexpr Tick longest_play = 5 * one_second;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void play(const game::Replay& replay) {
    const Tick end = std::min(replay.end, longest_play);
    game::Session session(replay);
    session.seek(end);
    const game::Match first = session.match();
    session.seek(end / 2);
    session.seek(end);
    require(session.match() == first);
    require(!game::first_difference(session.recording().result, first));
    static_cast<void>(game::first_difference(replay.result, first));
    for (const game::Figure figure : replay.mode->results) {
        game::to_text(figure, game::measure(first, figure).value_or(game::Reading{}).value);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    game::Replay replay;
    try {
        replay = game::parse_replay(std::string(data, data + size));
    } catch (const BadInput&) {
        return 0;
    }
    const std::string written = game::to_json(replay);
    require(game::to_json(game::parse_replay(written)) == written);
    play(replay);
    return 0;
}
