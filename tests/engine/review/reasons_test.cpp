// Each reason is held to the two lines that the review shows, which are replayed here cell by cell.
#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/players/solo.hpp"
#include "ochimono/engine/review/modern_review.hpp"
#include "ochimono/game/modes.hpp"

#include "support/play.hpp"
#include "support/testing.hpp"

#include <set>

using namespace ochimono;
using namespace ochimono::engine;
using tetris::Kind;

namespace {

/// The game after one move of a line.
struct ShownStep {
    Move move;
    Clear clear;
    Position position;
    int risen;
};

struct ShownLine {
    Position start;
    std::vector<ShownStep> steps{};

    ShownLine(const Position& from, const Move& first, std::vector<Move> moves) : start(from) {
        moves.insert(moves.begin(), first);
        Position position = from;
        int risen = 0;
        for (const Move& move : moves) {
            REQUIRE(std::ranges::count(position.moves(), move) == 1);
            const Clear clear = position.play(move);
            const int rising = clear.lines > 0 ? 0 : std::min(position.incoming, 8);
            position.incoming -= rising;
            risen += rising;
            steps.push_back({move, clear, position, risen});
        }
    }

    [[nodiscard]] const ShownStep& first() const { return steps.front(); }
    [[nodiscard]] const ShownStep& last() const { return steps.back(); }
    [[nodiscard]] const Board& after() const { return first().position.board; }
    [[nodiscard]] const Board& end() const { return last().position.board; }
    [[nodiscard]] int top() const { return end().stack_height() + last().risen; }

