#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <optional>
#include <vector>

namespace ochimono::ui {

/// Makes a finger do what a mouse does, so that a menu needs nothing of its own for touch. A tap is a click,
/// and a swipe up or down turns the wheel. Only the first finger counts.
class FingerPointer {
  public:
    /// `fingertip` is in layout units. A finger that comes down `on_handle` drags it, as a held button would.
    std::vector<Signal> follow(const Signal& finger, float fingertip, bool on_handle);

    /// What is down now does nothing more.
    void forget() { down_.reset(); }

  private:
    enum class Doing : std::uint8_t { tap, swipe, drag };

    std::optional<Signal> down_;
    Doing doing_ = Doing::tap;
    float scrolled_to_ = 0;
};

} // namespace ochimono::ui
