#include "ochimono/ui/kit/screen_stack.hpp"

namespace ochimono::ui {
namespace {

constexpr Tick fade_in = 180;
constexpr Tick fade_out = 70;

} // namespace

void ScreenStack::open(std::unique_ptr<Screen> screen) {
    if (!open_.empty()) {
        top().covered();
    }
    open_.push_back(std::move(screen));
}

void ScreenStack::close(std::size_t count) {
    remove(count);
    if (count > 0 && !open_.empty()) {
        top().uncovered();
    }
}

void ScreenStack::replace(std::unique_ptr<Screen> screen, std::size_t count) {
    remove(count);
    open_.push_back(std::move(screen));
}

void ScreenStack::close_to_title() {
    while (open_.size() > 1 && top().confirm_close()) {
        remove(1);
        if (open_.size() == 1) {
            top().uncovered();
        }
    }
}

void ScreenStack::remove(std::size_t count) {
    for (; count > 0 && !open_.empty(); --count) {
        closed_.push_back(open_.back());
        open_.pop_back();
        closed_.back()->leave();
    }
}

Screen& ScreenStack::under_overlays() const {
    return **std::find_if_not(open_.rbegin(), std::prev(open_.rend()), std::mem_fn(&Screen::is_overlay));
}

void ScreenStack::draw(Painter& painter) {
    const Tick now = painter.now();
    follow_changes(now);
    const bool still = painter.look().reduced_motion;
    std::erase_if(fading_, [&](const Shown& shown) { return still || now - shown.since >= fade_out; });
    for (const Shown& shown : visible_) {
        const float arrived = still ? 1 : view::ease_out(view::progress(now - shown.since, fade_in));
        painter.set_layer(arrived, {0, 12 * (1 - arrived)});
        shown.screen->draw(painter);
        if (arrived < 1) {
            painter.keep_moving();
        }
    }
    for (const Shown& shown : fading_) {
        painter.set_layer(1 - view::progress(now - shown.since, fade_out));
        shown.screen->draw(painter);
        painter.keep_moving();
    }
    painter.set_layer(1);
}

void ScreenStack::follow_changes(Tick now) {
    auto first = open_.end();
    while (first != open_.begin() && (first == open_.end() || (*first)->is_overlay())) {
        --first;
    }
    // The very first screen is there at once: a fade would only make the launch seem slower.
    const Tick arrival = visible_.empty() ? now - fade_in : now;
    std::vector<Shown> visible;
    for (auto screen = first; screen != open_.end(); ++screen) {
        const auto before = std::ranges::find(visible_, *screen, &Shown::screen);
        visible.push_back({*screen, before == visible_.end() ? arrival : before->since});
    }
    for (const Shown& shown : visible_) {
        if (std::ranges::count(visible, shown.screen, &Shown::screen) == 0) {
            fading_.push_back({shown.screen, now});
        }
    }
    std::erase_if(fading_, [&](const Shown& shown) {
        return std::ranges::count(visible, shown.screen, &Shown::screen) > 0;
    });
    visible_ = std::move(visible);
    closed_.clear();
}

} // namespace ochimono::ui
