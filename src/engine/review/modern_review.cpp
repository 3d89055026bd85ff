#include "ochimono/engine/review/modern_review.hpp"

#include "modern_lines.hpp"
#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/engine/review/own_plan.hpp"
#include "ochimono/game/match.hpp"
#include "ochimono/game/played_moves.hpp"

#include <memory>

namespace ochimono::engine {
namespace {

constexpr int quick_nodes = 12'000;

/// One seat's pieces, each as it appeared and as it locked.
struct PlayedGame {
    std::vector<ModernScene> scenes;
    std::vector<Moment> moments; ///< for each scene, all that is known without a search
    std::vector<bool> outlived;  ///< for each scene, whether an imported game went on where ours would end
};

// Nothing if no placement fits, which means that Zen emptied the field while the piece was in play.
std::optional<ModernScene> scene_of(const game::PlayedMove& move, int seat) {
    const tetris::Modern& game = *move.start.as<tetris::Modern>(seat);
    const tetris::Modern& at_lock = *move.before.as<tetris::Modern>(seat);
    ModernScene scene{Position::of(game), game.stack()};
    // Rows that came while the piece was in play count if they had been on the meter long enough to rise.
    const Tick round_start = move.before.rounds() != nullptr ? move.before.rounds()->start : 0;
    scene.position.incoming =
        std::max(scene.position.incoming, at_lock.garbage().ready(move.tick - round_start));
    Spin spin = Spin::none;
    for (const Event& event : move.events) {
        scene.played.hold |= event.kind == Event::Kind::held;
        spin = event.kind == Event::Kind::cleared ? event.clear.spin : spin;
    }
    // The place is judged on the board as the piece first saw it, before the floor rose.
    tetris::Shape cells = move.event.cells;
    for (Point& cell : cells) {
        cell.y -= at_lock.rows_risen() - game.rows_risen();
    }
    const tetris::Kind kind = tetris::all_kinds[move.event.cell - 1];
    std::optional<Placement> found;
    // Another game has moves and spins that ours lacks, and its rows may rise under a piece in play.
    if (at_lock.is_recorded()) {
        const Position late = Position::of(at_lock);
        scene.field = at_lock.stack();
        scene.position.board = late.board;
        scene.position.rows_to_dig = late.rows_to_dig;
        scene.position.bonus_rows = late.bonus_rows;
        found = Placement::covering(kind, cells);
        if (found) {
            found->spin = spin;
        }
    } else {
        for (const Placement& placement : scene.position.placements(scene.position.board, kind)) {
            if (placement.cells() == cells && (!found || placement.spin == spin)) {
                found = placement;
            }
        }
    }
    if (!found) {
        return std::nullopt;
    }
    scene.better.hold = scene.played.hold;
    scene.better.placement = scene.played.placement = *found;
    return scene;
}

// Pieces enter higher in other games. What the engine takes for the end cannot be held against a player who
// played on from it.
void note_outlived(PlayedGame& game) {
    const std::size_t last = game.scenes.size() - 1;
    const Board& board = game.scenes[last].position.board;
    const bool is_blocked =
        std::ranges::any_of(tetris::all_kinds, [&](tetris::Kind kind) { return !entering(board, kind); });
    game.outlived[last] = is_blocked;
    if (last > 0 && !board.empty() && (is_blocked || game.scenes[last - 1].played.placement.locks_out())) {
        game.outlived[last - 1] = true;
    }
}

// An opener can start from any empty field: that of a game, of a round, or after a perfect clear.
void name_openers(PlayedGame& game) {
    constexpr std::size_t enough = 9;
    for (std::size_t first = 0; first < game.scenes.size(); ++first) {
        if (!game.scenes[first].position.board.empty()) {
            continue;
        }
        std::vector<Placement> played;
        for (const ModernScene& scene :
             std::span(game.scenes).subspan(first, std::min(enough, game.scenes.size() - first))) {
            played.push_back(scene.played.placement);
        }
        if (const auto book = learn::recognise(played)) {
            for (const std::size_t move : book->moves) {
                game.moments[first + move].opener = book->opener->name;
            }
        }
    }
}

struct Scale {
    Unit unit;
    int mistake;
    int factor; ///< from the bot's scores to the unit
};

Scale scale_of(Aim aim) {
    constexpr std::array<Scale, 4> scales{{{{"line of attack", "lines of attack"}, 1000, 1},
                                           {{"point a level", "points a level", true}, 300'000, 300},
                                           {{"piece", "pieces"}, 500, 1},
                                           {{"piece", "pieces"}, 800, 1}}};
    return scales[static_cast<std::size_t>(aim)];
}

// The plan may run past the pieces that could be seen, but the picture of it must not.
std::vector<Move> in_view(const Choice& plan, Position position) {
    std::vector<Move> seen;
    position.play(plan.move);
    for (const Move& move : plan.follow_up) {
        if (position.queue.size() < (move.hold && !position.hold ? 2U : 1U)) {
            break;
        }
        position.play(seen.emplace_back(move));
    }
    return seen;
}

// A search spends most of its nodes on the move that it likes, so each of the two then gets one of its own.
// Nobody is blamed for missing a perfect clear that takes a hunt, but whoever plays for one gets the credit.
Work<Moment> judge(std::shared_ptr<const PlayedGame> game, std::size_t move, Aim aim, int nodes) {
    Moment moment = game->moments[move];
    auto& scene = moment.scene.emplace<ModernScene>(game->scenes[move]);
    const Position& position = scene.position;
    if (!moment.opener.empty() || game->outlived[move]) {
        co_return moment;
    }
    const Thought all = co_await advise(position, moves_in_reach(position), aim, nodes, false);
    moment.hopeless = all.choices.empty() || all.choices.front().outcome == Status::over;
    if (all.choices.empty() || all.choices.front().move == scene.played) {
        scene.played_on = scene.follow_up =
            all.choices.empty() ? std::vector<Move>{} : all.choices.front().follow_up;
        co_return moment;
    }
    const auto rank_alone = [&](const Move& first, bool hunts) {
        return advise(position, {first}, aim, nodes, hunts);
    };
    const Scale scale = scale_of(aim);
    const Move advice = advice_among(position, all.choices, aim, scale.mistake / scale.factor).move;
    const Thought after_better = co_await rank_alone(advice, false);
    const Thought after_played = co_await rank_alone(scene.played, true);
    const Choice& better = after_better.choices.front();
    const Choice& played = after_played.choices.front();
    scene.played_on = scene.follow_up = played.follow_up;
    moment.hopeless = better.outcome == Status::over && played.outcome == Status::over;
    if (advice == scene.played || std::max(better.score, all.choices.front().score) <= played.score ||
        moment.hopeless) {
        co_return moment;
    }
    int& loss = moment.verdict.loss;
    moment.reason = explain(position, played, better, aim);
    const int to_the_engine =
        (better.score - played.score) * scale.factor / (takes_foresight(moment.reason) ? 2 : 1);
    loss = std::max(to_the_engine + scale.mistake * untidiness(position, played, better, aim) / 100, 1);
    if (is_debatable(position, played, better, aim)) {
        loss = std::min(loss, scale.mistake * 3 / 4);
    }
    scene.better = better.move;
    scene.follow_up = better.follow_up;
    if (fights(aim) && loss >= scale.mistake / 2) {
        const std::optional<Choice> plan =
            co_await own_plan(std::span(game->scenes).subspan(move), aim, after_better.depth, nodes);
        if (plan && (better.score - plan->score) * scale.factor < scale.mistake / 2) {
            loss = std::max(better.score - plan->score, 0) * scale.factor;
            moment.pays_off = true;
            scene.played_on = in_view(*plan, position);
        }
    }
    co_return moment;
}

} // namespace

Work<Judge> modern_judge(game::Replay replay, ReviewOptions options) {
    const auto played = std::make_shared<PlayedGame>();
    std::string_view caveat;
    const auto note_move = [&](const game::PlayedMove& move) {
        const tetris::Modern& rules = *move.before.as<tetris::Modern>(options.seat);
        caveat = blind_spot_in(rules.variation());
        if (auto scene = scene_of(move, options.seat)) {
            played->scenes.push_back(std::move(*scene));
            played->moments.push_back({.verdict = {.retry_from = move.from, .tick = move.tick},
                                       .level = move.start.well(options.seat)->level});
            played->outlived.push_back(false);
            if (rules.is_recorded()) {
                note_outlived(*played);
            }
        }
    };
    Work<> walk = game::for_each_move(replay, options.seat, note_move, options.round);
    co_await walk;
    const Aim aim = replay.mode->judged_for;
    if (fights(aim)) {
        name_openers(*played);
    }
    const Scale scale = scale_of(aim);
    Judge made{
        .moves = played->scenes.size(),
        .unit = scale.unit,
        .mistake = scale.mistake,
        .judge =
            [=](std::size_t move) { return judge(played, move, aim, quick_nodes / 100 * options.effort); },
        .caveat = caveat};
    co_return made;
}

} // namespace ochimono::engine
