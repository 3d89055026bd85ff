#include "mode_rows.hpp"
#include "ochimono/core/text.hpp"

#include <fmt/format.h>

namespace ochimono::game {

std::vector<Figure> Mode::kept_figures() const {
    std::vector<Figure> all = results;
    all.insert(all.end(), details.begin(), details.end());
    return all;
}

std::span<const Mode> modes() {
    static const std::vector<Mode> table = [] {
        std::vector<Mode> rows = tetris_modes();
        std::ranges::move(custom_modes(), std::back_inserter(rows));
        std::ranges::move(drops_modes(), std::back_inserter(rows));
        std::ranges::stable_sort(rows, {}, &Mode::seats);
        return rows;
    }();
    return table;
}

const Mode& mode_named(std::string_view id) {
    const auto imported = std::ranges::find(imported_modes(), lower_case(id), &Mode::id);
    return imported != imported_modes().end() ? *imported : mode_to_play(id);
}

const Mode& mode_to_play(std::string_view id) {
    const std::string wanted = lower_case(id);
    std::string known;
    for (const Mode& mode : modes()) {
        if (mode.id == wanted) {
            return mode;
        }
        known += fmt::format("{}{}", known.empty() ? "" : ", ", mode.id);
    }
    throw BadInput(fmt::format("unknown mode {}; the modes are {}", in_quotes(id), known));
}

} // namespace ochimono::game
