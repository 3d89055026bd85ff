#pragma once

#include "ochimono/game/replay.hpp"

#include <string>
#include <string_view>

namespace ochimono::store {

/// Throws `BadInput`, naming the file and the cause, if it cannot be read or is longer than `most_bytes`.
std::string read_file(const std::string& path, std::size_t most_bytes);

/// Replaces a file so that a crash at any moment leaves either the old or the new one, whole. It is on disk
/// when this returns. Throws `std::system_error`, naming the file.
void write_file(const std::string& path, std::string_view content);

/// Throws as `write_file` would, but changes nothing.
void require_writable(const std::string& path);

/// Makes other copies of the game wait, so that a file can be read, changed and written without losing their
/// changes. It makes the file's folder if need be. Throws as `write_file` does.
class WriteLock {
  public:
    explicit WriteLock(const std::string& path);
    ~WriteLock();
    WriteLock(const WriteLock&) = delete;
    WriteLock& operator=(const WriteLock&) = delete;

  private:
    int descriptor_;
};

/// Throws `BadInput`, naming the file, the place and the cause.
game::Replay load_replay(const std::string& path);

} // namespace ochimono::store
