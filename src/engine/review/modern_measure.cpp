#include "modern_measure.hpp"

#include "modern_lines.hpp"
#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/bot/skyline.hpp"

#include <algorithm>
#include <ranges>

namespace ochimono::engine {
namespace {

constexpr int search_nodes = 5000;
constexpr std::size_t longest_plan = 16; // two bags, and the two T's that finish them

// The search proposes what pays further on, and a glance what a person would think of first.
Work<std::vector<Move>> proposals_for(const RolloutSetting& setting) {
    const Position& position = setting.position;
    std::vector<Move> moves = moves_in_reach(position);
    std::erase_if(moves, [&](const Move& move) {
        return !setting.tucks && needs_soft_drop(position.board, move.placement);
    });
    std::vector<Move> proposals;
    for (const auto& [nodes, count] :
         {std::pair(search_nodes * setting.effort / 100, 4U), std::pair(0, 2U)}) {
        const Thought thought = co_await advise(position, moves, setting.aim, nodes, false);
        for (const Choice& choice : thought.choices | std::views::take(count)) {
            if (std::ranges::count(proposals, choice.move) == 0) {
                proposals.push_back(choice.move);
            }
        }
    }
    co_return proposals;
}

// The best way on from a move with the pieces in sight, as far as the player's hands could follow it.
Work<std::vector<Move>> line_from(const RolloutSetting& setting, Move first) {
    const Aim aim = setting.tucks || setting.aim == Aim::dig ? setting.aim : Aim::sprint;
    std::vector line{first};
    const Thought thought =
        co_await advise(setting.position, line, aim, search_nodes * setting.effort / 100, false);
    Board board = setting.position.board;
    for (const Move& move : thought.choices.front().follow_up) {
        board.place(line.back().placement);
        if (!setting.tucks && needs_soft_drop(board, move.placement)) {
            break;
        }
        line.push_back(move);
    }
    co_return line;
}

/// What the player went on to do, as if no garbage had come meanwhile.
struct OwnPlan {
    std::vector<Move> moves{};
    std::size_t in_sight = 0;          ///< how many of them could be foreseen
    std::vector<tetris::Kind> queue{}; ///< the pieces that had been dealt by the last of them
};

// Nothing if the scene is not this board lifted by garbage, or if its move reaches into that garbage.
std::optional<Move> as_played_on(const Board& board, const ModernScene& scene) {
    const int risen = scene.position.board.stack_height() - board.stack_height();
    if (risen < 0 || scene.played.placement.cells().back().y < risen) {
        return std::nullopt;
    }
    const auto lowered = [&](RowSet column) { return column == Board::wall ? column : column >> risen; };
    Move move = scene.played;
    move.placement.y = static_cast<std::int8_t>(move.placement.y - risen);
    return std::ranges::equal(board.columns, scene.position.board.columns, {}, {}, lowered)
               ? std::optional(move)
               : std::nullopt;
}

bool takes_building(const Clear& clear) {
    constexpr int long_combo = 5;
    return clear.perfect || clear.combo >= long_combo || (clear.spin == Spin::full && clear.lines == 3);
}

// It ends with the last clear that the rollouts' player would not have built for, and is empty if none came.
OwnPlan own_plan(std::span<const ModernScene> game) {
    Position position = game.front().position;
    OwnPlan plan;
    const std::size_t seen = position.queue.size();
    std::vector<tetris::Kind> dealt = position.queue;
    std::size_t length = 0;
    for (const ModernScene& scene : game | std::views::take(longest_plan)) {
        const std::optional<Move> move = as_played_on(position.board, scene);
        const std::vector<tetris::Kind>& queue = scene.position.queue;
        if (!move || position.hold != scene.position.hold ||
            std::ranges::mismatch(position.queue, queue).in1 != position.queue.end() ||
            (move->hold && !position.hold && queue.size() < 2)) {
            break;
        }
        dealt.insert(dealt.end(), queue.begin() + std::ssize(position.queue), queue.end());
        position.queue = queue;
        const Clear clear = position.play(plan.moves.emplace_back(*move));
        plan.in_sight += dealt.size() - position.queue.size() <= seen ? 1 : 0;
        if (takes_building(clear)) {
            length = plan.moves.size();
            plan.queue = dealt;
        }
    }
    plan.moves.resize(length);
    plan.in_sight = std::min(plan.in_sight, length);
    return plan;
}

} // namespace

// The rollouts' player knows no long set-ups. So a move that led to one is measured once more, along what the
// player really did next, against the engine's line with the same pieces.
Work<Measurement> measure_move(RolloutSetting setting, std::span<const ModernScene> game) {
    const Move played = game.front().played;
    std::vector<Move> others = co_await proposals_for(setting);
    std::erase(others, played);
    const std::optional<Alternative> other = co_await best_alternative(setting, played, others);
    Measurement measured;
    measured.played = co_await line_from(setting, played);
    measured.better = measured.played;
    measured.loss = other ? other->lead.beyond_noise() : 0;
    if (!other || measured.loss == 0) {
        co_return measured;
    }
    measured.better = co_await line_from(setting, other->move);
    OwnPlan plan = own_plan(game);
    if (!fights(setting.aim) || measured.loss < setting.mistake / 2 || plan.moves.size() < 2) {
        co_return measured;
    }
    setting.position.queue = plan.queue;
    setting.position.bag = 0;
    if (const Lead lead = co_await lead_of_line(setting, measured.better, plan.moves); lead.mean() <= 0) {
        plan.moves.resize(plan.in_sight);
        measured = {plan.moves, plan.moves, 0, true};
    }
    co_return measured;
}

} // namespace ochimono::engine
