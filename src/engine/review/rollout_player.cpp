#include "rollout_player.hpp"

#include "ochimono/engine/bot/skyline.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

constexpr std::size_t positions_remembered = 4096;
constexpr int second_look = 1200; // A move that lies further behind at a glance gets none.
constexpr int whim_size = 300;

// The aims that pay for spins like an overhang, which is only a hole to one who cannot get under it.
Weights weights_of_player(Aim aim, bool tucks) {
    Weights weights = weights_for(aim);
    if (!tucks && aim != Aim::dig) {
        std::ranges::transform(weights, weights_for(Aim::sprint), weights.begin(), [](int own, int clean) {
            return static_cast<std::int16_t>((own + clean) / 2);
        });
    }
    return weights;
}

// It depends on where the piece goes and not on the board, so that two lines of play share their whims.
int whim_for(const Placement& placement, std::uint32_t whim) {
    const auto place = static_cast<std::uint32_t>((index_of(placement.kind) * 4 + placement.rotation) * 16 +
                                                  placement.x + 2);
    std::uint32_t mixed = (whim + place * Future::most_turns) * 0x9E3779B1;
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6B;
    return static_cast<int>((mixed >> 16) * whim_size >> 16);
}

} // namespace

RolloutPlayer::RolloutPlayer(const Position& position, Aim aim, bool tucks)
    : position_(&position), aim_(aim), tucks_(tucks), weights_(weights_of_player(aim, tucks)),
      remembered_(positions_remembered) {}

int RolloutPlayer::outcome_of(std::span<const Move> opening, const Future& future, int turns) {
    Playout playout(*position_, aim_, future);
    for (playout.play(opening); playout.goes_on() && playout.turns() < turns;) {
        take_turn(playout, future.whim + playout.turns());
    }
    const Playout::Node& end = playout.now();
    // The evaluation was learnt by the bot, which minds a tall stack less than a person should.
    const int rows = aim_ == Aim::attack ? end.state.board.stack_height() + end.state.incoming : 0;
    const int turns_saved = end.status == Status::won ? turns - playout.turns() : 0;
    return score_of(end) - rows * score_unit / 4 + turns_saved * score_unit;
}

void RolloutPlayer::take_turn(Playout& playout, std::uint32_t whim) {
    Shortlist list = shortlist_of(playout, playout.now());
    if (list.size == 0) {
        playout.give_up();
        return;
    }
    while (list.scores[list.size - 1] < list.scores[0] - second_look) {
        --list.size;
    }
    for (int index = 0; index < list.size && list.size > 1; ++index) {
        const Playout::Node next = playout.after(playout.now(), list.moves[index]);
        if (next.status == Status::won) {
            list.scores[index] += score_unit;
        } else if (next.status == Status::playing && position_->queue.size() > 1) {
            const Shortlist replies = shortlist_of(playout, next);
            list.scores[index] = next.earned - playout.now().earned + replies.scores[0];
        }
        list.scores[index] += whim_for(list.moves[index].placement, whim);
    }
    const auto scores = std::span(list.scores).first(list.size);
    playout.play(list.moves[std::ranges::max_element(scores) - scores.begin()]);
}

RolloutPlayer::Shortlist RolloutPlayer::shortlist_of(const Playout& playout, const Playout::Node& node) {
    const std::uint64_t key = playout.key_of(node);
    Shortlist& list = remembered_[(key >> 32) % remembered_.size()];
    if (list.key == key) {
        return list;
    }
    list = {.key = key, .scores = {-Playout::top_out}};
    playout.for_each_move(node, [&](const Move& move) {
        if (!tucks_ && needs_soft_drop(node.state.board, move.placement)) {
            return;
        }
        const int score = score_of(playout.after(node, move)) - node.earned;
        if (list.size == moves_in_mind && score <= list.scores.back()) {
            return;
        }
        list.size = std::min(list.size + 1, moves_in_mind);
        int place = list.size - 1;
        for (; place > 0 && list.scores[place - 1] < score; --place) {
            list.moves[place] = list.moves[place - 1];
            list.scores[place] = list.scores[place - 1];
        }
        list.moves[place] = move;
        list.scores[place] = score;
    });
    return list;
}

int RolloutPlayer::score_of(const Playout::Node& node) const {
    if (node.status == Status::over) {
        return node.earned - Playout::top_out;
    }
    if (node.status == Status::won) {
        return node.earned + worth_of_winning(aim_, weights_);
    }
    // Sprint's evaluation sees no slot for a T.
    return node.earned +
           promise_of(node.state, tucks_ || aim_ == Aim::dig ? aim_ : Aim::sprint, weights_, *position_);
}

} // namespace ochimono::engine
