#include "ochimono/ui/play/race_words.hpp"

#include <cstdlib>

namespace ochimono::ui {
namespace {

// Thousandths of a second would only flicker in play.
std::string lead_size(play::Lead lead, bool exact) {
    const std::int64_t size = std::abs(lead.amount);
    switch (lead.figure) {
    case game::Figure::time:
        return view::tr("{} s", exact ? fmt::format("{}.{:03}", size / one_second, size % one_second)
                                      : fmt::format("{}.{}", size / one_second, size % one_second / 100));
    case game::Figure::lines:
        return view::tr("{} lines", size);
    case game::Figure::garbage_left:
        return view::tr("{} rows", size);
    default:
        return game::to_text(lead.figure, size);
    }
}

} // namespace

std::string raced_name(const play::Race& race) {
    if (race.is_against_best()) {
        return view::tr("Your best");
    }
    const std::string& name = race.pacemaker()->session().replay().setup.seats[0].name;
    return name.empty() ? view::tr("Replay") : name;
}

view::Readout lead_readout(play::Lead lead) {
    if (lead.amount == 0) {
        return {view::tr("race|Even"), "–", view::colour::muted};
    }
    return {lead.amount > 0 ? view::tr("race|Ahead") : view::tr("race|Behind"), lead_size(lead, false),
            lead.amount > 0 ? view::colour::good : view::colour::danger};
}

std::string race_verdict(play::Lead lead) {
    if (lead.amount == 0) {
        return view::tr("The race is a dead heat.");
    }
    return lead.amount > 0 ? view::tr("You won the race by {}.", lead_size(lead, true))
                           : view::tr("You lost the race by {}.", lead_size(lead, true));
}

} // namespace ochimono::ui
