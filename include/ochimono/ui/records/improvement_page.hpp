#pragma once

#include "ochimono/os/executor.hpp"
#include "ochimono/play/improvement.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// The first view of Records: four measures over time, and the score against each rival and friend.
class ImprovementPage {
  public:
    explicit ImprovementPage(Shell& shell);

    /// Scrolls the friends.
    void handle(const Signal& signal);
    void draw(Painter& painter, Box area);
    [[nodiscard]] bool scrolls() const { return scrolls_; }

  private:
    void draw_friends(Painter& painter, Box area, std::span<const play::Score> friends);

    os::Answer<play::Improvement> improvement_;
    int first_line_ = 0;
    int lines_a_notch_ = 1;
    bool scrolls_ = false;
};

} // namespace ochimono::ui
