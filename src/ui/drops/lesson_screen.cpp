#include "ochimono/ui/drops/lesson.hpp"

#include "ochimono/drops/forecast.hpp"
#include "ochimono/play/live_game.hpp"
#include "ochimono/ui/game_view/game_view.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/hints.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/drops_renderer.hpp"
#include "ochimono/view/stones.hpp"

namespace ochimono::ui {
namespace {

using view::real;
using Step = Lesson::Step;

constexpr int rows_shown = 3;
constexpr Tick time_to_look = 900; // at the result of a move, before a new field

class LessonScreen final : public Screen {
  public:
    LessonScreen(Shell& owner, Lesson lesson, NextScreen next)
        : Screen(owner), lesson_(std::move(lesson)), next_(std::move(next)),
          live_(deal(steps_.front().balls)) {
        view_.set_controls(
            {.keyboard = store::Scheme::drops}); // A Duel would give the arrows to its other side.
        live_.start(owner.now());
        begin_step(owner.now());
    }

    void handle(const Signal& signal) override {
        const auto action = signal.type == Signal::Type::press
                                ? action_of(shell().settings(), store::Scheme::drops, signal.name)
                                : std::nullopt;
        const bool chooses = action == Action::pop || signal.nav == Nav::choose;
        if (is_over() ? chooses || signal.is_click() || signal.nav == Nav::back
                      : !action && signal.nav == Nav::back) {
            shell().play(is_over() ? "menu-choose" : "menu-back");
            finish();
        } else if (chooses && !action) {
            live_.tap(0, {.action = Action::pop}, signal.time);
        } else {
            Signal own = signal;
            own.pad = std::min(own.pad, 0); // Any pad is the learner's.
            view_.handle(live_, own);
        }
    }

    void update(Tick now) override {
        run();
        if (!result_ || game().waiting() || game().settling() > 0) {
            return;
        }
        const bool passed = *result_ && game().best_chain() >= step().chain;
        if (!next_step_at_) {
            next_step_at_ = now + (passed && steps_[step_ + 1].balls.empty() && step().swap ? 0
                                   : step().shows_wrap                                      ? 2 * time_to_look
                                                                                            : time_to_look);
            has_missed_ = !passed;
            if (has_missed_) {
                shell().play("refuse");
            }
        }
        if (now >= *next_step_at_) {
            if (passed) {
                go_to_next_step();
            }
            begin_step(now);
        }
    }

    void draw(Painter& painter) override {
        const Box screen = painter.screen();
        frame_ = view::DropsFrame::centred(painter, screen.centre() + Vec{0, 70},
                                           painter.tall() || has_rival() ? 54 : 64, rows_shown);
        const Box field = frame_.box();
        view_.set_field(field);
        const float room = std::max(field.w, painter.tall() ? 0 : 716.0F);
        const float meter_room = has_rival() ? view::StoneMeter::height + 12 : 0;
        const float top = field.y - meter_room;
        view::draw_heading(painter, tr(lesson_.heading), tr("How to play"));
        painter.text(tr(step().title), {field.centre().x, top - 168}, style::headline.sized(40).centred(),
                     room);
        painter.paragraph(tr(step().words, carry_key()), {field.centre().x, top - 112},
                          style::body.sized(20).centred(), room);
        const int chapters = steps_.back().chapter;
        for (int chapter = 0; chapter < chapters; ++chapter) {
            painter.rounded(Box::around({field.centre().x + 26 * real(2 * chapter + 1 - chapters),
                                         field.bottom() + meter_room + 44},
                                        44, 8),
                            4, chapter <= step().chapter ? colour::amber : colour::raised);
        }
        view::draw_field(painter, frame_, game(), live_.match().time(), view_.recent(), 0, aid());
        if (has_missed_) {
            painter.paragraph(step().chain > 0
                                  ? tr("No five met. Try again, and pop when the preview says 5.")
                                  : tr("Not that one. Try the marked ball."),
                              {field.centre().x, field.bottom() + meter_room + 80},
                              style::body.centred().in(colour::amber), room);
        }
        if (!is_over()) { // A held arrow repeats.
            painter.keep_moving();
        }
        if (step().shows_wrap) {
            draw_wrap(painter);
        }
        if (has_rival() && !is_over()) {
            draw_meters(painter, meter_room);
        }
        view_.draw_touch(painter, live_);
    }

    std::vector<Shortcut> shortcuts() override {
        if (is_over()) {
            return {{{"Return", "Pad A"}, tr("Done")}};
        }
        std::vector<Shortcut> all = view_.hints(live_);
        all.insert(all.begin(),
                   {.buttons = {"Left/Right", "Pad Left/Right"}, .text = tr("Move"), .keys_only = true});
        all.push_back({{"Escape", "Pad B"}, tr("Skip")});
        return all;
    }

    [[nodiscard]] bool in_play() const override { return !is_over(); }
    [[nodiscard]] bool takes_fingers() const override { return !is_over(); }
    [[nodiscard]] Music music() const override { return {"drops"}; }

    void leave() override { lesson_.note_seen(shell()); }

  private:
    [[nodiscard]] play::GameRequest deal(std::string_view balls) const {
        return {game::new_replay(game::mode_named(lesson_.mode), 1,
                                 {.drops = {.balls = std::string(balls), .dealer = false}})};
    }

    void finish() {
        if (auto next = next_ ? next_() : nullptr) {
            shell().screens().replace(std::move(next));
        } else {
            shell().screens().close();
        }
    }

