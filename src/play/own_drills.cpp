#include "ochimono/play/own_drills.hpp"

#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/drills/drill_maker.hpp"
#include "ochimono/engine/drills/drill_solver.hpp"

#include <algorithm>

namespace ochimono::play {
namespace {

using engine::Drill;
using engine::DrillKind;

// Any position can be stacked on cleanly, so that kind says least and always comes last.
Work<std::optional<Drill>> drill_of_any_kind(std::optional<engine::Fault> fault, engine::GoodPlay better,
                                             std::optional<engine::Placement> played) {
    std::vector kinds{DrillKind::perfect_clear, DrillKind::spin,  DrillKind::survive,
                      DrillKind::dig,           DrillKind::combo, DrillKind::clean};
    std::stable_partition(kinds.begin(), kinds.end() - 1,
                          [&](DrillKind kind) { return fault && kind == drill_of(*fault); });
    for (const DrillKind kind : kinds) {
        std::optional<Drill> drill = co_await drill_against(kind, better, played);
        if (drill) {
            co_return drill;
        }
    }
    co_return std::nullopt;
}

// Format 1 kept only a good first move, so the engine plays on from it, or else from the start.
Work<std::optional<Drill>> drill_from_answer(store::Learning::Puzzle puzzle) {
    constexpr int nodes = 5000;
    const engine::Position position{.board = engine::Board(tetris::field_from(
                                        puzzle.setup.board, engine::Board::width, engine::Board::height)),
                                    .queue = puzzle.setup.queue,
                                    .hold = puzzle.setup.hold};
    for (const game::Aim aim : {game::Aim::attack, game::Aim::sprint}) {
        std::vector<engine::Move> moves = position.moves();
        std::erase_if(moves, [&](const engine::Move& move) {
            return aim == game::Aim::attack && move.placement.cells() != puzzle.answers.front().cells;
        });
        if (moves.empty()) {
            continue;
        }
        const engine::Thought thought = co_await advise(position, moves, aim, nodes, true);
        engine::GoodPlay better{puzzle.setup, thought.choices.front().follow_up};
        better.line.insert(better.line.begin(), thought.choices.front().move);
        std::optional<Drill> drill =
            co_await drill_of_any_kind(engine::fault_named(puzzle.fault), better, std::nullopt);
        if (drill) {
            co_return drill;
        }
    }
    co_return std::nullopt;
}

} // namespace

Work<std::optional<Drill>> drill_from(engine::Moment moment, std::optional<DrillKind> kind,
                                      engine::classic::Hands hands) {
    const auto* scene = std::get_if<engine::ModernScene>(&moment.scene);
    if (scene == nullptr || scene->position.board.is_narrow()) {
        co_return std::nullopt;
    }
    const engine::Position& position = scene->position;
    engine::GoodPlay better{
        {tetris::rows_of(scene->field), position.queue, position.hold}, scene->follow_up, position.incoming};
    better.line.insert(better.line.begin(), scene->better);
    if (kind == DrillKind::tuck) {
        better.setup.level = moment.level - 1;
    } else if (!position.has_hold) {
        better.setup.custom = tetris::Variation{.hold = false};
    }
    if (kind) {
        co_return co_await drill_against(*kind, better, scene->played.placement, hands);
    }
    co_return co_await drill_of_any_kind(moment.reason.fault, better, scene->played.placement);
}

store::Learning::Puzzle stored_form(const Drill& drill) {
    return {.setup = drill.setup,
            .drill = std::string(info_of(drill.kind).key),
            .pieces = drill.pieces,
            .goal = drill.goal,
            .incoming = drill.incoming};
}

Work<std::optional<Drill>> drill_from(store::Learning::Puzzle puzzle) {
    const auto row = std::ranges::find(engine::drill_kinds, puzzle.drill, &engine::DrillInfo::key);
    if (row != engine::drill_kinds.end()) {
        const Drill drill{row->kind, puzzle.setup, puzzle.pieces, puzzle.goal, puzzle.incoming};
        co_return co_await solve_drill(drill);
    }
    if (puzzle.answers.empty()) {
        co_return std::nullopt;
    }
    co_return co_await drill_from_answer(std::move(puzzle));
}

} // namespace ochimono::play
