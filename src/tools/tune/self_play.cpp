#include "self_play.hpp"

#include <algorithm>
#include <limits>

namespace ochimono::tune {
namespace {

using engine::Beam;
using engine::Board;
using engine::Position;
using engine::SearchState;
using game::Aim;

constexpr int pieces_in_view = 6;
constexpr int dig_rows = 10;
constexpr double discount = 0.97; // a search, which keeps the worth of a position from growing for ever
constexpr double widest_gap = 15 * engine::score_unit;

int lowest_hole(const Board& board) {
    return static_cast<int>(std::ranges::find_if(board.columns, [](RowSet c) { return (c & 1) == 0; }) -
                            board.columns.begin());
}

} // namespace

std::vector<Sample> SelfPlay::next_rivals(const engine::Weights& weights, int budget) {
    if (careless_ && chance_.draw(3) == 0) {
        blunder();
    }
    // Most positions are judged at the horizon, with no previews left.
    const int ahead = 1 + chance_.draw(3);
    const Position start = view(now_, 0, ahead + std::max(0, chance_.draw(8) - 3));
    Beam beam(start, start.moves(), aim_, weights);
    for (int depth = 1; depth < ahead; ++depth) {
        beam.deepen(400, 64).finish();
    }

    const auto garbage_seed = static_cast<std::uint32_t>(chance_.draw(1 << 30));
    const int attack = attack_over(pieces_in_view);
    std::vector<Sample> rivals;
    double best = std::numeric_limits<double>::lowest();
    for (const int reach : {1, 2, 4, 9, 27}) {
        const int rank = reach - 1 + chance_.draw(reach);
        if (rank >= std::ssize(beam.front()) || beam.front()[rank].status != Status::playing) {
            break;
        }
        const Beam::Node& rival = beam.front()[rank];
        const SearchState risen = with_garbage(rival.state, garbage_seed);
        Position position = view(risen, ahead, pieces_in_view);
        position.incoming += attack;
        Beam search(position, position.moves(), aim_, weights);
        search.search(budget).finish();
        if (search.front().empty()) {
            break;
        }
        const Beam::Node& end = search.front().front();
        const double worth = end.earned + discount * (end.score - end.earned);
        rivals.push_back({features_of(rival.state, aim_), worth});
        if (rival.earned + worth > best) {
            best = rival.earned + worth;
            now_ = risen;
        }
    }
    for (Sample& rival : rivals) {
        rival.worth = std::max(rival.worth, best - widest_gap);
    }
    pass(ahead);
    if (rivals.empty() || pieces_left_ <= 0) {
        start_game();
    }
    return rivals;
}

void SelfPlay::start_game() {
    constexpr std::array pressures{0, 0, 0, 30, 50, 70, 90};
    pressure_ = aim_ == Aim::attack ? pressures[chance_.draw(pressures.size())] : 0;
    // A review must judge boards that the bot itself would never make.
    careless_ = chance_.draw(8) == 0;
    pieces_left_ = 100;
    now_ = with_garbage({.hold = view({}, 0, 1).queue.front()}, chance_.draw(1 << 30));
    pass(1);
}

void SelfPlay::blunder() {
    Position position = view(now_, 0, 1);
    const std::vector<engine::Move> moves = position.moves();
    if (!moves.empty()) {
        position.play(moves[chance_.draw(static_cast<int>(moves.size()))]);
        now_.board = position.board;
        now_.hold = position.hold;
        now_.rows_to_dig = static_cast<std::uint8_t>(position.rows_to_dig);
        pass(1);
    }
}

void SelfPlay::pass(int pieces) {
    coming_.erase(coming_.begin(), coming_.begin() + pieces);
    dealt_ += pieces;
    pieces_left_ -= pieces;
    now_.incoming += attack_over(pieces);
}

int SelfPlay::attack_over(int pieces) {
    constexpr std::array attacks{1, 1, 2, 4, 5, 5, 5, 5, 5, 7}; // four rows on average
    int rows = 0;
    for (int piece = 0; piece < pieces; ++piece) {
        rows += chance_.draw(400) < pressure_ ? attacks[chance_.draw(attacks.size())] : 0;
    }
    return rows;
}

Position SelfPlay::view(const SearchState& state, int skipped, int shown) {
    const int end = skipped + shown;
    while (std::ssize(coming_) < end + 7) {
        coming_.push_back(bag_.next());
    }
    Position position{.board = state.board,
                      .queue = {coming_.begin() + skipped, coming_.begin() + end},
                      .hold = state.hold,
                      .streaks = {state.combo, state.back_to_back},
                      .incoming = state.incoming,
                      .rows_to_dig = state.rows_to_dig};
    for (int place = end; (dealt_ + place) % 7 != 0; ++place) {
        position.bag |= 1U << index_of(coming_[place]);
    }
    return position;
}

// Gives holes to the rows that have risen, and tops up Dig's.
SearchState SelfPlay::with_garbage(SearchState state, std::uint32_t seed) const {
    Chance holes(seed);
    for (int hole = holes.draw(Board::width); state.risen > 0; --state.risen) {
        state.board.push_garbage(hole);
        hole = holes.draw(7) == 0 ? holes.draw(Board::width) : hole;
    }
    for (; aim_ == Aim::dig && state.rows_to_dig < dig_rows; ++state.rows_to_dig) {
        state.board.push_garbage((lowest_hole(state.board) + 1 + holes.draw(9)) % Board::width);
    }
    return state;
}

} // namespace ochimono::tune
