#include "ochimono/engine/bot/perfect_clear.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/movegen/movegen.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace ochimono::engine {
namespace {

using tetris::Kind;

/// The few rows of every column, in one word.
std::uint64_t packed(auto rows_of_column) {
    std::uint64_t word = 0;
    for (int x = 0; x < Board::width; ++x) {
        word = word << most_perfect_rows | rows_of_column(x);
    }
    return word;
}

/// Rows that are still to be filled, and the pieces left for it.
struct Task {
    Board board;
    int rows = 0;
    std::size_t next = 0; ///< index in the queue of the piece in play
    std::optional<Kind> hold;

    [[nodiscard]] RowSet gaps(int x) const { return ~board.columns[x] & rows_below(rows); }

    [[nodiscard]] int gap_count() const {
        int count = 0;
        for (int x = 0; x < Board::width; ++x) {
            count += count_rows(gaps(x));
        }
        return count;
    }

    /// No piece can lie across two columns that share no empty row, however rows clear. So the gaps to the
    /// left of such a wall must come to whole pieces.
    [[nodiscard]] bool walls_leave_whole_pieces() const {
        int count = 0;
        for (int x = 0; x < Board::width; ++x) {
            count += count_rows(gaps(x));
            if (count % 4 != 0 && (x + 1 == Board::width || (gaps(x) & gaps(x + 1)) == 0)) {
                return false;
            }
        }
        return true;
    }

    /// The length of the border between gaps and blocks. The shorter it is, the more ways there are to fill
    /// it.
    [[nodiscard]] int raggedness() const {
        const std::uint64_t all = packed([&](int x) { return gaps(x); });
        const std::uint64_t floors = packed([&](int x) { return gaps(x) & ~(gaps(x) << 1); });
        const std::uint64_t roofs = packed([&](int x) { return gaps(x) & board.columns[x] >> 1; });
        return count_bits(all ^ all >> most_perfect_rows) + count_rows(gaps(Board::width - 1)) +
               count_bits(floors) + 3 * count_bits(roofs);
    }

    /// The number of rows and the place in the queue follow from the cells and the hold.
    [[nodiscard]] std::uint64_t key() const {
        const std::uint64_t held = hold ? tetris::cell_of(*hold) : 0;
        return held << Board::width * most_perfect_rows | packed([&](int x) { return gaps(x); });
    }
};

constexpr int any_detour = 1000;

/// Depth first, the tidiest move first, remembering the tasks that have failed.
class Search {
  public:
    Search(const Position& position, bool saves_t, std::int64_t* tally)
        : queue_(position.queue), kicks_(position.kicks), has_hold_(position.has_hold), saves_t_(saves_t),
          tally_(tally) {}

    /// The tidiest move is free, the next costs one detour, the next two cost two each, the next four three,
    /// and so on. The last two pieces may go anywhere.
    Work<bool> solve(Task task, bool can_hold, int detours) {
        if (tally_ != nullptr) {
            ++*tally_;
        }
        if (constexpr std::size_t tasks_a_slice = 256; tried_.size() % tasks_a_slice == tasks_a_slice - 1) {
            co_await EndOfSlice{};
        }
        const bool near_end = task.gap_count() <= 2 * 4;
        unsigned rank = 0;
        for (const Step& step : steps_from(task, can_hold)) {
            const int left = detours - (near_end ? 0 : static_cast<int>(std::bit_width(rank++)));
            if (left < 0) {
                break;
            }
            moves_.push_back(step.move);
            bool solved = step.rest.board.empty();
            if (!solved && tried_.insert(step.rest.key()).second) {
                solved = co_await solve(step.rest, has_hold_, left);
            }
            if (solved) {
                co_return true;
            }
            moves_.pop_back();
        }
        co_return false;
    }

    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

  private:
    struct Step {
        Move move;
        Task rest;
        int raggedness;
    };

    [[nodiscard]] std::optional<Kind> piece_at(std::size_t index) const {
        return index < queue_.size() ? std::optional(queue_[index]) : std::nullopt;
    }

    // The last piece in hold can still be had, in exchange for one that is not yet visible.
    [[nodiscard]] std::vector<Step> steps_from(const Task& task, bool can_hold) const {
        const auto current = piece_at(task.next);
        const auto swapped = task.hold ? task.hold : piece_at(task.next + 1);
        std::vector<Step> steps;
        if (current) {
            add_steps(steps, *current, false, {task.board, task.rows, task.next + 1, task.hold});
        }
        if (can_hold && swapped && swapped != current) {
            add_steps(steps, *swapped, true,
                      {task.board, task.rows, task.next + (task.hold ? 1 : 2), current});
        }
        std::ranges::stable_sort(steps, {}, &Step::raggedness);
        return steps;
    }

    void add_steps(std::vector<Step>& steps, Kind kind, bool held, const Task& task) const {
        for (const Placement& placement : Placements(task.board, kind, kicks_, {.spins = false})) {
            if (placement.y + tetris::srs::shapes[index_of(kind)][placement.rotation][0].y >= task.rows) {
                continue;
            }
            Task rest = task;
            rest.rows -= rest.board.place(placement);
            if (rest.walls_leave_whole_pieces()) {
                const int bonus = saves_t_ && rest.hold == Kind::T ? 4 : 0;
                steps.push_back({{placement, held}, rest, rest.raggedness() - bonus});
            }
        }
    }

