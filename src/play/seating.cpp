#include "ochimono/play/seating.hpp"

#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/playback.hpp"

#include <algorithm>

namespace ochimono::play {

using game::Player;

namespace {

int level_at_pace_of(const game::Replay& imported, int seat) {
    const Tick pieces = std::ranges::count_if(imported.inputs, [&](const Input& input) {
        return input.action == Action::lock && input.seat == seat;
    });
    const Tick time =
        imported.end - game::Rounds::interval * (std::ssize(imported.setup.seats[seat].queues) - 1);
    int level = 1;
    while (level < engine::highest_level && engine::cpu_level(level + 1).piece_time * pieces >= time) {
        ++level;
    }
    return level;
}

} // namespace

const game::Mode& VersusChoices::mode() const {
    const auto all = game::modes();
    const auto is_for_two = [](const game::Mode& each) { return each.seats > 1; };
    const auto chosen = std::ranges::find(all, choices_.text("versus.mode"), &game::Mode::id);
    return chosen != all.end() && is_for_two(*chosen) ? *chosen : *std::ranges::find_if(all, is_for_two);
}

int VersusChoices::level(const game::Mode& mode) const {
    return std::clamp(choices_.number(level_key(mode), 1), 1, Player::highest_level);
}

int VersusChoices::rounds() const {
    return std::clamp(choices_.number("versus.rounds", 2), 1, most_rounds);
}

void VersusChoices::note_result(const game::Session& session) {
    const game::Setup& setup = session.replay().setup;
    const Player& opponent = setup.opponent();
    if (opponent.kind == Player::Kind::cpu && !session.replay().assisted &&
        session.match().status(setup.own_seat) == Status::won) {
        choices_.set(beaten_key(session.mode()), std::max(opponent.level, highest_beaten(session.mode())));
    }
}

GameRequest seated(GameRequest request, store::PlayerFiles& files) {
    game::Setup& setup = request.replay.setup;
    const int seats = request.replay.mode->seats;
    const VersusChoices chosen(files.choices());
    const int level = chosen.level(*request.replay.mode);
    const bool lacks_handling =
        !request.replay.mode->source.empty() && !request.resumed && !game::played_on_from(request.replay);
    if (seats > 1 && setup.opponent() == Player{}) {
        setup.seats[1 - setup.own_seat].player = Player::at_level(chosen.two_players() ? 0 : level);
    }
    for (int index = 0; index < seats; ++index) {
        game::Seat& seat = setup.seats[index];
        if (seat.player.kind == Player::Kind::bot && request.bot.empty()) {
            seat.player = Player::at_level(level);
        }
        if (request.from_end) {
            seat.keys.handling = lacks_handling ? files.settings().handling : seat.keys.handling;
            continue;
        }
        const bool two_people = setup.opponent().is_person();
        seat.name = two_people ? files.settings().seats[index].name : "";
        seat.keys = {two_people ? files.settings().handling_of(index) : files.settings().handling};
    }
    return request;
}

GameRequest play_on(const game::Session& session, int seat) {
    GameRequest request{.replay = game::take_over(session, seat), .from_end = true};
    Player& other = request.replay.setup.seats[1 - seat].player;
    if (other.kind == Player::Kind::bot && !session.mode().source.empty()) {
        other = Player::at_level(level_at_pace_of(session.replay(), 1 - seat));
    }
    return request;
}

} // namespace ochimono::play
