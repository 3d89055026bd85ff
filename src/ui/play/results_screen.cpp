#include "ochimono/ui/play/results_screen.hpp"

#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/ending_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/records/details_screen.hpp"
#include "ochimono/ui/records/game_card.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "ochimono/view/effects.hpp"

namespace ochimono::ui {
namespace {

bool is_cheered(const store::Saved* saved) {
    return saved != nullptr && saved->is_best;
}

// What the records make of a game that is not a new best.
std::string verdict(const store::Saved& saved) {
    const store::Record& record = saved.record;
    const game::Figure figure = main_figure(*record.mode);
    if (!saved.best_before) {
        return mark_text(record);
    }
    const std::int64_t best = saved.best_before->value(figure).value_or(0);
    return dotted(
        {mark_text(record), tr("Your best: {}", game::to_text(figure, best)),
         record.ranking_value ? difference_text(figure, record.value(figure).value_or(0) - best) : ""});
}

void draw_new_best(Painter& painter, const store::Saved& saved, Vec at) {
    const view::TextStyle words = style::label.in(colour::ink);
    const std::string text = tr("New best");
    const Box badge{at.x, at.y - 15, painter.width_of(text, words) + 48, 30};
    painter.rounded(badge, 15, colour::amber);
    painter.art("star", Box::around({badge.x + 19, at.y}, 16, 16), colour::ink);
    painter.text(text, {badge.x + 34, at.y}, words);
    if (saved.best_before) {
        const game::Figure figure = main_figure(*saved.record.mode);
        const auto gain =
            saved.record.value(figure).value_or(0) - saved.best_before->value(figure).value_or(0);
        painter.text(difference_text(figure, gain), {badge.right() + 14, at.y},
                     style::strong.in(colour::good));
    }
}

class ResultsScreen final : public EndingScreen {
  public:
    ResultsScreen(Shell& owner, game::Session session, GameRequest again, play::RecordComparison comparison)
        : EndingScreen(owner), session_(std::move(session)), again_(std::move(again)),
          comparison_(std::move(comparison)), pace_(game::pace_of(session_)) {}

    void update(Tick now) override {
        if (is_cheered(comparison_.saved.get()) && !cheered_at_) {
            cheered_at_ = now;
            shell().play("best");
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.52F : 0.42F);
        const bool lost = session_.match().status() == Status::over;
        const bool fell_short = lost && session_.mode().ranking && session_.mode().ranking->lower_wins;
        const auto figures = view::read_figures(session_.match(), session_.mode().results);
        const bool takes_seed = session_.mode().game == game::Game::tetris && session_.mode().source.empty();
        view::draw_heading(
            painter, tr(session_.mode().name),
            dotted({setup_text(session_.mode(), session_.replay().setup),
                    lost ? tr("Game over") : tr("Finished"),
                    takes_seed ? fmt::format("{} {}", tr("Seed"), session_.replay().seed) : ""}));

        const Vec corner{page.menu.x + 24, page.menu.y + 24};
        if (const float t = view::progress(painter.now() - cheered_at_.value_or(0), 1400);
            cheered_at_ && t < 1) {
            painter.keep_moving();
            view::draw_burst(painter, corner + Vec{130, 60}, 190, colour::amber, t);
        }
        painter.text(figures.front().label, corner, style::label, page.menu.w - 24);
        painter.text(figures.front().value, corner + Vec{0, 52},
                     style::headline.in(fell_short ? colour::muted : colour::amber), page.menu.w - 24);
        draw_comparison(painter, corner + Vec{0, 114}, page.menu.w - 24);
        menu().draw(painter, rows(), {page.menu.x, page.menu.y + 190, page.menu.w, page.menu.h - 190},
                    painter.tall() ? MenuStyle{52, 28} : MenuStyle{});

        view::draw_card(painter, page.card);
        const game::Pace* best = comparison_.best_pace.get();
        draw_figures_and_plot(painter, page.card.inset(28), std::span(figures).subspan(1),
                              pace_plot(session_.mode(), pace_, best != nullptr ? *best : game::Pace{}));
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        all.push_back(
            {retry_buttons(shell().settings(), session_.mode()), tr("Play again"), [this] { play_again(); }});
        if (const auto key = review_key()) {
            all.push_back(*key);
        }
        return all;
    }

  private:
    Rows rows() override {
        Rows all{{tr("Play again"), [this] { play_again(); }}};
        all.push_back({tr("Watch replay"), [this] { watch(); }});
        if (const auto key = review_key()) {
            all.push_back({key->text, key->run});
        }
        if (!session_.mode().details.empty()) {
            all.push_back({.label = tr("Details"),
                           .choose = [this] { show_details(); },
                           .note = tr("Clears and splits")});
        }
        all.push_back({.label = tr("Title"), .choose = [this] { shell().screens().close_to_title(); }});
        return all;
    }

    // Nothing is said until the record is on disk.
    void draw_comparison(Painter& painter, Vec at, float room) const {
        const store::Saved* saved = comparison_.saved.get();
        if (is_cheered(saved)) {
            draw_new_best(painter, *saved, at);
        } else if (saved != nullptr) {
            painter.text(verdict(*saved), at, style::body.in(colour::muted), room);
        } else if (comparison_.saved.ready()) {
            painter.text(tr("Not in your records yet"), at, style::body.in(colour::danger), room);
        }
    }

    std::optional<Shortcut> review_key() {
        return review_shortcut(shell(), session_.mode(), [this] { return session_.recording(); });
    }

    void show_details() {
        const store::Saved* saved = comparison_.saved.get();
        const std::string best = saved != nullptr && saved->best_before ? saved->best_before->name : "";
        shell().screens().open(details_screen(shell(), session_.recording(), best));
    }

    void play_again() { shell().screens().replace(game_screen(shell(), again_)); }
    void watch() { shell().screens().open(replay_screen(shell(), session_.recording())); }

    game::Session session_;
    GameRequest again_;
    play::RecordComparison comparison_;
    game::Pace pace_;
    std::optional<Tick> cheered_at_;
};

} // namespace

std::unique_ptr<Screen> results_screen(Shell& shell, game::Session session, GameRequest again,
                                       play::RecordComparison comparison) {
    return std::make_unique<ResultsScreen>(shell, std::move(session), std::move(again),
                                           std::move(comparison));
}

} // namespace ochimono::ui
