#include "ochimono/os/folders.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"

namespace ochimono::os {

Folders Folders::locate(const std::string& data_dir) {
    if (is_file(data_dir)) {
        throw BadInput(data_dir + ": is a file, and --data-dir needs a folder");
    }
    return data_dir.empty() ? usual() : Folders{data_dir, data_dir};
}

} // namespace ochimono::os
