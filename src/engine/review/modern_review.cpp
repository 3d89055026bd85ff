#include "ochimono/engine/review/modern_review.hpp"

#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/game/match.hpp"
#include "ochimono/game/played_moves.hpp"

#include <memory>

namespace ochimono::engine {
namespace {

constexpr int quick_nodes = 12'000;
constexpr int thorough_nodes = 60'000;

/// A piece as it appeared and as it locked.
struct PlayedPiece {
    Verdict when;
    ModernScene scene;
};

// Nothing if no placement fits, which means that Zen emptied the field while the piece was in play.
std::optional<PlayedPiece> piece_of(const game::PlayedMove& move, int seat) {
    const tetris::Modern& game = *move.start.as<tetris::Modern>(seat);
    PlayedPiece piece{{.retry_from = move.from, .tick = move.tick}, {Position::of(game), game.well().field}};
    Spin spin = Spin::none;
    for (const Event& event : move.events) {
        piece.scene.played.hold |= event.kind == Event::Kind::held;
        spin = event.kind == Event::Kind::cleared ? event.clear.spin : spin;
    }
    // The place is judged on the board as the piece first saw it, before the floor rose.
    tetris::Shape cells = move.event.cells;
    for (Point& cell : cells) {
        cell.y -= move.before.as<tetris::Modern>(seat)->rows_risen() - game.rows_risen();
    }
    bool found = false;
    const Position& position = piece.scene.position;
    for (const Placement& placement :
         Placements(position.board, tetris::all_kinds[move.event.cell - 1], position.kicks)) {
        if (placement.cells() == cells && (!found || placement.spin == spin)) {
            piece.scene.played.placement = placement;
            found = true;
        }
    }
    return found ? std::optional(std::move(piece)) : std::nullopt;
}

struct Scale {
    Unit unit;
    int mistake;
    int factor; ///< from the bot's scores to the unit
};

Scale scale_of(Aim aim) {
    constexpr std::array<Scale, 4> scales{{{{"line of attack", "lines of attack"}, 1000, 1},
                                           {{"point a level", "points a level"}, 300'000, 300},
                                           {{"piece", "pieces"}, 500, 1},
                                           {{"piece", "pieces"}, 800, 1}}};
    return scales[static_cast<std::size_t>(aim)];
}

// A search spends most of its nodes on the move that it likes, so each of the two then gets one of its own.
// Nobody is blamed for missing a perfect clear that takes a hunt, but whoever plays for one gets the credit.
Work<Moment> judge(PlayedPiece piece, Aim aim, int nodes) {
    ModernScene& scene = piece.scene;
    Moment moment{.verdict = piece.when};
    const auto rank_alone = [&](const Move& move, bool hunts) {
        return search(scene.position, {move}, aim, weights_for(aim), nodes, hunts);
    };
    const Thought all =
        co_await search(scene.position, scene.position.moves(), aim, weights_for(aim), nodes, false);
    scene.better = scene.played;
    if (!all.choices.empty() && all.choices.front().move != scene.played) {
        const Thought after_better = co_await rank_alone(all.choices.front().move, false);
        const Thought after_played = co_await rank_alone(scene.played, true);
        const Choice& better = after_better.choices.front();
        const Choice& played = after_played.choices.front();
        if (better.score > played.score) {
            const Scale scale = scale_of(aim);
            moment.verdict.loss =
                (better.score - played.score) * scale.factor +
                scale.mistake * untidiness(scene.position, scene.played, better.move, aim) / 100;
            moment.reason = explain(scene.position, played, better, aim);
            scene.better = better.move;
            scene.follow_up = better.follow_up;
        }
    }
    moment.scene = std::move(scene);
    co_return moment;
}

} // namespace

Work<Judge> modern_judge(game::Replay replay, ReviewOptions options) {
    const auto pieces = std::make_shared<std::vector<PlayedPiece>>();
    Work<> walk = game::for_each_move(replay, options.seat, [&](const game::PlayedMove& move) {
        if (auto piece = piece_of(move, options.seat)) {
            pieces->push_back(std::move(*piece));
        }
    });
    co_await walk;
    const Aim aim = replay.mode->judged_for;
    const Scale scale = scale_of(aim);
    Judge made{pieces->size(), scale.unit, scale.mistake, [=](std::size_t move, Judge::Look look) {
                   const int nodes = look == Judge::Look::quick ? quick_nodes : thorough_nodes;
                   return judge((*pieces)[move], aim, nodes / 100 * options.effort);
               }};
    co_return made;
}

} // namespace ochimono::engine
