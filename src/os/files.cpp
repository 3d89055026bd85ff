// The same on every system: std::filesystem answers questions, and every change goes through `Disk`.
#include "ochimono/os/files.hpp"

#include "ochimono/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <random>
#include <system_error>
#include <thread>

namespace ochimono::os {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::size_t files_a_slice = 256;

Disk* chosen_disk = nullptr;

Disk& disk() {
    return chosen_disk != nullptr ? *chosen_disk : system_disk();
}

fs::path native(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

// With forward slashes on every system.
std::string utf8(const fs::path& path) {
    std::u8string text = path.u8string();
    std::ranges::replace(text, static_cast<char8_t>(fs::path::preferred_separator), u8'/');
    return {text.begin(), text.end()};
}

// On Windows the library would take a network path, //server/share, for one on the current drive.
fs::path whole_path(const std::string& path) {
    return utf8(native(path)).starts_with("//") ? native(path) : fs::absolute(native(path));
}

fs::file_status status_of(const std::string& path) {
    std::error_code ignored;
    return fs::status(native(path), ignored);
}

[[noreturn]] void fail(std::errc cause) {
    throw std::system_error(std::make_error_code(cause));
}

/// Runs `work`, and puts `subject` in front of the cause of any fault.
template <class Work>
auto naming_faults(const std::string& subject, Work work) {
    try {
        return work();
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), subject);
    }
}

template <class Work>
auto writing(const std::string& path, Work work) {
    return naming_faults(path + ": cannot be written", work);
}

struct OpenFile {
    OpenFile(const std::string& path, Disk::Mode mode) : handle(disk().open(path, mode)) {}
    ~OpenFile() { disk().close(handle); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    Disk::Handle handle;
};

void write_and_sync(Disk::Handle file, std::size_t offset, std::string_view content) {
    disk().truncate(file, offset);
    disk().write(file, content);
    disk().sync(file);
}

// Follows links, so that saving does not replace a link with a file.
std::string real_path(const std::string& path) {
    std::error_code error;
    if (!fs::is_symlink(native(path), error)) {
        return path;
    }
    const fs::path real = fs::weakly_canonical(whole_path(path), error);
    if (error) {
        return path;
    }
    const bool dangles = fs::is_symlink(real, error);
    return utf8(dangles ? real.parent_path() / fs::read_symlink(real) : real);
}

// A rename needs only the folder's permission, so it would replace a file that its owner made read-only.
void require_not_read_only(const std::string& path) {
    try {
        disk().require_write_access(path);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory) {
            throw;
        }
    }
}

void replace_file(const std::string& path, std::string_view content) {
    const std::string draft = fmt::format("{}.{:08x}.part", path, std::random_device()());
    try {
        write_and_sync(OpenFile(draft, Disk::Mode::create).handle, 0, content);
        disk().rename(draft, path);
    } catch (const std::system_error&) {
        disk().remove(draft);
        throw;
    }
    disk().sync_folder(folder_of(path));
}

Disk::Mode mode_for(LockedFile::Access access) {
    if (access == LockedFile::Access::create) {
        return Disk::Mode::create;
    }
    return access == LockedFile::Access::write ? Disk::Mode::write : Disk::Mode::read;
}

} // namespace

void use_disk(Disk& disk) {
    chosen_disk = &disk;
}

std::string absolute_path(const std::string& path) {
    return utf8(whole_path(path));
}

std::string path_in(const std::string& folder, const std::string& name) {
    return utf8(native(folder) / native(name));
}

std::string folder_of(const std::string& path) {
    return utf8(whole_path(path).parent_path());
}

std::string name_of(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

bool exists(const std::string& path) {
    return fs::exists(status_of(path));
}

bool may_exist(const std::string& path) {
    std::error_code ignored;
    return fs::symlink_status(native(path), ignored).type() != fs::file_type::not_found;
}

bool is_file(const std::string& path) {
    return fs::is_regular_file(status_of(path));
}

bool is_folder(const std::string& path) {
    return fs::is_directory(status_of(path));
}

FileClock::time_point last_written(const std::string& path) {
    std::error_code ignored;
    return fs::last_write_time(native(path), ignored);
}

std::vector<std::string> names_in(const std::string& folder, std::string_view extension) {
    return names_in_slices(folder, extension).finish();
}

Work<std::vector<std::string>> names_in_slices(std::string folder, std::string_view extension) {
    std::vector<std::string> names;
    std::error_code ignored;
    const fs::directory_iterator entries(native(folder), ignored);
    for (const fs::directory_entry& entry : entries) {
        if (entry.path().extension() == extension && entry.is_regular_file(ignored)) {
            names.push_back(utf8(entry.path().stem()));
            if (names.size() % files_a_slice == 0) {
                co_await EndOfSlice{};
            }
        }
    }
    std::ranges::sort(names);
    co_return std::move(names);
}

std::vector<std::string> paths_in(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(native(folder), ignored)) {
        if (!utf8(entry.path().filename()).starts_with('.')) {
            paths.push_back(utf8(entry.path()));
        }
    }
    std::ranges::sort(paths);
    return paths;
}

