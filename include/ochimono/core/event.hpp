#pragma once

#include "ochimono/core/field.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ochimono {

enum class Status : std::uint8_t { playing, over, won };

constexpr std::string_view word_of(Status status) {
    constexpr std::array<std::string_view, 3> words{"playing", "over", "won"};
    return words[static_cast<std::size_t>(status)];
}

enum class Spin : std::uint8_t { none, mini, full };

/// What one locked piece achieved.
struct Clear {
    Spin spin = Spin::none;
    int lines = 0;
    int combo = 0;        ///< clearing pieces in a row before this one
    int back_to_back = 0; ///< difficult clears in a row before this one, if this is one too
    bool perfect = false;
    bool bonus = false; ///< It earns the garbage bonus, under rules that have one.
    int surge = 0;      ///< rows released by the chain that it broke

    bool operator==(const Clear&) const = default;
    OCHIMONO_CHECKSUM(Clear, spin, lines, combo, back_to_back, perfect, bonus, surge)
};

/// Something that the rules did. Pictures and sounds follow from events and never feed back.
struct Event {
    enum class Kind : std::uint8_t {
        spawned,
        shifted,
        turned,
        soft_dropped,
        hard_dropped, ///< cell, cells, count: rows fallen
        held,
        locked,       ///< cell, cells
        cleared,      ///< clear, rows, points, count: attack. Also for a spin that clears nothing.
        level_up,     ///< count: the new level
        garbage_rose, ///< count: rows
        field_emptied,
        round_won,
        cursor_moved,
        ball_landed,
        ball_removed,  ///< cell, cells[0], wave
        group_removed, ///< cell, cells[0]: one of its balls, count, points, wave
        popped,        ///< the player's move that starts a chain
        discarded,     ///< count: balls owed for it
        refused,
        stage_cleared,    ///< points
        stones_sent,      ///< count, cells[0]: a ball of the group that made them
        stones_cancelled, ///< as `stones_sent`
        stone_dealt,
        stone_broken, ///< cells[0]
        swapped,      ///< cells[0]: where the carried ball was, cells[1]: where it goes
        burst_coming, ///< wave
    };

    Kind kind;
    int seat = 0;
    Cell cell = empty_cell;
    std::array<Point, 4> cells{};
    RowSet rows = 0;
    Clear clear{};
    int count = 0;
    int wave = 0;
    std::int64_t points = 0;

    /// Whether this ends one of the player's moves: the unit of stepping, undo and review.
    [[nodiscard]] bool ends_move() const {
        return kind == Kind::locked || kind == Kind::popped || kind == Kind::discarded;
    }
};

using Events = std::vector<Event>;

} // namespace ochimono
