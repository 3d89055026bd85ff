#pragma once

#include "ochimono/core/field.hpp"
#include "ochimono/tetris/goal.hpp"

#include <optional>
#include <string>

namespace ochimono::tetris {

enum class Kicks : std::uint8_t { srs_plus, srs };

/// How the pieces are drawn. `randomisers.hpp` describes each way.
enum class Dealing : std::uint8_t { bag, two_rolls, history, uniform };

/// What a piece other than a T makes by turning into a place that it cannot slide out of. With `plus`, a T in
/// such a place makes a mini too, if its corners make no spin.
enum class OtherSpins : std::uint8_t { none, mini, full, mini_plus, full_plus };

enum class AttackTable : std::uint8_t {
    guideline,  ///< A combo adds rows, and back-to-back adds one.
    multiplier, ///< A combo multiplies the rows, and a longer back-to-back chain adds more.
    league,     ///< A combo multiplies the rows, and back-to-back adds one.
};

/// The part of a `Variation` that says what a clear is and what it pays.
struct ClearRules {
    static constexpr int surge_from = 4; ///< the shortest back-to-back chain that holds a surge
    static constexpr int usual_perfect_rows = 10;

    OtherSpins other_spins = OtherSpins::none;
    AttackTable table = AttackTable::guideline;
    int surge = 0;
    bool garbage_bonus = false;
    int perfect_rows = usual_perfect_rows;
    bool perfect_chains = false;

    /// The rows that breaking a back-to-back chain of this length releases.
    [[nodiscard]] int surge_of(int chain) const {
        return surge > 0 && chain >= surge_from ? surge + chain - surge_from : 0;
    }

    bool operator==(const ClearRules&) const = default;
};

/// The rules of a custom game. Its defaults are the Modern rules themselves.
struct Variation {
    static constexpr int highest_gravity = 20;
    static constexpr int longest_lock_delay = 5000;
    static constexpr int most_previews = 5;
    static constexpr int fewest_columns = 4;
    static constexpr int most_columns = 10;
    static constexpr int shortest_rise = 250;
    static constexpr int longest_rise = 60'000;
    static constexpr int most_backfire = 400;
    static constexpr int most_extra_rows = 20; ///< of a new surge, or of a perfect clear

    std::string name{};
    std::optional<int> gravity{};    ///< The level whose speed it starts at, or 0 for none. Else the mode's.
    std::optional<int> lock_delay{}; ///< In ms, or 0 if only a hard drop locks. Else the mode's.
    int previews = most_previews;
    bool hold = true;
    Dealing dealing = Dealing::bag;
    Kicks kicks = Kicks::srs_plus;
    OtherSpins other_spins = OtherSpins::none;
    AttackTable attack = AttackTable::guideline;
    int surge = 0;              ///< The rows in a surge when it begins, or 0 for none. Each link adds one.
    bool garbage_bonus = false; ///< A spin or a four that clears garbage sends one more row.
    int perfect_rows = ClearRules::usual_perfect_rows; ///< What a perfect clear adds to its attack.
    bool perfect_chains = false; ///< Any perfect clear is a link in the back-to-back chain.
    int columns = most_columns;  ///< The width of the well.
    int rise_every = 0;          ///< The ms between garbage rows that rise by themselves, or 0 for none.
    bool rise_quickens = false;  ///< Each such row comes a hundredth sooner than the last.
    int backfire = 0;            ///< The percentage of each attack that comes back to its sender.
    bool messy = false;          ///< Each row of an attack has a hole of its own.
    Goal goal{};                 ///< Zen and Versus keep their own.

    [[nodiscard]] Columns open_columns() const { return {columns, most_columns}; }
    [[nodiscard]] ClearRules clear_rules() const {
        return {other_spins, attack, surge, garbage_bonus, perfect_rows, perfect_chains};
    }

    bool operator==(const Variation&) const = default;
    OCHIMONO_CHECKSUM(Variation, name, gravity, lock_delay, previews, hold, dealing, kicks, other_spins,
                      attack, surge, garbage_bonus, perfect_rows, perfect_chains, columns, rise_every,
                      rise_quickens, backfire, messy, goal)
};

} // namespace ochimono::tetris
