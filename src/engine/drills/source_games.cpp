#include "source_games.hpp"

#include "ochimono/core/chance.hpp"
#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/engine/bot/perfect_clear.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/tetris/randomisers.hpp"

namespace ochimono::engine {
namespace {

constexpr int source_nodes = 600;
constexpr int source_pieces = 28;
constexpr int highest_source_stack = 16;

/// A game with no clock and no keys, which keeps its colours and its past.
class SourceGame {
  public:
    SourceGame(std::uint32_t seed, bool holds) : chance_(seed + 1), bag_(seed) {
        position_.can_hold = position_.has_hold = holds;
        deal();
    }

    int draw(int count) { return chance_.draw(count); }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] bool goes_on() const {
        return std::ssize(past_) < source_pieces && field_.stack_height() <= highest_source_stack;
    }
    std::vector<GoodPlay> take_past() { return std::move(past_); }

    void play(const Move& move) {
        past_.push_back({{tetris::rows_of(field_), position_.queue, position_.hold}});
        if (!position_.has_hold) {
            past_.back().setup.custom = tetris::Variation{.hold = false};
        }
        for (GoodPlay& earlier : std::span(past_).subspan(unbroken_from_)) {
            if (std::ssize(earlier.line) < Drill::most_pieces) {
                earlier.line.push_back(move);
            }
        }
        for (const Point cell : move.placement.cells()) {
            field_.set(cell, cell_of(move.placement.kind));
        }
        field_.remove_rows(field_.full_rows());
        position_.play(move);
        deal();
    }

    /// Garbage, whose hole moves in one row out of `run`.
    void raise(int rows, int run) {
        for (int row = 0; row < rows; ++row) {
            hole_ = draw(run) == 0 ? (hole_ + 1 + draw(Board::width - 1)) % Board::width : hole_;
            field_.push_row(tetris::garbage_cell, hole_);
        }
        position_.rows_to_dig += rows;
        restart();
    }

    /// A well of four columns, with the three cells that a combo needs to go on.
    void build_combo_well() {
        constexpr int width = 4;
        constexpr int depth = 12;
        const int first = 3 * draw(3);
        for (int x = 0; x < Board::width; ++x) {
            const bool is_wall = x < first || x >= first + width;
            for (int y = 0; y < (is_wall ? depth : x < first + width - 1 ? 1 : 0); ++y) {
                field_.set({x, y}, tetris::garbage_cell);
            }
        }
        restart();
    }

  private:
    void deal() {
        while (std::ssize(position_.queue) <= Drill::most_pieces) {
            position_.queue.push_back(bag_.next());
        }
    }

    // No line of play reaches across a change that its first position does not show.
    void restart() {
        position_.board = Board(field_);
        unbroken_from_ = past_.size();
    }

    Chance chance_;
    tetris::BagRandomiser bag_;
    Field field_{Board::width, Board::height};
    Position position_;
    std::vector<GoodPlay> past_;
    std::size_t unbroken_from_ = 0;
    int hole_ = chance_.draw(Board::width);
};

Work<> play_bot_move(SourceGame& game, Aim aim) {
    const Thought thought =
        co_await advise(game.position(), game.position().moves(), aim, source_nodes, false);
    game.play(thought.choices.front().move);
    co_await EndOfSlice{};
    co_return {};
}

// Most starts lead to none, so it begins again until one does.
Work<std::vector<GoodPlay>> play_for_perfect_clear(std::uint32_t seed) {
    constexpr int first_pieces = 4;
    for (;; ++seed) {
        SourceGame game(seed, true);
        for (int piece = 0; piece < first_pieces; ++piece) {
            co_await play_bot_move(game, Aim::sprint);
        }
        const std::vector<Move> rest = co_await find_perfect_clear(game.position());
        for (const Move& move : rest) {
            game.play(move);
        }
        if (!rest.empty()) {
            co_return game.take_past();
        }
    }
}

// Classic's network stacks, and every few pieces it slips and leaves a ledge. Each tuck that any piece could
// then make is a line of play.
Work<std::vector<GoodPlay>> play_for_tucks(SourceGame& game, int level, classic::Hands hands) {
    std::vector<GoodPlay> tucks;
    while (game.goes_on()) {
        const Board board = game.position().board;
        const std::vector<tetris::Kind>& queue = game.position().queue;
        const bool slips = covered_cells(board) == 0 && game.draw(3) == 0;
        std::optional<std::pair<int, Placement>> best;
        const classic::Descent descent(board, queue.front(), {});
        for (const Placement& placement : descent.placements()) {
            Board after = board;
            classic::lock(after, placement);
            const int worth = classic::worths_of(after, 0)[index_of(queue[1])] +
                              (slips && covered_cells(after) > 0 ? 1'000'000 : 0);
            best = !best || worth > best->first ? std::pair(worth, placement) : best;
        }
        if (!best) {
            break;
        }
        game.play({best->second});
        co_await EndOfSlice{};
    }
    for (const GoodPlay& past : game.take_past()) {
        for (const tetris::Kind kind : tetris::all_kinds) {
            const Drill drill{
                .kind = DrillKind::tuck,
                .setup = {.board = past.setup.board, .queue = {kind, past.setup.queue[1]}, .level = level},
                .hands = hands};
            const DrillTry start(drill);
            for (const Move& move : covered_cells(start.board()) > 0 ? start.moves() : std::vector<Move>{}) {
                if (needs_soft_drop(start.board(), move.placement)) {
                    tucks.push_back({drill.setup, {move}});
                }
            }
        }
        co_await EndOfSlice{};
    }
    co_return tucks;
}

} // namespace

Work<std::vector<GoodPlay>> play_source_game(DrillKind kind, std::uint32_t seed, int level,
                                             classic::Hands hands) {
    // Without hold, a clean stack takes more foresight.
    SourceGame game(seed, kind != DrillKind::tuck && (kind != DrillKind::clean || seed % 2 == 0));
    if (kind == DrillKind::tuck) {
        co_return co_await play_for_tucks(game, level, hands);
    }
    if (kind == DrillKind::perfect_clear) {
        co_return co_await play_for_perfect_clear(seed);
    }
    const bool in_well = kind == DrillKind::combo && game.draw(2) == 0;
    const bool digs = kind == DrillKind::dig || (kind == DrillKind::combo && !in_well) ||
                      (kind == DrillKind::survive && game.draw(2) == 0);
    if (in_well) {
        game.build_combo_well();
    }
    const Aim aim = digs ? Aim::dig : kind == DrillKind::clean ? Aim::sprint : Aim::attack;
    while (game.goes_on() && (!in_well || game.position().board.stack_height() > 4)) {
        if ((digs || kind == DrillKind::survive) && game.position().rows_to_dig < 3) {
            game.raise(6, kind == DrillKind::dig ? 1 : 2);
        }
        if (game.goes_on()) {
            co_await play_bot_move(game, aim);
        }
    }
    co_return game.take_past();
}

} // namespace ochimono::engine
