#include "ochimono/ui/learn/review_screen.hpp"

#include "ochimono/game/playback.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/play/puzzles.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/learn/review_scene.hpp"
#include "ochimono/ui/records/record_words.hpp"
#include "ochimono/view/plot.hpp"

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

    static ReviewLayout of(const Painter& painter, std::size_t moments) {
        const Box screen = painter.screen();
        const Box body{view::page_margin, 112, screen.w - 2 * view::page_margin, screen.h - 112 - 64};
        if (painter.tall()) {
            const Box list{body.x, body.y + 156, body.w, 60 * view::real(moments)};
            return {{body.x, body.y, 200, 130},
                    {body.x + 220, body.y, body.w - 220, 136},
                    list,
                    {body.x, list.bottom() + 12, body.w, body.bottom() - list.bottom() - 12}};
        }
        const float width = screen.w >= 1100 ? 380 : 220;
        const float right = body.x + width + 28;
        return {{body.x, body.y + 14, width, 130},
                {right, 46, body.right() - right, 136},
                {body.x, body.y + 164, width, body.h - 164},
                {right, 196, body.right() - right, body.bottom() - 196}};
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
        for (const engine::Verdict& verdict : near) {
            sum += verdict.accuracy;
        }
        trend.samples.push_back(sample_of(move, sum / static_cast<int>(near.size())));
        if (count <= most_dots) {
            each.samples.push_back(sample_of(move, review.moves[move].accuracy));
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

std::string reason_text(const engine::Reason& reason) {
    return tr(engine::pattern_of(reason), reason.number);
}

std::string loss_text(int thousandths) {
    return thousandths >= 100'000 || thousandths % 1000 == 0
               ? game::to_text(game::Figure::score, thousandths / 1000)
               : fmt::format("{:.1f}", thousandths / 1000.0);
}

class ReviewScreen final : public MenuScreen {
  public:
    ReviewScreen(Shell& owner, game::Replay replay, int seat)
        : MenuScreen(owner), replay_(std::move(replay)) {
        take_seat(seat);
    }

    void handle(const Signal& signal) override {
        if (signal.is_click() && selected() != nullptr && plot_area_.inset(-12).contains(signal.at)) {
            select_nearest(signal.at.x);
        } else {
            MenuScreen::handle(signal);
        }
    }

    void update(Tick now) override {
        if (const Review* whole = reviewer_ ? reviewer_->poll() : nullptr) {
            review_ = *whole;
            reviewer_.reset();
        }
        if (const Moment* moment = selected(); std::exchange(shown_, moment) != moment) {
            constexpr Tick time_to_look = 1200; // at the still picture, before it moves
            plays_from_ =
                shell().settings().reduced_motion ? std::nullopt : std::optional(now + time_to_look);
        }
    }

    void draw(Painter& painter) override {
        view::draw_heading(painter, tr("Review"),
                           dotted({tr(replay_.mode->name),
                                   replay_.setup.opponent().is_person() || seat_ != replay_.setup.home_seat()
                                       ? seat_names(replay_.setup)[seat_]
                                       : ""}),
                           260);
        if (!review_) {
            draw_progress(painter);
        } else if (review_->moves.empty()) {
            painter.text(tr("This game has no moves to review."), painter.screen().centre(),
                         style::heading.centred(), 640);
        } else {
            draw_findings(painter, ReviewLayout::of(painter, review_->moments.size()));
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all;
        if (selected() != nullptr) {
            all = {{{"Up/Down", "Pad Up/Down"}, tr("Choose")},
                   {{"Return", "Pad A"}, tr("Retry from here")},
                   {shell().settings().buttons(store::Scheme::game, "retry"), "", [this] { retry(); }}};
            if (std::holds_alternative<engine::DropsScene>(selected()->scene)) {
                all.push_back(
                    {by_letter({"P", "Pad X"}), tr("Play it out"), [this] { plays_from_ = shell().now(); }});
            }
        }
        if (replay_.mode->seats > 1) {
            all.push_back({{"Tab", "Pad LT"}, tr("Other side"), [this] { take_seat(1 - seat_); }});
        }
        all.push_back({{"Escape", "Pad B"}, review_ ? tr("Back") : tr("Cancel")});
        return all;
    }

    void leave() override { reviewer_.reset(); }

  private:
    void take_seat(int seat) {
        seat_ = seat;
        review_.reset();
        shown_ = nullptr;
        menu().select(0);
        reviewer_.emplace(shell().executor(), replay_, engine::ReviewOptions{.seat = seat});
    }

    Rows rows() override {
        Rows all;
        for (const Moment& moment :
             review_ ? std::span<const Moment>(review_->moments) : std::span<const Moment>()) {
            all.push_back({.label = tr("Move {}", moment.move + 1),
                           .choose = [this] { retry(); },
                           .detail = lists_reasons_
                                         ? reason_text(moment.reason)
                                         : game::to_text(game::Figure::time, moment.verdict.tick)});
        }
        return all;
    }

    const Moment* selected() {
        return review_ && !review_->moments.empty() ? &review_->moments[menu().selected()] : nullptr;
    }

    void select_nearest(float x) {
        const float move =
            view::progress(x - plot_area_.x, plot_area_.w) * view::real(review_->moves.size() - 1);
        const auto nearest = std::ranges::min_element(review_->moments, {}, [&](const Moment& moment) {
            return std::abs(view::real(moment.move) - move);
        });
        menu().select(static_cast<int>(nearest - review_->moments.begin()));
        shell().play("menu-move");
    }

    void retry() {
        game::Session session(replay_);
        session.seek(selected()->verdict.retry_from);

        shell().screens().open(
            game_screen(shell(), {.replay = game::take_over(session, seat_), .carry_on = true}));
    }

    void draw_progress(Painter& painter) const {
        const Vec middle = painter.screen().centre();
        const int percent = reviewer_ ? reviewer_->percent() : 0;
        painter.text(tr("Going over your game"), middle + Vec{0, -44}, style::heading.centred(), 600);
        view::draw_bar(painter, Box::around(middle, 400, 10), view::progress(percent, 100));
        painter.text(fmt::format("{}%", percent), middle + Vec{0, 36},
                     style::number.sized(18).centred().in(colour::muted));
    }

    void draw_findings(Painter& painter, const ReviewLayout& layout) {
        const Vec corner{layout.summary.x, layout.summary.y + 7};
        painter.text(tr("Accuracy"), corner, style::label, layout.summary.w);
        painter.text(fmt::format("{:.1f}%", review_->accuracy / 10.0), corner + Vec{0, 50},
                     style::headline.sized(layout.summary.w < 300 ? 50 : 64).in(colour::amber),
                     layout.summary.w);

        view::Plot plot = plot_of(*review_);
        const Moment* moment = selected();
        if (moment != nullptr) {
            plot.marked = sample_of(moment->move, moment->verdict.accuracy);
        }
        plot_area_ = view::draw_plot(painter, plot, layout.plot);

        view::draw_card(painter, layout.card);
        if (moment == nullptr) {
            painter.art("star", Box::around(layout.card.centre() + Vec{0, -40}, 48, 48), colour::amber);
            painter.text(tr("No costly mistakes"), layout.card.centre() + Vec{0, 20},
                         style::heading.centred(), layout.card.w - 48);
            return;
        }
        painter.text(tr("Costliest moments"), {layout.list.x, layout.list.y - 22}, style::label,
                     painter.tall() ? layout.summary.w : layout.list.w);
        lists_reasons_ = layout.list.w > 300;
        menu().draw(painter, rows(), layout.list, {painter.tall() ? 60.0F : 68.0F, 20});
        draw_moment(painter, layout.card.inset(24), *moment);
    }

    void draw_moment(Painter& painter, Box inside, const Moment& moment) const {
        painter.text(reason_text(moment.reason), {inside.x, inside.y + 10}, style::heading, inside.w);
        const std::string loss = loss_text(moment.verdict.loss);
        painter.text(tr("Cost: {} {}", loss, tr(loss == "1" ? review_->unit.one : review_->unit.many)),
                     {inside.x, inside.y + 39}, style::small, inside.w);
        const Box area{inside.x, inside.y + 62, inside.w, inside.h - 56};
        if (const auto* scene = std::get_if<engine::DropsScene>(&moment.scene)) {
            draw_scene(painter, area, *scene, plays_from_);
        } else {
            draw_scene(painter, area, std::get<engine::ModernScene>(moment.scene));
        }
    }

    game::Replay replay_;
    int seat_ = 0;
    std::optional<engine::Reviewer> reviewer_;
    std::optional<Review> review_;
    const Moment* shown_ = nullptr;
    std::optional<Tick> plays_from_; // when its better line starts to move
    Box plot_area_;
    bool lists_reasons_ = true;
};

} // namespace

std::unique_ptr<Screen> review_screen(Shell& shell, const game::Replay& replay, std::optional<int> seat) {
    play::note_review(shell.files(), replay);
    return std::make_unique<ReviewScreen>(shell, replay, seat.value_or(replay.setup.home_seat()));
}

std::optional<Shortcut> review_shortcut(Shell& shell, const game::Mode& mode,
                                        const std::function<game::Replay()>& replay,
                                        std::optional<int> seat) {
    if (mode.judge == game::Judge::none) {
        return std::nullopt;
    }
    return Shortcut{by_letter({"V", "Pad RT"}), tr("Review"),
                    [=, &shell] { shell.screens().open(review_screen(shell, replay(), seat)); }};
}

} // namespace ochimono::ui
