#include "jstris_events.hpp"

#include "jstris_code.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/imports/imports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ochimono::imports::jstris {
namespace {

[[noreturn]] void refuse_event(std::string_view name) {
    throw BadInput(fmt::format("the event {} is not supported", in_quotes(name)));
}

/// Of the rarer events, only a pause is modelled. Gives its length.
Tick read_pause(Bits& bits) {
    constexpr auto names = std::to_array<std::string_view>(
        {"pause", "piece set", "move to", "randomiser", "field edit", "wide garbage", "unknown"});
    if (const auto kind = static_cast<std::size_t>(bits.take(4)); kind != 0) {
        refuse_event(names[std::min(kind, names.size() - 1)]);
    }
    return bits.take(16);
}

} // namespace

std::vector<Step> read_steps(std::string_view digits) {
    constexpr int end_of_events = 4095;
    constexpr Tick lap = 4094; // A time is in milliseconds since the last of these began.
    Bits bits(digits.substr(0, digits.find('=')), '/');
    std::vector<Step> steps;
    Tick lap_start = 0;
    for (int last_time = 0; bits.left() >= 16;) {
        const int time = bits.take(12);
        if (time == end_of_events) {
            break;
        }
        lap_start += time < last_time ? lap : 0;
        last_time = time;
        Step step{.time = lap_start + time, .kind = static_cast<Step::Kind>(bits.take(4))};
        switch (step.kind) {
        case Step::Kind::garbage:
            step.rows = bits.take(5);
            step.hole = bits.take(4);
            break;
        case Step::Kind::solid_row:
            refuse_event("solid row");
        case Step::Kind::meter:
            step.rows = bits.take(5);
            break;
        case Step::Kind::repeat:
            step.way = 2 * bits.take(1) - 1;
            break;
        case Step::Kind::other:
            lap_start += read_pause(bits);
            break;
        default:
            break;
        }
        if (steps.size() == most_events) {
            throw BadInput(fmt::format("it has more than {} events", most_events));
        }
        if (step.time > longest_play) {
            throw BadInput(
                fmt::format("it lasts longer than the limit of {} minutes", longest_play / one_minute));
        }
        steps.push_back(step);
    }
    return steps;
}

} // namespace ochimono::imports::jstris
