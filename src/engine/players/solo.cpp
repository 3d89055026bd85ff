#include "ochimono/engine/players/solo.hpp"

#include "ochimono/engine/movegen/path.hpp"

namespace ochimono::engine {
namespace {

void press_keys(game::Session& session, const Move& move, Events& events) {
    const auto rules = [&]() -> const tetris::Modern& { return *session.match().as<tetris::Modern>(); };
    const auto tap = [&](Action action) {
        session.feed({.action = action});
        session.run_to(session.match().now(), events);
    };
    if (move.hold) {
        tap(Action::hold);
    }
    const tetris::Well& well = rules().well();
    const auto path = find_path(Board(well.field), well.piece, move.placement, rules().kicks(), Spin::none,
                                rules().variation().other_spins);
    for (const Key key : path.value_or(Path{Key::hard})) {
        do {
            tap(action_of(key));
        } while (key == Key::drop && !is_resting(well.field, well.piece));
    }
}

} // namespace

SoloGame play_solo(const game::Mode& mode, std::uint32_t seed, int most_pieces,
                   const std::function<Move(const Position&)>& choose, const game::Setup& setup) {
    game::Session session(game::new_replay(mode, seed, setup));
    const tetris::Modern& rules = *session.match().as<tetris::Modern>();
    SoloGame game;
    while (rules.status() == Status::playing && rules.well().pieces < most_pieces) {
        Events events;
        press_keys(session, choose(Position::of(rules)), events);
        for (const Event& event : events) {
            game.perfect_clears += event.clear.perfect ? 1 : 0;
            game.topped_out = game.topped_out || event.kind == Event::Kind::field_emptied;
        }
    }
    game.replay = session.recording();
    game.pieces = rules.well().pieces;
    game.attack = rules.attack();
    game.spins = rules.spins();
    game.topped_out = game.topped_out || rules.status() == Status::over;
    return game;
}

} // namespace ochimono::engine
