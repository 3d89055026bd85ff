// The modes of games that were played elsewhere. Each is shown and judged like the nearest mode of ours.

#include "mode_rows.hpp"

#include <algorithm>

namespace ochimono::game {
namespace {

Rules start_imported(std::uint32_t seed, const Setup& setup) {
    tetris::Goal goal = setup.tetris.variation().goal;
    goal.imported = true;
    return tetris::Modern(seed, setup.tetris, setup.seats[0].keys, goal, tetris::Modern::Version::rules_3);
}

Rules start_imported_match(std::uint32_t seed, const Setup& setup) {
    const auto side = [&](const Seat& seat) {
        VersusSide made{setup.tetris, seat.keys.handling, tetris::Modern::Version::rules_3};
        made.goal.imported = true;
        made.queues = seat.queues;
        return made;
    };
    const auto& [first, second] = setup.seats;
    return Versus(seed, {side(first), side(second)}, {first.keys.held, second.keys.held}, setup.rounds);
}

Mode imported(std::string_view source, std::string_view id, std::string_view name, std::string_view like) {
    Mode row = *std::ranges::find(modes(), like, &Mode::id);
    row.id = id;
    row.name = name;
    row.aim = source;
    row.source = source;
    row.versions = {row.seats == 1 ? start_imported : start_imported_match};
    row.lengths.clear();
    row.may_be_custom = true;
    row.preset.reset();
    row.medals.clear();
    row.ranking.reset();
    row.online = false;
    return row;
}

// A Jstris replay has neither its score nor its attack, and ours would not be the same.
Mode from_jstris(std::string_view id, std::string_view name, std::string_view like) {
    using enum Figure;
    Mode row = imported("Jstris", id, name, like);
    if (row.pace == score) {
        row.left_panel = {pieces_a_second, lines, time};
        row.right_panel = {finesse};
        row.results = {lines, time, pieces, pieces_a_second, finesse, spins, best_combo};
        row.pace = lines;
    }
    return row;
}

} // namespace

std::span<const Mode> imported_modes() {
    static const std::vector<Mode> table{
        imported("TETR.IO", "tetrio-versus", "Versus", "versus"),
        imported("TETR.IO", "tetrio-sprint", "Sprint", "sprint"),
        imported("TETR.IO", "tetrio-blitz", "Blitz", "ultra"),
        imported("TETR.IO", "tetrio-custom", "Custom", "custom"),
        from_jstris("jstris-sprint", "Sprint", "sprint"),
        from_jstris("jstris-dig", "Dig", "dig"),
        from_jstris("jstris-ultra", "Ultra", "ultra"),
        from_jstris("jstris-custom", "Custom", "custom"),
    };
    return table;
}

} // namespace ochimono::game
