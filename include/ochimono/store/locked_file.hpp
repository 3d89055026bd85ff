#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace ochimono::store {

/// An open file or folder that no other copy of the game may lock until this is gone. The system lifts the
/// lock however the process ends, so none is ever stale. Every fault is a `std::system_error` that names the
/// file.
class LockedFile {
  public:
    enum class Access : std::uint8_t {
        look,   ///< others may look too
        guard,  ///< only the lock is wanted
        change, ///< it exists
        create,
    };

    /// The error is `std::errc::operation_would_block` if it is still held after `patience`.
    LockedFile(std::string path, Access access, std::chrono::milliseconds patience);
    ~LockedFile();
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;

    /// Puts `text` at `offset` and ends the file there. It is on disk when this returns.
    void write_tail(std::size_t offset, std::string_view text);

  private:
    std::string path_;
    int descriptor_;
};

/// Makes a folder and those above it, on disk when this returns. Throws `std::system_error`.
void make_folder(const std::string& path);

/// Renames a damaged file to a name that its folder lacks, and returns that. Throws `std::system_error`.
std::string set_aside(const std::string& path);

} // namespace ochimono::store
