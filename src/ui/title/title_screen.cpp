#include "ochimono/ui/title/title_screen.hpp"

#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/journey/journey_screen.hpp"
#include "ochimono/ui/kit/card_picker.hpp"
#include "ochimono/ui/kit/dialog.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/records/records_screen.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"
#include "ochimono/ui/title/continue_offer.hpp"
#include "ochimono/ui/title/mode_screen.hpp"
#include "ochimono/ui/title/title_game.hpp"
#include "ochimono/ui/title/today.hpp"
#include "ochimono/ui/title/unfinished_screen.hpp"
#include "ochimono/ui/train/train_screen.hpp"
#include "ochimono/ui/versus/screens.hpp"
#include "ochimono/view/medal.hpp"
#include "ochimono/view/mode_icon.hpp"
#include "ochimono/view/well.hpp"

namespace ochimono::ui {
namespace {

struct TitleLayout {
    Vec logo;
    Box medals;
    Box menu;
    Box today;
    int columns = 1;                       // of the menu
    std::optional<view::WellFrame> well{}; // where there is room for it

    static TitleLayout of(const Painter& painter) {
        const Box screen = painter.screen();
        const bool by_touch = painter.fingertip() > 0;
        if (painter.tall()) {
            const float half = (screen.h - 320) / 2;
            const TitleLayout buttons{
                {64, 100}, {460, 70, 220, 80}, {40, 206, 640, half}, {40, 260 + half, 640, half}, 2};
            const Box list{40, 206, 380, half + 50};
            return by_touch ? buttons
                            : TitleLayout{buttons.logo,
                                          buttons.medals,
                                          list,
                                          {40, list.bottom() + 44, 640, half - 46},
                                          1,
                                          view::WellFrame::centred(painter, {570, list.centre().y}, 20, 10)};
        }
        if (by_touch || screen.w < 1240) {
            const float left = 40 + (screen.w - 960) / 8;
            const float half = screen.w / 2 - left - 20;
            const Box today{screen.w / 2 + 20, 246, half, 412};
            return {{left + 24, 130},
                    {today.right() - 280, 100, 280, 80},
                    {left, 246, half, 412},
                    today,
                    by_touch ? 2 : 1};
        }
        const float left = screen.w - 1180;
        return {{left + 24, 140},
                {left + 530, 110, 280, 80},
                {left, 246, 380, 412},
                {left + 420, 280, 390, 360},
                1,
                view::WellFrame::centred(painter, {left + 990, 374}, 26, 10)};
    }
};

void draw_logo(Painter& painter, Vec at) {
    painter.text("ochimono", at + Vec{-4, 0}, style::headline.sized(80), 390);
    painter.text("落ちもの", at + Vec{0, 58},
                 {.size = 19, .weight = view::Weight::bold, .colour = colour::amber, .tracking = 7});
}

// Nothing until the first is earned.
void draw_medal_counts(Painter& painter, Box area, std::span<const int> counts) {
    const float pitch = area.w / view::real(counts.size());
    for (std::size_t index = 0; index < counts.size() && std::ranges::max(counts) > 0; ++index) {
        const Box place{area.x + pitch * view::real(index), area.y, pitch - 4, pitch - 4};
        view::draw_medal(painter, place, game::all_medals.at(index), counts[index] > 0);
        painter.text(counts[index] > 0 ? std::to_string(counts[index]) : "",
                     {place.centre().x, place.bottom() + 14}, style::strong.centred());
    }
}

void draw_entry(Painter& painter, Box place, const Row& entry, bool selected) {
    const bool by_touch = painter.fingertip() > 0;
    const view::TextStyle small = style::small.in(selected ? colour::soft_ink : colour::muted);
    const Vec start{place.x + 24, place.centre().y};
    const Box label = painter.text(entry.label, start + Vec{0, entry.detail.empty() ? 0.0F : -11.0F},
                                   style::menu.sized(entry.detail.empty() || by_touch ? 30.0F : 24.0F)
                                       .in(selected ? colour::ink : colour::paper),
                                   place.w - 40);
    painter.text(entry.detail, start + Vec{0, by_touch ? 20.0F : 14.0F}, small, place.w - 40);
    if (selected && !by_touch) {
        painter.text(entry.note, {place.right() - 20, start.y}, small.to_right(), place.w - label.w - 56);
    }
}

void draw_today_card(Painter& painter, Box place, const Today::Card& card, bool selected) {
    const bool large = painter.fingertip() > 0;
    const Vec start{place.x + 84, place.centre().y};
    const float room = place.w - (card.done ? 132.0F : 96.0F);
    const view::Colour detail = selected ? colour::soft_ink : card.done ? colour::good : colour::muted;
    view::draw_mode_icon(painter, Box::around({place.x + 43, start.y}, 50, 50), card.icon,
                         view::Align::centre);
    painter.text(card.name, start + Vec{0, large ? -16.0F : -12.0F},
                 style::strong.sized(large ? 26.0F : 19.0F).in(selected ? colour::ink : colour::paper), room);
    painter.text(card.detail, start + Vec{0, large ? 18.0F : 14.0F},
                 style::small.sized(large ? 19.0F : 15.0F).in(detail), room);
    if (card.done) {
        painter.art("check", Box::around({place.right() - 30, start.y}, 24, 24), detail);
    }
}

class TitleScreen final : public Screen {
  public:
    explicit TitleScreen(Shell& owner) : Screen(owner), offer_(owner), today_(owner) {}

