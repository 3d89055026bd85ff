#pragma once

#include "ochimono/imports/imports.hpp"
#include "ochimono/ui/kit/shell.hpp"

#include <variant>

namespace ochimono::ui {

/// What follows when files are dropped on the window. Those of one frame go together. One replay of ours is
/// watched, a text with a share code is opened, and anything else is imported, once no game is running.
class DroppedFiles {
  public:
    void add(const std::string& path) { arrived_.push_back(path); }
    void update(Shell& shell, Notices& notices);

    /// A game, or a text with a share code.
    using Content = std::variant<imports::Game, std::string>;

  private:
    void take_reading(Shell& shell, Notices& notices);
    void queue(Shell& shell, const std::vector<std::string>& paths);

    std::vector<std::string> arrived_;
    std::string being_read_; // A lone file, whose name does not say whose replay it is.
    std::optional<os::Answer<Content>> reading_;
    std::vector<std::string> to_import_;
};

} // namespace ochimono::ui
