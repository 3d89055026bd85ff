#include "stage_card.hpp"

#include "ochimono/ui/kit/ending_screen.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/celebration.hpp"
#include "stage_words.hpp"

namespace ochimono::ui {
namespace {

class StageCardScreen final : public EndingScreen {
  public:
    StageCardScreen(Shell& owner, StageCard card)
        : EndingScreen(owner), card_(std::move(card)), opened_(owner.now()), unheard_(card_.fresh) {}

    // Before a stage, nobody is still pressing the keys of a game.
    void handle(const Signal& signal) override {
        if (card_.stars) {
            EndingScreen::handle(signal);
        } else {
            MenuScreen::handle(signal); // NOLINT(bugprone-parent-virtual-call)
        }
    }

    void update(Tick now) override {
        for (int star = 0; star < engine::journey::stars_a_stage; ++star) {
            if (unheard_[star] && now >= arrival_of(star)) {
                unheard_.reset(star);
                shell().play(sound_of(view::Celebration::star));
            }
        }
    }

    void draw(Painter& painter) override {
        const float width = painter.fingertip() > 0 ? 680 : 520;
        constexpr float room = 448;
        constexpr float lines_height = 102;
        const view::TextStyle words = style::body.centred().in(colour::muted);
        const int rival = card_.stage->rival();
        const float text_height =
            card_.text.empty()
                ? 0
                : 16 + Painter::line_height(words) * view::real(painter.wrap(card_.text, words, room).size());
        const float picture_height = card_.stars || rival > 0 ? 100 : 0;
        const float menu_height = compact_menu.height_of(painter, card_.rows);
        const Box box = Box::around(painter.screen().centre() + Vec{0, -16}, width,
                                    148 + picture_height + text_height + lines_height + menu_height);
        const float middle = box.centre().x;

        painter.veil(colour::night.faded(0.6F));
        view::draw_card(painter, box);
        painter.text(card_.stars ? stage_name(*card_.stage)
                                 : tr("journey|Stage {}", stage_number(*card_.stage)),
                     {middle, box.y + 34}, style::strong.centred().in(colour::muted), room);
        painter.text(card_.headline, {middle, box.y + 76},
                     style::headline.sized(36).centred().in(card_.cheers ? colour::amber : colour::paper),
                     room);
        float y = box.y + 108;
        const float aside = card_.stars && rival > 0 ? 1 : 0;
        if (rival > 0) {
            view::draw_rival(painter, Box::around({middle - 136 * aside, y + 46}, 96, 96), rival, card_.mood);
        }
        if (card_.stars) {
            draw_stars(painter, {middle + 60 * aside, y + 46});
        }
        y += picture_height;
        painter.paragraph(card_.text, {middle, y + 14}, words, room);
        y += text_height;
        view::draw_star_lines(painter, card_.lines, {middle - room / 2 + 12, y, room - 24, lines_height});
        menu().draw(painter, card_.rows,
                    {box.x + 24, box.bottom() - 20 - menu_height, width - 48, menu_height}, compact_menu);
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        all.insert(all.end() - 1, card_.keys.begin(), card_.keys.end());
        return all;
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

  private:
    Rows rows() override { return card_.rows; }
    void back() override { shell().screens().close(card_.screens_over_map + 1); }

    // The new stars come one after another.
    [[nodiscard]] Tick arrival_of(int star) const {
        constexpr Tick beat = 280;
        return opened_ + beat * static_cast<Tick>(card_.fresh.count() - (card_.fresh >> (star + 1)).count());
    }

    void draw_stars(Painter& painter, Vec centre) const {
        constexpr float size = 64;
        for (int star = 0; star < engine::journey::stars_a_stage; ++star) {
            const Vec at = centre + Vec{84 * view::real(star - 1), 0};
            const Tick age = painter.now() - arrival_of(star);
            const bool is_coming = card_.fresh[star] && age < 0 && !painter.look().reduced_motion;
            view::draw_star(painter, at, size, card_.stars->test(star) && !is_coming);
            if (card_.fresh[star]) {
                view::draw_celebration(painter, Box::around(at, size, size), view::Celebration::star, age);
            }
        }
    }

    StageCard card_;
    Tick opened_;
    engine::journey::Stars unheard_;
};

} // namespace

std::unique_ptr<Screen> stage_card_screen(Shell& shell, StageCard card) {
    return std::make_unique<StageCardScreen>(shell, std::move(card));
}

} // namespace ochimono::ui