    void handle(const Signal& signal) override {
        const Rows all = entries();
        const int count = static_cast<int>(all.size());
        std::vector lengths{count, static_cast<int>(today_.cards().size())};
        std::erase(lengths, 0);
        if (picker_.handle(shell(), signal, lengths)) {
            shell().play("menu-choose");
            const int index = picker_.selected();
            (index < count ? all[index].choose : today_.cards()[index - count].open)();
        }
    }

    void update(Tick now) override {
        offer_.update(picker_);
        today_.update();
        picker_.select(
            std::min<int>(picker_.selected(), std::ssize(entries()) + std::ssize(today_.cards()) - 1));
        game_.update(now, shows_game_ && shell().focused() && !shell().settings().reduced_motion);
    }

    void covered() override { game_.update(shell().now(), false); }

    void uncovered() override {
        offer_.look();
        today_.look();
    }

    void draw(Painter& painter) override {
        const auto layout = TitleLayout::of(painter);
        const Rows all = entries();
        draw_logo(painter, layout.logo);
        draw_medal_counts(painter, layout.medals, today_.medals());
        draw_entries(painter, layout, all);
        draw_today(painter, layout.today, static_cast<int>(all.size()));
        shows_game_ = layout.well.has_value();
        if (layout.well) {
            game_.draw(painter, *layout.well);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all{{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                                  {.buttons = {"Left/Right", "Pad Left/Right"},
                                   .text = today_.is_first_launch() ? tr("New here?") : tr("Today"),
                                   .keys_only = true},
                                  {.buttons = {"Return", "Pad A"}, .text = tr("Select"), .keys_only = true},
                                  paste_shortcut(shell())};
        if (shell().using_touch()) { // It may be the only button, and the bare word would be a riddle.
            all.back().text = tr("Paste a link or code");
        }
        if (const std::size_t count = offer_.unfinished_to_list(); count > 0) {
            all.push_back({by_letter({"U", "Pad X"}), tr("Unfinished games: {}", count), [this] {
                               shell().play("menu-choose");
                               shell().screens().open(unfinished_screen(shell()));
                           }});
        }
        if (shell().browser() == nullptr) { // A page has nothing to quit to.
            all.push_back({{"Escape", "Pad B"}, tr("Quit"), [this] { ask_to_quit(); }});
        }
        return all;
    }

  private:
    Rows entries() {
        const auto opens = [this](auto screen) {
            return [this, screen] { shell().screens().open(screen(shell())); };
        };
        return offer_.ahead_of({
            {tr("Tetris"), opens(mode_screen), tr("Stack and clear lines")},
            {tr("Drops"), [this] { open_drops(shell(), [this] { return versus_setup_screen(shell()); }); },
             tr("Pop, slide and chain")},
            {tr("Journey"), opens(journey_screen), tr("Both games, step by step")},
            {tr("Versus"), opens(versus_setup_screen), tr("Rivals, friends and online")},
            {tr("Train"), opens(train_screen), tr("Practice for Tetris")},
            {tr("Records"), [this] { shell().screens().open(records_screen(shell())); },
             tr("Your games and progress")},
            {tr("Settings"), opens(settings_screen)},
        });
    }

    // One Esc too many must not end the program.
    void ask_to_quit() {
        shell().play("menu-back");
        shell().screens().open(
            dialog_screen(shell(), {tr("Quit ochimono?"),
                                    tr("Your games and settings are kept."),
                                    {{tr("Quit"), [this] { shell().quit(); }}, {tr("Back")}}}));
    }

    void draw_entries(Painter& painter, const TitleLayout& layout, const Rows& all) {
        const int count = static_cast<int>(all.size());
        const int lines = (count + layout.columns - 1) / layout.columns;
        const float gap = layout.columns > 1 ? 10 : 3;
        const float across = (layout.menu.w + gap) / view::real(layout.columns);
        const float down = (layout.menu.h + gap) / view::real(lines);
        for (int index = 0; index < count; ++index) {
            const int line = index / layout.columns;
            const float raised = layout.columns == 1 && !all[index].detail.empty() ? 16 : 0; // for Continue
            const Box place{layout.menu.x + across * view::real(index % layout.columns),
                            layout.menu.y + down * view::real(line) - raised, across - gap,
                            down - gap + raised};
            draw_entry(painter, place, all[index], picker_.draw(painter, index, place, layout.columns == 1));
        }
    }

    void draw_today(Painter& painter, Box area, int index) {
        constexpr float gap = 10;
        if (today_.cards().empty()) {
            return;
        }
        painter.text(today_.is_first_launch() ? tr("New here?") : tr("Today"), {area.x, area.y - 22},
                     today_.is_first_launch() ? style::label.in(colour::amber) : style::label, area.w);
        if (today_.stars() > 0) {
            const Box count = painter.text(std::to_string(today_.stars()), {area.right() - 4, area.y - 22},
                                           style::strong.to_right().in(colour::amber));
            painter.art("star", Box::around({count.x - 16, area.y - 23}, 22, 22), colour::amber);
        }
        Box place{area.x, area.y, area.w, (area.h + gap) / 4 - gap};
        for (const Today::Card& card : today_.cards()) {
            draw_today_card(painter, place, card, picker_.draw(painter, index++, place));
            if (today_.is_first_launch()) {
                painter.outline(place, 13, 2, colour::amber);
            }
            place.y += place.h + gap;
        }
    }

    CardPicker picker_{CardPicker::Lines::columns};
    TitleGame game_;
    bool shows_game_ = true;
    ContinueOffer offer_;
    Today today_;
};

} // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace ochimono::ui
