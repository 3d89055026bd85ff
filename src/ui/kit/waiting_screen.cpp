#include "ochimono/ui/kit/waiting_screen.hpp"

#include "ochimono/ui/kit/shell.hpp"

#include <utility>

namespace ochimono::ui {
namespace {

class WaitingScreen final : public Screen {
  public:
    WaitingScreen(Shell& owner, Work<MakeScreen> work, std::function<void()> stopped)
        : Screen(owner), answer_(owner.executor().start(std::move(work), &owner.screens())),
          stopped_(std::move(stopped)) {}

    void handle(const Signal& signal) override {
        if (signal.nav == Nav::back) {
            shell().play("menu-back");
            shell().screens().close();
        }
    }

    void update(Tick now) override {
        if (!answer_.ready()) {
            return;
        }
        stopped_ = {};
        if (auto next = (*answer_.wait())()) {
            shell().screens().replace(std::move(next));
            shell().screens().top().update(now); // A continued game pauses in its first update.
        } else {
            shell().screens().close();
        }
    }

    void draw(Painter& painter) override {
        if (is_slow()) {
            draw_progress(painter, tr("Working …"), answer_.percent());
        }
    }

    std::vector<Shortcut> shortcuts() override {
        return {{{"Escape", "Pad B"}, is_slow() ? tr("import|Stop") : ""}};
    }

    void leave() override {
        answer_ = {};
        has_left_ = true;
        if (stopped_) {
            stopped_();
        }
    }

  private:
    // A short wait passes for the fade between two screens, and a bar would only flash.
    [[nodiscard]] bool is_slow() const { return !has_left_ && shell().now() - opened_at_ > 250; }

    os::Answer<MakeScreen> answer_;
    std::function<void()> stopped_;
    Tick opened_at_ = shell().now();
    bool has_left_ = false;
};

} // namespace

std::unique_ptr<Screen> screen_after(Shell& shell, Work<MakeScreen> work, std::function<void()> stopped) {
    constexpr int slices_in_a_frame = 4;
    for (int slice = 0; slice < slices_in_a_frame; ++slice) {
        if (work.run_slice()) {
            return work.finish()();
        }
    }
    return std::make_unique<WaitingScreen>(shell, std::move(work), std::move(stopped));
}

void draw_progress(Painter& painter, const std::string& words, int percent) {
    const Vec middle = painter.screen().centre();
    painter.text(words, middle + Vec{0, -40}, style::menu.centred().with(&view::TextStyle::tabular, true));
    view::draw_bar(painter, Box::around(middle, 560, 14), view::progress(percent, 100));
}

} // namespace ochimono::ui