    std::span<const Kind> queue_;
    tetris::Kicks kicks_;
    bool has_hold_;
    bool saves_t_; // A T in hold fits many endings.
    std::int64_t* tally_;

    std::unordered_set<std::uint64_t> tried_;
    std::vector<Move> moves_;
};

// In a long search, one bad early move takes a second to refute, while some solution nearly always keeps
// close to the tidiest moves. So passes with few detours come first. The last pass tries everything.
std::vector<int> passes_for(const Task& task) {
    constexpr int long_search = 9; // pieces
    if (task.gap_count() < 4 * long_search) {
        return {any_detour};
    }
    return {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, any_detour};
}

// The search leaves spins out, but a piece that can only be spun into its place must say so.
std::vector<Move> with_spins(Position position, std::vector<Move> moves) {
    for (Move& move : moves) {
        const tetris::Shape cells = move.placement.cells();
        for (const Placement& placement : position.placements(position.board, move.placement.kind)) {
            if (placement.cells() == cells) {
                move.placement = placement;
                break;
            }
        }
        position.board.place(move.placement);
    }
    return moves;
}

int pieces_in_sight(const Position& position) {
    return static_cast<int>(position.queue.size()) + (position.hold ? 1 : 0);
}

} // namespace

Work<std::vector<Move>> find_perfect_clear(Position position, int rows, std::int64_t* tally) {
    // A pasted board may have full rows. They go with the first piece, so they are not counted.
    const int most_rows = std::min(rows + std::popcount(position.board.full_rows()), 2 * most_perfect_rows);
    for (int tried = std::max(1, position.board.stack_height()); tried <= most_rows; ++tried) {
        const Task task{position.board, tried, 0, position.hold};
        if (task.gap_count() > 4 * pieces_in_sight(position) || !task.walls_leave_whole_pieces()) {
            continue;
        }
        const std::vector<int> passes = passes_for(task);
        for (const int detours : passes) {
            Search search(position, detours != any_detour, tally);
            if (const bool solved = co_await search.solve(task, position.can_hold, detours); solved) {
                co_return with_spins(position, search.moves());
            }
        }
    }
    co_return {};
}

Work<PerfectCount> count_perfect_clears(Position position, std::vector<std::vector<Kind>> orders, int rows) {
    PerfectCount count;
    for (const std::vector<Kind>& order : orders) {
        Position dealt = position;
        dealt.queue.insert(dealt.queue.end(), order.begin(), order.end());
        const std::vector<Move> moves = co_await find_perfect_clear(std::move(dealt), rows);
        count.solved += moves.empty() ? 0 : 1;
        ++count.orders;
        co_await EndOfSlice{};
    }
    co_return count;
}

std::vector<std::vector<Kind>> orders_from(unsigned bag, int count) {
    if (count == 0) {
        return {{}};
    }
    bag = bag == 0 ? (1U << tetris::all_kinds.size()) - 1 : bag;
    std::vector<std::vector<Kind>> orders;
    for (unsigned rest = bag; rest != 0; rest &= rest - 1) {
        for (std::vector<Kind>& order : orders_from(bag ^ (rest & -rest), count - 1)) {
            order.insert(order.begin(), tetris::all_kinds[std::countr_zero(rest)]);
            orders.push_back(std::move(order));
        }
    }
    return orders;
}

Work<int> perfect_clear_percent(Position position) {
    constexpr int most_unseen = 5;
    constexpr std::size_t most_orders = 210;
    const int needed =
        Task{position.board, usual_perfect_rows, 0, {}}.gap_count() / 4 + (position.has_hold ? 1 : 0);
    const auto all =
        orders_from(position.bag, std::clamp(needed - pieces_in_sight(position), 0, most_unseen));
    const std::size_t count = std::min(all.size(), most_orders);
    std::vector<std::vector<Kind>> sample;
    sample.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        constexpr std::size_t stride = 211; // A prime, so that it favours no piece in any place.
        sample.push_back(all[index * stride % all.size()]);
    }
    const PerfectCount found = co_await count_perfect_clears(position, std::move(sample), usual_perfect_rows);
    co_return (200 * found.solved + found.orders) / (2 * found.orders);
}

std::vector<tetris::Shape> picture_of(Board board, std::span<const Move> moves) {
    std::vector<int> first_rows(Board::height); // where each row was at first
    std::iota(first_rows.begin(), first_rows.end(), 0);
    std::vector<tetris::Shape> picture;
    for (const Move& move : moves) {
        for (Point& cell : picture.emplace_back(move.placement.cells())) {
            cell.y = first_rows[cell.y];
        }
        board.lock(move.placement);
        const RowSet full = board.full_rows();
        for (int y = Board::height - 1; y >= 0; --y) {
            if ((full >> y & 1) != 0) {
                first_rows.erase(first_rows.begin() + y);
            }
        }
        board.remove_rows(full);
    }
    return picture;
}

} // namespace ochimono::engine
