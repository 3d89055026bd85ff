#pragma once

#include "ochimono/core/work.hpp"
#include "ochimono/os/disk.hpp"

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

// Paths are UTF-8. Unless a comment says otherwise, a fault is a `std::system_error` that names the file.
namespace ochimono::os {

std::string absolute_path(const std::string& path);
std::string path_in(const std::string& folder, const std::string& name);
std::string folder_of(const std::string& path);
/// The last part of a path.
std::string name_of(const std::string& path);

/// True only if the file is certainly there.
bool exists(const std::string& path);
/// False only if the file is certainly missing, so that one we cannot see is never taken for absent.
bool may_exist(const std::string& path);
/// True only for an ordinary file, and so not for a folder.
bool is_file(const std::string& path);
bool is_folder(const std::string& path);

using FileClock = std::chrono::file_clock;
/// The earliest possible time if there is no such file.
FileClock::time_point last_written(const std::string& path);

/// The names, without `extension`, of such files in a folder, sorted. Empty if there is no such folder.
std::vector<std::string> names_in(const std::string& folder, std::string_view extension);
/// The same, for a folder that may have thousands.
Work<std::vector<std::string>> names_in_slices(std::string folder, std::string_view extension);

/// The paths of the files and folders in a folder, but for the hidden ones, sorted. Empty if it cannot be
/// read.
std::vector<std::string> paths_in(const std::string& folder);

/// The paths from `folder` of all the files under it, sorted. Empty if there is no such folder.
Work<std::vector<std::string>> files_under(std::string folder);

/// Throws `BadInput`, naming the file and the cause, if it cannot be read or is longer than `most_bytes`.
std::string read_file(const std::string& path, std::size_t most_bytes);

/// The first bytes of an ordinary file. Empty for anything else, so a pipe loses nothing.
std::string start_of_file(const std::string& path, std::size_t most_bytes);

/// Replaces a file so that a crash at any moment leaves either the old or the new one, whole. The new one is
/// on disk when this returns.
void write_file(const std::string& path, std::string_view content);

/// Tells `done` whether all that has been written will outlast the program. A disk says so at once, but a
/// browser stores files later, and may refuse.
void when_stored(const std::function<void(bool)>& done);

/// Throws as `write_file` would, but changes nothing.
void require_writable(const std::string& path);

/// Makes a folder and any that are missing above it. They are on disk when this returns.
void make_folder(const std::string& path);

/// Puts on disk the name of a file that a process may have made just before it died.
void sync_name(const std::string& path);

/// Never throws, so the file may stay. Once gone, it does not come back after a power cut.
void remove_file(const std::string& path);

/// Renames a damaged file to an unused name in the same folder, and returns that name.
std::string set_aside(const std::string& path);

/// An open file or folder that no other copy of the game can lock while this object lives. The system
/// releases the lock however the process ends, so a lock is never stale.
class LockedFile {
  public:
    enum class Access : std::uint8_t {
        shared,    ///< Others may hold a shared lock too. Nothing can be written.
        exclusive, ///< Nothing can be written, so this suits a folder.
        write,     ///< Exclusive, on a file that exists.
        create,    ///< As `write`, but makes the file if it is missing.
    };

    /// The error is `std::errc::operation_would_block` if another still holds the lock after `timeout`.
    LockedFile(std::string path, Access access, std::chrono::milliseconds timeout);
    ~LockedFile();
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;

    /// A lock to hold while reading, changing and replacing `path`, so that no other copy's change is lost.
    /// It makes the file's folder if need be, and throws as `write_file` does.
    static LockedFile for_replacing(const std::string& path);

    /// Puts `text` at `offset` and ends the file there. It is on disk when this returns.
    void write_tail(std::size_t offset, std::string_view text);

    /// False if the file has been deleted, swapped for another or cut to less than `size` bytes.
    [[nodiscard]] bool is_intact(std::size_t size) const;

  private:
    std::string path_;
    Disk::Handle handle_;
};

} // namespace ochimono::os
