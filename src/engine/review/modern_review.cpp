// Each move is measured by rollouts, its loss is read from that, and only then is it put into words.
#include "ochimono/engine/review/modern_review.hpp"

#include "modern_lines.hpp"
#include "modern_measure.hpp"
#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/engine/bot/combo_well.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/game/daily.hpp"
#include "ochimono/game/match.hpp"
#include "ochimono/game/played_moves.hpp"

#include <memory>

namespace ochimono::engine {
namespace {

/// One seat's pieces, each as it appeared and as it locked.
struct PlayedGame {
    std::vector<ModernScene> scenes;
    std::vector<Moment> moments; ///< for each scene, all that is known without a search
    bool tucks = true;           ///< The player slides and turns pieces under overhangs.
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
    game.moments[last].unjudged = is_blocked;
    if (last > 0 && !board.empty() && (is_blocked || game.scenes[last - 1].played.placement.locks_out())) {
        game.moments[last - 1].unjudged = true;
    }
}

// The garbage that came while one piece was in play, in thousandths of a row.
Pressure pressure_during(const game::PlayedMove& move, int seat, int seats) {
    constexpr int past_cancelling = 670; // of a row of attack, in a usual match
    const auto growth = [&](int of_seat, int (tetris::Modern::*count)() const) {
        return std::max(0, (move.before.as<tetris::Modern>(of_seat)->*count)() -
                               (move.start.as<tetris::Modern>(of_seat)->*count)());
    };
    return {.attacks = seats == 2 ? past_cancelling * growth(1 - seat, &tetris::Modern::attack) : 0,
            .floor = 1000 * growth(seat, &tetris::Modern::rows_risen),
            .messy = move.start.as<tetris::Modern>(seat)->variation().messy};
}

// A player knows how hard the game is going, but not when the next rows will come.
void spread_pressure(std::span<ModernScene> scenes) {
    constexpr std::size_t each_way = 30;
    std::vector<Pressure> came(scenes.size());
    std::ranges::transform(scenes, came.begin(), &ModernScene::pressure);
    for (std::size_t move = 0; move < scenes.size(); ++move) {
        const std::size_t first = move - std::min(move, each_way);
        const auto around = std::span(came).subspan(first, std::min(move + each_way, came.size()) - first);
        const auto mean = [&](int Pressure::* rows) {
            std::int64_t sum = 0;
            for (const Pressure& each : around) {
                sum += each.*rows;
            }
            return static_cast<int>(sum / std::ssize(around));
        };
        scenes[move].pressure = {mean(&Pressure::attacks), mean(&Pressure::floor), came[move].messy};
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
    constexpr std::array<Scale, 4> scales{{{{"line of attack", "lines of attack"}, 1750, 1},
                                           {{"point a level", "points a level", true}, 500'000, 300},
                                           {{"piece", "pieces"}, 500, 1},
                                           {{"piece", "pieces"}, 800, 1}}};
    return scales[static_cast<std::size_t>(aim)];
}

// A few pieces say nothing about a player.
bool ever_tucks(std::span<const ModernScene> scenes) {
    constexpr std::size_t telling = 6;
    return scenes.size() < telling ||
           std::ranges::any_of(
               scenes,
               [](const ModernScene& scene) {
                   return needs_soft_drop(scene.position.board, scene.played.placement);
               });
}

Choice choice_along(std::span<const Move> line, const RolloutSetting& setting) {
    Choice choice{line.front()};
    Beam::Node end = root_of(setting.position, setting.aim);
    lock_piece(end, line.front().placement, setting.aim, setting.position);
    for (const Move& move : line.subspan(1)) {
        if (end.status == Status::playing) {
            lock_piece(end, choice.follow_up.emplace_back(move).placement, setting.aim, setting.position);
        }
    }
    const bool is_endless = setting.aim == Aim::dig && setting.pressure.floor > 0;
    choice.outcome = end.status == Status::won && is_endless ? Status::playing : end.status;
    return choice;
}

Work<Moment> judge(std::shared_ptr<const PlayedGame> game, std::size_t move, Aim aim, int effort) {
    Moment moment = game->moments[move];
    auto& scene = moment.scene.emplace<ModernScene>(game->scenes[move]);
    if (!moment.opener.empty() || moment.unjudged) {
        co_return moment;
    }
    const Scale scale = scale_of(aim);
    RolloutSetting setting{scene.position, aim, scene.pressure, game->tucks, scale.mistake / scale.factor,
                           effort};
    if (fights(aim)) {
        setting.position.combo_well = find_combo_well(scene.position);
    }
    const Measurement measured = co_await measure_move(setting, std::span(game->scenes).subspan(move));
    moment.verdict.loss = measured.loss * scale.factor;
    moment.pays_off = measured.by_own_plan;

    Choice played = choice_along(measured.played, setting);
    Choice better = choice_along(measured.better, setting);
    moment.hopeless = measured.loss == 0 && better.outcome == Status::over && played.outcome == Status::over;
    if (measured.loss > 0) {
        cut_to_one_length(played, better);
        moment.reason = explain(scene.position, played, better, aim);
    }
    scene.played_on = std::move(played.follow_up);
    scene.better = better.move;
    scene.follow_up = std::move(better.follow_up);
    co_return moment;
}

} // namespace

Work<Judge> modern_judge(game::Replay replay, ReviewOptions options) {
    const auto played = std::make_shared<PlayedGame>();
    const bool is_day_to_dig =
        replay.mode->dealt_by_day && game::daily_challenge(replay.seed).custom->goal.garbage_rows > 0;
    const Aim aim = is_day_to_dig ? Aim::dig : replay.mode->judged_for;
    const auto note_move = [&](const game::PlayedMove& move) {
        const tetris::Modern& rules = *move.before.as<tetris::Modern>(options.seat);
        if (auto scene = scene_of(move, options.seat)) {
            if (aim == Aim::dig &&
                rules.variation().rise_every > 0) { // Every row that has risen is to be dug.
                const tetris::Modern& start = *move.start.as<tetris::Modern>(options.seat);
                scene->position.rows_to_dig =
                    std::countr_one(start.garbage_among(scene->position.board.used_rows()));
            }
            scene->pressure = pressure_during(move, options.seat, replay.mode->seats);
            played->scenes.push_back(std::move(*scene));
            played->moments.push_back({.verdict = {.retry_from = move.from, .tick = move.tick},
                                       .level = move.start.well(options.seat)->level});
            if (rules.is_recorded()) {
                note_outlived(*played);
            }
        }
    };
    Work<> walk = game::for_each_move(replay, options.seat, note_move, options.round);
    co_await walk;
    spread_pressure(played->scenes);
    played->tucks = ever_tucks(played->scenes);
    if (fights(aim)) {
        name_openers(*played);
    }
    const Scale scale = scale_of(aim);
    Judge made{.moves = played->scenes.size(),
               .unit = scale.unit,
               .mistake = scale.mistake,
               .judge = [=](std::size_t move) { return judge(played, move, aim, options.effort); }};
    co_return made;
}

} // namespace ochimono::engine
