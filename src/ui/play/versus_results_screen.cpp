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
#include "ochimono/view/celebration.hpp"
#include "ochimono/view/rival_face.hpp"

namespace ochimono::ui {
namespace {

using game::Figure;

class VersusResultsScreen final : public EndingScreen {
  public:
    VersusResultsScreen(Shell& owner, game::Session session, GameRequest again)
        : EndingScreen(owner), session_(std::move(session)), again_(std::move(again)),
          round_results_(owner.executor().start(game::round_results(session_.recording()))) {}

    void update(Tick now) override {
        EndingScreen::update(now);
        if (round_results_.get() != nullptr) {
            strip_ = RoundStrip(*std::exchange(round_results_, {}).get());
        }
    }

    void handle(const Signal& signal) override {
        if (!strip_.handle(signal)) {
            EndingScreen::handle(signal);
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, 0.46F);
        view::draw_heading(painter, tr(session_.mode().name),
                           dotted({setup_text(session_.mode(), setup()),
                                   tr("First to {}, in {}", rounds().to_win,
                                      to_text(Figure::time, session_.match().time()))}));
        const Box banner{page.menu.x, page.menu.y, page.menu.w, painter.tall() ? 140.0F : 190.0F};
        draw_verdict(painter, banner);
        const float above = banner.h + (painter.tall() ? 10.0F : 24.0F);
        menu().draw(painter, rows(), {page.menu.x, page.menu.y + above, page.menu.w, page.menu.h - above},
                    painter.tall() ? MenuStyle{48, 24} : MenuStyle{60, 27});
        // Where the rows stand in pairs, the name leaves no room for the face.
        if (const auto row = menu().place_of(0); row && row->w > page.menu.w / 2 && has_next_rival()) {
            const float size = row->h - 8;
            view::draw_rival(painter, {row->right() - size - 14, row->y + 4, size, size}, rival() + 1,
                             view::Mood::attacking);
        }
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
        all.push_back(
            {.buttons = retry_buttons(shell().settings(), session_.mode(), setup().opponent().is_person()),
             .text = tr("Play again"),
             .run = [this] { play_again(); },
             .keys_only = true});
        all.push_back(review_key());
        all.back().keys_only = true;
        return all;
    }

  private:
    [[nodiscard]] const game::Rounds& rounds() const { return *session_.match().rounds(); }
    [[nodiscard]] const game::Setup& setup() const { return session_.replay().setup; }
    [[nodiscard]] bool won() const { return rounds().winner == setup().own_seat; }
    [[nodiscard]] int rival() const { return setup().opponent().level; }
    [[nodiscard]] bool has_next_rival() const {
        return won() && rival() > 0 && rival() < engine::highest_level;
    }

    [[nodiscard]] view::SeatNames names() const {
        return seat_names(setup(), setup().opponent().is_person() ? 0 : 1 << setup().own_seat);
    }

    [[nodiscard]] std::string verdict() const {
        return !rounds().winner                           ? tr("No result")
               : won() && !setup().opponent().is_person() ? tr("You win")
                                                          : tr("{} wins", names()[*rounds().winner]);
    }

    // Between two people at one machine, somebody here has always won.
    void draw_verdict(Painter& painter, Box box) const {
        const bool glad = won() || (rounds().winner && setup().opponent().is_person());
        view::draw_card(painter, box, glad ? colour::raised : colour::well,
                        glad ? colour::amber : colour::border);
        const float face = rival() > 0 ? std::min(box.h - 24, box.w * 0.36F) : 0;
        const float room = box.w - face - 52;
        const Vec start{box.x + 24, box.centre().y};
        painter.text(verdict(), start + Vec{0, -36}, glad ? style::menu.in(colour::amber) : style::heading,
                     room);
        painter.text(fmt::format("{} – {}", rounds().wins[0], rounds().wins[1]), start + Vec{0, 24},
                     style::headline.in(glad ? colour::paper : colour::muted), room);
        if (rival() > 0) {
            const view::Mood mood = won() ? view::Mood::lost : view::Mood::won;
            view::draw_rival(painter, {box.right() - face - 18, start.y - face / 2, face, face}, rival(),
                             rounds().winner ? mood : view::Mood::calm);
        }
        if (rounds().winner) {
            view::draw_celebration(painter, box, glad ? view::Celebration::win : view::Celebration::loss,
                                   painter.now() - shown_at_);
        }
    }

    Rows rows() override {
        Rows all;
        if (has_next_rival()) {
            all.push_back({tr("Next rival: {}", tr(engine::cpu_level(rival() + 1).name)),
                           [this] { play_next_level(); }});
        }
        all.push_back({tr("Play again"), [this] { play_again(); }});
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
        if (session_.mode().source.empty()) { // No menu offers an imported mode.
            play::VersusChoices(shell().files().choices()).set_level(session_.mode(), rival() + 1);
        }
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
    os::Answer<std::vector<game::RoundResult>> round_results_;
    RoundStrip strip_;
    Tick shown_at_ = shell().now();
};

} // namespace

std::unique_ptr<Screen> versus_results_screen(Shell& shell, game::Session session, GameRequest again) {
    return std::make_unique<VersusResultsScreen>(shell, std::move(session), std::move(again));
}

} // namespace ochimono::ui
