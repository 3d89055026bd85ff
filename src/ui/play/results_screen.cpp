#include "ochimono/ui/play/results_screen.hpp"

#include "ochimono/game/options.hpp"
#include "ochimono/store/medals.hpp"
#include "ochimono/ui/kit/clipboard.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/ending_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/next_stage.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/race_words.hpp"
#include "ochimono/ui/records/details_screen.hpp"
#include "ochimono/ui/records/game_card.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "ochimono/view/celebration.hpp"
#include "ochimono/view/medal.hpp"

namespace ochimono::ui {
namespace {

bool is_cheered(const store::Saved* saved) {
    return saved != nullptr && saved->is_best;
}

/// Where a game leaves the player among its mode's medals.
struct MedalStanding {
    game::MedalLadder ladder;
    std::optional<std::int64_t> best{};
    game::Medal won = game::Medal::none; ///< by this game, for the first time

    /// `bests` are the mode's, with this game saved.
    static std::optional<MedalStanding> after(const store::Saved& saved, std::vector<store::Record> bests) {
        const auto ladder = game::MedalLadder::of(*saved.record.mode, saved.record.options);
        if (!ladder) {
            return std::nullopt;
        }
        MedalStanding standing{*ladder, store::best_on(*ladder, bests)};
        std::erase_if(bests, [&](const store::Record& record) { return record.name == saved.record.name; });
        if (saved.best_before) {
            bests.push_back(*saved.best_before);
        }
        const auto before = store::best_on(*ladder, bests);
        if (store::medal_of(saved.record) > (before ? ladder->medal_for(*before) : game::Medal::none)) {
            standing.won = store::medal_of(saved.record);
        }
        return standing;
    }
};

// The headline comes first. A time says nothing of a race that was lost, or of a game that ran its full
// length.
std::vector<game::Figure> result_figures(const game::Session& session) {
    using enum game::Figure;
    std::vector<game::Figure> figures = game::fair_figures(session.mode().results, session.replay().touch);
    const auto* modern = session.match().as<tetris::Modern>();
    if (modern == nullptr || figures.front() != time) {
        return figures;
    }
    const tetris::Goal& goal = modern->goal();
    const bool won = session.match().status() == Status::won;
    game::Figure headline = won && goal.time > 0 ? score : time;
    if (!won && goal.lines + goal.garbage_rows > 0) {
        headline = goal.lines > 0 ? lines : garbage_left;
    }
    std::erase(figures, headline);
    figures.insert(figures.begin(), headline);
    return figures;
}

// What the records make of a game that is not a new best.
std::string verdict(const store::Saved& saved) {
    const store::Record& record = saved.record;
    const game::Figure figure = main_figure(*record.mode);
    if (!record.assisted && !saved.best_before && record.value(game::Figure::lines) == 0) {
        return tr("Fill a whole row to clear it.");
    }
    if (record.mode->dealt_by_day && record.status == Status::won && !record.assisted) {
        return tr("Each day has a new challenge.");
    }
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
    ResultsScreen(Shell& owner, game::Session session, GameRequest again, play::RecordComparison comparison,
                  std::optional<play::Lead> over_friend)
        : EndingScreen(owner), session_(std::move(session)), again_(std::move(again)),
          comparison_(std::move(comparison)), over_friend_(over_friend), pace_(game::pace_of(session_)) {
        if (session_.mode().dealt_by_day && is_won() &&
            !over_friend_) { // Today's is done, and the title has what is next.
            menu().select(static_cast<int>(rows().size()) - 1);
        }
    }

    void update(Tick now) override {
        const store::Saved* saved = comparison_.saved.get();
        if (saved != nullptr && !bests_) {
            bests_ = shell().files().games().ask(
                [mode = saved->record.mode](store::Records& records) { return records.bests(*mode); });
        }
        if (!bests_ || !bests_->ready() || judged_at_) {
            return;
        }
        judged_at_ = now;
        standing_ = bests_->get() != nullptr ? MedalStanding::after(*saved, *bests_->get()) : std::nullopt;
        if (has_won_medal() || is_cheered(saved)) {
            shell().play(
                view::sound_of(has_won_medal() ? view::Celebration::medal : view::Celebration::best));
        }
    }

    void draw(Painter& painter) override {
        const bool by_touch = painter.fingertip() > 0;
        const Page page = Page::of(painter, painter.tall() ? 0.5F : by_touch ? 0.535F : 0.42F);
        const game::Mode& mode = session_.mode();
        const auto figures = view::read_figures(session_.match(), result_figures(session_));
        view::draw_heading(painter, tr(mode.name),
                           mode.dealt_by_day
                               ? challenge_text(session_.match().as<tetris::Modern>()->variation())
                               : setup_text(mode, session_.replay().setup));
        draw_headline(painter, {page.menu.x + 24, page.menu.y, page.menu.w - 24, 170}, figures.front());
        const float top = painter.tall() ? 168 : 190;
        menu().draw(
            painter, rows(),
            {page.menu.x, page.menu.y + top, page.menu.w, page.menu.h - top + (by_touch ? 0.0F : 14.0F)},
            painter.tall() ? MenuStyle{46, 24} : MenuStyle{58, 28});

        view::draw_card(painter, page.card);
        Box inside = page.card.inset(28);
        if (game::MedalLadder::of(mode, game::options_of(session_.replay()))) {
            draw_medals(painter, inside);
            const float taken = view::medal_ladder_height + 16;
            inside = {inside.x, inside.y + taken, inside.w, inside.h - taken};
        }
        const game::Pace* best = comparison_.best_pace.get();
        const std::size_t figure_lines = (figures.size() + 1) / 3;
        const bool has_room = inside.h - 70 * view::real(figure_lines) > 140;
        draw_figures_and_plot(painter, inside, std::span(figures).subspan(1),
                              has_room ? pace_plot(mode, pace_, best != nullptr ? *best : game::Pace{})
                                       : view::Plot{});
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        all.push_back({.buttons = retry_buttons(shell().settings(), session_.mode()),
                       .text = tr("Play again"),
                       .run = [this] { play_again(); },
                       .keys_only = true});
        if (auto key = review_key()) {
            key->keys_only = true;
            all.push_back(*key);
        }
        all.push_back(share_shortcut(shell(), session_.mode().game,
                                     over_friend_ ? "" : tr("Challenge a friend"),
                                     [this] { return session_.recording(); }));
        return all;
    }

  private:
    Rows rows() override {
        Rows all{{tr("Play again"), [this] { play_again(); }}};
        if (over_friend_) {
            all.insert(all.begin(),
                       {tr("Send yours back"), [this] { copy_link(shell(), session_.recording()); }});
        } else if (const tetris::Well* well = session_.match().well();
                   well != nullptr && well->lines == 0 && !is_won() && !has_best()) {
            all.push_back({tr("Learn step by step"), [&owner = shell()] {
                               owner.screens().close_to_title();
                               play_next_stage(owner);
                           }});
        } else if (has_best()) {
            all.push_back({tr("Race your best"), [this] { race(); }});
        }
        all.push_back({tr("Watch replay"), [this] { watch(); }});
        if (const auto key = review_key()) {
            all.push_back({key->text, key->run});
        }
        if (!session_.mode().details.empty()) {
            all.push_back({tr("Details"), [this] { show_details(); }});
        }
        all.push_back({.label = tr("Title"), .choose = [this] { shell().screens().close_to_title(); }});
        return all;
    }

    [[nodiscard]] bool is_won() const { return session_.match().status() == Status::won; }
    [[nodiscard]] bool has_won_medal() const { return standing_ && standing_->won != game::Medal::none; }

    [[nodiscard]] bool has_best() const {
        const store::Saved* saved = comparison_.saved.get();
        return saved != nullptr && (saved->is_best || saved->best_before);
    }

    // A game that can only end in a top-out has still gone well if it is a best.
    void draw_headline(Painter& painter, Box area, const view::Readout& headline) const {
        const bool cheered = is_cheered(comparison_.saved.get());
        const Box ending = painter.text(is_won() ? tr("Finished") : tr("Game over"), {area.x, area.y + 18},
                                        style::heading.in(is_won()  ? colour::good
                                                          : cheered ? colour::paper
                                                                    : colour::danger));
        painter.text(headline.label, {ending.right() + 16, area.y + 20}, style::label,
                     area.w - ending.w - 16);
        const Box figure =
            painter.text(headline.value, {area.x, area.y + 76},
                         style::headline.in(is_won() || cheered ? colour::amber : colour::muted), area.w);
        if (cheered && judged_at_) {
            view::draw_celebration(painter, figure, view::Celebration::best, painter.now() - *judged_at_);
        }
        draw_comparison(painter, {area.x, area.y + 138}, area.w);
    }

    void draw_medals(Painter& painter, Box area) const {
        if (!standing_) {
            return;
        }
        const Box highest =
            view::draw_medal_ladder(painter, {area.x, area.y}, area.w, standing_->ladder, standing_->best);
        if (has_won_medal()) {
            painter.text(tr("{} medal!", tr(game::name_of(standing_->won))), {area.right(), area.y + 66},
                         style::strong.to_right().in(colour::good), area.w * 0.4F);
            view::draw_celebration(painter, highest, view::Celebration::medal, painter.now() - *judged_at_);
        }
    }

    // Nothing is said until the record is on disk.
    void draw_comparison(Painter& painter, Vec at, float room) const {
        const store::Saved* saved = comparison_.saved.get();
        if (over_friend_) {
            painter.text(race_verdict(*over_friend_), at,
                         style::strong.in(over_friend_->amount > 0 ? colour::good : colour::paper), room);
        } else if (is_cheered(saved)) {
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
    void race() {
        // Even after a game on known pieces, this one must be able to count.
        shell().screens().replace(
            game_screen(shell(), play::racing_best(play::with_seed(again_, {}).afresh())));
    }
    void watch() { shell().screens().open(replay_screen(shell(), session_.recording())); }

    game::Session session_;
    GameRequest again_;
    play::RecordComparison comparison_;
    std::optional<play::Lead> over_friend_;
    game::Pace pace_;
    std::optional<os::Answer<std::vector<store::Record>>> bests_; // asked for once the game is saved
    std::optional<MedalStanding> standing_;
    std::optional<Tick> judged_at_;
};

} // namespace

std::unique_ptr<Screen> results_screen(Shell& shell, game::Session session, GameRequest again,
                                       play::RecordComparison comparison,
                                       std::optional<play::Lead> over_friend) {
    return std::make_unique<ResultsScreen>(shell, std::move(session), std::move(again), std::move(comparison),
                                           over_friend);
}

} // namespace ochimono::ui
