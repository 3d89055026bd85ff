#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/engine/review/modern_review.hpp"

namespace ochimono::engine {
namespace {

constexpr int dangerous_height = 14;

/// What a player would notice about a stack. An overhang that makes a T-spin's slot is not a hole.
struct Stack {
    int slot_lines = 0;
    int holes = 0;
    int cells_over_holes = 0;
    int cells_over_garbage = 0; ///< over the holes of its top three rows
    int rows_ready = 0;         ///< for an I in the well
    int pits = 0;
    int roughness = 0;
    int height = 0;
};

Stack stack_of(const Position& position, bool spins_count) {
    Skyline skyline(position.board);
    Stack stack{.height = position.board.stack_height()};
    if (const auto slot = find_slot(skyline); slot && spins_count) {
        stack.slot_lines = slot->lines;
        skyline.place(slot->placement);
    }
    const RowSet own_rows = ~rows_below(position.rows_to_dig);
    const RowSet top_garbage = ~own_rows & ~rows_below(std::max(0, position.rows_to_dig - 3));
    int floor = Skyline::wall;
    for (int x = 0; x < Board::width; ++x) {
        const RowSet holes = skyline.holes(x) & own_rows;
        stack.holes += count_rows(holes);
        stack.cells_over_holes += count_rows(skyline.column(x) & -holes);
        stack.cells_over_garbage +=
            (~skyline.column(x) & top_garbage) != 0 ? count_rows(skyline.column(x) & own_rows) : 0;
        stack.pits += std::min(skyline.height(x - 1), skyline.height(x + 1)) - skyline.height(x) >= 3 ? 1 : 0;
        stack.roughness += x > 0 ? std::abs(skyline.height(x) - skyline.height(x - 1)) : 0;
        floor = std::min(floor, skyline.height(x));
    }
    stack.rows_ready = std::countr_one(Gaps(skyline.board()).rows_lacking_one() >> floor);
    return stack;
}

/// A move and its follow-up, played out.
struct Line {
    Move move;
    Status outcome;
    Clear clear{}; ///< the move's own
    Position after{};
    Stack stack{}; ///< after the move
    int pieces = 0;
    int perfect_in = 0;
    int spin_lines = 0; ///< of its best T-spin
    int four_lines = 0;
    int dug = 0;
    int attack = 0;
    int points = 0;
    int combo = 0;        ///< clears in a row, from the move on
    bool strands = false; ///< The next piece has no place that leaves no hole.
    Stack end{};
};

bool has_clean_place(const Position& position) {
    const int holes = stack_of(position, false).holes;
    return position.queue.empty() ||
           std::ranges::any_of(Placements(position.board, position.queue.front(), position.kicks),
                               [&](const Placement& placement) {
                                   Position after{.board = position.board};
                                   after.board.place(placement);
                                   return !needs_soft_drop(position.board, placement) &&
                                          stack_of(after, false).holes <= holes;
                               });
}

/// Of the follow-up, only the first `length` moves.
Line line_of(Position position, const Choice& choice, bool spins_count, std::size_t length = 0) {
    Line line{choice.move, choice.outcome};
    const int rows_to_dig = position.rows_to_dig;
    const auto play = [&](const Move& move) {
        const Clear clear = position.play(move);
        ++line.pieces;
        line.perfect_in = line.perfect_in == 0 && clear.perfect ? line.pieces : line.perfect_in;
        line.spin_lines = std::max(line.spin_lines, clear.spin == Spin::full ? clear.lines : 0);
        line.four_lines += clear.lines >= 4 ? 1 : 0;
        line.attack += tetris::attack_for(clear, position.attack_table);
        line.points += tetris::points_for(clear);
        line.combo += clear.lines > 0 && line.combo == line.pieces - 1 ? 1 : 0;
        return clear;
    };
    line.clear = play(choice.move);
    line.after = position;
    line.stack = stack_of(position, spins_count);
    line.strands = !has_clean_place(position);
    std::ranges::for_each(std::span(choice.follow_up).first(length), play);
    line.end = stack_of(position, spins_count);
    line.dug = rows_to_dig - position.rows_to_dig;
    return line;
}

struct Charge {
    bool holds;
    Reason reason;
};

/// What matters in a game.
struct Stakes {
    bool attacks = false;
    bool scores = false;
    bool spins = false;
    bool digs = false;
    bool hurries = false;
};

Reason first_charge(const Position& position, const Choice& played, const Choice& better, Stakes stakes) {

    const bool wants_four = stakes.attacks || stakes.scores;
    // Lines that both run to the end of the queue can differ in length by a hold.
    const bool ends = played.outcome != Status::playing || better.outcome != Status::playing;
    const auto length = [&](const Choice& choice) {
        return ends ? choice.follow_up.size() : std::min(played.follow_up.size(), better.follow_up.size());
    };
    const Stack before = stack_of(position, stakes.spins);
    const Line yours = line_of(position, played, stakes.spins, length(played));
    const Line best = line_of(position, better, stakes.spins, length(better));
    const auto worse = [&](int Stack::* measure) {
        return yours.stack.*measure - std::max(before.*measure, best.stack.*measure);
    };
    const bool spins_less = stakes.spins && best.spin_lines > yours.spin_lines;
    const bool spun = yours.clear.spin != Spin::none;
    const bool burnt = wants_four && !spun && yours.clear.lines > best.clear.lines && yours.clear.lines < 4;
    const bool in_danger = before.height + position.incoming >= dangerous_height;
    const int uncancelled = std::min(yours.after.incoming - best.after.incoming, position.incoming);
    const int undug = yours.after.rows_to_dig - best.after.rows_to_dig;
    const tetris::Kind piece = yours.move.placement.kind;

    // The first that holds is given, so those that a player can see at a glance come early.
    using enum Fault;
    const auto charges = std::to_array<Charge>({
        {yours.outcome == Status::over && best.outcome != Status::over, {tops_out}},
        {stakes.spins && best.perfect_in > 0 && yours.perfect_in == 0,
         {misses_perfect_clear, best.perfect_in}},
        {stakes.spins && best.combo + position.streaks.clears >= 4 && best.combo >= 2 &&
             best.combo > yours.combo + 1,
         {breaks_combo, best.combo + position.streaks.clears}},
        {spins_less && !spun && before.slot_lines > yours.stack.slot_lines, {spoils_slot, before.slot_lines}},
        {spins_less && best.clear.spin == Spin::full && best.clear.lines > 0,
         {misses_spin, best.clear.lines}},
        {before.rows_ready >= 3 && yours.stack.rows_ready == 0 && worse(&Stack::holes) > 0, {blocks_well}},
        {worse(&Stack::holes) > 0, {covers_holes, yours.stack.holes - before.holes}},
        {best.outcome == Status::won && (yours.outcome != Status::won || yours.pieces > best.pieces),
         {delays_finish}},
        {stakes.digs && undug > 0, {misses_dig, undug}},
        {stakes.digs && worse(&Stack::cells_over_garbage) > 0, {buries_garbage}},
        {stakes.digs && best.dug > yours.dug, {digs_slower, best.dug - yours.dug}},
        {stakes.spins && uncancelled > 0 && yours.clear.lines == 0, {leaves_incoming, uncancelled}},
        {stakes.spins && position.streaks.difficult > 0 && yours.after.streaks.difficult == 0 &&
             best.after.streaks.difficult > 0,
         {breaks_back_to_back}},
        {best.clear.lines >= 4 && yours.four_lines == 0, {misses_four_lines}},
        {spins_less && best.spin_lines > 1 && !spun && piece == tetris::Kind::T &&
             best.move.placement.kind != piece,
         {wastes_t}},
        {best.four_lines > yours.four_lines && piece == tetris::Kind::I && best.move.placement.kind != piece,
         {spends_i}},
        {yours.stack.height >= dangerous_height && worse(&Stack::height) > 0,
         {stacks_high, yours.stack.height}},
        {in_danger && yours.end.height > best.end.height, {stays_high, yours.end.height - best.end.height}},
        {worse(&Stack::cells_over_holes) > 0, {buries_hole}},
        {burnt && !in_danger, {burns, yours.clear.lines}},
        {stakes.hurries && needs_soft_drop(position.board, yours.move.placement) &&
             !needs_soft_drop(position.board, best.move.placement),
         {drops_softly}},
        {worse(&Stack::pits) > 0 && yours.stack.pits > (wants_four ? 1 : 0), {leaves_pit}},
        {yours.strands && !best.strands && !position.has_hold,
         {strands_piece, yours.strands ? cell_of(yours.after.queue.front()) : 0}},
        {spins_less && best.spin_lines > 1, {misses_spin_setup, best.spin_lines}},
        {worse(&Stack::roughness) > 2, {roughens}},
        {yours.end.holes > std::max(best.end.holes, before.holes), {holes_later}},
        {stakes.attacks && best.attack > yours.attack, {sends_less, best.attack - yours.attack}},
        {stakes.scores && best.points > yours.points, {scores_less}},
        {wants_four && std::min(best.stack.rows_ready, 4) > yours.stack.rows_ready, {delays_four_lines}},
        {yours.stack.roughness > best.stack.roughness + 1, {roughens}},
        {yours.end.roughness > best.end.roughness + 1, {roughens_later}},
        {true, {fits_queue_worse}},
    });
    return std::ranges::find_if(charges, &Charge::holds)->reason;
}

} // namespace

int holes_in(const Position& position) {
    return stack_of(position, true).holes;
}

int untidiness(const Position& position, const Move& played, const Move& better, Aim aim) {
    constexpr int comfortable_height = 10;
    const bool spins_count = aim == Aim::attack || aim == Aim::score;
    const Stack before = stack_of(position, spins_count);
    const Stack yours = line_of(position, {.move = played}, spins_count).stack;
    const Stack best = line_of(position, {.move = better}, spins_count).stack;
    const int holes = yours.holes - std::max(before.holes, best.holes);
    const int rows = yours.height - std::max({before.height, best.height, comfortable_height});
    return 50 * std::clamp(holes, 0, 4) + 50 * std::max(rows, 0);
}

Reason explain(const Position& position, const Choice& played, const Choice& better, Aim aim) {
    return first_charge(position, played, better,
                        {.attacks = aim == Aim::attack,
                         .scores = aim == Aim::score,
                         .spins = aim == Aim::attack || aim == Aim::score,
                         .digs = aim == Aim::dig,
                         .hurries = aim == Aim::sprint});
}

Reason explain_classic(const Position& position, const Choice& played, const Choice& better) {
    return first_charge(position, played, better, {.scores = true});
}

} // namespace ochimono::engine
