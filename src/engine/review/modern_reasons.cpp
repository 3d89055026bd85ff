// Why one line of play is worse than another. Each reason is a fact about the two, and none decides a grade.
#include "modern_lines.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/review/modern_review.hpp"

namespace ochimono::engine {
namespace {

constexpr int dangerous_height = 14;
constexpr int pieces_in_mind = 3;
constexpr int notable_points = 300; // A double's.

struct Charge {
    bool holds;
    Reason reason;
};

/// What matters in a game.
struct Priorities {
    bool attacks = false;
    bool scores = false;
    bool spins = false;
    bool digs = false;
    bool hurries = false;
};

std::optional<Reason> first_that_holds(std::span<const Charge> charges) {
    const auto first = std::ranges::find_if(charges, &Charge::holds);
    return first != charges.end() ? std::optional(first->reason) : std::nullopt;
}

/// The two lines of play from one position.
struct Comparison {
    const Position& position;
    Priorities stakes;
    Stack before;
    ModernLine yours;
    ModernLine best;

    [[nodiscard]] int worse(int Stack::* measure) const {
        return yours.stack.*measure - std::max(before.*measure, best.stack.*measure);
    }
    [[nodiscard]] bool wants_four() const { return stakes.attacks || stakes.scores; }
    [[nodiscard]] bool spun() const { return yours.clear.spin != Spin::none; }
    [[nodiscard]] bool spins_less() const { return stakes.spins && best.spin_lines > yours.spin_lines; }
    [[nodiscard]] bool towers() const {
        return yours.stack.peak >= dangerous_height && worse(&Stack::peak) > 0 && worse(&Stack::height) > 0;
    }

