#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <algorithm>
#include <memory>

namespace ochimono::ui {

/// The open screens, and the easing from one to the next. A screen may close itself: it lives until it has
/// faded.
class ScreenStack {
  public:
    void open(std::unique_ptr<Screen> screen);

    /// Closes the top `count` screens.
    void close(std::size_t count = 1);

    /// Closes the top `count` screens and opens another, without waking the one beneath.
    void replace(std::unique_ptr<Screen> screen, std::size_t count = 1);

    /// Leaves the bottom `count` screens open.
    void close_down_to(std::size_t count) { close(open_.size() - std::min(count, open_.size())); }

    /// Closes all but the title, unless a screen on the way has a question to ask first.
    void close_to_title();

    [[nodiscard]] std::size_t size() const { return open_.size(); }
    [[nodiscard]] Screen& top() const { return *open_.back(); }
    [[nodiscard]] Screen& under_top() const { return *open_[open_.size() - 2]; }
    /// The top screen that is no overlay.
    [[nodiscard]] Screen& under_overlays() const;

    void draw(Painter& painter);

  private:
    struct Shown {
        std::shared_ptr<Screen> screen;
        Tick since;
    };

    void remove(std::size_t count);
    void follow_changes(Tick now);

    std::vector<std::shared_ptr<Screen>> open_;
    std::vector<std::shared_ptr<Screen>> closed_; // since the last frame
    std::vector<Shown> visible_;
    std::vector<Shown> fading_;
};

} // namespace ochimono::ui
