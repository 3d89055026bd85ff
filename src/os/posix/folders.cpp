#include "ochimono/os/folders.hpp"

#include "ochimono/core/text.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace ochimono::os {
namespace {

namespace fs = std::filesystem;

fs::path xdg_folder(const char* variable, const char* under_home) {
    if (const char* chosen = std::getenv(variable); chosen != nullptr && fs::path(chosen).is_absolute()) {
        return fs::path(chosen) / "ochimono";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        throw BadInput("HOME is not set; give --data-dir to say where your files go");
    }
    return fs::path(home) / under_home / "ochimono";
}

} // namespace

Folders Folders::usual() {
    return {xdg_folder("XDG_CONFIG_HOME", ".config"), xdg_folder("XDG_DATA_HOME", ".local/share")};
}

// A desktop names the folder in its user's language, and notes that in user-dirs.dirs.
std::string downloads_folder() {
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        return ".";
    }
    constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"";
    constexpr std::string_view home_mark = "$HOME";
    std::ifstream list(xdg_folder("XDG_CONFIG_HOME", ".config").parent_path() / "user-dirs.dirs");
    for (std::string line; std::getline(list, line);) {
        if (line.starts_with(key)) {
            const std::string path = line.substr(key.size(), line.rfind('"') - key.size());
            return path.starts_with(home_mark) ? home + path.substr(home_mark.size()) : path;
        }
    }
    return fs::path(home) / "Downloads";
}

std::string program_folder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

} // namespace ochimono::os
