#include "replay_limits.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/game/replay.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ochimono::game {
namespace {

// `at` is an opening quote. Gives the place of the closing one, or the end.
std::size_t end_of_string(std::string_view json, std::size_t at) {
    for (++at; at < json.size() && json[at] != '"';) {
        at += json[at] == '\\' ? 2 : 1;
    }
    return at;
}

// Whether a whole number that is too large for a tick follows `at`. Other forms are left to the parser.
bool too_late(std::string_view json, std::size_t at) {
    json.remove_prefix(std::min(json.find_first_not_of(" \t\r\n", at + 1), json.size()));
    Tick tick = 0;
    const char* rest = std::from_chars(json.data(), json.data() + json.size(), tick).ptr;
    const std::string_view next = json.substr(rest - json.data(), 1);
    return tick > longest_game && next != "." && next != "e" && next != "E";
}

} // namespace

void skim_for_limits(std::string_view json) {
    std::size_t depth = 0;
    std::size_t inputs = 0;
    std::string key; // the last text at the top level
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char c = json[at];
        if (c == '"') {
            const std::size_t start = at + 1;
            at = end_of_string(json, at);
            if (depth == 1) {
                key = lower_case(json.substr(start, at - start));
            }
        } else if (c == ':' && depth == 1 && key == "end" && too_late(json, at)) {
            throw BadInput("end: is past the limit of 24 hours");
        } else if (c == ']' || c == '}') {
            depth -= depth > 0 ? 1 : 0;
        } else if ((c == '[' || c == '{') && ++depth > deepest_nesting) {
            throw BadInput(fmt::format("nested more than {} levels deep", deepest_nesting));
        } else if (c == '[' && depth == 3 && key == "inputs") {
            if (too_late(json, at)) {
                throw BadInput(fmt::format("inputs[{}]: the tick is past the limit of 24 hours", inputs));
            }
            ++inputs;
        }
    }
}

} // namespace ochimono::game
