#include "match_options_screen.hpp"

#include "ochimono/game/variations.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/drops/lesson.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"

namespace ochimono::ui {
namespace {

using view::real;

class MatchOptionsScreen final : public MenuScreen {
  public:
    MatchOptionsScreen(Shell& owner, bool two_players) : MenuScreen(owner), two_players_(two_players) {}

    void draw(Painter& painter) override {
        const Rows all = rows();
        const MenuStyle look{painter.tall() ? 54.0F : 62.0F, 24};
        const float tall_share = (look.pitch * real(all.size()) + 20) / (painter.screen().h - 180);
        const Page page = Page::of(painter, painter.tall() ? tall_share : 0.54F);
        const bool is_league = !is_duel() && rules_.chosen() == game::league_rules();
        view::draw_heading(painter, two_players_ ? tr("Two players") : tr("Rules"),
                           is_league ? tr("The spins and surges of TETR.IO's league.") : tr(mode().blurb));
        menu().draw(painter, all, page.menu, look);
        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(28);
        const game::Setup by_rules{.tetris = {.custom = rules_.chosen()}};
        if (two_players_) {
            const float taken =
                painter.paragraph(tr("Share the keyboard, or use pads. The first pad is Player 1's."),
                                  {inside.x, inside.y + 12}, style::body.in(colour::muted), inside.w) +
                24;
            draw_shared_controls(painter, {inside.x, inside.y + taken, inside.w, inside.h - taken}, shell(),
                                 mode(), by_rules);
        } else {
            draw_controls(painter, inside, shell(), mode(), by_rules);
        }
    }

  private:
    [[nodiscard]] const game::Mode& mode() const { return chosen_.mode(); }
    [[nodiscard]] bool is_duel() const { return mode().game == game::Game::drops; }

    Rows rows() override {
        Rows all;
        if (two_players_) {
            all.push_back({tr("Play"), [this] { start_chosen_match(shell()); }});
            all.push_back({.label = tr("Game"),
                           .value = is_duel() ? tr("Drops") : tr("Tetris"),
                           .adjust = [this](int) { chosen_.swap_mode(); }});
        }
        all.push_back({.label = tr("Rounds to win"),
                       .value = std::to_string(chosen_.rounds()),
                       .adjust = [this](int by) {
                           constexpr int most = play::VersusChoices::most_rounds;
                           chosen_.set_rounds((chosen_.rounds() - 1 + by + most) % most + 1);
                       }});
        if (!is_duel()) {
            all.push_back(rules_.row());
        }
        if (two_players_) {
            add_seat_rows(all);
        }
        if (is_duel()) {
            all.push_back(
                {tr("How to play"), [this] { shell().screens().open(stones_lesson_screen(shell())); }});
        }
        return all;
    }

    void add_seat_rows(Rows& all) {
        if (is_duel()) {
            all.push_back({.label = tr("Mouse"),
                           .value = tr("Player {}", chosen_.mouse_seat() + 1),
                           .adjust = [this](int) { chosen_.set_mouse_seat(1 - chosen_.mouse_seat()); }});
        }
        for (int seat = 0; seat < most_seats; ++seat) {
            const std::string& name = shell().settings().seats[seat].name;
            const auto open = [=, this] {
                shell().screens().open(is_duel() ? name_screen(shell(), seat)
                                                 : handling_screen(shell(), seat));
            };
            const std::string unnamed = is_duel() ? tr("Name") : tr("Name and handling");
            all.push_back(
                {.label = tr("Player {}", seat + 1), .choose = open, .value = name.empty() ? unnamed : name});
        }
    }

    bool two_players_;
    play::VersusChoices chosen_{shell().files().choices()};
    RulesChoice rules_ = versus_rules(shell());
};

} // namespace

RulesChoice versus_rules(Shell& shell) {
    return {shell, "versus.custom"};
}

void start_chosen_match(Shell& shell) {
    const play::VersusChoices chosen(shell.files().choices());
    const bool is_duel = chosen.mode().game == game::Game::drops;
    const game::Setup setup{.tetris = {.custom = is_duel ? std::nullopt : versus_rules(shell).chosen()},
                            .rounds = chosen.rounds()};
    const auto match = [&shell, request = new_game(chosen.mode(), setup)] {
        return game_screen(shell, request);
    };
    shell.screens().open(is_duel ? after_duel_lessons(shell, match) : match());
}

std::unique_ptr<Screen> match_options_screen(Shell& shell, bool two_players) {
    return std::make_unique<MatchOptionsScreen>(shell, two_players);
}

} // namespace ochimono::ui
