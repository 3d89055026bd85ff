#include "ochimono/imports/imports.hpp"

#include "jstris_code.hpp"
#include "jstris_file.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"
#include "tetrio_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ochimono::imports {
namespace {

// Nearly all of a match is in a long list of events for each player's round.
Work<> free_long_lists(nlohmann::json& value) {
    constexpr std::size_t long_list = 200;
    if (value.size() >= long_list) {
        value = nullptr;
        co_await EndOfSlice{};
    } else if (value.is_structured()) {
        for (nlohmann::json& part : value) {
            co_await free_long_lists(part);
        }
    }
    co_return {};
}

} // namespace

Work<Game> read_game(std::string text) {
    if (text.size() > largest_file) {
        throw BadInput(fmt::format("it is larger than the limit of {} MiB", largest_file >> 20));
    }
    // Parsed, a tiny value takes many times its bytes. A real file has about seven for each event.
    constexpr std::ptrdiff_t most_values = 8 * most_events;
    if (std::ranges::count_if(text, [](char mark) { return mark == ',' || mark == '[' || mark == '{'; }) >
        most_values) {
        throw BadInput(fmt::format("it has more than {} values", most_values));
    }
    co_await EndOfSlice{};
    nlohmann::json file;
    if (is_jstris_code(text)) {
        file = jstris::unpack_code(text);
    } else {
        Work<nlohmann::json> parsing = game::parse_json_in_slices(text);
        file = co_await parsing;
    }
    co_await EndOfSlice{};
    if (jstris::is_replay(file)) {
        co_return co_await jstris::read_file(file);
    }
    if (tetrio::is_replay(file)) {
        Game read = co_await tetrio::read_file(file);
        co_await free_long_lists(file);
        co_return std::move(read);
    }
    throw BadInput("it is not a replay of ochimono, TETR.IO or Jstris");
}

} // namespace ochimono::imports
