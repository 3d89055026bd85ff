#include "ochimono/ui/title/title_screen.hpp"

#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "ochimono/ui/records/records_screen.hpp"
#include "ochimono/ui/settings/files_screen.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"
#include "ochimono/ui/title/continue_offer.hpp"
#include "ochimono/ui/title/mode_screen.hpp"
#include "ochimono/ui/title/title_game.hpp"
#include "ochimono/ui/title/unfinished_screen.hpp"
#include "ochimono/ui/train/train_screen.hpp"
#include "ochimono/ui/versus/screens.hpp"
#include "ochimono/view/drops_field.hpp"
#include "ochimono/view/well.hpp"

namespace ochimono::ui {
namespace {

struct TitleLayout {
    Vec logo;
    Box menu;
    view::WellFrame well;

    static TitleLayout of(const Painter& painter) {
        const Box screen = painter.screen();
        if (painter.tall()) {
            const float cell = (screen.h - 800) / 20 + 2;
            return {{164, 110},
                    {140, 222, 440, 430},
                    view::WellFrame::centred(painter, {360, 660 + cell * 10}, cell, 10)};
        }
        const float slack = (screen.w - 960) / 320;
        const float left = 40 + 60 * slack;
        return {{left + 24, 140},
                {left, 246, 400, 420},
                view::WellFrame::centred(painter, {690 + 240 * slack, 350}, 30, 10)};
    }
};

void draw_logo(Painter& painter, Vec at) {
    painter.text("ochimono", at + Vec{-4, 0}, style::headline.sized(80), 400);
    painter.text("落ちもの", at + Vec{0, 58},
                 {.size = 19, .weight = view::Weight::bold, .colour = colour::amber, .tracking = 7});
}

void draw_ornaments(Painter& painter, Box well) {
    const bool narrow = !painter.tall() && painter.screen().w < 1100;
    const auto ball = [&](Cell kind, float x, float y) {
        view::draw_ball(painter, Box::around({x, y}, 54, 54), kind);
    };
    ball(5, well.x - 58, well.y + well.h * (narrow ? 0.3F : 0.17F));
    ball(4, well.x - 66, well.bottom() - 38);
    ball(2, well.right() + 38, well.bottom() - 34);
    ball(3, well.right() + (narrow ? 44.0F : 88.0F), well.bottom() - (narrow ? 148.0F : 52.0F));
    ball(1, well.right() + 48, well.bottom() - 92);
}

class TitleScreen final : public MenuScreen {
  public:
    explicit TitleScreen(Shell& owner) : MenuScreen(owner), offer_(owner) {}

    void update(Tick now) override {
        offer_.update(menu());
        game_.update(now, shell().focused() && !shell().settings().reduced_motion);
    }
    void covered() override { game_.update(shell().now(), false); }
    void uncovered() override { offer_.look(); }

    void draw(Painter& painter) override {
        const auto layout = TitleLayout::of(painter);
        draw_logo(painter, layout.logo);
        const Rows all = rows();
        menu().draw(painter, all, layout.menu, {std::min(60.0F, layout.menu.h / view::real(all.size()))});
        game_.draw(painter, layout.well);
        draw_ornaments(painter, layout.well.box());
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all{{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                                  {{"Return", "Pad A"}, tr("Select")},
                                  paste_game_shortcut(shell())};
        if (const std::size_t count = offer_.unfinished_to_list(); count > 0) {
            all.push_back({by_letter({"U", "Pad X"}), tr("Unfinished games: {}", count), [this] {
                               shell().play("menu-choose");
                               shell().screens().open(unfinished_screen(shell()));
                           }});
        }
        return all;
    }

  private:
    Rows rows() override {
        ScreenStack& screens = shell().screens();
        return offer_.ahead_of({
            {.label = tr("Tetris"),
             .choose = [&] { screens.open(mode_screen(shell())); },
             .note = tr("Marathon, Sprint, Emperor …")},
            {.label = tr("Drops"),
             .choose = [&] { open_drops(shell()); },
             .note = tr("Pop, slide and chain")},
            {.label = tr("Versus"),
             .choose = [&] { screens.open(versus_setup_screen(shell())); },
             .note = tr("Against the CPU or a friend")},
            {.label = tr("Online"),
             .choose = [&] { screens.open(online_screen(shell())); },
             .note = tr("Send a friend a link")},
            {.label = tr("Learn"),
             .choose = [&] { screens.open(train_screen(shell())); },
             .note = tr("Lessons and openers")},
            {.label = tr("Records"), .choose = [&] { screens.open(records_screen(shell())); }},
            {.label = tr("Settings"), .choose = [&] { screens.open(settings_screen(shell())); }},
            last_row(),
        });
    }

    // A page has nothing to quit to.
    Row last_row() {
        if (shell().browser() != nullptr) {
            return {.label = tr("Files"),
                    .choose = [this] { shell().screens().open(files_screen(shell())); }};
        }
        return {.label = tr("Quit"), .choose = [this] { shell().quit(); }};
    }

    // One Esc too many must not end the program, so it only goes to Quit.
    void back() override { menu().select(static_cast<int>(rows().size()) - 1); }

    TitleGame game_;
    ContinueOffer offer_;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace ochimono::ui