    [[nodiscard]] int total(int (*pay)(const Clear&, const tetris::ClearRules&)) const {
        int sum = 0;
        for (const ShownStep& step : steps) {
            sum += pay(step.clear, start.clear_rules);
        }
        return sum;
    }
    [[nodiscard]] int best_spin() const {
        int lines = 0;
        for (const ShownStep& step : steps) {
            const bool spins = step.move.placement.kind == Kind::T && step.clear.spin == Spin::full;
            lines = std::max(lines, spins ? step.clear.lines : 0);
        }
        return lines;
    }
    [[nodiscard]] Clear clear_by(Kind kind) const {
        const auto found =
            std::ranges::find(steps, kind, [](const ShownStep& step) { return step.move.placement.kind; });
        return found != steps.end() ? found->clear : Clear{};
    }
    [[nodiscard]] std::ptrdiff_t place_of(bool (*wanted)(const ShownStep&)) const {
        const auto found = std::ranges::find_if(steps, wanted);
        return found != steps.end() ? found - steps.begin() + 1 : 0;
    }
    [[nodiscard]] bool is_blocked() const {
        const int centre = std::max(
            {end().column_height(3), end().column_height(4), end().column_height(5), end().column_height(6)});
        return centre + last().risen > tetris::visible_rows || last().move.placement.locks_out();
    }
};

int sum_over_columns(auto count) {
    int sum = 0;
    for (int x = 0; x < Board::width; ++x) {
        sum += count(x);
    }
    return sum;
}

// The holes in Dig's rows are not the player's doing.
int covered_in(const Position& position) {
    return sum_over_columns([&](int x) {
        const RowSet own = position.board.columns[x] >> position.rows_to_dig;
        return static_cast<int>(std::bit_width(own)) - std::popcount(own);
    });
}

int cells_over_gaps_in(const Board& board) {
    return sum_over_columns(
        [&](int x) { return std::popcount(board.columns[x]) - std::countr_one(board.columns[x]); });
}

bool has_slot(const Board& board) {
    return find_slot(Skyline(board)).has_value();
}

int steps_in_surface(const Board& board) {
    return sum_over_columns(
        [&](int x) { return x > 0 ? std::abs(board.column_height(x) - board.column_height(x - 1)) : 0; });
}

int pits_in(const Board& board) {
    const auto height = [&](int x) { return x >= 0 && x < Board::width ? board.column_height(x) : 99; };
    return sum_over_columns(
        [&](int x) { return std::min(height(x - 1), height(x + 1)) >= height(x) + 3 ? 1 : 0; });
}

int rows_ready_in(const Board& board) {
    int floor = Board::height;
    for (int x = 0; x < Board::width; ++x) {
        floor = std::min(floor, board.column_height(x));
    }
    int y = floor;
    while (sum_over_columns([&](int x) { return board.is_free({x, y}) ? 1 : 0; }) == 1) {
        ++y;
    }
    return y - floor;
}

bool has_clean_place(const Position& position) {
    return std::ranges::any_of(position.moves(), [&](const Move& move) {
        Position after = position;
        after.play(move);
        return !needs_soft_drop(position.board, move.placement) && covered_in(after) <= covered_in(position);
    });
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): a table
bool is_true(const Reason& reason, const ShownLine& yours, const ShownLine& best) {
    const Position& start = yours.start;
    const int number = reason.number;
    const Kind piece = yours.first().move.placement.kind;
    const auto is_perfect = [](const ShownStep& step) { return step.clear.perfect; };
    const auto is_tetris = [](const ShownStep& step) { return step.clear.lines == 4; };
    const auto is_unchained = [](const ShownStep& step) { return step.position.streaks.difficult == 0; };
    const auto is_quiet = [](const ShownStep& step) { return step.clear.lines == 0; };
    const auto combo_of = [&](const ShownLine& line) {
        const std::ptrdiff_t quiet = line.place_of(is_quiet);
        return start.streaks.clears + (quiet > 0 ? quiet - 1 : std::ssize(line.steps));
    };
    const auto to_dig = [](const ShownStep& step) { return step.position.rows_to_dig; };
    const auto left_to_do = [&](const ShownLine& line) {
        return to_dig(line.last()) + line.last().position.lines_left;
    };
    using enum Fault;
    switch (reason.fault) {
    case tops_out:
        return yours.is_blocked() && !best.is_blocked();
    case delays_finish:
        return left_to_do(best) == 0 &&
               yours.steps.size() + (left_to_do(yours) > 0 ? 1 : 0) > best.steps.size();
    case misses_perfect_clear:
        return best.place_of(is_perfect) == number && yours.place_of(is_perfect) == 0;
    case misses_spin:
        return best.first().clear.lines == number && best.first().clear.spin == Spin::full &&
               yours.best_spin() < best.best_spin();
    case spoils_slot:
        return find_slot(Skyline(start.board)).value_or(Slot{}).lines == number &&
               best.best_spin() >= number &&
               find_slot(Skyline(yours.after())).value_or(Slot{}).lines < number;
    case misses_spin_setup:
        return best.best_spin() == number && yours.best_spin() < number;
    case wastes_t:
        return piece == Kind::T && yours.first().clear.spin == Spin::none &&
               best.clear_by(Kind::T).spin == Spin::full && (has_slot(start.board) || has_slot(best.after()));
    case misses_four_lines:
        return is_tetris(best.first()) && yours.place_of(is_tetris) == 0;
    case breaks_back_to_back:
        return start.streaks.difficult > 0 && is_unchained(yours.first()) && best.place_of(is_unchained) == 0;
    case leaves_incoming:
        return yours.last().risen - best.last().risen == number && best.total(tetris::attack_for) > 0 &&
               start.incoming - best.last().risen - best.last().position.incoming >= number;
    case covers_holes:
        return number > 0 && covered_in(yours.first().position) >= covered_in(start) + number;
    case buries_hole:
    case buries_garbage:
        return cells_over_gaps_in(yours.after()) > cells_over_gaps_in(start.board);
    case blocks_well:
        return rows_ready_in(start.board) >= 3 && rows_ready_in(yours.after()) == 0;
    case misses_dig:
        return to_dig(yours.first()) - to_dig(best.first()) == number &&
               to_dig(yours.last()) > to_dig(best.last());
    case digs_slower:
        return to_dig(yours.last()) - to_dig(best.last()) == number;
    case stacks_high:
        return yours.after().stack_height() == number && best.after().stack_height() < number;
    case drops_softly:
        return needs_soft_drop(start.board, yours.first().move.placement) &&
               !needs_soft_drop(start.board, best.first().move.placement);
    case leaves_pit:
        return pits_in(yours.after()) > pits_in(best.after());
    case roughens:
        return steps_in_surface(yours.after()) > steps_in_surface(best.after());
    case breaks_combo:
        return combo_of(best) == number && combo_of(yours) < number;
    case strands_piece:
        return cell_of(yours.first().position.queue.front()) == number &&
               !has_clean_place(yours.first().position);
    case holes_later:
        return covered_in(yours.last().position) >
               std::max(covered_in(best.last().position), covered_in(start));
    case stays_high:
        return yours.top() - best.top() == number;
    case burns:
        return yours.first().clear.lines == number && number < 4 && best.first().clear.lines < number;
    case spends_i:
        return piece == Kind::I && !is_tetris(yours.first()) && best.clear_by(Kind::I).lines == 4;
    case delays_four_lines:
        return rows_ready_in(yours.after()) < rows_ready_in(best.after());
    case sends_less:
        return best.total(tetris::attack_for) - yours.total(tetris::attack_for) == number;
    case scores_less:
        return best.total(tetris::points_for) > yours.total(tetris::points_for);
    case roughens_later:
        return steps_in_surface(yours.end()) > steps_in_surface(best.end());
    default:
        return reason.fault == fits_queue_worse; // It claims only what the rollouts found.
    }
}

/// By a player who sees little, and takes one of the few moves that look best.
game::Replay wayward_game(std::string_view mode, std::uint32_t seed, int pieces) {
    const game::Mode& played = game::mode_named(mode);
    Chance chance(seed);
    return play_solo(played, seed, pieces,
                     [&](const Position& position) {
                         const std::vector<Choice> choices = think(position, played.judged_for, 300).choices;
                         const int among =
                             std::min(chance.draw(3) == 0 ? 8 : 1, static_cast<int>(choices.size()));
                         return choices[chance.draw(among)].move;
                     })
        .replay;
}

void check_reason(const Reason& reason, const ModernScene& scene) {
    CAPTURE(words_of(reason), tetris::rows_of(scene.position.board.field()),
            tetris::letters_of(scene.position.queue));
    CHECK(is_true(reason, {scene.position, scene.played, scene.played_on},
                  {scene.position, scene.better, scene.follow_up}));
}

} // namespace

