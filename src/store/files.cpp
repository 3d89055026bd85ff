#include "ochimono/store/files.hpp"

#include "ochimono/core/text.hpp"

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace ochimono::store {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void fail_to_write(const std::string& path, int cause) {
    throw std::system_error(cause, std::generic_category(), path + ": cannot be written");
}

bool put(const fs::path& path, std::string_view content, bool durably) {
    const File file(std::fopen(path.c_str(), "wbe"));
    return file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
           std::fflush(file.get()) == 0 && (!durably || fsync(fileno(file.get())) == 0);
}

bool take_place_of(const fs::path& target, const std::string& draft) {
    std::error_code ignored; // a new file has no permissions to keep
    if (const auto old = fs::status(target, ignored); fs::is_regular_file(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    return std::rename(draft.c_str(), target.c_str()) == 0;
}

// Follows links, so that saving does not replace a link with a file.
fs::path real_path(const std::string& path) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(fs::absolute(path), error);
    if (error) {
        return path;
    }
    const bool dangles = fs::is_symlink(real, error);
    return dangles ? real.parent_path() / fs::read_symlink(real) : real;
}

// A rename asks only the folder, and would replace a file that its owner has locked.
void require_not_read_only(const std::string& path) {
    if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) {
        fail_to_write(path, errno);
    }
}

} // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
    const File file(std::fopen(path.c_str(), "rbe"));
    std::string content;
    std::array<char, 1 << 16> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        content.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (content.size() > most_bytes) {
            const bool large = most_bytes >> 20 > 0;
            throw BadInput(fmt::format("{}: the file is larger than the limit of {} {}", path,
                                       most_bytes >> (large ? 20 : 10), large ? "MiB" : "KiB"));
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw BadInput(fmt::format("{}: cannot be read: {}", path, std::generic_category().message(errno)));
    }
    return content;
}

void write_file(const std::string& path, std::string_view content) {
    if (std::error_code error; fs::is_other(path, error)) { // a pipe or a device must not be replaced
        if (!put(path, content, false)) {
            fail_to_write(path, errno);
        }
        return;
    }
    require_not_read_only(path);
    const fs::path target = real_path(path);
    const std::string draft = fmt::format("{}.{}.part", target.string(), getpid());
    if (!put(draft, content, true) || !take_place_of(target, draft)) {
        const int cause = errno;
        std::remove(draft.c_str());
        fail_to_write(path, cause);
    }
    // The new name is safe only once its folder is on disk too.
    if (const int folder = open(target.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void require_writable(const std::string& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        fail_to_write(path, EISDIR);
    }
    require_not_read_only(path);
    const fs::path needed = fs::is_other(path, error) ? fs::path(path) : real_path(path).parent_path() / "";
    if (access(needed.c_str(), W_OK) != 0) {
        fail_to_write(path, errno);
    }
}

// The file itself is replaced at every save, so the lock is on another beside it.
WriteLock::WriteLock(const std::string& path) {
    std::error_code ignored; // opening names the cause
    fs::create_directories(fs::absolute(path).parent_path(), ignored);
    descriptor_ = open((path + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        fail_to_write(path, errno);
    }
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

WriteLock::~WriteLock() {
    close(descriptor_);
}

game::Replay load_replay(const std::string& path) {
    const std::string text = read_file(path, game::largest_replay);
    try {
        return game::parse_replay(text);
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}: {}", path, error.what()));
    }
}

} // namespace ochimono::store
