#include "ochimono/ui/settings/settings_screen.hpp"

#include "ochimono/play/live_game.hpp"
#include "ochimono/ui/game_view/game_view.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/settings/setting_rows.hpp"
#include "ochimono/view/well.hpp"

namespace ochimono::ui {
namespace {

using store::Settings;

// Other games count in frames, at 60 a second.
std::string with_frames(int milliseconds) {
    return tr("{} ms・{:.1f} F", milliseconds, milliseconds * 60 / 1000.0);
}

class HandlingScreen final : public SettingsPage {
  public:
    HandlingScreen(Shell& owner, std::optional<int> seat)
        : SettingsPage(owner), seat_(seat), game_(practice()) {
        view_.set_controls({.keyboard = seat_ ? scheme_of_seat(*seat_) : store::Scheme::tetris});
    }

    void handle(const Signal& signal) override {
        if (!trying_) {
            SettingsPage::handle(signal);
        } else if (view_.handle(game_, signal) == GameView::Handled::no &&
                   (signal.is_click() || signal.nav == Nav::back)) {
            trying_ = false;
        }
    }

    void update(Tick now) override {
        if (trying_) {
            game_.update(now);
            view_.present(game_.take_changes().events);
        }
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

    [[nodiscard]] bool in_play() const override { return trying_; }
    [[nodiscard]] bool takes_fingers() const override { return trying_; }
    [[nodiscard]] view::HandRoom hand_room() const override {
        return trying_ ? view_.hand_room(game_.mode()) : view::HandRoom::none;
    }

  private:
    using Timing = int tetris::Handling::*;

    Timing selected_timing() {
        using tetris::Handling;
        constexpr std::array<Timing, 5> of_row{&Handling::das, &Handling::arr, nullptr, &Handling::dcd,
                                               &Handling::safe_lock};
        const int row = menu().selected() - (seat_ ? 1 : 0);
        return row >= 0 && row < std::ssize(of_row) ? of_row[row] : nullptr;
    }

    /// The values that this page changes. A seat follows the usual ones until it is given its own.
    tetris::Handling& handling_in(Settings& settings) const {
        if (!seat_) {
            return settings.handling;
        }
        store::SeatSettings& own = settings.seats[*seat_];
        own.handling = settings.handling_of(*seat_);
        own.own_handling = true;
        return own.handling;
    }

    void nudge(Timing timing, int by) {
        Settings changed = shell().settings();
        int& value = handling_in(changed).*timing;
        value = std::clamp(value + by, 0, 1000);
        shell().change_settings(changed);
        shell().play("menu-move");
    }

    std::string title() override {
        return seat_ ? tr("Player {}", *seat_ + 1) : tr("Handling, from the next game on");
    }

    SettingRows settings() override {
        // Whole frames at 60 a second, which is what players of other games know, among the round numbers.
        std::vector<int> delays = steps(0, 300, 10);
        delays.insert(delays.end(), {17, 33, 67, 83, 117, 133, 167, 183, 217});
        std::ranges::sort(delays);
        const std::vector<int> repeats{0, 2, 5, 8, 10, 17, 25, 33, 40, 50, 67, 83, 100};

        SettingRows all(shell());
        if (seat_) {
            all.action(
                tr("Name"), [this] { shell().screens().open(name_screen(shell(), *seat_)); },
                tr("Shown under your field, and kept in the replay."));
            all.last().row.value = shell().settings().seats[*seat_].name;
        }
        all.number(
            tr("Repeat delay (DAS)"), [this](Settings& s) -> int& { return handling_in(s).das; }, delays,
            with_frames, tr("From a press of left or right to its first repeat."));
        all.number(
            tr("Repeat rate (ARR)"), [this](Settings& s) -> int& { return handling_in(s).arr; }, repeats,
            with_frames, tr("Between repeats. At 0 the piece goes straight to the wall."));
        all.number(
            tr("Soft drop (SDF)"), [this](Settings& s) -> int& { return handling_in(s).sdf; },
            {2, 4, 5, 6, 8, 10, 15, 20, 25, 30, 35, 40, 60, 100, 0},
            [](int factor) { return factor == 0 ? tr("Instant") : fmt::format("×{}", factor); },
            tr("How many times faster than gravity a soft drop is."));
        all.number(
            tr("Repeat pause (DCD)"), [this](Settings& s) -> int& { return handling_in(s).dcd; }, delays,
            with_frames,
            tr("Holds back repeats after a new piece appears, so that a held key does not fling it."));
        all.number(
            tr("Hard drop guard"), [this](Settings& s) -> int& { return handling_in(s).safe_lock; }, delays,
            with_frames, tr("After a piece locks by itself, a late hard drop does nothing for this long."));
        all.toggle(
            tr("Soft drop first"), [this](Settings& s) -> bool& { return handling_in(s).drop_first; },
            tr("With an instant soft drop held, a sliding piece falls into the first gap."));
        all.toggle(
            tr("Keep DAS charge"), [this](Settings& s) -> bool& { return handling_in(s).keep_charge; },
            tr("A change of direction goes on repeating, with no new delay."));
        all.action(
            tr("Try it"), [this] { start_trying(); },
            seat_ ? tr("Play here with this player's keys.")
                  : tr("Play here with your own keys. Classic and Master always use their own timing."));
        all.action(
            tr("Reset"), [this] { reset(); },
            seat_ ? tr("Goes back to the handling in Settings.") : tr("Goes back to the usual values."));
        return all;
    }

    void draw_example(Painter& painter, Box area) override {
        constexpr int shown_rows = tetris::visible_rows + 1; // a new piece reaches above the twentieth
        const auto frame = view::WellFrame::centred(painter, area.centre() + Vec{0, -8},
                                                    (area.h + 8) / shown_rows, 10, shown_rows);
        const tetris::Well& well = *game_.match().well();
        const Cell cell = tetris::cell_of(well.piece.kind);
        view::draw_well(painter, frame, trying_ ? colour::amber : colour::border);
        view::draw_stack(painter, frame, well.field, shown_rows);
        view::draw_ghost(painter, frame, tetris::dropped(well.field, well.piece).cells(),
                         colour::tiles[cell]);
        view::draw_cells(painter, frame, well.piece.cells(), cell, shown_rows);
        if (trying_) {
            view_.draw_touch(painter, game_);
            painter.keep_moving();
        }
    }

    play::GameRequest practice() {
        game::Setup setup;
        setup.seats[0].keys.handling =
            seat_ ? shell().settings().handling_of(*seat_) : shell().settings().handling;
        return {game::new_replay(game::mode_named("zen"), 1, setup)};
    }

    void start_trying() {
        trying_ = true;
        view_.reset();
        game_ = play::LiveGame(practice());
        game_.start(shell().now());
    }

    void reset() {
        Settings changed = shell().settings();
        if (seat_) {
            changed.seats[*seat_].own_handling = false;
        } else {
            changed.handling = store::default_handling;
        }
        shell().change_settings(changed);
    }

    std::optional<int> seat_;
    play::LiveGame game_;
    GameView view_{shell()};
    bool trying_ = false;
};

} // namespace

std::unique_ptr<Screen> handling_screen(Shell& shell, std::optional<int> seat) {
    return std::make_unique<HandlingScreen>(shell, seat);
}

} // namespace ochimono::ui