    /// What a player can see at a glance.
    [[nodiscard]] std::optional<Reason> plain_fault() const;
    [[nodiscard]] Reason fault_of_shape() const;
};

std::optional<Reason> Comparison::plain_fault() const {
    const int uncancelled = yours.risen - best.risen;
    const int undug = yours.after.rows_to_dig - best.after.rows_to_dig;
    const tetris::Kind piece = yours.move.placement.kind;
    const bool covers =
        worse(&Stack::holes) > (stakes.hurries ? 0 : yours.tucked) && yours.stack.covered > before.covered;
    const bool keeps_piece = best.move.placement.kind != piece;
    const bool slot_in_sight = before.slot_lines > 0 || best.stack.slot_lines > 0;
    const bool spins_t = best.first_t && best.first_t->spin == Spin::full && best.first_t->lines > 0;
    using enum Fault;
    const auto charges = std::to_array<Charge>({
        {yours.outcome == Status::over && best.outcome != Status::over, {tops_out}},
        {stakes.spins && best.perfect_in > 0 && yours.perfect_in == 0,
         {misses_perfect_clear, best.perfect_in}},
        {stakes.spins && best.combo + position.streaks.clears >= 4 && best.combo >= 2 &&
             best.combo > yours.combo + 1,
         {breaks_combo, best.combo + position.streaks.clears}},
        {spins_less() && !spun() && before.slot_lines > yours.stack.slot_lines &&
             best.spin_lines >= before.slot_lines && piece != tetris::Kind::T,
         {spoils_slot, before.slot_lines}},
        {spins_less() && piece == tetris::Kind::T && best.move.placement.kind == piece &&
             best.clear.spin == Spin::full && best.clear.lines > 0,
         {misses_spin, best.clear.lines}},
        {before.rows_ready >= 3 && yours.stack.rows_ready == 0 && covers, {blocks_well}},
        {covers && (!towers() || worse(&Stack::holes) != 1),
         {covers_holes, std::min(yours.stack.holes - before.holes, yours.stack.covered - before.covered)}},
        {best.outcome == Status::won && yours.pieces + (yours.outcome == Status::won ? 0 : 1) > best.pieces,
         {delays_finish}},
        {stakes.digs && undug > 0 && best.dug > yours.dug, {misses_dig, undug}},
        {stakes.digs && yours.clear.lines == 0 && worse(&Stack::cells_over_garbage) > 0, {buries_garbage}},
        {stakes.digs && best.dug > yours.dug, {digs_slower, best.dug - yours.dug}},
        {stakes.spins && uncancelled > 0, {leaves_incoming, uncancelled}},
        {stakes.spins && position.streaks.difficult > 0 && yours.after.streaks.difficult == 0 &&
             !best.ends_chain,
         {breaks_back_to_back}},
        {wants_four() && best.clear.lines >= 4 && yours.four_lines == 0, {misses_four_lines}},
        {spins_less() && !spun() && piece == tetris::Kind::T && keeps_piece && slot_in_sight && spins_t,
         {wastes_t}},
        {wants_four() && best.four_lines > yours.four_lines && piece == tetris::Kind::I &&
             yours.clear.lines < 4 && keeps_piece && best.first_i && best.first_i->lines >= 4,
         {spends_i}},
    });
    return first_that_holds(charges);
}

Reason Comparison::fault_of_shape() const {
    const bool burnt =
        wants_four() && !spun() && yours.clear.lines > best.clear.lines && yours.clear.lines < 4;
    const bool in_danger = before.height + position.incoming >= dangerous_height;
    const int higher = yours.end.height + yours.risen - best.end.height - best.risen;
    const bool strands =
        !position.has_hold && !can_stack_cleanly(yours.after, 1) && can_stack_cleanly(best.after, 1);
    const bool forces_hole = yours.end.holes > std::max(best.end.holes, before.holes) &&
                             yours.end.covered > std::max(best.end.covered, before.covered) &&
                             !can_stack_cleanly(yours.after, pieces_in_mind);
    using enum Fault;
    const auto charges = std::to_array<Charge>({
        {towers(), {stacks_high, yours.stack.height}},
        {burnt && !in_danger, {burns, yours.clear.lines}},
        {stakes.hurries && needs_soft_drop(position.board, yours.move.placement) &&
             !needs_soft_drop(position.board, best.move.placement),
         {drops_softly}},
        {worse(&Stack::pits) > 0 && yours.stack.pits > (wants_four() ? 1 : 0), {leaves_pit}},
        {strands, {strands_piece, strands ? cell_of(yours.after.queue.front()) : 0}},
        {spins_less() && best.spin_lines > 1, {misses_spin_setup, best.spin_lines}},
        {worse(&Stack::roughness) > 2, {roughens}},
        {worse(&Stack::cells_over_holes) > 0 && yours.tucked == 0 && yours.clear.lines == 0 &&
             before.holes > 0,
         {buries_hole}},
        {forces_hole, {holes_later}},
        {in_danger && higher > 0, {stays_high, higher}},
        {stakes.attacks && best.attack > yours.attack, {sends_less, best.attack - yours.attack}},
        {stakes.scores && best.points >= yours.points + notable_points, {scores_less}},
        {wants_four() && std::min(best.stack.rows_ready, 4) > yours.stack.rows_ready, {delays_four_lines}},
        {yours.stack.roughness > best.stack.roughness + 1, {roughens}},
        {higher > 1, {stays_high, higher}},
        {yours.end.roughness > best.end.roughness + 1, {roughens_later}},
    });
    return first_that_holds(charges).value_or(Reason{fits_queue_worse});
}

Reason first_charge(const Position& position, const Choice& played, const Choice& better, Priorities stakes) {
    const auto line = [&](const Choice& choice) { return line_of(position, choice, stakes.spins); };
    const Comparison lines{position, stakes, stack_of(position, stakes.spins), line(played), line(better)};
    const std::optional<Reason> plain = lines.plain_fault();
    return plain ? *plain : lines.fault_of_shape();
}

} // namespace

Reason explain(const Position& position, const Choice& played, const Choice& better, Aim aim) {
    return first_charge(position, played, better,
                        {.attacks = aim == Aim::attack,
                         .scores = aim == Aim::score,
                         .spins = fights(aim),
                         .digs = aim == Aim::dig,
                         .hurries = aim == Aim::sprint});
}

Reason explain_classic(const Position& position, const Choice& played, const Choice& better) {
    return first_charge(position, played, better, {.scores = true});
}

} // namespace ochimono::engine
