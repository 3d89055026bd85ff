#include "ochimono/engine/levels.hpp"
#include "ochimono/ui/controls_card.hpp"
#include "ochimono/ui/hints.hpp"
#include "ochimono/ui/menu.hpp"
#include "ochimono/ui/shell.hpp"
#include "ochimono/ui/versus.hpp"

namespace ochimono::ui {
namespace {

using view::real;

constexpr int most_rounds = 7;

int chosen(Shell& shell, const std::string& key, int usual, int most) {
    return std::clamp(shell.choices().number(key, usual), 1, most);
}

class VersusSetupScreen final : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.34F : 0.54F);
        view::draw_heading(painter, tr(mode_.name), tr(mode_.blurb));
        menu().draw(painter, rows(), page.menu, {64, 24});
        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(28);
        const Box keys{inside.x, inside.y + 172, inside.w, inside.h - 172};
        if (const int level = chosen_cpu(shell()); level > 0) {
            draw_level(painter, inside, level);
            draw_controls(painter, keys, shell(), mode_);
        } else {
            painter.text(tr("Two players"), {inside.x, inside.y + 12}, style::menu, inside.w);
            painter.paragraph(tr("Share the keyboard, or use pads. The first pad is Player 1's."),
                              {inside.x, inside.y + 52}, style::body.in(colour::muted), inside.w);
            draw_shared_controls(painter, keys, shell());
        }
    }

    // Enter plays from any row, so that changing the level and starting are two presses.
    void handle(const Signal& signal) override {
        if (signal.nav == Nav::choose) {
            shell().play("menu-choose");
            start();
        } else {
            MenuScreen::handle(signal);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        return {{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                {{"Left/Right", "Pad Left/Right"}, tr("Change")},
                {{"Return", "Pad A"}, tr("Play")},
                {{"Escape", "Pad B"}, tr("Back")}};
    }

    void leave() override { save(); }

  private:
    Rows rows() override {
        const int cpu = chosen_cpu(shell());
        const auto stepper = [this](const std::string& key, int value, int most) {
            return [this, key, value, most](int by) {
                shell().choices().set(key, (value - 1 + by + most) % most + 1);
            };
        };
        Rows all{{.label = tr("Play"), .choose = [this] { start(); }},
                 {.label = tr("Opponent"),
                  .value = cpu > 0 ? tr("CPU") : tr("Player 2"),
                  .adjust = stepper("versus.players", cpu > 0 ? 1 : 2, 2)}};
        if (cpu > 0) {
            all.push_back({.label = tr("CPU level"),
                           .value = std::to_string(cpu),
                           .adjust = stepper("versus.level", cpu, engine::highest_level)});
        }
        all.push_back({.label = tr("Rounds to win"),
                       .value = std::to_string(chosen_rounds(shell())),
                       .adjust = stepper("versus.rounds", chosen_rounds(shell()), most_rounds)});
        return all;
    }

    void draw_level(Painter& painter, Box area, int number) {
        const engine::Level& level = engine::cpu_level(number);
        const int beaten = shell().choices().number("versus.beaten", 0);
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

    void save() {
        shell().attempt([&] { shell().choices().save(); });
    }

    void start() {
        save();
        shell().screens().open(game_screen(shell(), new_game(mode_, {.rounds = chosen_rounds(shell())})));
    }

    const game::Mode& mode_ = game::mode_named("versus");
};

} // namespace

std::unique_ptr<Screen> versus_setup_screen(Shell& shell) {
    return std::make_unique<VersusSetupScreen>(shell);
}

int chosen_level(Shell& shell) {
    return chosen(shell, "versus.level", 1, engine::highest_level);
}

int chosen_cpu(Shell& shell) {
    return chosen(shell, "versus.players", 1, 2) == 2 ? 0 : chosen_level(shell);
}

int chosen_rounds(Shell& shell) {
    return chosen(shell, "versus.rounds", 2, most_rounds);
}

void note_cpu_beaten(Shell& shell, int level) {
    shell.choices().set("versus.beaten", std::max(level, shell.choices().number("versus.beaten", 0)));
    shell.attempt([&] { shell.choices().save(); });
}

void draw_shared_controls(Painter& painter, Box area, const Shell& shell) {
    constexpr std::array schemes{store::Scheme::player_1, store::Scheme::player_2};
    const float pitch = std::min(36.0F, (area.h - 24) / 8);
    const float width = std::min(110.0F, area.w * 0.31F);
    const auto middle = [&](int player) { return area.right() - width * (1.5F - real(player)); };
    for (int player = 0; player < 2; ++player) {
        painter.text(tr("{}P", player + 1), {middle(player), area.y + 7}, style::label.centred(), width);
    }
    painter.text(tr("Controls"), {area.x, area.y + 7}, style::label, area.w - 2 * width);
    float y = area.y + 24 + pitch / 2;
    for (const Action action : game::mode_named("versus").actions) {
        painter.text(action_label(schemes[0], word_of(action)), {area.x, y}, style::body.sized(17),
                     area.w - 2 * width);
        for (int player = 0; player < 2; ++player) {
            if (const auto key =
                    button_for(shell.settings().buttons(schemes[player], word_of(action)), false)) {
                view::draw_key(painter, key_label(*key), {middle(player), y}, view::Align::centre);
            }
        }
        y += pitch;
    }
}

} // namespace ochimono::ui
