#include "ochimono/ui/results_screen.hpp"

#include "ochimono/ui/menu.hpp"
#include "ochimono/ui/shell.hpp"

namespace ochimono::ui {
namespace {

class ResultsScreen final : public MenuScreen {
  public:
    ResultsScreen(Shell& owner, game::Session session, GameRequest again)
        : MenuScreen(owner), session_(std::move(session)), again_(std::move(again)) {}

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, 0.42F);
        const bool lost = session_.match().status() == Status::over;
        const auto figures = view::read_figures(session_.match(), session_.mode().results);
        view::draw_heading(painter, tr(session_.mode().name), lost ? tr("Game over") : tr("Finished"));

        const Vec corner{page.menu.x + 24, page.menu.y + 24};
        painter.text(figures.front().label, corner, style::label, page.menu.w - 24);
        painter.text(figures.front().value, corner + Vec{0, 52}, style::headline.in(colour::amber),
                     page.menu.w - 24);
        menu().draw(painter, rows(), {page.menu.x, page.menu.y + 170, page.menu.w, page.menu.h - 170});

        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(28);
        for (std::size_t index = 1; index < figures.size(); ++index) {
            const view::Column column{inside.x + inside.w / 3 * view::real((index - 1) % 3),
                                      inside.w / 3 - 12};
            view::draw_readout(painter, figures[index], column,
                               inside.y + view::readout_pitch * view::real((index - 1) / 3));
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        all.push_back({shell().settings().buttons(store::Scheme::game, "retry"), tr("Play again"),
                       [this] { play_again(); }});
        return all;
    }

  private:
    Rows rows() override {
        return {
            {tr("Play again"), [this] { play_again(); }},
            {.label = tr("Title"), .choose = [this] { shell().screens().close_to_title(); }, .quiet = true}};
    }

    void play_again() { shell().screens().replace(game_screen(shell(), again_)); }

    game::Session session_;
    GameRequest again_;
};

} // namespace

std::unique_ptr<Screen> results_screen(Shell& shell, game::Session session, GameRequest again) {
    return std::make_unique<ResultsScreen>(shell, std::move(session), std::move(again));
}

} // namespace ochimono::ui
