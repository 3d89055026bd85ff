// Any text is refused with `BadInput`, or becomes a replay that reads back and plays to its own result.
#include "ochimono/imports/imports.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/game/session.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ochimono;
    game::Replay replay;
    try {
        replay = imports::read_game(std::string(data, data + size)).finish().replay;
    } catch (const BadInput&) {
        return 0;
    }
    const game::Replay stored = game::parse_replay(game::to_json(replay));
    if (stored != replay || game::first_difference(stored.result, game::play_out(stored))) {
        std::abort();
    }
    return 0;
}
