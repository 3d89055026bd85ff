#include "drops_turns.hpp"

#include "ochimono/drops/forecast.hpp"
#include "ochimono/game/played_moves.hpp"
#include "ochimono/game/session.hpp"

#include <algorithm>
#include <span>

namespace ochimono::engine {
namespace {

void note_sight(std::vector<DropsSight>& sights, const drops::Drops& game, Tick since,
                std::optional<drops::Swap> swap) {
    if (game.waiting() || game.flying()) {
        return;
    }
    const DropsSight sight{drops::PackedField(game.slots(), game.rules()), drops::falling_in(game), since,
                           game.swaps(), swap};
    if (sights.empty() || swap || sight.field != sights.back().field ||
        sight.falling != sights.back().falling) {
        sights.push_back(sight);
    }
}

// No event tells that a ball has been dealt, so this looks at every step.
Work<std::vector<DropsSight>> sights_in(const game::Replay& replay, int seat) {
    constexpr Tick shortest_step = one_second / drops::Drops::steps_a_second;
    constexpr int steps_a_slice = 200;
    game::Match match(replay);
    std::span<const Input> inputs = replay.inputs;
    std::vector<DropsSight> sights;
    note_sight(sights, *match.as<drops::Drops>(seat), 0, std::nullopt);
    Events events;
    for (int step = 1; !match.ended() && match.now() <= replay.end; ++step) {
        const Tick since = match.now();
        game::advance(match, inputs, std::min(since + shortest_step - 1, replay.end), events);
        std::optional<drops::Swap> swap;
        for (const Event& event : events) {
            if (event.seat == seat && event.kind == Event::Kind::swapped) {
                swap = drops::Swap{drops::slot_of(event.cells[0]), drops::slot_of(event.cells[1])};
            }
        }
        note_sight(sights, *match.as<drops::Drops>(seat), since, swap);
        if (step % steps_a_slice == 0) {
            co_await EndOfSlice{};
        }
    }
    co_return sights;
}

} // namespace

Work<std::vector<DropsTurn>> drops_turns(const game::Replay& replay, int seat, std::optional<int> round) {
    const std::vector<DropsSight> sights = co_await sights_in(replay, seat);
    const auto first_from = [&](Tick tick) {
        return std::ranges::lower_bound(sights, tick, {}, &DropsSight::since);
    };
    std::vector<DropsTurn> turns;
    const auto note_turn = [&](const game::PlayedMove& move) {
        turns.push_back({{.retry_from = move.from, .tick = move.tick},
                         DropsPosition::of(*move.before.as<drops::Drops>(seat)),
                         drops::slot_of(move.event.cells[0]),
                         std::vector(first_from(move.start.now()), first_from(move.tick + 1))});
    };
    Work<> walk = game::for_each_move(replay, seat, note_turn, round);
    co_await walk;
    co_return turns;
}

} // namespace ochimono::engine
