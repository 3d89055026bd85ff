#pragma once

#include "ochimono/core/time.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ochimono::os {

/// What another program did wrong, worded to follow its name: "stopped reading its input".
struct ProgramFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Lines of text to and from another program. Both directions throw `ProgramFault` once it has gone.
class Program {
  public:
    static constexpr std::size_t longest_line = std::size_t{1} << 20; ///< In bytes.

    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    virtual ~Program() = default;

    /// Never waits. It throws if the program has left too much of its input unread.
    virtual void send(std::string_view line) = 0;

    /// The next line, or nothing if none comes within `timeout`.
    virtual std::optional<std::string> receive(Tick timeout) = 0;

    /// Ends the program. Another thread may call this to cut a `receive` short.
    virtual void hang_up() = 0;

    // Only Linux has what follows. Elsewhere a program seems to be idle, and cannot be suspended.

    /// Of all its threads so far.
    [[nodiscard]] virtual std::chrono::microseconds cpu_time() const { return {}; }
    /// Whether one of its threads is running, or waiting for a core.
    [[nodiscard]] virtual bool is_busy() const { return false; }
    virtual void set_suspended(bool /*suspended*/) {}
};

/// Starts a program, with no shell. `command` is the path of a file, or else words split at spaces outside
/// double quotes. The program, and everything that it starts, ends when the result is destroyed or when this
/// process dies. Throws `BadInput` if it cannot be started.
std::unique_ptr<Program> start_program(const std::string& command);

} // namespace ochimono::os
