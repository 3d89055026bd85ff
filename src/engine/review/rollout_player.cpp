#include "rollout_player.hpp"

#include "ochimono/engine/bot/skyline.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

constexpr std::size_t positions_remembered = 4096;
constexpr int second_look = 1200; // A move that lies further behind at a glance gets none.
constexpr int noise_size = 700;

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

// It depends on where the piece goes and not on the board, so that two lines of play get the same noise.
int placement_noise(const Placement& placement, std::uint32_t noise_seed) {
    const auto place = static_cast<std::uint32_t>((index_of(placement.kind) * 4 + placement.rotation) * 16 +
                                                  placement.x + 2);
    std::uint32_t mixed = (noise_seed + place * Future::most_turns) * 0x9E3779B1;
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6B;
    return static_cast<int>((mixed >> 16) * noise_size >> 16);
}

} // namespace

RolloutPlayer::RolloutPlayer(const Position& position, Aim aim, bool tucks)
    : position_(&position), aim_(aim), tucks_(tucks), weights_(weights_of_player(aim, tucks)),
      remembered_(positions_remembered) {}

int RolloutPlayer::outcome_of(std::span<const Move> opening, const Future& future, int turns) {
    // One player has blind spots of its own, which a second with another way of looking does not share.
    const int looks_ahead =
        std::min(1 + static_cast<int>(future.noise_seed % 2), static_cast<int>(position_->queue.size()) - 1);
    Playout playout(*position_, aim_, future);
    for (playout.play(opening); playout.goes_on() && playout.turns() < turns;) {
        take_turn(playout, looks_ahead, future.noise_seed + playout.turns());
    }
    const Playout::Node& end = playout.now();
    const int promise = score_of(end) - end.earned;
    if (aim_ != Aim::attack) {
        return end.earned + promise +
               (end.status == Status::won ? (turns - playout.turns()) * score_unit : 0);
    }
    // The evaluation was learnt by the bot, which makes more of a stack than people do and minds its height
    // less.
    const int rows = end.state.board.stack_height() + end.state.incoming;
    return end.earned + (playout.goes_on() ? promise * 2 / 3 : promise) - rows * score_unit * 3 / 10;
}

void RolloutPlayer::take_turn(Playout& playout, int looks_ahead, std::uint32_t noise_seed) {
    Shortlist list = shortlist_of(playout, playout.now());
    if (list.size == 0) {
        playout.give_up();
        return;
    }
    while (list.scores[list.size - 1] < list.scores[0] - second_look) {
        --list.size;
    }
    for (int index = 0; index < list.size && list.size > 1; ++index) {
        const Move& move = list.moves[index];
        list.scores[index] = score_ahead(playout, playout.after(playout.now(), move), looks_ahead) +
                             placement_noise(move.placement, noise_seed);
    }
    const auto scores = std::span(list.scores).first(list.size);
    playout.play(list.moves[std::ranges::max_element(scores) - scores.begin()]);
}

int RolloutPlayer::score_ahead(const Playout& playout, Playout::Node node, int pieces) {
    for (; pieces > 0 && node.status == Status::playing; --pieces) {
        const Shortlist list = shortlist_of(playout, node);
        if (list.size == 0) {
            return node.earned - Playout::top_out;
        }
        node = playout.after(node, list.moves.front());
    }
    return score_of(node) + (node.status == Status::won ? pieces * score_unit : 0);
}

RolloutPlayer::Shortlist RolloutPlayer::shortlist_of(const Playout& playout, const Playout::Node& node) {
    const std::uint64_t key = playout.key_of(node);
    Shortlist& list = remembered_[(key >> 32) % remembered_.size()];
    if (list.key == key) {
        return list;
    }
    list = {.key = key};
    playout.for_each_move(node, [&](const Move& move) {
        if (tucks_ || !needs_soft_drop(node.state.board, move.placement)) {
            list.offer(move, score_of(playout.after(node, move)) - node.earned);
        }
    });
    return list;
}

void RolloutPlayer::Shortlist::offer(const Move& move, int score) {
    if (size == moves_in_mind && score <= scores.back()) {
        return;
    }
    size = std::min(size + 1, moves_in_mind);
    int place = size - 1;
    for (; place > 0 && scores[place - 1] < score; --place) {
        moves[place] = moves[place - 1];
        scores[place] = scores[place - 1];
    }
    moves[place] = move;
    scores[place] = score;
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
