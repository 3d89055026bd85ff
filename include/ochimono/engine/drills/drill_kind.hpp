#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ochimono::engine {

enum class DrillKind : std::uint8_t { clean, dig, spin, combo, perfect_clear, survive, tuck };

/// A row of the table of drills. Its texts are in English.
struct DrillInfo {
    DrillKind kind;
    std::string_view key; ///< in a player's files
    std::string_view name;
    std::string_view blurb;
};

/// In the order of the menu, which is that of `DrillKind`.
inline constexpr std::array<DrillInfo, 7> drill_kinds{{
    {DrillKind::clean, "clean", "Stack cleanly", "Find a place for every piece without making a hole."},
    {DrillKind::dig, "dig", "Dig down", "Open the holes, and clear the garbage rows with few pieces."},
    {DrillKind::spin, "spin", "Find the T-spin", "See the slot, build what it lacks, and turn the T in."},
    {DrillKind::combo, "combo", "Keep a combo", "Clear a line with every piece."},
    {DrillKind::perfect_clear, "perfect_clear", "Finish a perfect clear", "Leave nothing on the board."},
    {DrillKind::survive, "survive", "Survive an attack", "Cancel the garbage, or get low before it rises."},
    {DrillKind::tuck, "tuck", "Classic tucks", "Slide a falling piece under a ledge, at your own speed."},
}};

constexpr const DrillInfo& info_of(DrillKind kind) {
    return drill_kinds[static_cast<std::size_t>(kind)];
}

} // namespace ochimono::engine
