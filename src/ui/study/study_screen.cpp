#include "ochimono/ui/study/study_screen.hpp"

#include "board_screen.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/scenery.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using engine::learn::Attempt;

// In seconds, to fit beside the well.
std::string stopwatch_text(Tick time) {
    return time < 100 * one_second ? fmt::format("{}.{}", time / one_second, time % one_second / 100)
                                   : std::to_string(time / one_second);
}

class StudyScreen final : public BoardScreen {
  public:
    StudyScreen(Shell& owner, Study study) : BoardScreen(owner), study_(std::move(study)) { begin(); }

    void draw_page(Painter& painter) override {
        if (study_.chapter > 0) {
            view::draw_chapter_scenery(painter, study_.chapter);
        }
        const auto layout = StudyLayout::of(painter);
        const bool outlined = study_.outlined || hinted_ || is_shown();
        draw_board(painter, layout, outlined ? attempt().outline() : engine::learn::Outline());
        draw_study_card(painter, layout.card, shell(), card());
        if (study_.race && !is_shown()) {
            std::vector<view::Readout> clocks{{tr("Time"), stopwatch_text(time_)}};
            if (study_.race->best > 0) {
                clocks.insert(clocks.begin(), {tr("Best"), stopwatch_text(study_.race->best), colour::amber});
            }
            view::draw_readouts(painter, clocks, layout.hold, layout.well.box().bottom());
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> tools;
        if (study_.race && !is_shown() && !has_passed()) {
            tools.push_back(tool({"U", "Ctrl+Z", "Backspace", "Pad RT"}, tr("Undo"), [this] { undo(); }));
        }
        if (!study_.outlined && !has_passed()) {
            tools.push_back(tool({"H", "F1", "Pad X"}, tr("Hint"), [this] { give_hint(); }));
        }
        return shortcuts_with(goes_to_next() ? study_.next_label : "", tools);
    }

  private:
    // The way that has passed, or else the first that is still open, or else the one that got furthest.
    [[nodiscard]] const Attempt& attempt() const {
        return *std::ranges::max_element(attempts_, {}, [](const Attempt& each) {
            return std::tuple(each.state() == Attempt::State::passed, each.state() == Attempt::State::going,
                              each.pieces());
        });
    }
    [[nodiscard]] bool has_passed() const {
        return !is_shown() && attempt().state() == Attempt::State::passed;
    }
    [[nodiscard]] bool goes_to_next() const { return has_passed() || (!is_shown() && study_.race); }

    [[nodiscard]] StudyCard card() const {
        StudyCard now{.label = study_.label,
                      .title = study_.title,
                      .text = study_.text,
                      .hint = hinted_ ? study_.hint : "",
                      .goals = goals_of(study_.exercise.target, attempt().unmet(), has_ended()),
                      .pieces_left = study_.exercise.pieces - attempt().pieces(),
                      .has_ended = has_ended(),
                      .keys = study_.keys};
        if (study_.stars) {
            now.stars = study_.stars();
        }
        if (is_shown()) {
            now.headline = tr("Demonstration");
        } else if (has_passed()) {
            now.headline = is_best_ ? tr("New best") : tr("Well done!");
            now.ink = colour::good;
        } else if (has_ended()) {
            now.headline = tr("Not quite");
            now.ink = colour::danger;
            now.detail = attempt().state() != Attempt::State::off_outline
                             ? tr("The pieces ran out before the goals in red were met.")
                         : study_.outlined ? tr("That piece is off the outline.")
                                           : tr("That piece is no part of this opener.");
        }
        return now;
    }

    void follow_again(std::size_t pieces) {
        placed_.resize(pieces);
        attempts_.assign(1, Attempt(study_.exercise));
        for (const engine::learn::Exercise& other : study_.other_ways) {
            attempts_.emplace_back(other);
        }
        for (Attempt& each : attempts_) {
            for (const engine::Placement& placement : placed_) {
                each.place(placement);
            }
        }
    }

    void begin() {
        start_try(study_.exercise.start);
        follow_again(0);
        has_begun_ = is_best_ = false;
        started_at_.reset();
        time_ = 0;
    }

    void retry() override {
        begin();
        shell().play("undo");
    }

    void undo() {
        const std::optional<std::size_t> pieces = take_back();
        if (pieces) {
            follow_again(*pieces);
        }
        shell().play(pieces ? "undo" : "refuse");
    }

    void give_hint() {
        if (has_ended() || attempt().outline().empty()) {
            retry();
        }
        hinted_ = true;
        study_.note(TryEvent::help);
        shell().play("menu-move");
    }

    void demonstrate() override {
        hinted_ = !study_.outlined;
        study_.note(TryEvent::help);
        start_showing(study_.exercise.demonstration());
        follow_again(0);
    }

    void go_on() override {
        if (!goes_to_next()) {
            retry();
        } else if (auto next = study_.next()) {
            shell().play("menu-choose");
            shell().screens().replace(std::move(next));
        } else {
            go_back();
        }
    }

    // The clock starts with the first move, so the bag can be read in peace.
    void follow(const Events& events) override {
        if (!events.empty() && !started_at_) {
            started_at_ = shell().now();
        }
        time_ = shell().now() - started_at_.value_or(shell().now());
        for (const engine::Placement& placement : engine::learn::placements_in(events)) {
            placed_.push_back(placement);
            for (Attempt& each : attempts_) {
                each.place(placement);
            }
        }
        if (!is_shown() && !placed_.empty() && !std::exchange(has_begun_, true)) {
            study_.note(TryEvent::first_piece);
        }
        if (attempt().state() != Attempt::State::going) {
            end_try();
            note_end();
        }
    }

    void note_end() {
        if (is_shown()) {
            return;
        }
        study_.note(has_passed() ? TryEvent::pass : TryEvent::failure);
        std::optional<Study::Race>& race = study_.race;
        if (has_passed() && !hinted_ && race && race->note_best && (race->best == 0 || time_ < race->best)) {
            race->best = std::max<Tick>(time_, 1);
            race->note_best(race->best);
            is_best_ = true;
        }
        shell().play(is_best_ ? "best" : has_passed() ? "win" : "refuse");
    }

    Study study_;
    std::vector<engine::Placement> placed_;
    std::vector<Attempt> attempts_; // at the exercise, and at each other way
    std::optional<Tick> started_at_;
    Tick time_ = 0;
    bool has_begun_ = false;
    bool is_best_ = false;
    bool hinted_ = false;
};

} // namespace

std::unique_ptr<Screen> study_screen(Shell& shell, Study study) {
    return std::make_unique<StudyScreen>(shell, std::move(study));
}

} // namespace ochimono::ui
