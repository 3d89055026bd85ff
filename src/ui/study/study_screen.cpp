#include "ochimono/ui/study/study_screen.hpp"

#include "ochimono/play/live_game.hpp"
#include "ochimono/ui/game_view/game_view.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "study_view.hpp"

namespace ochimono::ui {
namespace {

using engine::learn::Attempt;

class StudyScreen final : public Screen {
  public:
    StudyScreen(Shell& owner, Study study) : Screen(owner), study_(std::move(study)) { start_try(); }

    void handle(const Signal& signal) override {
        if (signal.repeat) {
            return;
        }
        if (game_ && !has_ended() && view_.handle(*game_, signal) != GameView::Handled::no) {
            refresh();
        } else if (signal.nav == Nav::back && (signal.name != "Pad B" || has_rested())) {
            go_back();
        } else if (signal.nav == Nav::choose && has_rested()) {
            next_or_retry();
        }
    }

    void update(Tick /*now*/) override { refresh(); }

    void draw(Painter& painter) override {
        const auto layout = StudyLayout::of(painter);
        const game::Match& match = game_ ? game_->match() : shown_->match();
        const tetris::Modern& rules = *match.as<tetris::Modern>();
        const bool outlined = study_.outlined || hinted_ || shown_;
        draw_study_board(painter, layout, rules, view_.recent(),
                         outlined ? attempt_->outline() : engine::learn::Outline(),
                         has_ended() ? -1 : previews_of(rules));
        draw_study_card(painter, layout.card, shell(), study_, news());
        if (shown_ && !has_ended()) {
            draw_last_key(painter, layout.well);
        }
        if (takes_fingers()) {
            view_.draw_touch(painter, *game_);
        }
        if (!has_rested()) {
            painter.keep_moving();
        }
    }

    std::vector<Shortcut> shortcuts() override {
        const store::Settings& settings = shell().settings();
        const game::Mode& mode = *study_.exercise.start.mode;
        const auto tool = [&](const store::Buttons& buttons) {
            return tool_buttons(buttons, settings, store::Scheme::tetris);
        };
        std::vector<Shortcut> all;
        if (has_ended()) {
            all.push_back({{"Return"},
                           goes_to_next() ? study_.next_label
                           : shown_       ? tr("Your turn")
                                          : tr("Retry"),
                           [this] { next_or_retry(); }});
            if (shell().using_pad()) {
                all.back() = {{"Pad A"}, all.back().text};
            }
        }
        const bool enter_retries = has_ended() && !goes_to_next();
        all.push_back({retry_buttons(settings, mode), enter_retries ? "" : tr("Retry"), [this] { retry(); }});
        if (!study_.outlined) {
            all.push_back({tool({"H", "F1", "Pad X"}), tr("Hint"), [this] { give_hint(); }});
        }
        all.push_back({tool({"D", "F2", "Pad LT"}), tr("Show me"), [this] { demonstrate(); }});
        all.push_back({spare_buttons(settings, "pause", mode), tr("Back"), [this] { go_back(); }});
        return all;
    }

    [[nodiscard]] bool in_play() const override { return !has_ended(); }
    [[nodiscard]] bool takes_fingers() const override { return game_ && !has_ended(); }
    [[nodiscard]] view::HandRoom hand_room() const override {
        return view_.hand_room(*study_.exercise.start.mode);
    }

  private:
    [[nodiscard]] bool has_ended() const { return attempt_->state() != Attempt::State::going; }
    [[nodiscard]] bool has_passed() const { return game_ && attempt_->state() == Attempt::State::passed; }
    [[nodiscard]] bool goes_to_next() const { return has_passed() || (game_ && study_.outlined); }

    // The keys that play also choose, so one press too many must not skip the result.
    [[nodiscard]] bool has_rested() const {
        constexpr Tick rest = 700;
        return has_ended() && shell().now() >= since_ + rest;
    }

