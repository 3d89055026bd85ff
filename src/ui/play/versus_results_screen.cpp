#include "ochimono/engine/players/levels.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/ending_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/results_screen.hpp"
#include "ochimono/ui/play/round_strip.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"

namespace ochimono::ui {
namespace {

using game::Figure;

class VersusResultsScreen final : public EndingScreen {
  public:
    VersusResultsScreen(Shell& owner, game::Session session, GameRequest again)
        : EndingScreen(owner), session_(std::move(session)), again_(std::move(again)),
          strip_(session_.recording()) {}

    void handle(const Signal& signal) override {
        if (!strip_.handle(signal)) {
            EndingScreen::handle(signal);
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.43F : 0.42F);
        view::draw_heading(painter, tr(session_.mode().name),
                           dotted({setup_text(session_.mode(), setup()),
                                   tr("First to {}, in {}", rounds().to_win,
                                      to_text(Figure::time, session_.match().time()))}));
        const Vec corner{page.menu.x + 24, page.menu.y + 24};
        painter.text(verdict(), corner, style::heading, page.menu.w - 24);
        painter.text(fmt::format("{} – {}", rounds().wins[0], rounds().wins[1]), corner + Vec{0, 62},
                     style::headline.in(colour::amber), page.menu.w - 24);
        const float above = painter.tall() ? 130 : 170;
        menu().draw(painter, rows(), {page.menu.x, page.menu.y + above, page.menu.w, page.menu.h - above},
                    painter.tall() ? MenuStyle{48, 24} : MenuStyle{});
        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(28);
        const float split = inside.h - RoundStrip::height;
        draw_figures(painter, {inside.x, inside.y, inside.w, split - 24});
        strip_.draw(painter, {inside.x, inside.y + split, inside.w, RoundStrip::height}, names());
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        if (strip_.scrolls()) {
            all.push_back(
                {.buttons = {"Left/Right", "Pad Left/Right"}, .text = tr("More rounds"), .minor = true});
        }
        all.push_back({retry_buttons(shell().settings(), session_.mode(), setup().opponent().is_person()),
                       tr("Play again"), [this] { play_again(); }});
        all.push_back(review_key());
        return all;
    }

  private:
    [[nodiscard]] const game::Rounds& rounds() const { return *session_.match().rounds(); }
    [[nodiscard]] const game::Setup& setup() const { return session_.replay().setup; }
    [[nodiscard]] bool won() const { return rounds().winner == setup().own_seat; }

    [[nodiscard]] view::SeatNames names() const {
        return seat_names(setup(), setup().opponent().is_person() ? 0 : 1 << setup().own_seat);
    }

    [[nodiscard]] std::string verdict() const {
        return !rounds().winner                           ? tr("No result")
               : won() && !setup().opponent().is_person() ? tr("You win")
                                                          : tr("{} wins", names()[*rounds().winner]);
    }

    Rows rows() override {
        Rows all{{tr("Play again"), [this] { play_again(); }}};
        const int level = setup().opponent().level;
        if (won() && level > 0 && level < engine::highest_level) {
            all.push_back({.label = tr("Next level"),
                           .choose = [this] { play_next_level(); },
                           .note = tr(engine::cpu_level(level + 1).name)});
        }
        all.push_back({tr("Watch replay"),
                       [this] { shell().screens().open(replay_screen(shell(), session_.recording())); }});
        const Shortcut review = review_key();
        all.push_back({review.text, review.run});
        all.push_back({.label = tr("Title"), .choose = [this] { shell().screens().close_to_title(); }});
        return all;
    }

    Shortcut review_key() {
        return *review_shortcut(shell(), session_.mode(), [this] { return session_.recording(); });
    }

    void play_again() { shell().screens().replace(game_screen(shell(), again_)); }

    void play_next_level() {
        GameRequest harder = again_;
        ++harder.replay.setup.seats[1 - setup().own_seat].player.level;
        play::VersusChoices(shell().files().choices())
            .set_level(session_.mode(), setup().opponent().level + 1);
        shell().screens().replace(game_screen(shell(), harder));
    }

    // Each figure has one bar, shared between the sides in proportion.
    void draw_figures(Painter& painter, Box area) const {
        using enum Figure;
        const std::vector figures =
            session_.mode().game == game::Game::drops
                ? std::vector{attack, attack_a_minute, best_chain, pops, score}
                : std::vector{attack, attack_a_minute, attack_a_piece, pieces_a_second,
                              pieces, lines,           garbage_cleared};
        const bool has_long_name = std::ranges::any_of(names(), [&](const std::string& name) {
            return painter.width_of(name, style::heading) > area.w / 2;
        });
        const view::TextStyle title = has_long_name ? style::strong : style::heading;
        painter.text(names()[0], {area.x, area.y + 10}, title, area.w / 2 - 8);
        painter.text(names()[1], {area.right(), area.y + 10}, title.to_right(), area.w / 2 - 8);
        const float pitch = (area.h - 36) / view::real(figures.size());
        const float size = std::min(26.0F, pitch * 0.5F);
        const float to_bar = size * 0.8F;
        float y = area.y + 36 + pitch - to_bar - 7;
        for (const Figure figure : figures) {
            const std::int64_t first = game::measure(session_.match(), figure, 0)->value;
            const std::int64_t second = game::measure(session_.match(), figure, 1)->value;
            const view::TextStyle number = style::number.sized(size);
            painter.text(tr(info(figure).label), {area.centre().x, y + 2}, style::label.centred(),
                         area.w * 0.4F);
            painter.text(to_text(figure, first), {area.x, y}, number, area.w * 0.28F);
            painter.text(to_text(figure, second), {area.right(), y}, number.to_right(), area.w * 0.28F);
            const float share = first + second == 0 ? 0.5F : view::progress(first, first + second);
            const float split = 6 + (area.w - 16) * share;
            painter.rounded({area.x, y + to_bar, split, 6}, 3, first > second ? colour::amber : colour::lit);
            painter.rounded({area.x + split + 4, y + to_bar, area.w - split - 4, 6}, 3,
                            second > first ? colour::amber : colour::lit);
            y += pitch;
        }
    }

    game::Session session_;
    GameRequest again_;
    RoundStrip strip_;
};

} // namespace

std::unique_ptr<Screen> versus_results_screen(Shell& shell, game::Session session, GameRequest again) {
    return std::make_unique<VersusResultsScreen>(shell, std::move(session), std::move(again));
}

} // namespace ochimono::ui
