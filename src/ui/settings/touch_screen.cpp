#include "ochimono/ui/settings/settings_screen.hpp"

#include "ochimono/game/match.hpp"
#include "ochimono/ui/game_view/touch_layout.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/settings/setting_rows.hpp"
#include "ochimono/view/renderer.hpp"

#include <map>

namespace ochimono::ui {
namespace {

/// The buttons over a game that stands still, to be dragged where the player wants them.
class ButtonEditor final : public Screen {
  public:
    using Screen::Screen;

    void handle(const Signal& signal) override {
        const Point at = layout_.to_points(signal.at);
        if (signal.nav == Nav::back) {
            shell().screens().close();
        } else if (signal.type == Signal::Type::finger_down) {
            const TouchLayout::Places all = places();
            if (const auto* place = play::TouchButtons::nearest(at, all)) {
                held_[signal.finger] = {place->action, {place->middle.x - at.x, place->middle.y - at.y}};
            }
        } else if (signal.type == Signal::Type::finger_move && held_.contains(signal.finger)) {
            store::Settings changed = shell().settings();
            layout_.move(changed, held_[signal.finger].action, at + held_[signal.finger].to_middle);
            shell().change_settings(changed);
        } else if (signal.is_finger()) {
            held_.erase(signal.finger);
        }
    }

    void draw(Painter& painter) override {
        layout_ = {painter.window(), shell().units_a_point()};
        const Box field = view::render(painter, *game_.mode, match_, {}).front();
        painter.paragraph(tr("Drag a button to move it. Upright and on its side are kept apart."),
                          field.centre(), style::strong.sized(22).centred(), field.w - 32);
        for (const auto& place : places()) {
            const auto holds = [&](const auto& finger) { return finger.second.action == place.action; };
            layout_.draw(painter, place, std::ranges::any_of(held_, holds));
        }
    }

    std::vector<Shortcut> shortcuts() override {
        return {{{"Escape", "Pad B"}, tr("Done")},
                {by_letter({"R", "Pad Y"}), tr("Reset"), [this] { reset(); }}};
    }

    [[nodiscard]] bool takes_fingers() const override { return true; }
    [[nodiscard]] view::HandRoom hand_room() const override { return view::HandRoom::buttons; }

  private:
    struct Grip {
        Action action = Action::left;
        Point to_middle{};
    };

    [[nodiscard]] TouchLayout::Places places() const {
        return layout_.places(shell().settings(), store::touch_actions);
    }

    void reset() {
        store::Settings changed = shell().settings();
        (layout_.size().y > layout_.size().x ? changed.upright_buttons : changed.wide_buttons) = {};
        shell().change_settings(changed);
    }

    game::Replay game_ = game::new_replay(game::mode_named("marathon"), 1);
    game::Match match_{game_};
    TouchLayout layout_;
    std::map<int, Grip> held_; // by finger
};

class TouchPage final : public SettingsPage {
  public:
    using SettingsPage::SettingsPage;

  private:
    std::string title() override { return tr("Touch"); }

    SettingRows settings() override {
        using store::Settings;
        SettingRows all(shell());
        all.one_of(tr("Tetris by"), &Settings::touch_scheme, {tr("Gestures"), tr("Buttons")},
                   tr("The piece follows your finger, or you press buttons with both thumbs."));
        if (shell().settings().touch_scheme == store::TouchScheme::gestures) {
            all.number(
                tr("Sensitivity"), &Settings::touch_sensitivity, steps(50, 200, 10),
                [](int percent) { return fmt::format("{}%", percent); },
                tr("The higher it is, the further the piece goes for the same drag."));
            all.action(
                tr("Show the tips again"), [this] { show_tips(); },
                tr("The next game teaches the gestures."));
        } else {
            all.toggle(tr("Mirrored"), &Settings::touch_mirrored,
                       tr("Moves with the right thumb, and rotates with the left."));
            all.action(
                tr("Move the buttons"),
                [this] { shell().screens().open(std::make_unique<ButtonEditor>(shell())); },
                tr("Put each one where your thumb falls."));
        }
        return all;
    }

    void show_tips() {
        shell().files().choices().set(gestures_known, 0);
        shell().notify(tr("The next game teaches the gestures."));
    }

    void draw_example(Painter& painter, Box area) override {
        draw_controls(painter, area, shell(), game::mode_named("marathon"));
    }
};

} // namespace

std::unique_ptr<Screen> touch_screen(Shell& shell) {
    return std::make_unique<TouchPage>(shell);
}

} // namespace ochimono::ui