    [[nodiscard]] bool has_rival() const { return live_.mode().seats > 1; }
    [[nodiscard]] const drops::Drops& game() const { return *live_.match().as<drops::Drops>(); }
    [[nodiscard]] bool is_over() const { return step_ + 1 == steps_.size(); }

    [[nodiscard]] const Step& step() const { return steps_[step_]; }

    [[nodiscard]] std::string carry_key() const {
        const auto button =
            button_for(shell().settings().buttons(store::Scheme::drops, "hold"), shell().using_pad());
        return button ? key_label(*button) : "?";
    }

    [[nodiscard]] drops::SlotSet target() const {
        return step().target < 0 ? 0 : drops::PackedField(start_).group_at(step().target);
    }

    [[nodiscard]] view::DropsAid aid() const {
        if (result_) {
            return {};
        }
        const drops::SlotSet aim = step().chain > 0 ? view_.aim(0) : target();
        return {step().previews ? aim : 0, step().swap ? 0 : target(), step().swap};
    }

    // A key that is held too long carries the ball further, so a step goes on from the swap as it was
    // planned.
    void go_to_next_step() {
        drops::PackedField left(game().slots());
        if (step().swap) {
            left = drops::PackedField(start_);
            left.swap(*step().swap);
        }
        ++step_;
        start_ = step().balls.empty() ? left.digits() : std::string(step().balls);
    }

    void begin_step(Tick now) {
        const Point cursor = game().cursor();
        live_.restart(deal(start_));
        live_.start(now);
        view_.reset();
        point_at(live_, 0, cursor, now);
        if (step().rival_pops) {
            point_at(live_, 1, drops::cell_of(step().target), now);
            live_.tap(1, {.action = Action::pop}, now);
        }
        result_.reset();
        next_step_at_.reset();
        if (is_over()) {
            shell().play("win");
        }
        run();
    }

    void run() {
        live_.update(shell().now());
        const play::GameChanges changes = live_.take_changes();
        view_.present(live_, changes);
        for (const Event& event : changes.events) {
            if (event.seat == 0 && !result_ && !is_over()) {
                judge(event);
            }
        }
        if (game().cursor().y >= rows_shown) {
            point_at(live_, 0, {game().cursor().x, rows_shown - 1}, shell().now());
            live_.update(shell().now());
        }
    }

    void judge(const Event& event) {
        const drops::SlotSet first = drops::only(drops::slot_of(event.cells[0]));
        if (event.kind == Event::Kind::popped) {
            result_ = step().chain > 0 || (!step().swap && (first & target()) != 0);
        } else if (event.kind == Event::Kind::swapped && step().chain == 0) {
            const drops::SlotSet both = first | drops::only(drops::slot_of(event.cells[1]));
            result_ = step().swap && both == (drops::only(step().swap->from) | drops::only(step().swap->to));
        }
    }

    // The other side has no field here, only its meter.
    void draw_meters(Painter& painter, float meter_room) const {
        constexpr float label_room = 130;
        constexpr float height = view::StoneMeter::height;
        const Box field = frame_.box();
        const Box tray{field.x + label_room, 0, field.w - label_room, height};
        const view::StoneMeter own{tray.moved({0, field.y - meter_room}), &game()};
        const view::StoneMeter other{tray.moved({0, field.bottom() + meter_room - height}),
                                     live_.match().as<drops::Drops>(1)};
        painter.text(tr("Your meter"), {field.x + 4, own.box.centre().y}, style::label, label_room - 12);
        painter.text(tr("Other side"), {field.x + 4, other.box.centre().y}, style::label, label_room - 12);
        own.draw(painter);
        other.draw(painter);
        view::draw_stone_effects(painter, frame_, view_.recent(), 0, own, other);
    }

    // A dashed way out at the left of the second row, and in at the right of the first.
    void draw_wrap(Painter& painter) const {
        const Box field = frame_.box();
        const Box area{field.x - 44, field.y, field.w + 88, field.h};
        const float leaves = frame_.cell_box({0, 1}).centre().y - area.y;
        const float arrives = frame_.cell_box({0, 0}).centre().y - area.y;
        const float over = leaves - frame_.cell;
        painter.svg(
            fmt::format(
                R"(<g fill="none" stroke="#ffc857" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">)"
                R"(<path stroke-dasharray="2 9" d="M40 {0} C4 {0} 4 {1} 40 {1} H{3} C{4} {1} {4} {2} {3} {2}"/>)"
                R"(<path d="M{3} {2} m9 -9 l-9 9 l9 9"/></g>)",
                leaves, over, arrives, area.w - 38, area.w),
            area);
    }

    Lesson lesson_;
    std::span<const Step> steps_ = lesson_.steps;
    NextScreen next_;
    play::LiveGame live_;
    std::size_t step_ = 0;
    std::string start_{steps_.front().balls}; // of this step
    std::optional<bool> result_;              // Whether its move was the right one, once it is made.
    bool has_missed_ = false;
    std::optional<Tick> next_step_at_;
    GameView view_{shell()};
    view::DropsFrame frame_;
};

} // namespace

std::unique_ptr<Screen> lesson_screen(Shell& shell, Lesson lesson, NextScreen next) {
    return std::make_unique<LessonScreen>(shell, std::move(lesson), std::move(next));
}

} // namespace ochimono::ui
