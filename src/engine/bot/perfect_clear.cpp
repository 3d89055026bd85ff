#include "ochimono/engine/bot/perfect_clear.hpp"

#include "ochimono/engine/movegen/movegen.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace ochimono::engine {
namespace {

using tetris::Kind;

/// Rows that are still to be filled, and the pieces left for it.
struct Task {
    Board board;
    int rows = 0;
    std::size_t next = 0; ///< index in the queue of the piece in play
    std::optional<Kind> hold;

    [[nodiscard]] RowSet gaps(int x) const { return ~board.columns[x] & ((RowSet{1} << rows) - 1); }

    [[nodiscard]] int gap_count() const {
        int count = 0;
        for (int x = 0; x < Board::width; ++x) {
            count += std::popcount(gaps(x));
        }
        return count;
    }

    /// No piece can lie across two columns that share no empty row, however rows clear. So the gaps to the
    /// left of such a wall must come to whole pieces.
    [[nodiscard]] bool walls_leave_whole_pieces() const {
        int count = 0;
        for (int x = 0; x < Board::width; ++x) {
            count += std::popcount(gaps(x));
            if (count % 4 != 0 && (x + 1 == Board::width || (gaps(x) & gaps(x + 1)) == 0)) {
                return false;
            }
        }
        return true;
    }

    /// The number of rows follows from the cells and the pieces used.
    [[nodiscard]] std::uint64_t key() const {
        std::uint64_t key = next * 8 + (hold ? tetris::cell_of(*hold) : 0);
        for (const RowSet column : board.columns) {
            key = key << most_perfect_rows | column;
        }
        return key;
    }
};

/// Depth first, remembering the tasks that have failed.
class Search {
  public:
    explicit Search(const Position& position)
        : queue_(position.queue), kicks_(position.kicks), has_hold_(position.has_hold) {}

    /// False for a task that cannot be done or has been tried before.
    bool is_worth_trying(const Task& task) {
        return task.walls_leave_whole_pieces() && tried_.insert(task.key()).second;
    }

    Work<bool> solve(Task task, bool can_hold) {
        if (constexpr std::size_t tasks_a_slice = 64; (tried_.size() + 1) % tasks_a_slice == 0) {
            co_await EndOfSlice{};
        }
        // The last piece in hold can still be had, in exchange for one that is not yet visible.
        const auto current = piece_at(task.next);
        const auto swapped = task.hold ? task.hold : piece_at(task.next + 1);
        const Task after_current{task.board, task.rows, task.next + 1, task.hold};
        const Task after_swap{task.board, task.rows, task.next + (task.hold ? 1 : 2), current};
        bool solved = false;
        if (current) {
            solved = co_await play(*current, false, after_current);
        }
        if (!solved && can_hold && swapped) {
            solved = co_await play(*swapped, true, after_swap);
        }
        co_return solved;
    }

    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

  private:
    [[nodiscard]] std::optional<Kind> piece_at(std::size_t index) const {
        return index < queue_.size() ? std::optional(queue_[index]) : std::nullopt;
    }

    Work<bool> play(Kind kind, bool held, const Task& task) {
        const Placements placements(task.board, kind, kicks_);
        for (const Placement& placement : placements) {
            if (placement.cells().front().y >= task.rows) {
                continue;
            }
            Task rest = task;
            rest.rows -= rest.board.place(placement);
            moves_.push_back({placement, held});
            bool solved = rest.board.empty();
            if (!solved && is_worth_trying(rest)) {
                solved = co_await solve(rest, has_hold_);
            }
            if (solved) {
                co_return true;
            }
            moves_.pop_back();
        }
        co_return false;
    }

    std::span<const Kind> queue_;
    tetris::Kicks kicks_;
    bool has_hold_;

    std::unordered_set<std::uint64_t> tried_;
    std::vector<Move> moves_;
};

} // namespace

Work<std::vector<Move>> find_perfect_clear(Position position) {
    const auto pieces = std::ssize(position.queue) + (position.hold ? 1 : 0);
    // A pasted board may have full rows. They go with the first piece, so they are not among the four.
    const int most_rows = most_perfect_rows + std::popcount(position.board.full_rows());
    for (int rows = std::max(1, position.board.stack_height()); rows <= most_rows; ++rows) {
        const Task task{position.board, rows, 0, position.hold};
        Search search(position);
        if (task.gap_count() <= 4 * pieces && task.walls_leave_whole_pieces()) {
            if (const bool solved = co_await search.solve(task, position.can_hold); solved) {
                co_return search.moves();
            }
        }
    }
    co_return {};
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
