#pragma once

#include "ochimono/store/file_format.hpp"

#include <bitset>
#include <map>
#include <string>

namespace ochimono::store {

/// What the player has done on the Journey, as `journey.json` keeps it.
struct Journey {
    using Stars = std::bitset<3>;

    /// A try that was left or cut short.
    struct Unfinished {
        std::string stage{};
        /// As text, so that one that this version cannot play does not make the stars unreadable.
        std::string replay{};

        bool operator==(const Unfinished&) const = default;
    };

    std::map<std::string, Stars, std::less<>> stars{}; ///< by the id of each stage that has any
    std::optional<Unfinished> unfinished{};

    /// Takes in what was done on another machine.
    void join(const Journey& other);

    bool operator==(const Journey&) const = default;
};

FileFormat<Journey> journey_format();

} // namespace ochimono::store
