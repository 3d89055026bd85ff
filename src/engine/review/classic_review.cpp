#include "ochimono/engine/review/classic_review.hpp"

#include "ochimono/engine/classic/search.hpp"
#include "ochimono/engine/review/modern_review.hpp"
#include "ochimono/game/played_moves.hpp"
#include "ochimono/game/session.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

constexpr int points_a_worth = 300;      // both in thousandths
constexpr int classic_mistake = 1500;    // about what it costs to burn two lines
constexpr int worst_survivable = 20'000; // Past this the engine is only sure that the game is nearly lost.

struct ClassicPiece {
    Moment moment;
    classic::Situation situation;
    bool is_steered = false;
};

Choice choice_of(const Placement& placement, const classic::Sequel& sequel) {
    Choice choice{
        .move = {placement}, .score = sequel.worth, .outcome = sequel.next ? Status::playing : Status::over};
    if (sequel.next) {
        choice.follow_up.push_back({*sequel.next});
    }
    return choice;
}

// A move can lose only what there is left to lose. This is in percent of what an empty well has.
int stake_of(const classic::Situation& situation, int best_worth) {
    const int death = classic::regimes[classic::regime_for(situation.pace_ahead, situation.lines_left)].death;
    return std::clamp(100 * (best_worth - death) / -death, 0, 100);
}

// A player who is quicker than they say can do better than the engine, and then loses nothing.
Work<Moment> judge_classic_piece(ClassicPiece piece) {
    auto& scene = std::get<ModernScene>(piece.moment.scene);
    const std::optional<Placement> best = co_await classic::best_placement(piece.situation);
    const Choice played =
        choice_of(scene.played.placement, sequel_of(piece.situation, scene.played.placement));
    scene.played_on = scene.follow_up = played.follow_up;
    if (best && best->cells() != scene.played.placement.cells()) {
        if (const Choice better = choice_of(*best, sequel_of(piece.situation, *best));
            better.score > played.score) {
            piece.moment.verdict.loss = std::min(better.score - played.score, worst_survivable) *
                                        points_a_worth / 100 * stake_of(piece.situation, better.score);
            piece.moment.reason = explain_classic(scene.position, played, better);
            scene.better = better.move;
            scene.follow_up = better.follow_up;
        }
    }
    co_return piece.moment;
}

} // namespace

Work<Judge> classic_judge(game::Replay replay, classic::Hands hands) {
    const auto pieces = std::make_shared<std::vector<ClassicPiece>>();
    Work<> walk = game::for_each_move(replay, 0, [&](const game::PlayedMove& move) {
        const tetris::Classic& game = *move.before.as<tetris::Classic>();
        const classic::Situation situation =
            classic::Situation::of(game, hands, move.start.as<tetris::Classic>()->das_charge());
        const Move played{*Placement::covering(situation.piece, move.event.cells)};
        const Position position{.board = situation.board,
                                .queue = {situation.piece, situation.next},
                                .can_hold = false,
                                .has_hold = false};
        const Field field =
            tetris::field_from(tetris::rows_of(game.well().field), Board::width, Board::height);
        pieces->push_back({{.verdict = {.retry_from = move.from, .tick = move.tick},
                            .scene = ModernScene{position, field, played, played},
                            .level = game.well().level + 1},
                           situation,
                           std::ranges::any_of(move.events, [](const Event& event) {
                               return event.kind == Event::Kind::shifted || event.kind == Event::Kind::turned;
                           })});
    });
    co_await walk;
    // The pieces that a player who has given up lets fall to the top are nobody's choice.
    if (game::play_out(replay).status() == Status::over) {
        pieces->erase(
            std::ranges::find_if(pieces->rbegin(), pieces->rend(), &ClassicPiece::is_steered).base(),
            pieces->end());
    }
    Judge made{.moves = pieces->size(),
               .unit = {"point a level", "points a level", true},
               .mistake = classic_mistake * points_a_worth,
               .judge = [pieces](std::size_t move) { return judge_classic_piece((*pieces)[move]); }};
    co_return made;
}

} // namespace ochimono::engine
