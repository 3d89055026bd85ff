#pragma once

#include "ochimono/engine/channel.hpp"

#include <memory>

namespace ochimono::store {

/// Starts a program, with no shell, and gives its standard input and output. `command` is the path of a file,
/// or else words split at spaces outside double quotes. The program and everything that it starts end with
/// the channel, or with this process, however that dies. Throws `BadInput` if it cannot be started.
std::unique_ptr<engine::Channel> start_program(const std::string& command);

} // namespace ochimono::store
