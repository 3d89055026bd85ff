#include "ochimono/engine/review/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ochimono::engine {
namespace {

std::string count_text(std::int64_t count) {
    return game::to_text(game::Figure::score, count);
}

// An estimate deserves two digits.
std::int64_t two_digits(double amount) {
    std::int64_t step = 1;
    while (amount >= 100.0 * static_cast<double>(step)) {
        step *= 10;
    }
    return std::llround(amount / static_cast<double>(step)) * step;
}

class ReportWriter {
  public:
    ReportWriter(const Report& report, std::string (*translate)(std::string_view))
        : report_(report), facts_(report.facts), own_(report.facts.own),
          other_(report.facts.other.value_or(Counts{})), translate_(translate) {}

    [[nodiscard]] ReportWords words() const {
        ReportWords all{sentence(), support(), {}, {}, {}, {}};
        for (const Gap& gap : report_.gaps) {
            all.figures.push_back(
                {say(info_of(gap.topic).label), figure_text(gap.topic, gap.own, own_), beside(gap)});
        }
        if (report_.habit) {
            all.habit = say("Costliest habit: {}, in {} moves", say(kind_of(report_.habit->fault)),
                            report_.habit->moves);
        }
        if (const auto* kind = std::get_if<DrillKind>(&report_.practice)) {
            all.drill = say("Drill: {}", say(info_of(*kind).name));
            all.drill_blurb = say(info_of(*kind).blurb);
        } else {
            const game::Mode& mode = *std::get<const game::Mode*>(report_.practice);
            all.drill = say("Drill: {}", say(mode.name));
            all.drill_blurb =
                say(mode.id == "sprint" ? "Race the clock, with no garbage to think about." : mode.blurb);
        }
        return all;
    }

  private:
    template <class... Values>
    [[nodiscard]] std::string say(std::string_view english, const Values&... values) const {
        return fmt::format(fmt::runtime(translate_ != nullptr ? translate_(english) : std::string(english)),
                           values...);
    }

    [[nodiscard]] bool is_match() const { return facts_.mode->seats > 1; }

    [[nodiscard]] bool is_solved() const {
        return facts_.mode->puzzles != game::Puzzles::none && facts_.status == Status::won;
    }

    [[nodiscard]] std::string clause(const Gap& gap) const {
        return say(gap.side() > 0 ? info_of(gap.topic).ahead : info_of(gap.topic).behind);
    }

    [[nodiscard]] std::string sentence() const {
        if (!report_.has_cause) {
            return say(is_match()    ? "No one figure decided this match."
                       : is_solved() ? "You emptied the field."
                                     : "No one thing held you back.");
        }
        const Gap& cause = report_.gaps.front();
        if (report_.has_contrast) {
            return say(!is_match() || facts_.status == Status::playing ? "You {}, but {}."
                       : facts_.status == Status::won                  ? "You {}, but {} and won."
                                                                       : "You {}, but {} and lost.",
                       clause(report_.gaps[1]), clause(cause));
        }
        if (!is_match()) {
            return report_.beats_usual ? say("You beat your usual because you {}.", clause(cause))
                                       : say("{} cost you most.", say(info_of(cause.topic).cost));
        }
        return say(facts_.status == Status::won    ? "You won because you {}."
                   : facts_.status == Status::over ? "You lost because you {}."
                                                   : "The main difference: you {}.",
                   clause(cause));
    }

    [[nodiscard]] std::string support() const {
        if (!report_.has_cause) {
            return is_match() ? say("No gap was wide enough to explain the result, so look at the moments.")
                              : strength();
        }
        const Gap& cause = report_.gaps.front();
        switch (cause.topic) {
        case Topic::unforced_losses:
            return say(cause.side() > 0
                           ? "Rounds that they lost with hardly any garbage on the board: {} of {}."
                           : "Rounds that you lost with hardly any garbage on the board: {} of {}.",
                       std::max(cause.own, cause.par), own_[Count::rounds]);
        case Topic::burst_taken:
            return say("They sent about {} {} in the ten seconds before you fell, and {} in a usual ten.",
                       cause.own, say(report_.unit), cause.par);
        case Topic::burst_sent:
            return say("You sent about {} {} in the ten seconds before they fell, and {} in a usual ten.",
                       cause.own, say(report_.unit), cause.par);
        case Topic::lines_lasted:
        case Topic::rows_lasted:
        case Topic::time_lasted:
            return cause.side() < 0 && facts_.collapse ? collapse_text(*facts_.collapse)
                                                       : priced(cause, in_figures(cause));
        case Topic::balls_left:
            return report_.worst ? say("The field went wrong at move {}.", *report_.worst + 1)
                                 : in_figures(cause);
        default:
            return with_second_cause(priced(cause, evidence(cause)));
        }
    }

