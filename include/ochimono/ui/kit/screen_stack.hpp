#pragma once

#include "ochimono/ui/kit/screen.hpp"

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

    /// Closes all but the title.
    void close_to_title() { close(open_.size() - 1); }

    [[nodiscard]] std::size_t size() const { return open_.size(); }
    [[nodiscard]] Screen& top() const { return *open_.back(); }

    /// How many screens are open above this one, which must be open.
    [[nodiscard]] std::size_t count_above(const Screen& screen) const;

    /// Calls `Screen::keep_in_touch` of each, from the bottom. True if any does.
    bool keep_in_touch(Tick now);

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
