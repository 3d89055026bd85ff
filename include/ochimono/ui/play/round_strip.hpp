#pragma once

#include "ochimono/game/round_results.hpp"
#include "ochimono/ui/kit/screen.hpp"
#include "ochimono/view/rounds.hpp"

namespace ochimono::ui {

/// The rounds of a finished match in a row, each with its winner, its length and both sides' attack. It
/// scrolls if they do not all fit.
class RoundStrip {
  public:
    static constexpr float height = 112;

    explicit RoundStrip(std::vector<game::RoundResult> rounds = {}) : rounds_(std::move(rounds)) {}

    void draw(Painter& painter, Box area, const view::SeatNames& names);

    /// True if the signal was the strip's.
    bool handle(const Signal& signal);
    [[nodiscard]] bool scrolls() const { return shown_ < std::ssize(rounds_); }

  private:
    void draw_arrows(Painter& painter, Vec right_end);

    std::vector<game::RoundResult> rounds_;
    int first_ = 0;
    int shown_ = 0;
    std::array<Box, 2> arrows_{};
};

} // namespace ochimono::ui