    // A cause that the other side of the sentence outweighs cannot have decided a match alone.
    [[nodiscard]] std::string with_second_cause(const std::string& text) const {
        const std::span<const Gap> shown = report_.shown();
        if (!is_match() || !report_.has_contrast || std::abs(shown[1].worth) < std::abs(shown[0].worth)) {
            return text;
        }
        const auto helps = [&](const Gap& gap) { return gap.worth / shown[0].worth; };
        const Gap& second = *std::ranges::max_element(shown.subspan(1), {}, helps);
        return helps(second) >= 0.25 ? say("{} You {} too.", text, clause(second)) : text;
    }

    [[nodiscard]] std::string strength() const {
        if (is_solved()) {
            return say("{} of {} pops set off a chain.", own_[Count::chains], own_[Count::moves]);
        }
        const auto best = std::ranges::max_element(report_.gaps, {}, &Gap::worth);
        return best != report_.gaps.end() && best->worth > 0
                   ? in_figures(*best)
                   : say("Nothing that is measured here cost you much.");
    }

    [[nodiscard]] std::string priced(const Gap& gap, const std::string& evidence) const {
        const std::int64_t amount = two_digits(std::abs(gap.worth));
        if (gap.topic == Topic::pace && gap.side() < 0) {
            const double seconds_behind = static_cast<double>(own_[Count::time] * (gap.par - gap.own)) /
                                          static_cast<double>(gap.par * one_second);
            const double on_keys = time_on_extra_keys(own_);
            const double on_theirs = is_match() ? time_on_extra_keys(other_) : 0;
            if (on_keys - on_theirs >= std::max(2.0, seconds_behind / 2)) {
                return say("{} Extra keys took about {} seconds.", evidence, two_digits(on_keys));
            }
        }
        if (gap.topic == Topic::attack && facts_.other && amount >= 2) { // The evidence is only a part of it.
            return say("{} All attack together differed by about {} lines.", evidence, count_text(amount));
        }
        const std::string_view pattern = gap.standard == Standard::mark
                                             ? "{} Reaching the mark would gain about {} {}."
                                         : gap.side() > 0 ? "{} In all, that gained about {} {}."
                                                          : "{} In all, that cost about {} {}.";
        return amount < 2 ? evidence : say(pattern, evidence, count_text(amount), say(report_.unit));
    }

    // What lies behind a figure, in things that the player did.
    [[nodiscard]] std::string evidence(const Gap& gap) const {
        const std::int64_t moves = own_[Count::moves];
        switch (gap.topic) {
        case Topic::pace:
            return is_match() ? say("You placed {} pieces to their {}.", count_text(moves),
                                    count_text(other_[Count::moves]))
                              : in_figures(gap);
        case Topic::attack:
            return facts_.other
                       ? attack_text(gap.side())
                       : say("You spun {} of {} T pieces.", own_[Count::t_spins], own_[Count::t_pieces]);
        case Topic::digging:
            return say("With garbage on the board, you dug {} rows for every 100 pieces, against {}.",
                       gap.own, gap.par);
        case Topic::stack:
            return say("Garbage aside, your stack averaged {} rows, against {}.",
                       figure_text(gap.topic, gap.own, own_), figure_text(gap.topic, gap.par, other_));
        case Topic::keys:
            return say("{} of {} pieces took more keys than they needed.", own_[Count::wasteful_moves],
                       moves);
        case Topic::pauses:
            return say("{} of {} pieces took over three times your typical time.", own_[Count::pauses],
                       moves);
        case Topic::pieces_a_line:
            return say("You placed {} pieces for {} lines.", moves, own_[Count::lines]);
        case Topic::pieces_a_row:
            return say("You placed {} pieces for {} rows of garbage.", moves, own_[Count::dug]);
        case Topic::big_clears:
        case Topic::tetris_rate:
            return say("{} of {} lines went in small clears.", own_[Count::lines] - own_[Count::big_lines],
                       own_[Count::lines]);
        case Topic::stones:
            return say("Stones made: {} from your {} pops, and {} from their {}.", own_[Count::attack], moves,
                       other_[Count::attack], other_[Count::moves]);
        case Topic::chances:
            return say("You scored {} of {} points in sight. Those a swap away count half.",
                       count_text(own_[Count::score]), count_text(own_[Count::in_sight]));
        default:
            return in_figures(gap);
        }
    }

