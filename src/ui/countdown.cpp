#include "ochimono/ui/countdown.hpp"

#include "ochimono/ui/shell.hpp"
#include "ochimono/view/widgets.hpp"

namespace ochimono::ui {

bool Countdown::run(Shell& shell, Tick now) {
    constexpr Tick beat = 450;
    ends_ = ends_.value_or(now + beats_ * beat);
    if (now >= *ends_) {
        shell.play("go");
        return true;
    }
    if (const auto left = static_cast<int>((*ends_ - now + beat - 1) / beat); left != showing_) {
        showing_ = left;
        shell.play("count");
    }
    return false;
}

void Countdown::draw(Painter& painter, Box field) const {
    painter.keep_moving();
    if (showing_ > 0) {
        const bool counts = beats_ > 1;
        view::draw_banner(painter, field, counts ? std::to_string(showing_) : tr("Ready"), counts ? 84 : 40,
                          1, colour::amber);
    }
}

} // namespace ochimono::ui
