#pragma once

#include "ochimono/core/time.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ochimono::engine {

/// What a bot did that loses it the game, worded to follow its name: "named an illegal move".
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Lines of text to and from another program. Both directions throw `Forfeit` once it has gone.
class Channel {
  public:
    static constexpr std::size_t longest_line = std::size_t{1} << 20; ///< bytes

    Channel() = default;
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    virtual ~Channel() = default;

    /// Never waits: a program that has left too much unread has forfeited.
    virtual void send(std::string_view line) = 0;

    /// The next line, or nothing if none comes within `patience`.
    virtual std::optional<std::string> receive(Tick patience) = 0;

    /// Ends the program. Another thread may call this to cut a `receive` short.
    virtual void hang_up() = 0;
};

} // namespace ochimono::engine
