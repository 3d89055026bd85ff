#include "ochimono/ui/study/drill_screen.hpp"

#include "board_screen.hpp"
#include "drill_words.hpp"
#include "ochimono/engine/drills/drill_solver.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/play/challenges.hpp"
#include "ochimono/play/drill_sitting.hpp"
#include "ochimono/ui/kit/clipboard.hpp"
#include "ochimono/ui/kit/shell.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using engine::DrillTry;
using play::DrillSitting;

static_assert(drills_a_sitting == DrillSitting::length);

/// A mark for each answer, and `count` in all. A miss differs in shape as well as in colour.
void draw_marks(Painter& painter, Box row, const std::vector<bool>& results, std::size_t count) {
    const float pitch = row.w / drills_a_sitting;
    for (std::size_t index = 0; index < count; ++index) {
        const Vec centre{row.x + pitch * (view::real(index) + 0.5F), row.centre().y};
        if (index >= results.size()) {
            painter.rounded(Box::around(centre, 8, 8), 4, colour::lit);
        } else if (results[index]) {
            painter.art("check", Box::around(centre, row.h, row.h), colour::good);
        } else {
            painter.rounded(Box::around(centre, row.h * 0.7F, 4), 2, colour::danger);
        }
    }
}

// The line that the goal draws, and how high the meter would lift the stack.
void draw_drill_limits(Painter& painter, const view::WellFrame& well, const DrillTry& attempt,
                       bool has_meter) {
    if (has_meter) {
        view::draw_meter(painter, well, attempt.incoming(), attempt.incoming());
        for (int y = attempt.board().stack_height(); y < std::min(attempt.threatened_height(), well.rows);
             ++y) {
            painter.fill(well.row_box(y), colour::danger.faded(0.14F));
        }
    }
    if (attempt.line() > 0) {
        const Box row = well.row_box(attempt.line() - 1);
        painter.fill({row.x, row.y - 1, row.w, 3}, colour::amber);
    }
}

class DrillScreen final : public BoardScreen {
  public:
    DrillScreen(Shell& owner, std::optional<engine::DrillKind> kind, const std::vector<engine::Moment>& own)
        : BoardScreen(owner), sitting_(owner.files(), owner.executor(), kind,
                                       play::new_game(game::mode_named("zen")).replay.seed, own) {}
    DrillScreen(Shell& owner, const engine::Drill& sent)
        : BoardScreen(owner), sitting_(owner.files(), owner.executor(), sent) {}

    void update(Tick now) override {
        sitting_.update(os::today());
        if (sitting_.task() != nullptr && !attempt_) {
            begin();
        }
        if (sitting_.is_over() && !sitting_.results().empty() && !std::exchange(has_summed_up_, true)) {
            shell().play(2 * passes() >= std::ssize(sitting_.results()) ? "win" : "menu-choose");
        }
        BoardScreen::update(now);
    }