    // A lesson's own pieces are followed by a bag, which is no part of it.
    [[nodiscard]] int previews_of(const tetris::Modern& rules) const {
        const tetris::Setup& setup = study_.exercise.start.setup.tetris;
        const int dealt = rules.well().pieces + 1 + (rules.hold() && !setup.hold ? 1 : 0);
        return setup.queue.empty() ? tetris::Variation::most_previews
                                   : std::max(static_cast<int>(setup.queue.size()) - dealt, 0);
    }

    [[nodiscard]] StudyNews news() const {
        StudyNews now{study_.exercise.pieces - attempt_->pieces(), hinted_, attempt_->unmet(), has_ended()};
        if (shown_) {
            now.headline = tr("Demonstration");
        } else if (has_passed()) {
            now.headline = tr("Well done!");
            now.colour = colour::good;
        } else if (has_ended()) {
            now.headline = tr("Not quite");
            now.colour = colour::danger;
            now.detail = attempt_->state() == Attempt::State::off_outline
                             ? tr("That piece is off the outline.")
                         : study_.goal.empty() ? tr("The pieces ran out before the goals in red were met.")
                                               : "";
        }
        return now;
    }

    void draw_last_key(Painter& painter, const view::WellFrame& well) const {
        const std::vector<Input>& inputs = shown_->replay().inputs;
        const auto next = std::ranges::lower_bound(inputs, shown_->match().now(), {}, &Input::tick);
        if (next != inputs.begin()) {
            const Box band =
                Box::around({well.box().centre().x, well.cell_box({0, 15}).y}, well.box().w - 60, 44);
            painter.rounded(band, 10, colour::card.faded(0.85F));
            draw_action_key(painter, {band.x + 12, band.centre().y}, band.w - 24, shell(),
                            std::prev(next)->action);
        }
    }

    void start_try() {
        play::GameRequest request{study_.exercise.start};
        request.replay.setup.seats[0].keys.handling = shell().settings().handling;
        shown_.reset();
        game_.emplace(std::move(request));
        game_->start(shell().now());
        attempt_.emplace(study_.exercise);
        view_.reset();
    }

    void retry() {
        start_try();
        shell().play("undo");
    }

    void give_hint() {
        if (has_ended() || attempt_->outline().empty()) {
            retry();
        }
        hinted_ = true;
        study_.note(TryEvent::help);
        shell().play("menu-move");
    }

    void demonstrate() {
        hinted_ = !study_.outlined;
        study_.note(TryEvent::help);
        game_.reset();
        shown_.emplace(study_.exercise.demonstration());
        since_ = shell().now();
        attempt_.emplace(study_.exercise);
        view_.reset();
    }

    void next_or_retry() {
        if (!goes_to_next()) {
            retry();
        } else if (auto next = study_.next()) {
            shell().play("menu-choose");
            shell().screens().replace(std::move(next));
        } else {
            go_back();
        }
    }

    void go_back() {
        shell().play("menu-back");
        shell().screens().close();
    }

    void refresh() {
        if (has_ended()) {
            return;
        }
        Events events;
        if (game_) {
            game_->update(shell().now());
            events = game_->take_changes().events;
        } else {
            shown_->run_to(shell().now() - since_, events);
        }
        view_.present(events);
        const bool had_begun = attempt_->pieces() > 0;
        attempt_->follow(events);
        if (game_ && !had_begun && (attempt_->pieces() > 0 || has_ended())) {
            study_.note(TryEvent::first_piece);
        }
        if (has_ended()) {
            since_ = shell().now();
            if (game_) {
                study_.note(has_passed() ? TryEvent::pass : TryEvent::failure);
                shell().play(has_passed() ? "win" : "refuse");
            }
        }
    }

    Study study_;
    std::optional<play::LiveGame> game_; // The player's try,
    std::optional<game::Session> shown_; // or else the demonstration.
    std::optional<Attempt> attempt_;
    GameView view_{shell()};
    Tick since_ = 0; // the demonstration began, or either ended
    bool hinted_ = false;
};

} // namespace

std::unique_ptr<Screen> study_screen(Shell& shell, Study study) {
    return std::make_unique<StudyScreen>(shell, std::move(study));
}

} // namespace ochimono::ui
