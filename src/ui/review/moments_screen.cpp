#include "moments_screen.hpp"

#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/review/hands_choice.hpp"
#include "ochimono/ui/review/review_scene.hpp"
#include "ochimono/view/plot.hpp"
#include "review_words.hpp"

#include <cmath>
#include <utility>

namespace ochimono::ui {
namespace {

using engine::Moment;
using engine::Review;

struct ReviewLayout {
    Box summary;
    Box plot;
    Box list;
    Box card;

    static ReviewLayout of(const Painter& painter) {
        const Box screen = painter.screen();
        const Box body{view::page_margin, 104, screen.w - 2 * view::page_margin, screen.h - 104 - 64};
        if (painter.tall()) {
            const float half = body.w / 2;
            const Box list{body.x + half, 64, half, 280};
            return {{body.x, body.y, half - 24, 70},
                    {body.x, body.y + 90, half - 24, 140},
                    list,
                    {body.x, list.bottom() + 12, body.w, body.bottom() - list.bottom() - 36}};
        }
        const float width = screen.w >= 1100 ? 380 : 240;
        const float right = body.x + width + 28;
        return {{body.x, body.y, width, 70},
                {body.x, body.y + 84, width, 140},
                {body.x, body.bottom() - 276, width, 280},
                {right, 24, body.right() - right, body.bottom() - 24}};
    }
};

view::Sample sample_of(std::size_t move, int accuracy) {
    return {static_cast<double>(move), accuracy / 10.0};
}

view::Plot plot_of(const Review& review) {
    using Shape = view::Series::Shape;
    constexpr std::size_t most_dots = 200;
    const std::size_t count = review.moves.size();
    const std::size_t reach = count < 10 ? 0 : 2 + count / 40;
    view::Series trend{.shape = Shape::area};
    view::Series each{.shape = Shape::dots, .colour = colour::lit};
    for (std::size_t move = 0; move < count; move += 1 + count / 1000) {
        const std::size_t first = move - std::min(move, reach);
        const auto near = std::span(review.moves).subspan(first, std::min(move + reach + 1, count) - first);
        int sum = 0;
        int judged = 0;
        for (const Moment& each_near : near) {
            sum += each_near.unjudged ? 0 : each_near.verdict.accuracy;
            judged += each_near.unjudged ? 0 : 1;
        }
        trend.samples.push_back(sample_of(move, judged > 0 ? sum / judged : review.accuracy));
        if (count <= most_dots && !review.moves[move].unjudged) {
            each.samples.push_back(sample_of(move, review.moves[move].verdict.accuracy));
        }
    }
    view::Series worst{.shape = Shape::dots, .colour = colour::danger};
    for (const Moment& moment : review.moments) {
        worst.samples.push_back(sample_of(moment.move, moment.verdict.accuracy));
    }
    return {.title = tr("Accuracy by move"),
            .series = {each, trend, worst},
            .y_text = [](double percent) { return fmt::format("{:.0f}%", percent); },
            .left_text = tr("Move {}", 1),
            .right_text = tr("Move {}", count)};
}

Work<MakeScreen> prepare_retry(Shell* shell, game::Replay replay, Tick from, int seat) {
    const game::Session session = co_await game::session_at(std::move(replay), from);
    const MakeScreen make = [shell, request = play::play_on(session, seat)] {
        return game_screen(*shell, request);
    };
    co_return make;
}

/// It shows what has been found so far, while the rest arrives.
class MomentsScreen final : public MenuScreen {
  public:
    MomentsScreen(Shell& owner, std::shared_ptr<play::GameReview> game, std::optional<std::size_t> move)
        : MenuScreen(owner), game_(std::move(game)), picked_(move.has_value()) {
        show(move.value_or(0));
    }

    void handle(const Signal& signal) override {
        const int count = static_cast<int>(review().moves.size());
        if (count > 0 && signal.is_click() && plot_area_.inset(-12).contains(signal.at)) {
            open_move(static_cast<int>(std::lround(view::progress(signal.at.x - plot_area_.x, plot_area_.w) *
                                                   view::real(count - 1))));
        } else if (count > 0 && (signal.nav == Nav::left || signal.nav == Nav::right)) {
            open_move(static_cast<int>(move_) + (signal.nav == Nav::left ? -1 : 1));
        } else if (count > 0 && signal.is_click() && card_.contains(signal.at)) {
            step_on();
        } else if (count > 0 && signal.nav == Nav::choose) {
            retry();
        } else {
            handle_list(signal);
        }
    }

