#pragma once

#include "ochimono/core/text.hpp"
#include "ochimono/game/variations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace ochimono::app {

/// The preset that `--rules` names, if it was given. Throws `BadInput` if the mode cannot have it.
inline std::optional<tetris::Variation> rules_argument(const std::optional<std::string>& name,
                                                       const game::Mode& mode) {
    if (!name) {
        return std::nullopt;
    }
    if (mode.id != "versus" && mode.id != "zen") {
        throw BadInput("--rules is only for versus and zen");
    }
    if (const tetris::Variation* preset = game::variation_named(game::presets(), *name)) {
        return *preset;
    }
    std::vector<std::string> names;
    std::ranges::transform(game::presets(), std::back_inserter(names),
                           [](const tetris::Variation& each) { return lower_case(each.name); });
    throw BadInput(fmt::format("--rules: {} is not one of {}", in_quotes(*name), fmt::join(names, ", ")));
}

} // namespace ochimono::app
