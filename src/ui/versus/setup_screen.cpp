#include "ochimono/engine/players/levels.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/custom/rules_choice.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"
#include "ochimono/ui/versus/screens.hpp"

namespace ochimono::ui {
namespace {

using view::real;

class VersusSetupScreen final : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? (chosen_.two_players() ? 0.46F : 0.4F) : 0.54F);
        view::draw_heading(painter, tr(mode_.name), tr(mode_.blurb));
        menu().draw(painter, rows(), page.menu, {64, 24});
        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(28);
        const Box keys{inside.x, inside.y + 172, inside.w, inside.h - 172};
        if (!chosen_.two_players()) {
            draw_level(painter, inside, chosen_.level());
            draw_controls(painter, keys, shell(), mode_);
        } else {
            painter.text(tr("Two players"), {inside.x, inside.y + 12}, style::menu, inside.w);
            painter.paragraph(tr("Share the keyboard, or use pads. The first pad is Player 1's."),
                              {inside.x, inside.y + 52}, style::body.in(colour::muted), inside.w);
            draw_shared_controls(painter, keys, shell(), mode_);
        }
    }

    // Enter plays from any row, so that changing the level and starting are two presses.
    void handle(const Signal& signal) override {
        if (signal.nav == Nav::choose && !opens_a_page()) {
            shell().play("menu-choose");
            start();
        } else {
            MenuScreen::handle(signal);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        return {{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                {{"Left/Right", "Pad Left/Right"}, tr("Change")},
                {{"Return", "Pad A"}, opens_a_page() ? tr("Select") : tr("Play")},
                {{"Escape", "Pad B"}, tr("Back")}};
    }

    void leave() override { shell().files().save(); }

  private:
    bool opens_a_page() { return menu().selected() > 0 && rows().at(menu().selected()).choose; }

    Rows rows() override {
        const auto stepped = [](int value, int by, int most) { return (value - 1 + by + most) % most + 1; };
        const bool two = chosen_.two_players();
        Rows all{{.label = tr("Play"), .choose = [this] { start(); }},
                 {.label = tr("Opponent"),
                  .value = two ? tr("Player 2") : tr("CPU"),
                  .adjust = [=, this](int) { chosen_.set_two_players(!two); }}};
        if (!two) {
            all.push_back({.label = tr("CPU level"),
                           .value = std::to_string(chosen_.level()),
                           .adjust = [=, this](int by) {
                               chosen_.set_level(stepped(chosen_.level(), by, engine::highest_level));
                           }});
        }
        all.push_back({.label = tr("Rounds to win"),
                       .value = std::to_string(chosen_.rounds()),
                       .adjust = [=, this](int by) {
                           chosen_.set_rounds(
                               stepped(chosen_.rounds(), by, play::VersusChoices::most_rounds));
                       }});
        all.push_back(rules_.row());
        for (int seat = 0; two && seat < most_seats; ++seat) {
            const std::string& name = shell().settings().seats[seat].name;
            all.push_back({.label = tr("Player {}", seat + 1),
                           .choose = [=, this] { shell().screens().open(handling_screen(shell(), seat)); },
                           .value = name.empty() ? tr("Name and handling") : name});
        }
        return all;
    }

    void draw_level(Painter& painter, Box area, int number) {
        const engine::Level& level = engine::cpu_level(number);
        const int beaten = chosen_.highest_beaten();
        painter.text(tr(level.name), {area.x, area.y + 12}, style::menu, area.w);
        painter.text(tr("{:.1f} pieces a second", real(one_second) / real(level.piece_time)),
                     {area.x, area.y + 44}, style::small, area.w);
        const float pitch = (area.w + 6) / engine::highest_level;
        for (int step = 1; step <= engine::highest_level; ++step) {
            const float height = 10 + 4 * real(step);
            painter.rounded({area.x + pitch * real(step - 1), area.y + 112 - height, pitch - 6, height}, 4,
                            step <= number ? colour::amber : colour::raised);
        }
        if (beaten > 0) {
            painter.text(tr("You have beaten level {}", beaten), {area.x, area.y + 134}, style::small,
                         area.w);
        }
    }

    void start() {
        shell().files().save();
        shell().screens().open(game_screen(
            shell(), new_game(mode_, {.tetris = {.custom = rules_.chosen()}, .rounds = chosen_.rounds()})));
    }

    const game::Mode& mode_ = *game::modes_of(game::Game::tetris, 2).front();
    play::VersusChoices chosen_{shell().files().choices()};
    RulesChoice rules_{shell(), "versus.custom"};
};

} // namespace

std::unique_ptr<Screen> versus_setup_screen(Shell& shell) {
    return std::make_unique<VersusSetupScreen>(shell);
}

} // namespace ochimono::ui
