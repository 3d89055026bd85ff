#include "ochimono/ui/settings_screen.hpp"

#include "ochimono/tetris/modern.hpp"
#include "ochimono/ui/held_buttons.hpp"
#include "ochimono/ui/setting_rows.hpp"
#include "ochimono/view/well.hpp"

namespace ochimono::ui {
namespace {

using store::Settings;

class HandlingScreen final : public SettingsPage {
  public:
    explicit HandlingScreen(Shell& owner) : SettingsPage(owner), game_(fresh_game()) {}

    void handle(const Signal& signal) override {
        if (!trying_) {
            SettingsPage::handle(signal);
            return;
        }
        run_until(signal.time);
        const auto action =
            signal.is_press() ? action_of(shell().settings(), store::Scheme::tetris, signal) : std::nullopt;
        if (action) {
            buttons_.press(signal, {.action = *action});
            game_.apply({.action = *action, .edge = Edge::press}, tick_, events_);
        } else if (signal.type == Signal::Type::release) {
            if (const auto release = buttons_.release(signal)) {
                game_.apply(*release, tick_, events_);
            }
        } else if (signal.is_click() || signal.nav == Nav::back) {
            trying_ = false;
        }
    }

    void update(Tick now) override {
        if (trying_) {
            run_until(now + 1);
        }
        shell().play(events_);
        events_.clear();
    }

    std::vector<Shortcut> shortcuts() override {
        if (trying_) {
            return {{{"Escape", "Pad Start"}, tr("Stop trying"), [this] { trying_ = false; }}};
        }
        std::vector<Shortcut> all = SettingsPage::shortcuts();
        if (const Timing timing = selected_timing()) {
            all.insert(all.end() - 1,
                       {{{"-", "Keypad -", "Pad LB"}, tr("−1 ms"), [=, this] { nudge(timing, -1); }},
                        {{"=", "Keypad +", "Pad RB"}, tr("+1 ms"), [=, this] { nudge(timing, 1); }}});
        }
        return all;
    }

  private:
    using Timing = int tetris::Handling::*;

    Timing selected_timing() {
        using tetris::Handling;
        constexpr std::array<Timing, 4> of_row{&Handling::das, &Handling::arr, nullptr, &Handling::dcd};
        return menu().selected() < std::ssize(of_row) ? of_row[menu().selected()] : nullptr;
    }

    void nudge(Timing timing, int by) {
        Settings changed = shell().settings();
        changed.handling.*timing = std::clamp(changed.handling.*timing + by, 0, 1000);
        shell().change_settings(changed);
        shell().play("menu-move");
    }

    std::string title() override { return tr("Handling, from the next game on"); }

    SettingRows settings() override {
        const auto milliseconds = [](int value) { return tr("{} ms", value); };
        // Whole frames at 60 a second, which is what players of other games know, among the round numbers.
        std::vector<int> delays = steps(0, 300, 10);
        delays.insert(delays.end(), {17, 33, 67, 83, 117, 133, 167, 183, 217});
        std::ranges::sort(delays);
        std::vector<int> repeats = steps(0, 20, 1);
        repeats.insert(repeats.end(), {25, 30, 33, 40, 50, 67, 83, 100});

        SettingRows all(shell());
        all.number(
            tr("Repeat delay (DAS)"), [](Settings& s) -> int& { return s.handling.das; }, delays,
            milliseconds, tr("From a press of left or right to its first repeat."));
        all.number(
            tr("Repeat rate (ARR)"), [](Settings& s) -> int& { return s.handling.arr; }, repeats,
            milliseconds, tr("Between repeats. At 0 the piece goes straight to the wall."));
        all.number(
            tr("Soft drop (SDF)"), [](Settings& s) -> int& { return s.handling.sdf; },
            {0, 2, 4, 6, 8, 10, 15, 20, 30, 40, 60, 100},
            [](int factor) { return factor == 0 ? tr("Instant") : fmt::format("×{}", factor); },
            tr("How many times faster than gravity a soft drop is."));
        all.number(
            tr("Repeat pause (DCD)"), [](Settings& s) -> int& { return s.handling.dcd; }, delays,
            milliseconds,
            tr("Holds back repeats after a new piece appears, so that a held key does not fling it."));
        all.action(
            tr("Try it"), [this] { start_trying(); },
            tr("Play here with your own keys. Classic and Master always use their own timing."));
        all.action(tr("Reset"), [this] { reset(); }, tr("Goes back to the usual values."));
        return all;
    }

    void draw_example(Painter& painter, Box area) override {
        constexpr int shown_rows = tetris::visible_rows + 1; // a new piece reaches above the twentieth
        const auto frame = view::WellFrame::centred(painter, area.centre() + Vec{0, -8},
                                                    (area.h + 8) / shown_rows, 10, shown_rows);
        const tetris::Well& well = game_.well();
        const Cell cell = tetris::cell_of(well.piece.kind);
        view::draw_well(painter, frame, trying_ ? colour::amber : colour::border);
        view::draw_stack(painter, frame, well.field, shown_rows);
        view::draw_ghost(painter, frame, tetris::dropped(well.field, well.piece).cells(),
                         colour::tiles[cell]);
        view::draw_cells(painter, frame, well.piece.cells(), cell, shown_rows);
        if (trying_) {
            painter.keep_moving();
        }
    }

    tetris::Modern fresh_game() { return {1, {.handling = shell().settings().handling}, tetris::zen_goal}; }

    void start_trying() {
        trying_ = true;
        game_ = fresh_game();
        buttons_.release_all();
        origin_ = shell().now();
        tick_ = 0;
    }

    void run_until(Tick time) {
        for (; origin_ + tick_ < time; ++tick_) {
            game_.tick(tick_, events_);
        }
    }

    void reset() {
        Settings changed = shell().settings();
        changed.handling = {};
        shell().change_settings(changed);
    }

    tetris::Modern game_;
    bool trying_ = false;
    Tick origin_ = 0;
    Tick tick_ = 0;
    HeldButtons buttons_;
    Events events_;
};

} // namespace

std::unique_ptr<Screen> handling_screen(Shell& shell) {
    return std::make_unique<HandlingScreen>(shell);
}

} // namespace ochimono::ui
