#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace ochimono::store {

/// Something that went wrong with a file, which the player should know and which does not stop the game.
struct Notice {
    enum class Kind : std::uint8_t {
        not_saved,  ///< the disk is full or cannot be written
        rebuilt,    ///< the records were damaged, and have been set aside and made again from the replays
        set_aside,  ///< a journal was damaged
        newer,      ///< a file comes from a newer version, and is left untouched
        unreadable, ///< a file was passed over
    };

    Kind kind;
    std::string detail; ///< one line that names the file and the cause

    bool operator==(const Notice&) const = default;
};

using Notify = std::function<void(Notice)>;

} // namespace ochimono::store
