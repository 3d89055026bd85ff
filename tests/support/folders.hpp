#pragma once

#include <string>

namespace ochimono::test {

/// The path of a file of the project, such as "tests/fixtures/x.json".
std::string source_path(const std::string& relative);

/// An empty folder that is removed with everything in it.
class ScratchFolder {
  public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string operator/(const std::string& name) const { return path_ + "/" + name; }

  private:
    std::string path_;
};

} // namespace ochimono::test