    [[nodiscard]] std::string in_figures(const Gap& gap) const {
        return say("{}: {}, where {}.", say(info_of(gap.topic).label), figure_text(gap.topic, gap.own, own_),
                   beside(gap));
    }

    [[nodiscard]] std::string attack_text(int side) const {
        const Count source = widest_attack_gap(own_, other_, side);
        const auto in_a_hundred = [&](const Counts& counts) {
            return (200 * counts[source] + counts[Count::moves]) / (2 * counts[Count::moves]);
        };
        const std::string_view name = source == Count::spin_attack            ? "spins"
                                      : source == Count::quad_attack          ? "Tetrises"
                                      : source == Count::perfect_clear_attack ? "perfect clears"
                                                                              : "combos and small clears";
        return say("The widest gap was in {}: {} lines for every 100 pieces, against {}.", say(name),
                   in_a_hundred(own_), in_a_hundred(other_));
    }

    [[nodiscard]] std::string collapse_text(const Collapse& collapse) const {
        constexpr int long_drought = 13;
        if (collapse.drought >= long_drought) {
            return say("From move {} the stack stayed above half height, and no I came for {} pieces.",
                       collapse.from_move, collapse.drought);
        }
        return collapse.holes > 1
                   ? say("From move {} the stack stayed above half height, and by row 15 it covered {} empty "
                         "cells.",
                         collapse.from_move, collapse.holes)
                   : say("From move {} the stack stayed above half height.", collapse.from_move);
    }

    [[nodiscard]] std::string figure_text(Topic topic, std::int64_t value, const Counts& counts) const {
        const TopicInfo& info = info_of(topic);
        switch (info.format) {
        case TopicInfo::Format::tenths:
            return fmt::format("{}.{}", value / 10, value % 10);
        case TopicInfo::Format::hundredths:
            return game::to_text(game::Figure::pieces_a_second, value);
        case TopicInfo::Format::seconds:
            return game::to_text(game::Figure::seconds, value);
        case TopicInfo::Format::share: // The sum of earlier games would mean nothing.
            if (info.per && (is_match() || &counts == &own_)) {
                return say("{0} of {1}", counts[info.count], counts[*info.per]);
            }
            [[fallthrough]];
        case TopicInfo::Format::percent:
            return game::to_text(game::Figure::finesse, value);
        case TopicInfo::Format::whole:
            break;
        }
        return count_text(value);
    }

    [[nodiscard]] std::string beside(const Gap& gap) const {
        constexpr std::array<std::string_view, 7> patterns{"",
                                                           "they had {}",
                                                           "your usual is {}",
                                                           "a good mark is {}",
                                                           "{} would have done",
                                                           "the goal is {}",
                                                           "a usual 10 s had {}"};
        return gap.standard == Standard::none ? ""
                                              : say(patterns[static_cast<std::size_t>(gap.standard)],
                                                    figure_text(gap.topic, gap.par, other_));
    }

    const Report& report_;
    const Facts& facts_;
    const Counts& own_;
    Counts other_;
    std::string (*translate_)(std::string_view);
};

} // namespace

ReportWords words_of(const Report& report, std::string (*translate)(std::string_view)) {
    return ReportWriter(report, translate).words();
}

} // namespace ochimono::engine