Work<std::vector<std::string>> files_under(std::string folder) {
    std::vector<std::string> paths;
    if (!may_exist(folder)) {
        co_return paths;
    }
    try {
        const fs::path top = native(folder);
        const fs::recursive_directory_iterator entries(top, fs::directory_options::follow_directory_symlink);
        for (const fs::directory_entry& entry : entries) {
            if (std::error_code ignored; entry.is_regular_file(ignored)) {
                paths.push_back(utf8(entry.path().lexically_relative(top)));
                if (paths.size() % files_a_slice == 0) {
                    co_await EndOfSlice{};
                }
            }
        }
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), folder);
    }
    std::ranges::sort(paths);
    co_return std::move(paths);
}

std::string read_file(const std::string& path, std::size_t most_bytes) {
    try {
        const OpenFile file(path, Disk::Mode::read);
        std::string content;
        std::array<char, 1 << 16> block{};
        while (const std::size_t size = disk().read(file.handle, block)) {
            content.append(block.data(), size);
            if (content.size() > most_bytes) {
                const bool large = most_bytes >> 20 > 0;
                throw BadInput(fmt::format("{}: the file is larger than the limit of {} {}", path,
                                           most_bytes >> (large ? 20 : 10), large ? "MiB" : "KiB"));
            }
        }
        return content;
    } catch (const std::system_error& error) {
        throw BadInput(fmt::format("{}: cannot be read: {}", path, error.code().message()));
    }
}

std::string start_of_file(const std::string& path, std::size_t most_bytes) {
    std::string start(most_bytes, '\0');
    try {
        start.resize(is_file(path) ? disk().read(OpenFile(path, Disk::Mode::read).handle, start) : 0);
    } catch (const std::system_error&) {
        start.clear();
    }
    return start;
}

void write_file(const std::string& path, std::string_view content) {
    writing(path, [&] {
        if (fs::is_other(status_of(path))) { // A pipe or a device must not be replaced.
            disk().write(OpenFile(path, Disk::Mode::write).handle, content);
        } else {
            require_not_read_only(path);
            replace_file(real_path(path), content);
        }
    });
}

void when_stored(const std::function<void(bool)>& done) {
    disk().when_stored(done);
}

void require_writable(const std::string& path) {
    writing(path, [&] {
        const fs::file_status status = status_of(path);
        if (fs::is_directory(status)) {
            fail(std::errc::is_a_directory);
        }
        require_not_read_only(path);
        if (!fs::is_other(status)) {
            disk().require_write_access(path_in(folder_of(real_path(path)), ""));
        }
    });
}

void make_folder(const std::string& path) {
    naming_faults(path, [&] {
        if (const fs::file_status status = status_of(path); !fs::is_directory(status)) {
            const std::string parent = folder_of(path);
            if (fs::exists(status) || parent == path) {
                fail(std::errc::not_a_directory);
            }
            make_folder(parent);
            disk().make_folder(path);
        }
        sync_name(path); // Whoever made it may not have got this far.
    });
}

void sync_name(const std::string& path) {
    disk().sync_folder(folder_of(path));
}

void remove_file(const std::string& path) {
    disk().remove(path);
    sync_name(path);
}

std::string set_aside(const std::string& path) {
    std::string aside = path + ".damaged";
    for (int number = 2; exists(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", path, number);
    }
    naming_faults(path, [&] { disk().rename(path, aside); });
    return utf8(native(aside).filename());
}

LockedFile::LockedFile(std::string path, Access access, std::chrono::milliseconds timeout)
    : path_(std::move(path)),
      handle_(naming_faults(path_, [&] { return disk().open(path_, mode_for(access)); })) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    try {
        while (!disk().try_lock(handle_, access == Access::shared)) {
            if (std::chrono::steady_clock::now() >= deadline) {
                fail(std::errc::operation_would_block);
            }
            std::this_thread::sleep_for(2ms);
        }
    } catch (const std::system_error& error) {
        disk().close(handle_);
        throw std::system_error(error.code(), path_);
    }
    if (access == Access::create) {
        disk().sync_folder(folder_of(path_));
    }
}

LockedFile::~LockedFile() {
    disk().close(handle_);
}

// The file itself is replaced at every save, so the lock is on an empty file beside it.
LockedFile LockedFile::for_replacing(const std::string& path) {
    return writing(path, [&] {
        make_folder(folder_of(path));
        return LockedFile(path + ".lock", Access::create, 10s);
    });
}

void LockedFile::write_tail(std::size_t offset, std::string_view text) {
    naming_faults(path_, [&] { write_and_sync(handle_, offset, text); });
}

bool LockedFile::is_intact(std::size_t size) const {
    std::error_code error;
    return disk().is_at(handle_, path_) && fs::file_size(native(path_), error) >= size && !error;
}

} // namespace ochimono::os
