#include "support/folders.hpp"

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace ochimono::test {

std::string source_path(const std::string& relative) {
    return OCHIMONO_SOURCE_DIR "/" + relative;
}

ScratchFolder::ScratchFolder() : path_(std::filesystem::temp_directory_path() / "ochimono-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) {
        throw std::runtime_error("cannot make " + path_);
    }
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace ochimono::test
