#include "ochimono/play/puzzles.hpp"
#include "ochimono/ui/custom/screens.hpp"
#include "ochimono/ui/kit/clipboard.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/race_words.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "received_screens.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

std::string figure_in(const game::Replay& replay, const game::Match& match, game::Figure figure) {
    const auto reading = game::measure(match, figure);
    return reading && !game::fair_figures({figure}, replay.touch).empty()
               ? game::to_text(figure, reading->value)
               : "–";
}

std::string ending_of(const game::Match& match) {
    return match.status() == Status::won ? tr("Finished") : match.ended() ? tr("Game over") : "–";
}

class ChallengeScreen final : public MenuScreen {
  public:
    ChallengeScreen(Shell& owner, play::FriendsGame theirs) : MenuScreen(owner), theirs_(std::move(theirs)) {
        if (std::string& name = theirs_.replay.setup.seats[0].name; name.empty()) {
            name = tr("A friend");
        }
        uncovered();
    }

    void uncovered() override {
        own_ = shell().files().games().ask_in_slices([challenge = theirs_.replay](store::Records& records) {
            return play::own_try_at(records, challenge);
        });
    }

    void draw(Painter& painter) override {
        const game::Mode& mode = *theirs_.replay.mode;
        view::draw_heading(painter, tr(mode.name),
                           mode.dealt_by_day ? challenge_text(theirs_.last.as<tetris::Modern>()->variation())
                                             : setup_text(mode, theirs_.replay.setup));
        const Page page = Page::of(painter, painter.tall() ? 0.56F : 0.47F);
        constexpr float top = 172;
        draw_headline(painter, {page.menu.x + 24, page.menu.y, page.menu.w - 24, top});
        menu().draw(painter, rows(), {page.menu.x, page.menu.y + top, page.menu.w, page.menu.h - top},
                    {58, 28});
        view::draw_card(painter, page.card);
        draw_table(painter, page.card.inset(28));
    }

    [[nodiscard]] std::string way_back() const override { return tr("Back to the challenge"); }

  private:
    [[nodiscard]] std::string sender() const { return listed_name(theirs_.replay.setup.seats[0].name); }
    [[nodiscard]] const play::OwnTry* own() const {
        const auto* found = own_.get();
        return found != nullptr && *found ? &**found : nullptr;
    }

    Rows rows() override {
        const game::Replay& replay = theirs_.replay;
        Rows all{{play::can_race(*replay.mode) ? tr("Race it") : tr("Try it"),
                  [this, &replay] { shell().screens().open(game_screen(shell(), play::try_at(replay))); }},
                 {tr("Watch replay"), [this, &replay] {
                      play::note_review(shell().files(), replay); // It gives a daily puzzle away.
                      shell().screens().open(replay_screen(shell(), replay));
                  }}};
        if (const play::OwnTry* mine = own()) {
            all.push_back({tr("Send yours back"), [this, mine] { copy_link(shell(), mine->replay); }});
        }
        if (const auto& custom = replay.setup.tetris.custom; custom && replay.mode->source.empty()) {
            all.push_back({tr("See the rules"),
                           [this, &custom] { shell().screens().open(rules_screen(shell(), *custom)); }});
        }
        return all;
    }

    void draw_headline(Painter& painter, Box area) const {
        const game::Replay& replay = theirs_.replay;
        const game::Mode& mode = *replay.mode;
        const bool fell_short =
            mode.ranking && mode.ranking->lower_wins && theirs_.last.status() != Status::won;
        // To someone who has played these pieces, it may as well be an answer.
        painter.text(own() != nullptr ? tr("{}'s result", sender()) : tr("{} challenges you", sender()),
                     {area.x, area.y + 18}, style::heading, area.w);
        painter.text(fell_short ? tr("Game over") : figure_in(replay, theirs_.last, main_figure(mode)),
                     {area.x, area.y + 76},
                     fell_short ? style::headline.sized(44).in(colour::muted)
                                : style::headline.in(colour::amber),
                     area.w);
        const Vec under{area.x, area.y + 138};
        if (const play::OwnTry* mine = own(); mine != nullptr && mine->lead) {
            const std::int64_t lead = mine->lead->amount;
            painter.text(race_verdict(*mine->lead), under,
                         style::strong.in(lead > 0   ? colour::good
                                          : lead < 0 ? colour::danger
                                                     : colour::paper),
                         area.w);
        } else {
            painter.text(mode.game == game::Game::drops ? tr("You get the same balls.")
                                                        : tr("You get the same pieces."),
                         under, style::body.in(colour::muted), area.w);
        }
    }

    void draw_table(Painter& painter, Box area) const {
        const game::Replay& replay = theirs_.replay;
        const play::OwnTry* mine = own();
        const float column = area.w * 0.34F;
        const float pitch = std::min(56.0F, area.h / view::real(replay.mode->results.size() + 2));
        float y = area.y + pitch / 2;
        const auto line = [&](const std::string& label, const std::string& first, const std::string& second,
                              const view::TextStyle& look) {
            painter.text(label, {area.x, y}, style::body.in(colour::muted), area.w - 2 * column);
            painter.text(first, {area.right() - column, y}, look.to_right(), column - 8);
            painter.text(second, {area.right(), y}, look.to_right(), column - 8);
            y += pitch;
        };
        line("", listed_name(sender(), 8), tr("You"), style::strong.in(colour::amber));
        for (const game::Figure figure : replay.mode->results) {
            line(tr(game::info(figure).label), figure_in(replay, theirs_.last, figure),
                 mine != nullptr ? figure_in(mine->replay, mine->last, figure) : "–",
                 style::number.sized(22));
        }
        line("", replay.assisted && replay.mode->source.empty() ? tr("Assisted") : ending_of(theirs_.last),
             mine != nullptr ? ending_of(mine->last) : "", style::small);
    }

    play::FriendsGame theirs_;
    os::Answer<std::optional<play::OwnTry>> own_;
};

} // namespace

std::unique_ptr<Screen> challenge_screen(Shell& shell, play::FriendsGame theirs) {
    return std::make_unique<ChallengeScreen>(shell, std::move(theirs));
}

} // namespace ochimono::ui
