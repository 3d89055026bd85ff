#include "ochimono/os/folders.hpp"

#include "ochimono/core/text.hpp"

#include <cstdlib>
#include <filesystem>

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

std::string program_folder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

} // namespace ochimono::os
