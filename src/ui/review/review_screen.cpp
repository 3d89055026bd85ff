#include "ochimono/ui/review/review_screen.hpp"

#include "ochimono/game/played_moves.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/play/classic_hands.hpp"
#include "ochimono/play/puzzles.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/review/hands_choice.hpp"
#include "ochimono/ui/review/review_scene.hpp"
#include "ochimono/view/plot.hpp"
#include "ochimono/view/tetris_renderer.hpp"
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
        for (const Moment& each_near : near) {
            sum += each_near.verdict.accuracy;
        }
        trend.samples.push_back(sample_of(move, sum / static_cast<int>(near.size())));
        if (count <= most_dots) {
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

/// It shows what has been found so far, while the rest arrives.
class ReviewScreen final : public MenuScreen {
  public:
    ReviewScreen(Shell& owner, game::Replay replay, int seat)
        : MenuScreen(owner), replay_(std::move(replay)), rounds_(game::rounds_played(replay_)) {
        take_seat(seat);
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
        whole_ = reviewer_->poll() != nullptr;
        const std::vector<Moment>& moments = review().moments;
        if (!picked_ && !review().moves.empty()) {
            show(moments.empty() ? 0 : moments.front().move);
        }
        if (const auto listed = std::ranges::find(moments, move_, &Moment::move); listed != moments.end()) {
            menu().select(static_cast<int>(listed - moments.begin()));
        }
    }

    void uncovered() override {
        if (hands_ != play::classic_hands(shell().files().choices())) {
            take_seat(seat_);
        }
    }

    void draw(Painter& painter) override {
        const bool names_seat = replay_.setup.opponent().is_person() || seat_ != replay_.setup.own_seat;
        view::draw_heading(
            painter, tr("Review"),
            dotted({game_name(*replay_.mode, replay_.setup), names_seat     ? seat_names(replay_.setup)[seat_]
                                                             : is_classic() ? hands_text(shell())
                                                                            : ""}),
            250);
        if (!whole_) {
            painter.redraw_at(painter.now() + 30);
        }
        if (!review().moves.empty()) {
            draw_findings(painter, ReviewLayout::of(painter));
        } else {
            painter.text(whole_ ? tr("This game has no moves to review.") : tr("Going over your game"),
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
        if (rounds_.size() > 1) {
            all.push_back({{"PageUp", "Pad LB"}, "", [this] { step_round(-1); }});
            all.push_back({{"PageDown", "Pad RB"}, tr("By round"), [this] { step_round(1); }});
        }
        if (replay_.mode->seats > 1) {
            all.push_back({{"Tab", "Pad LT"}, tr("Other side"), [this] { take_seat(1 - seat_); }});
        } else if (is_classic()) {
            all.push_back({{"Tab", "Pad LT"}, tr("Your speed"), [this] {
                               shell().screens().open(hands_screen(shell()));
                           }});
        }
        all.push_back({{"Escape", "Pad B"}, tr("Back")});
        return all;
    }

    [[nodiscard]] std::string way_back() const override { return tr("Back to the review"); }

    // The screen is still drawn while it fades, but the work must stop now.
    void leave() override { reviewer_->cancel(); }

  private:
    [[nodiscard]] const Review& review() const { return reviewer_->so_far(); }
    [[nodiscard]] const Moment& shown() const { return review().moves[move_]; }
    [[nodiscard]] bool is_classic() const { return replay_.mode->judge == game::JudgeKind::classic; }

    [[nodiscard]] std::optional<int> round() const {
        return round_place_ > 0 ? std::optional(rounds_[round_place_ - 1]) : std::nullopt;
    }

    [[nodiscard]] std::string round_text() const {
        const std::optional<int> number = round();
        return number ? tr("Round {}", *number) : "";
    }

    void step_round(int by) {
        const int places = static_cast<int>(rounds_.size()) + 1;
        round_place_ = (round_place_ + by + places) % places;
        shell().play("menu-move");
        take_seat(seat_);
    }

    void take_seat(int seat) {
        seat_ = seat;
        hands_ = play::classic_hands(shell().files().choices());
        reviewer_.emplace(shell().executor(), replay_,
                          engine::ReviewOptions{.seat = seat, .round = round(), .hands = hands_});
        whole_ = picked_ = false;
        move_ = step_ = 0;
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
        game::Session session(replay_);
        session.seek(shown().verdict.retry_from);
        shell().screens().open(game_screen(shell(), play::play_on(session, seat_)));
    }

    void draw_findings(Painter& painter, const ReviewLayout& layout) {
        const Box summary = layout.summary;
        painter.text(dotted({round_text(), whole_ ? tr("Accuracy") : tr("Accuracy so far")}),
                     {summary.x, summary.y + 7}, style::label, summary.w);
        painter.text(fmt::format("{:.1f}%", review().accuracy / 10.0), {summary.x, summary.y + 44},
                     style::headline.sized(44).in(colour::amber), summary.w);
        if (!whole_) {
            view::draw_bar(painter, {summary.x, summary.bottom() + 2, summary.w, 4},
                           view::progress(reviewer_->percent(), 100));
        }
        view::Plot plot = plot_of(review());
        plot.marked = sample_of(move_, shown().verdict.accuracy);
        plot_area_ = view::draw_plot(painter, plot, layout.plot);

        const bool is_clean = whole_ && review().moments.empty();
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
        painter.text(dotted({tr("Move {}", moment.move + 1),
                             grade >= engine::Grade::inaccuracy ? cost_text(moment, review()) : "",
                             whole_ ? tr(review().caveat) : tr("A first look")}),
                     {mark.right() + 12, inside.y + 37}, style::small, inside.w - mark.w - 12);
        const Box area{inside.x, inside.y + 56, inside.w, inside.h - 46};
        if (const auto* scene = std::get_if<engine::DropsScene>(&moment.scene)) {
            draw_scene(painter, area, *scene, plays_from_);
        } else {
            const auto& modern = std::get<engine::ModernScene>(moment.scene);
            draw_scene(painter, area, modern, step_, modern.better != modern.played && !moment.pays_off,
                       is_classic() ? view::classic_blocks(moment.level - 1) : view::Blocks{});
        }
    }

    game::Replay replay_;
    std::vector<int> rounds_;
    int round_place_ = 0; // 0 is the whole match, and the rounds follow
    int seat_ = 0;
    engine::classic::Hands hands_;
    std::optional<engine::Reviewer> reviewer_;
    bool whole_ = false;
    bool picked_ = false;
    std::size_t move_ = 0;
    std::size_t step_ = 0;           // along both of its lines, in Tetris
    std::optional<Tick> plays_from_; // when its better line starts to move, in Drops
    Box plot_area_;
    Box card_;
    bool lists_reasons_ = true;
};

} // namespace

std::unique_ptr<Screen> review_screen(Shell& shell, const game::Replay& replay, std::optional<int> seat) {
    play::note_review(shell.files(), replay);
    return std::make_unique<ReviewScreen>(shell, replay, seat.value_or(replay.setup.own_seat));
}

std::optional<Shortcut> review_shortcut(Shell& shell, const game::Mode& mode,
                                        const std::function<game::Replay()>& replay,
                                        std::optional<int> seat) {
    if (mode.judge == game::JudgeKind::none) {
        return std::nullopt;
    }
    return Shortcut{by_letter({"V", "Pad RT"}), tr("Review"),
                    [=, &shell] { shell.screens().open(review_screen(shell, replay(), seat)); }};
}

} // namespace ochimono::ui
