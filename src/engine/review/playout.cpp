#include "ochimono/engine/review/playout.hpp"

#include <algorithm>
#include <numeric>

namespace ochimono::engine {
namespace {

constexpr int kind_count = static_cast<int>(tetris::all_kinds.size());
constexpr int longest_t_wait = 7; // that the evaluation tells apart

void deal_pieces(std::span<tetris::Kind> pieces, const Position& position, Chance& chance) {
    const std::size_t known = std::min(position.queue.size(), pieces.size());
    std::ranges::copy(std::span(position.queue).first(known), pieces.begin());
    unsigned bag = position.bag;
    for (tetris::Kind& piece : pieces.subspan(known)) {
        if (bag == 0 || !position.has_bags) {
            bag = (1U << kind_count) - 1;
        }
        unsigned rest = bag;
        for (int skipped = chance.draw(std::popcount(bag)); skipped > 0; --skipped) {
            rest &= rest - 1;
        }
        piece = tetris::all_kinds[std::countr_zero(rest)];
        bag &= ~(1U << index_of(piece));
    }
}

std::uint8_t rows_within_board(int rows) {
    return static_cast<std::uint8_t>(std::min(rows, Board::height));
}

} // namespace

Future Future::draw(const Position& position, const Pressure& pressure, Chance& chance) {
    static constexpr std::array usual_attacks{1, 1, 1, 2, 2, 4, 4, 4, 5, 6};
    constexpr int count = static_cast<int>(usual_attacks.size());
    constexpr int mean_attack = 1000 * std::accumulate(usual_attacks.begin(), usual_attacks.end(), 0) / count;
    Future future{.noise_seed = static_cast<std::uint32_t>(chance.draw(1 << 30)), .pressure = pressure};
    deal_pieces(future.pieces, position, chance);
    int floor = chance.draw(1000);
    for (int turn = 0; turn < most_turns; ++turn) {
        const bool attacked = chance.draw(mean_attack) < pressure.attacks;
        future.attacks[turn] = rows_within_board(attacked ? usual_attacks[chance.draw(count)] : 0);
        floor += pressure.floor;
        future.floor[turn] = rows_within_board(floor / 1000);
        floor %= 1000;
    }
    const Columns open = position.board.open_columns();
    int column = chance.draw(open.count);
    for (std::uint8_t& hole : future.holes) {
        column = (column + 1 + chance.draw(open.count - 1)) % open.count;
        hole = static_cast<std::uint8_t>(open.first() + column);
    }
    return future;
}

Playout::Playout(const Position& position, Aim aim, const Future& future)
    : position_(&position), aim_(aim), future_(&future), now_(root_of(position, aim)) {}

Position Playout::seen(int previews) const {
    const SearchState& state = now_.state;
    Position position = *position_;
    position.board = state.board;
    const auto in_view = std::span(future_->pieces).subspan(now_.next, 1 + previews);
    position.queue.assign(in_view.begin(), in_view.end());
    position.bag = 0;
    position.hold = state.hold;
    position.can_hold = position.has_hold;
    position.streaks = {state.combo, state.back_to_back};
    position.incoming = state.incoming;
    (aim_ == Aim::dig ? position.rows_to_dig : position.bonus_rows) = state.rows_to_dig;
    position.lines_left = std::max(0, position.lines_left - now_.lines);
    return position;
}

Playout::Node Playout::after(Node node, const Move& move) const {
    SearchState& state = node.state;
    const int used = move.hold && !state.hold ? 2 : 1;
    if (move.hold) {
        state.hold = future_->pieces[node.next];
    }
    node.move = move;
    node.next += used;
    state.t_wait = wait_for_t(node.next);
    lock_piece(node, move.placement, aim_, *position_);
    if (node.status == Status::won && aim_ == Aim::dig && future_->pressure.floor > 0) {
        node.status = Status::playing; // There will be more to dig.
    }
    return node;
}

std::uint8_t Playout::wait_for_t(std::size_t from) const {
    std::uint8_t wait = 0;
    while (wait < longest_t_wait && future_->pieces[from + wait] != tetris::Kind::T) {
        ++wait;
    }
    return wait;
}

std::uint64_t Playout::key_of(const Node& node) const {
    const SearchState& state = node.state;
    const int in_play = index_of(future_->pieces[node.next]);
    const int other = state.hold ? index_of(*state.hold) : 8 + index_of(future_->pieces[node.next + 1]);
    std::uint64_t key = in_play * 16 + other;
    for (const int part : {wait_for_t(node.next + 1) * 8 + (state.hold ? 0 : wait_for_t(node.next + 2)),
                           int{state.back_to_back}, int{state.combo}, int{state.incoming}, int{state.risen},
                           int{state.rows_to_dig}, aim_ == Aim::sprint ? node.lines : 0}) {
        key = key * 64 + part;
    }
    return state.board.hash() ^ key * 0x9E3779B97F4A7C15;
}

void Playout::play(std::span<const Move> moves) {
    for (const Move& move : moves) {
        if (!goes_on()) {
            return;
        }
        now_ = after(now_, move);
        SearchState& state = now_.state;
        state.incoming = rows_within_board(state.incoming + future_->attacks[turns_]);
        state.risen = rows_within_board(state.risen + future_->floor[turns_]);
        ++turns_;
    }
    raise_garbage();
}

void Playout::raise_garbage() {
    SearchState& state = now_.state;
    const Pressure& pressure = future_->pressure;
    if (state.risen == 0 || !goes_on()) {
        return;
    }
    const bool ragged = pressure.messy || pressure.floor > 0;
    if (!ragged) { // Lines of play that let in the same attack must find the same hole.
        hole_ = std::ranges::count_if(std::span(future_->attacks).first(turns_ - 1),
                                      [](int rows) { return rows > 0; });
    }
    if (aim_ == Aim::dig || position_->clear_rules.garbage_bonus) {
        state.rows_to_dig = rows_within_board(state.rows_to_dig + state.risen);
    }
    for (; state.risen > 0; --state.risen) {
        state.board.push_garbage(future_->holes[hole_ % future_->holes.size()]);
        hole_ += ragged ? 1 : 0;
    }
    if (blocks_entry(state)) {
        give_up();
    }
}

} // namespace ochimono::engine