    // Until the player picks a move, the worst so far is shown.
    void update(Tick /*now*/) override {
        picked_ = picked_ && !review().moves.empty(); // Another seat or round starts with none.
        game_->update();
        picked_ = picked_ && move_ < review().moves.size();
        const std::vector<Moment>& moments = review().moments;
        if (!picked_ && !review().moves.empty()) {
            show(moments.empty() ? 0 : moments.front().move);
        }
        if (const auto listed = std::ranges::find(moments, move_, &Moment::move); listed != moments.end()) {
            menu().select(static_cast<int>(listed - moments.begin()));
        }
    }

    void draw(Painter& painter) override {
        view::draw_heading(painter, tr("Review"), subject_text(shell(), *game_), 250);
        if (!game_->is_whole()) {
            painter.redraw_at(painter.now() + 30);
        }
        if (!review().moves.empty()) {
            draw_findings(painter, ReviewLayout::of(painter));
        } else {
            painter.text(game_->is_whole() ? tr("This game has no moves to review.")
                                           : tr("Going over your game"),
                         painter.screen().centre(), style::heading.centred(), 640);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all;
        if (!review().moves.empty()) {
            const bool is_drops = std::holds_alternative<engine::DropsScene>(shown().scene);
            all = {{{"Up/Down", "Pad Up/Down"}, review().moments.empty() ? "" : tr("Choose"), {}, true},
                   {{"Left/Right", "Pad Left/Right"}, tr("Any move")},
                   {by_letter({"P", "Pad X"}), is_drops ? tr("Play it out") : tr("Next step"),
                    [this] { step_on(); }},
                   {{"Return", "Pad A"}, tr("Retry from here")},
                   {shell().settings().buttons(store::Scheme::game, "retry"), "", [this] { retry(); }}};
        }
        std::ranges::move(subject_shortcuts(shell(), *game_), std::back_inserter(all));
        return all;
    }

    [[nodiscard]] std::string way_back() const override { return tr("Back to the review"); }

  private:
    [[nodiscard]] const Review& review() const { return game_->review(); }
    [[nodiscard]] const Moment& shown() const { return review().moves[move_]; }

    [[nodiscard]] std::string round_text() const {
        const std::optional<int> number = game_->round();
        return number ? tr("Round {}", *number) : "";
    }

    Rows rows() override {
        Rows all;
        for (const Moment& moment : review().moments) {
            all.push_back({.label = tr("Move {}", moment.move + 1),
                           .choose = [this, move = moment.move] { open_move(static_cast<int>(move)); },
                           .detail = lists_reasons_ ? reason_text(moment.reason)
                                                    : grade_text(grade_of(moment, review()))});
        }
        return all;
    }

    void handle_list(const Signal& signal) {
        const int before = menu().selected();
        MenuScreen::handle(signal);
        const bool moved = menu().selected() != before || signal.nav == Nav::up || signal.nav == Nav::down;
        if (moved && menu().selected() < std::ssize(review().moments)) {
            picked_ = true;
            show(review().moments[menu().selected()].move);
        }
    }

    void open_move(int move) {
        picked_ = true;
        show(std::clamp(move, 0, static_cast<int>(review().moves.size()) - 1));
        shell().play("menu-move");
    }

    void show(std::size_t move) {
        constexpr Tick time_to_look = 1200; // at the still picture, before it moves
        if (std::exchange(move_, move) != move || !plays_from_) {
            step_ = 0;
            plays_from_ = shell().settings().reduced_motion ? std::nullopt
                                                            : std::optional(shell().now() + time_to_look);
        }
    }

    void step_on() {
        picked_ = true;
        plays_from_ = shell().now();
        if (const auto* scene = std::get_if<engine::ModernScene>(&shown().scene)) {
            step_ = (step_ + 1) % steps_in(*scene);
            shell().play("menu-move");
        }
    }

    void retry() {
        shell().screens().open(screen_after(
            shell(), prepare_retry(&shell(), game_->replay(), shown().verdict.retry_from, game_->seat())));
    }

    void draw_findings(Painter& painter, const ReviewLayout& layout) {
        const Box summary = layout.summary;
        painter.text(dotted({round_text(), game_->is_whole() ? tr("Accuracy") : tr("Accuracy so far")}),
                     {summary.x, summary.y + 7}, style::label, summary.w);
        painter.text(accuracy_text(review()), {summary.x, summary.y + 44},
                     style::headline.sized(44).in(colour::amber), summary.w);
        if (!game_->is_whole()) {
            view::draw_bar(painter, {summary.x, summary.bottom() + 2, summary.w, 4},
                           view::progress(game_->percent(), 100));
        }
        view::Plot plot = plot_of(review());
        if (!shown().unjudged) {
            plot.marked = sample_of(move_, shown().verdict.accuracy);
        }
        plot_area_ = view::draw_plot(painter, plot, layout.plot);

        const bool is_clean = game_->is_whole() && review().moments.empty();
        painter.text(is_clean ? tr("No costly mistakes") : tr("Costliest moments"),
                     {layout.list.x, layout.list.y - 18},
                     style::label.in(is_clean ? colour::good : colour::muted), layout.list.w);
        lists_reasons_ = layout.list.w > 340;
        menu().draw(painter, rows(), layout.list, {56, 18});
        card_ = layout.card;
        view::draw_card(painter, card_);
        draw_moment(painter, card_.inset(20), shown());
    }

    void draw_moment(Painter& painter, Box inside, const Moment& moment) const {
        const engine::Grade grade = grade_of(moment, review());
        painter.text(verdict_text(moment, grade), {inside.x, inside.y + 10}, style::heading.sized(22),
                     inside.w);
        const Box mark = painter.text(grade_text(grade), {inside.x, inside.y + 37},
                                      style::strong.sized(15).in(colour_of(grade)));
        const std::optional<engine::Report>& report = game_->report();
        painter.text(dotted({report ? move_in_game_text(moment, report->facts) : "",
                             grade >= engine::Grade::inaccuracy ? cost_text(moment, review()) : ""}),
                     {mark.right() + 12, inside.y + 37}, style::small, inside.w - mark.w - 12);
        const Box area{inside.x, inside.y + 56, inside.w, inside.h - 46};
        if (const auto* scene = std::get_if<engine::DropsScene>(&moment.scene)) {
            draw_scene(painter, area, *scene, plays_from_);
        } else {
            const auto& modern = std::get<engine::ModernScene>(moment.scene);
            draw_scene(painter, area, modern, step_, modern.better != modern.played && !moment.pays_off,
                       blocks_for(*game_->replay().mode, moment));
        }
    }

    std::shared_ptr<play::GameReview> game_;
    bool picked_;
    std::size_t move_ = 0;
    std::size_t step_ = 0;           // along both of its lines, in Tetris
    std::optional<Tick> plays_from_; // when its better line starts to move, in Drops
    Box plot_area_;
    Box card_;
    bool lists_reasons_ = true;
};

} // namespace

std::unique_ptr<Screen> moments_screen(Shell& shell, std::shared_ptr<play::GameReview> game,
                                       std::optional<std::size_t> move) {
    return std::make_unique<MomentsScreen>(shell, std::move(game), move);
}

std::vector<Shortcut> subject_shortcuts(Shell& shell, play::GameReview& game) {
    std::vector<Shortcut> all;
    if (game.has_rounds()) {
        const auto step = [&](int by) {
            return [&shell, &game, by] {
                shell.play("menu-move");
                game.step_round(by);
            };
        };
        all = {{{"PageUp", "Pad LB"}, "", step(-1)}, {{"PageDown", "Pad RB"}, tr("By round"), step(1)}};
    }
    if (game.replay().mode->seats > 1) {
        all.push_back({{"Tab", "Pad LT"}, tr("Other side"), [&game] { game.take_seat(1 - game.seat()); }});
    } else if (game.replay().mode->judge == game::JudgeKind::classic) {
        all.push_back(
            {{"Tab", "Pad LT"}, tr("Your speed"), [&shell] { shell.screens().open(hands_screen(shell)); }});
    }
    all.push_back({{"Escape", "Pad B"}, tr("Back")});
    return all;
}

std::string subject_text(Shell& shell, const play::GameReview& game) {
    const game::Replay& replay = game.replay();
    const std::string title = game_name(*replay.mode, replay.setup);
    const std::string name = seat_names(replay.setup)[game.seat()];
    if (game.seat() != replay.setup.own_seat) { // A review says "you" of whichever side it follows.
        return dotted({title, tr("As if you were {}", name)});
    }
    if (replay.setup.opponent().is_person() ||
        (!replay.mode->source.empty() && !replay.setup.seats[game.seat()].name.empty())) {
        return dotted({title, name});
    }
    return dotted({title, replay.mode->judge == game::JudgeKind::classic ? hands_text(shell) : ""});
}

} // namespace ochimono::ui
