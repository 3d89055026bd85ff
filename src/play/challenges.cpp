#include "ochimono/play/challenges.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/engine/drills/drill_solver.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/store/replay_file.hpp"

#include <algorithm>
#include <tuple>

namespace ochimono::play {
namespace {

// The solver and the screen rely on all of this, which holds for every drill that the game makes.
bool is_playable(const engine::Drill& drill) {
    using engine::classic::Hands;
    const tetris::Setup& setup = drill.setup;
    const bool has_full_row = std::ranges::any_of(
        setup.board, [](const std::string& row) { return row.find('.') == std::string::npos; });
    const int taps = drill.hands.taps_a_second;
    const bool is_tuck = drill.kind == engine::DrillKind::tuck;
    return !has_full_row && std::ssize(setup.board) <= tetris::visible_rows - 2 &&
           std::ssize(setup.queue) <= engine::Drill::most_pieces && drill.pieces <= std::ssize(setup.queue) &&
           (!is_tuck || drill.pieces == 1) && is_tuck == setup.level.has_value() &&
           drill.goal <= tetris::visible_rows && drill.incoming <= 2 * tetris::visible_rows &&
           setup.variation() == tetris::Variation{.hold = setup.variation().hold} &&
           (taps == 0 || (taps >= Hands::slowest && taps <= Hands::fastest)) &&
           drill.hands.reaction <= Hands::longest_reaction;
}

Work<engine::Drill> solve_shared(game::SharedDrill shared) {
    const auto row = std::ranges::find(engine::drill_kinds, shared.kind, &engine::DrillInfo::key);
    std::optional<engine::Drill> solved;
    if (row != engine::drill_kinds.end()) {
        const engine::Drill drill{row->kind,   shared.setup,    shared.pieces,
                                  shared.goal, shared.incoming, {shared.taps_a_second, shared.reaction}};
        if (is_playable(drill)) {
            solved = co_await solve_drill(drill);
        }
    }
    if (!solved) {
        throw BadInput("this drill cannot be solved");
    }
    co_return *solved;
}

// A race on an imported game's pieces is marked as assisted, though it had no help.
bool is_own_try(const store::Record& record, const game::Replay& own, const game::Replay& challenge) {
    const bool is_unaided =
        record.assisted ? !own.mode->source.empty() && !game::played_on_from(own) : record.is_own();
    return is_unaided && own.rules == challenge.rules && own.setup.tetris == challenge.setup.tetris &&
           own.setup.drops == challenge.setup.drops;
}

auto merit_of(const OwnTry& own) {
    const std::int64_t lead = own.lead ? own.lead->amount : 0;
    return std::tuple(lead > 0, own.last.status() == Status::won, lead);
}

} // namespace

Work<Received> receive(std::string text) {
    game::Shared shared = co_await game::read_share_code(std::move(text));
    if (auto* replay = std::get_if<game::Replay>(&shared)) {
        const game::Match last = co_await game::play_in_slices(replay);
        co_return FriendsGame{std::move(*replay), last};
    }
    if (const auto* drill = std::get_if<game::SharedDrill>(&shared)) {
        co_return co_await solve_shared(*drill);
    }
    co_return std::get<tetris::Variation>(shared);
}

game::SharedDrill shared_form(const engine::Drill& drill) {
    return {std::string(info_of(drill.kind).key),
            drill.setup,
            drill.pieces,
            drill.goal,
            drill.incoming,
            drill.hands.taps_a_second,
            drill.hands.reaction};
}

GameRequest try_at(const game::Replay& challenge) {
    GameRequest request = race_against(challenge);
    if (!can_race(*challenge.mode)) {
        request.race.reset();
    }
    if (challenge.mode->puzzles !=
        game::Puzzles::none) { // Its number deals it, or easier balls would solve it.
        request.replay.setup = {};
    }
    return request;
}

Work<std::optional<OwnTry>> own_try_at(store::Records& records, const game::Replay& challenge) {
    constexpr int looked_at = 1000;
    constexpr std::size_t most_played = 20;
    std::vector<store::Record> games = co_await records.latest(challenge.mode, looked_at);
    std::erase_if(games, [&](const store::Record& record) { return record.seed != challenge.seed; });
    if (games.empty()) {
        co_return std::optional<OwnTry>();
    }
    games.resize(std::min(games.size(), most_played));
    game::Session theirs = co_await game::session_at(challenge);
    const Pacemaker other(std::move(theirs));
    std::optional<OwnTry> best;
    for (const store::Record& record : games) {
        game::Replay replay = co_await store::load_replay_in_slices(records.replay_path(record.name));
        if (!is_own_try(record, replay, challenge)) {
            continue;
        }
        const game::Session own = co_await game::session_at(std::move(replay));
        const bool has_lead = challenge.mode->puzzles == game::Puzzles::none;
        OwnTry found{own.replay(), own.match(), has_lead ? std::optional(other.lead_of(own)) : std::nullopt};
        if (!best || merit_of(found) > merit_of(*best)) {
            best = std::move(found);
        }
    }
    co_return best;
}

} // namespace ochimono::play