TEST_CASE("every reason in a review is true of the two lines that it shows") {
    std::set<Fault> faults;
    for (const char* mode : {"zen", "ultra", "sprint", "dig", "backfire", "survival"}) {
        for (const Moment& moment : review(wayward_game(mode, 1, 25), {.effort = 10}).moves) {
            if (moment.verdict.loss > 0) {
                CAPTURE(mode, moment.move);
                check_reason(moment.reason, std::get<ModernScene>(moment.scene));
                faults.insert(moment.reason.fault);
            }
        }
    }
    CHECK(faults.size() >= 8);
}

TEST_CASE("whichever two lines are compared, the reason is true of them") {
    std::set<Fault> faults;
    Chance chance(1);
    const auto compare_some = [&](Position position, Aim aim) {
        position.incoming = aim == Aim::attack && chance.draw(3) == 0 ? chance.draw(14) : 0;
        const std::vector<Choice> choices = think(position, aim, 600).choices;
        const auto line_of_one = [&](int among) {
            const Move first = choices[chance.draw(std::min(among, static_cast<int>(choices.size())))].move;
            return search(position, {first}, aim, weights_for(aim), 400, false).finish().choices.front();
        };
        for (int pair = 0; pair < 3; ++pair) {
            const Choice played = line_of_one(30);
            const Choice better = line_of_one(2);
            if (played.outcome == Status::playing && better.outcome == Status::playing) {
                const Reason reason = explain(position, played, better, aim);
                check_reason(reason, {position,
                                      {Board::width, Board::height},
                                      played.move,
                                      better.move,
                                      better.follow_up,
                                      played.follow_up});
                faults.insert(reason.fault);
            }
        }
        return choices[chance.draw(std::min(2, static_cast<int>(choices.size())))].move;
    };
    for (const char* id : {"zen", "zen", "ultra", "sprint", "dig"}) {
        const game::Mode& mode = game::mode_named(id);
        play_solo(mode, chance.draw(1000), 80,
                  [&](const Position& position) { return compare_some(position, mode.judged_for); });
    }
    CHECK(faults.size() >= 20);
}
