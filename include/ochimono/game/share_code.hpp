#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/game/replay.hpp"

#include <string>
#include <string_view>
#include <variant>

// A whole game, a custom game's rules or a drill, as text that fits in a link. docs/files.md has the format.
namespace ochimono::game {

inline constexpr std::size_t chat_message_length = 2000;
inline constexpr std::size_t longest_pasted_text = std::size_t{1} << 20; ///< bytes

/// What a drill is solved from. The engine says what the numbers mean.
struct SharedDrill {
    std::string kind;
    tetris::Setup setup{};
    int pieces = 1;
    int goal = 0;
    int incoming = 0;
    int taps_a_second = 0;
    int reaction = 0;

    bool operator==(const SharedDrill&) const = default;
};

/// A replay is of a game for one.
using Shared = std::variant<Replay, tetris::Variation, SharedDrill>;

/// A link to the page at that address, or with none a code to paste. Throws `BadInput` past a limit.
std::string share_link(const Shared& shared, const std::string& page = {});

/// Whether a code begins anywhere in the text. It may still be damaged.
bool has_share_code(std::string_view text);

/// Reads the first whole code in any text. A game is played to check its result, and is marked as a friend's.
/// Throws `BadInput`.
Work<Shared> read_share_code(std::string text);

/// Such a game is never a best, whatever file it is copied to.
inline bool is_from_friend(const Replay& replay) {
    return replay.chosen_seed && replay.setup.seats[0].player.is_remote();
}

} // namespace ochimono::game
