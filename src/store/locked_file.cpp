#include "ochimono/store/locked_file.hpp"

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <thread>

namespace ochimono::store {
namespace {

namespace fs = std::filesystem;
using Access = LockedFile::Access;

[[noreturn]] void fail(const std::string& path, int cause) {
    throw std::system_error(cause, std::generic_category(), path);
}

// A new name is safe only once its folder is on disk too.
void sync_name(const fs::path& path) {
    if (const int folder = open(fs::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int flags_for(Access access) {
    if (access == Access::create) {
        return O_WRONLY | O_CREAT;
    }
    return access == Access::change ? O_WRONLY : O_RDONLY;
}

} // namespace

LockedFile::LockedFile(std::string path, Access access, std::chrono::milliseconds patience)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), flags_for(access) | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        fail(path_, errno);
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (flock(descriptor_, (access == Access::look ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
        if (const int cause = errno; cause != EWOULDBLOCK || std::chrono::steady_clock::now() >= deadline) {
            close(descriptor_);
            fail(path_, cause);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    if (access == Access::create) {
        sync_name(path_);
    }
}

LockedFile::~LockedFile() {
    close(descriptor_);
}

void LockedFile::write_tail(std::size_t offset, std::string_view text) {
    auto at = static_cast<off_t>(offset);
    if (ftruncate(descriptor_, at) != 0) {
        fail(path_, errno);
    }
    while (!text.empty()) {
        const ssize_t written = pwrite(descriptor_, text.data(), text.size(), at);
        if (written < 0) {
            fail(path_, errno);
        }
        at += written;
        text.remove_prefix(written);
    }
    if (fsync(descriptor_) != 0) {
        fail(path_, errno);
    }
}

void make_folder(const std::string& path) {
    std::error_code error;
    if (fs::create_directories(path, error)) {
        sync_name(path);
        sync_name(fs::absolute(path).parent_path());
    }
    if (error) {
        fail(path, error.value());
    }
}

std::string set_aside(const std::string& path) {
    std::string aside = path + ".damaged";
    for (int number = 2; fs::exists(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", path, number);
    }
    if (std::rename(path.c_str(), aside.c_str()) != 0) {
        fail(path, errno);
    }
    return fs::path(aside).filename();
}

} // namespace ochimono::store