    void draw_page(Painter& painter) override {
        if (sitting_.is_over()) {
            draw_summary(painter);
            return;
        }
        const auto layout = StudyLayout::of(painter);
        if (attempt_) {
            draw_board(painter, layout, outline_);
            draw_drill_limits(painter, layout.well, *attempt_, drill().incoming > 0);
            view::draw_readouts(painter, drill_figures(drill(), *attempt_),
                                {layout.hold.x - 6, layout.hold.room - 6, layout.hold.align},
                                layout.well.box().bottom());
        } else {
            view::draw_well(painter, layout.well);
        }
        draw_study_card(painter, layout.card, shell(), attempt_ ? card() : waiting_card());
        const Box inside = layout.card.inset(26);
        draw_marks(painter,
                   painter.tall() ? Box{inside.right() - 240, inside.y + 26, 240, 20}
                                  : Box{inside.x, inside.bottom() - 20, inside.w, 20},
                   sitting_.results(), sitting_.kind() ? DrillSitting::length : sitting_.results().size());
        if (sitting_.kind() && !painter.tall()) {
            view::draw_readout(painter, {tr("Your rating"), std::to_string(rating())}, {inside.x, inside.w},
                               inside.bottom() - 104);
        }
        if (!attempt_ || (sound_pieces_ && !sound_pieces_->ready())) {
            painter.redraw_at(painter.now() + 15);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        if (attempt_) {
            Shortcut share = share_shortcut(shell(), game::Game::tetris, has_ended() ? tr("Share") : "",
                                            [this] { return play::shared_form(drill()); });
            std::erase(share.buttons, "Pad LT"); // That shows the answer.
            return shortcuts_with(sitting_.task()->is_friends ? tr("Finish") : tr("drill|Next"), {share});
        }
        std::vector<Shortcut> all{{{"Escape", "Pad B"}, tr("Back")}};
        if (sitting_.is_over() && has_more()) {
            all.insert(all.begin(), go_on_shortcut(tr("drill|Ten more")));
        } else if (can_finish()) {
            all.insert(all.begin(), go_on_shortcut(tr("Finish")));
        }
        return all;
    }

  private:
    [[nodiscard]] const engine::Drill& drill() const { return sitting_.task()->drill; }
    [[nodiscard]] int passes() const {
        return static_cast<int>(std::ranges::count(sitting_.results(), true));
    }
    [[nodiscard]] bool can_finish() const { return sitting_.is_searching() && !sitting_.results().empty(); }
    [[nodiscard]] bool has_more() const { return sitting_.kind() || drills_due(shell()) > 0; }
    [[nodiscard]] int rating() const {
        return sitting_.kind() ? play::rating_of(shell().files().learning(), *sitting_.kind()).points : 0;
    }
    [[nodiscard]] std::string name() const {
        return sitting_.kind() ? tr(info_of(*sitting_.kind()).name) : tr("From your games");
    }

    [[nodiscard]] StudyCard waiting_card() const {
        return {.title = name(),
                .text = sitting_.kind() ? tr(info_of(*sitting_.kind()).blurb)
                                        : tr("Looking through your games…")};
    }

    [[nodiscard]] StudyCard card() const {
        const bool passed = attempt_->state() == DrillTry::State::passed;
        StudyCard now{.label = sitting_.task()->is_friends ? tr("From a friend")
                               : sitting_.task()->is_own   ? tr("From your games")
                                                           : tr("Rated {}", drill().rating),
                      .title = tr(info_of(drill().kind).name),
                      .text = drill_text(drill()),
                      .goals = {{drill_goal(drill()), passed}},
                      .pieces_left = attempt_->pieces_left(),
                      .has_ended = has_ended(),
                      .keys = {Action::cw, Action::ccw, Action::down}};
        if (drill().allows_hold()) {
            now.keys.push_back(Action::hold);
        }
        if (is_shown()) {
            now.headline = tr("One good answer");
        } else if (has_ended()) {
            now.headline = passed ? tr("Well done!") : tr("Not quite");
            now.ink = passed ? colour::good : colour::danger;
            now.detail = passed ? rating_words() : miss_words(drill(), *attempt_) + slip_words();
        }
        return now;
    }

    [[nodiscard]] std::string rating_words() const {
        return gain_ > 0 ? tr("Your rating rises by {}.", gain_) : "";
    }

    [[nodiscard]] std::string slip_words() const {
        const std::size_t* sound = sound_pieces_ ? sound_pieces_->get() : nullptr;
        if (sound == nullptr || *sound + 1 >= placed_.size()) {
            return "";
        }
        return tr(" There was no way left after piece {}, the {}.", *sound + 1,
                  letter_of(placed_[*sound].kind));
    }

    void draw_summary(Painter& painter) const {
        const Box box = Box::around(painter.screen().centre(), 600, 380);
        const Box inside = box.inset(40);
        const float x = box.centre().x;
        const std::vector<bool>& results = sitting_.results();
        view::draw_card(painter, box);
        painter.text(name(), {x, inside.y + 6}, style::label.centred(), inside.w);
        painter.text(
            results.empty() ? tr("Nothing is due") : fmt::format("{} / {}", passes(), results.size()),
            {x, inside.y + 76}, (results.empty() ? style::menu : style::headline).centred(), inside.w);
        draw_marks(painter, {x - 18 * view::real(results.size()), inside.y + 130, 360, 26}, results,
                   results.size());
        if (sitting_.kind()) {
            const int change = rating() - first_rating_;
            painter.text(tr("Your rating"), {x, inside.y + 208}, style::label.centred(), inside.w);
            painter.text(fmt::format("{} ({:+})", rating(), change), {x, inside.y + 248},
                         style::number.centred().in(change > 0 ? colour::amber : colour::paper), inside.w);
        } else {
            painter.text(passes() < std::ssize(results) ? tr("Those that you missed come back tomorrow.")
                                                        : tr("Your next games will bring more."),
                         {x, inside.y + 224}, style::body.centred().in(colour::muted), inside.w);
        }
    }

    void follow_afresh() {
        attempt_.emplace(drill());
        placed_.clear();
        outline_ = {};
        sound_pieces_.reset();
        gain_ = 0;
    }

    void begin() {
        follow_afresh();
        start_try(drill().start());
    }

    // Starting over is a way of looking ahead on the board, so it counts as a miss.
    void retry() override {
        if (!placed_.empty()) {
            sitting_.answer(false, os::today());
        }
        begin();
        shell().play("undo");
    }

    void demonstrate() override {
        sitting_.answer(false, os::today());
        follow_afresh();
        outline_ = engine::learn::Outline::of(attempt_->board(), drill().answer);
        start_showing(drill().demonstration());
    }

    void go_on() override {
        if (attempt_ ? sitting_.task()->is_friends : sitting_.is_over() && !has_more()) {
            go_back();
        } else if (attempt_) {
            shell().play("menu-choose");
            attempt_.reset();
            sitting_.go_on();
            update(shell().now());
        } else if (sitting_.is_over()) {
            shell().play("menu-choose");
            shell().screens().replace(
                std::make_unique<DrillScreen>(shell(), sitting_.kind(), std::vector<engine::Moment>{}));
        } else if (can_finish()) {
            sitting_.stop_searching();
        }
    }

    void follow(const Events& events) override {
        for (const engine::Placement& placement : engine::learn::placements_in(events)) {
            if (attempt_->state() == DrillTry::State::going) {
                engine::Board locked = attempt_->board();
                locked.lock(placement);
                outline_.tick_off(placement);
                outline_.remove_rows(locked.full_rows());
                attempt_->place(placement);
                placed_.push_back(placement);
            }
        }
        if (attempt_->state() == DrillTry::State::going) {
            return;
        }
        end_try();
        if (!is_shown()) {
            const int before = rating();
            sitting_.answer(!attempt_->has_missed(), os::today());
            gain_ = rating() - before;
            shell().play(attempt_->has_missed() ? "refuse" : "star");
        }
        if (attempt_->has_missed()) {
            sound_pieces_ = shell().executor().start(engine::sound_pieces(drill(), placed_));
        }
    }

    DrillSitting sitting_;
    int first_rating_ = rating();
    std::optional<DrillTry> attempt_; // at the sitting's task
    std::vector<engine::Placement> placed_;
    engine::learn::Outline outline_;
    std::optional<os::Answer<std::size_t>> sound_pieces_;
    int gain_ = 0;
    bool has_summed_up_ = false;
};

} // namespace

std::unique_ptr<Screen> drill_screen(Shell& shell, engine::DrillKind kind,
                                     const std::vector<engine::Moment>& own) {
    return std::make_unique<DrillScreen>(shell, kind, own);
}

std::unique_ptr<Screen> friends_drill_screen(Shell& shell, const engine::Drill& drill) {
    return std::make_unique<DrillScreen>(shell, drill);
}

int drills_due(Shell& shell) {
    return static_cast<int>(std::ranges::count_if(
        shell.files().learning().puzzles,
        [today = os::today()](const store::Learning::Puzzle& puzzle) { return puzzle.due <= today; }));
}

std::unique_ptr<Screen> due_drills_screen(Shell& shell) {
    return std::make_unique<DrillScreen>(shell, std::nullopt, std::vector<engine::Moment>{});
}

} // namespace ochimono::ui
