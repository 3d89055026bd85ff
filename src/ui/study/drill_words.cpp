#include "drill_words.hpp"

#include "study_view.hpp"

namespace ochimono::ui {

using engine::DrillKind;

std::string drill_text(const engine::Drill& drill) {
    switch (drill.kind) {
    case DrillKind::clean:
        return tr("Keep every piece under the line, and never cover an empty cell.");
    case DrillKind::survive:
        return tr("The meter's garbage rises as soon as a piece clears nothing. Each line that you send "
                  "cancels a row.");
    case DrillKind::tuck:
        return drill.hands.taps_a_second > 0
                   ? tr("The piece falls after the count. The gap is in reach at {} taps a second.",
                        drill.hands.taps_a_second)
                   : tr("The piece falls after the count. The gap is in reach without fast tapping.");
    default:
        return tr(info_of(drill.kind).blurb);
    }
}

std::string drill_goal(const engine::Drill& drill) {
    const auto as_in_lessons = [](const engine::learn::Target& target) {
        return goals_of(target, target, false).front().words;
    };
    switch (drill.kind) {
    case DrillKind::clean:
        return tr("Place {} pieces cleanly", drill.pieces);
    case DrillKind::dig:
        return tr("Clear {} garbage rows", drill.goal);
    case DrillKind::spin:
        return as_in_lessons({.spins = {std::clamp(drill.goal, 1, 3)}});
    case DrillKind::combo:
        return as_in_lessons({.clears_in_a_row = drill.pieces});
    case DrillKind::perfect_clear:
        return as_in_lessons({.perfect = true});
    case DrillKind::survive:
        return tr("Stack + meter: {} or less", drill.goal);
    case DrillKind::tuck:
        break;
    }
    return tr("Fill {} covered cells", drill.goal);
}

std::vector<view::Readout> drill_figures(const engine::Drill& drill, const engine::DrillTry& attempt) {
    switch (drill.kind) {
    case DrillKind::dig:
        return {{tr("drill|Dug"), std::to_string(attempt.rows_dug())}};
    case DrillKind::survive:
        return {{tr("drill|Stack"), std::to_string(attempt.board().stack_height())},
                {tr("drill|Meter"), std::to_string(attempt.incoming()), colour::danger}};
    case DrillKind::tuck:
        return {{tr("Level"), std::to_string(drill.setup.level.value_or(0))}};
    default:
        return {};
    }
}

std::string miss_words(const engine::Drill& drill, const engine::DrillTry& attempt) {
    using enum engine::DrillTry::State;
    switch (attempt.state()) {
    case tops_out:
        return tr("That goes over the top of the well.");
    case covers_cell:
        return tr("That covers an empty cell.");
    case crosses_line:
        return drill.kind == DrillKind::clean
                   ? tr("That piece reaches over the line.")
                   : tr("That leaves a cell over the line, and these pieces cannot fill another row.");
    case digs_too_slowly:
        return tr("{} garbage rows are still to be cleared, and too few pieces are left.",
                  drill.goal - attempt.rows_dug());
    case spends_t:
        return tr("That uses the T without a full T-spin.");
    case spins_too_few:
        return tr("That is a T-spin, but it clears too few lines.");
    case makes_no_spin:
        return tr("The pieces ran out before the T was spun.");
    case breaks_combo:
        return tr("That piece clears nothing, so the combo ends.");
    case leaves_cells:
        return tr("Some cells are left on the board.");
    case lets_garbage_rise:
        return tr("That clears nothing, so the garbage rises and lifts the stack to row {}.",
                  attempt.threatened_height());
    case stays_too_high:
        return tr("The stack and the meter still come to {} rows.", attempt.threatened_height());
    case misses_gap:
        return tr("That leaves cells covered that the piece could have filled.");
    case going:
    case passed:
        break;
    }
    return "";
}

} // namespace ochimono::ui
