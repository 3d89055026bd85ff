#include "wire.hpp"

#include "ochimono/core/text.hpp"

namespace ochimono::net {
namespace {

constexpr int edges = 3;
// The keys come first. Then there is a code for pointing at each cell, and one for each swap.
constexpr int key_codes = static_cast<int>(Action::point) * edges;
constexpr int first_swap_code = key_codes + drops::side * drops::side;
constexpr int input_codes = first_swap_code + 4;
static_assert(static_cast<int>(Action::recorded) == static_cast<int>(Action::swap_up) + 1,
              "a new action needs a code, unless only imported games have it");

int code_of(const Input& input) {
    if (is_swap(input.action)) {
        return first_swap_code + static_cast<int>(input.action) - static_cast<int>(Action::swap_left);
    }
    if (input.action == Action::point) {
        return key_codes + (input.row - 1) * drops::side + input.column - 1;
    }
    return static_cast<int>(input.action) * edges + static_cast<int>(input.edge);
}

Input input_with_code(int code, Tick tick) {
    if (code >= first_swap_code) {
        return {.tick = tick, .action = swap_towards(static_cast<Action>(code - first_swap_code))};
    }
    if (code >= key_codes) {
        return {.tick = tick,
                .action = Action::point,
                .column = static_cast<std::uint8_t>((code - key_codes) % drops::side + 1),
                .row = static_cast<std::uint8_t>((code - key_codes) / drops::side + 1)};
    }
    return {
        .tick = tick, .action = static_cast<Action>(code / edges), .edge = static_cast<Edge>(code % edges)};
}

} // namespace

void WireWriter::game(const game::Replay& replay) {
    list_.push_back(nlohmann::json::parse(game::to_json(replay)));
}

void WireReader::game(game::Replay& replay) {
    replay = game::parse_replay(next().object().dump());
}

// A seat travels in an empty game, so that it carries whatever a replay can say about it.
void WireWriter::seat(const game::Seat& player) {
    game::Replay carrier{.mode = &game::mode_named("sprint")};
    carrier.setup.seats[0] = {.name = player.name, .keys = {.handling = player.keys.handling}};
    game(carrier);
}

void WireReader::seat(game::Seat& player) {
    game::Replay carrier;
    game(carrier);
    const game::Seat& carried = carrier.setup.seats[0];
    player = {.name = carried.name, .keys = {.handling = carried.keys.handling}};
}

void WireWriter::inputs(const std::vector<Input>& played, Tick until) {
    auto numbers = nlohmann::json::array();
    for (const Input& input : played) {
        numbers.push_back(until - input.tick);
        numbers.push_back(code_of(input));
    }
    list_.push_back(std::move(numbers));
}

void WireReader::inputs(std::vector<Input>& played, Tick until) {
    Tick before = until;
    for (WireReader numbers(next()); !numbers.is_at_end();) {
        int code = 0;
        numbers.number(before, 1, before);
        numbers.number(code, 0, input_codes - 1);
        played.push_back(input_with_code(code, until - before));
    }
}

void WireReader::failure(Failure& cause) {
    const std::optional<Failure> named = failure_named(next().text());
    require_same_version(named.has_value());
    cause = *named;
}

void WireReader::require(bool holds, std::string_view cause) const {
    if (!holds) {
        list_.refuse(cause);
    }
}

void WireReader::require_same_version(bool holds) {
    if (!holds) {
        throw NewerVersion("the other end has another version");
    }
}

} // namespace ochimono::net
