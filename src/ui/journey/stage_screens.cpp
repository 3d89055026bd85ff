#include "stage_screens.hpp"

#include "ochimono/engine/learn/course.hpp"
#include "ochimono/play/journey.hpp"
#include "ochimono/play/puzzles.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/store/game_saver.hpp"
#include "ochimono/ui/drops/lesson.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/study/lesson_study.hpp"
#include "stage_card.hpp"
#include "stage_words.hpp"

#include <utility>

namespace ochimono::ui {

namespace journey = engine::journey;

namespace {

using journey::Stars;
using play::JourneyProgress;

/// The way through a stage's three lessons or puzzles: those that lack their star, or else all.
struct Parts {
    const journey::Stage* stage;
    Stars before;
    int part = -1;

    [[nodiscard]] std::optional<Parts> next() const {
        for (int later = part + 1; later < journey::stars_a_stage; ++later) {
            if (!before[later] || before.all()) {
                return Parts{stage, before, later};
            }
        }
        return std::nullopt;
    }
};

std::unique_ptr<Screen> part_screen(Shell& shell, const Parts& parts);

std::string headline_of_clear(const journey::Stage& stage) {
    if (&stage == &journey::stages().back()) {
        return tr("journey|The Journey is complete!");
    }
    return stage.rival() > 0 ? tr("journey|Chapter clear!") : tr("journey|Stage clear!");
}

StageCard result_card(Shell& shell, const journey::Stage& stage, Stars before, bool cleared,
                      std::size_t screens_over_map) {
    const JourneyProgress progress(shell.files());
    const Stars stars = progress.stars(stage);
    const std::size_t to_close = screens_over_map + 1;
    const auto playing = [&shell, to_close](const journey::Stage& which, Briefing briefing) {
        return [&shell, &which, briefing, to_close] {
            shell.screens().replace(stage_screen(shell, which, briefing), to_close);
        };
    };
    const bool is_last = &stage == &journey::stages().back();
    const journey::Stage& next = is_last ? progress.next() : journey::stages()[stage.index() + 1];
    Rows rows{{tr("Retry"), playing(stage, Briefing::seen)}};
    if (progress.is_open(next) && &next != &stage && !(is_last && progress.stars(next).all())) {
        rows.insert(cleared ? rows.begin() : rows.end(), {.label = is_last   ? tr("journey|Earn more stars")
                                                                   : cleared ? tr("journey|Next stage")
                                                                             : tr("journey|Skip this stage"),
                                                          .choose = playing(next, Briefing::wanted),
                                                          .note = stage_number(next)});
    }
    rows.push_back({tr("journey|Back to the map"), [&shell, to_close] { shell.screens().close(to_close); }});
    return {.stage = &stage,
            .headline = cleared ? headline_of_clear(stage) : tr("journey|Not this time"),
            .cheers = cleared,
            .text = cleared && is_last
                        ? tr("journey|You have {} of {} stars. Two stronger rivals are waiting in Versus.",
                             progress.total(), journey::stages().size() * journey::stars_a_stage)
                        : "",
            .mood = cleared ? view::Mood::lost : view::Mood::won,
            .stars = stars,
            .fresh = stars & ~before,
            .lines = star_lines(stage, stars),
            .rows = std::move(rows),
            .screens_over_map = screens_over_map};
}

view::Captions with_stage(view::Captions captions, const journey::Stage& stage,
                          std::vector<view::StarLine> lines) {
    captions.title = tr("journey|Stage {}", stage_number(stage));
    captions.subtitle = stage_title(stage);
    captions.chapter = stage.chapter();
    captions.stars = std::move(lines);
    return captions;
}

/// A puzzle's own tools, with the stage round them.
class PuzzleStageTools final : public Tools {
  public:
    PuzzleStageTools(PlayScreen& owner, const Parts& parts) : Tools(owner), parts_(parts) {}

    bool handle(const Signal& signal) override { return puzzle_->handle(signal); }
    void add_shortcuts(std::vector<Shortcut>& all) override { puzzle_->add_shortcuts(all); }

    void follow(const play::GameChanges& changes) override {
        puzzle_->follow(changes);
        if (changes.ended && is_solved()) {
            progress_.note_result(*parts_.stage, Stars().set(parts_.part));
        }
    }

    view::Captions captions() override { return with_stage(puzzle_->captions(), *parts_.stage, {}); }

    void draw(Painter& painter) override {
        puzzle_->draw(painter);
        view::draw_stars(painter, {painter.screen().w - view::page_margin - 38, 53}, 24,
                         progress_.stars(*parts_.stage));
    }

    Rows pause_rows() override {
        if (!parts_.next()) {
            return {};
        }
        return {{tr("journey|Skip this puzzle"), [this] { go_to_next(); }}};
    }

    std::unique_ptr<Screen> outcome() override {
        if (!is_solved()) {
            return puzzle_->outcome();
        }
        StageCard card = result_card(shell(), *parts_.stage, before_, true, 1);
        if (parts_.next()) {
            card.headline = tr("Solved!");
            card.rows = {{tr("Next puzzle"), [this] { go_to_next(); }}, card.rows.back()};
        }
        return stage_card_screen(shell(), std::move(card));
    }

  private:
    [[nodiscard]] bool is_solved() const { return live().match().status() == Status::won; }
    void go_to_next() { shell().screens().replace(part_screen(shell(), *parts_.next()), 2); }

    Parts parts_;
    JourneyProgress progress_{shell().files()};
    Stars before_ = progress_.stars(*parts_.stage);
    std::unique_ptr<Tools> puzzle_ = puzzle_tools(screen(), false);
};

/// Stops the game at its goal, and keeps the try and its stars.
class ChallengeTools final : public Tools {
  public:
    ChallengeTools(PlayScreen& owner, const journey::Stage& stage, Briefing briefing)
        : Tools(owner), stage_(stage), needs_briefing_(briefing == Briefing::wanted) {}

    void follow(const play::GameChanges& changes) override {
        constexpr Tick between_saves = one_second;
        const game::Match& match = live().match();
        const bool has_begun = running() && !live().session().replay().inputs.empty();
        if (changes.started) {
            saved_at_ = match.now();
        }
        const Tick next_save = saved_at_ + (live().paused() ? 1 : between_saves);
        if (changes.ended) {
            progress_.note_result(stage_, challenge_.stars_in(match));
            if (stage_.rival() > 0) { // It is a match like any other, and counts in the score.
                store::GameSaver(shell().files().games()).finish(live().session());
            }
        } else if (has_begun && (changes.left || match.now() >= next_save)) {
            saved_at_ = match.now();
            progress_.note_unfinished(stage_, live().session());
        }
    }

    void update() override {
        if (std::exchange(needs_briefing_, false) && !live().request().from_end) {
            brief();
        } else if (running() && challenge_.is_done(live().match())) {
            live().stop();
        }
    }

    view::Captions captions() override {
        const bool has_ended = live().phase() == play::LiveGame::Phase::ended;
        return with_stage({}, stage_, star_lines(stage_, live().match(), has_ended));
    }

    // Whoever plays the first chapter may never have played before.
    void add_shortcuts(std::vector<Shortcut>& all) override {
        if (stage_.chapter() > 1 || stage_.is_drops()) {
            return;
        }
        for (const Action action : {Action::cw, Action::hard, Action::hold}) {
            if (action != Action::hold || challenge_.rules.hold) {
                all.push_back({.buttons = shell().settings().buttons(store::Scheme::tetris, word_of(action)),
                               .text = action_label(store::Scheme::tetris, word_of(action)),
                               .minor = true});
            }
        }
    }

    std::unique_ptr<Screen> outcome() override {
        StageCard card = result_card(shell(), stage_, before_, challenge_.stars_in(live().match()).any(), 1);
        card.lines = star_lines(stage_, live().match(), true);
        if (!card.cheers && !stage_.is_drops() && live().match().status(0) == Status::over) {
            card.text = tr("journey|Your stack reached the top.");
        }
        card.keys.push_back({retry_buttons(shell().settings(), live().mode()), "", [this] {
                                 shell().screens().replace(stage_screen(shell(), stage_, Briefing::seen), 2);
                             }});
        return stage_card_screen(shell(), std::move(card));
    }

  private:
    void brief() {
        ScreenStack& screens = shell().screens();
        screens.open(stage_card_screen(shell(), {.stage = &stage_,
                                                 .headline = stage_title(stage_),
                                                 .text = tr(stage_.text),
                                                 .lines = star_lines(stage_, before_),
                                                 .rows = {{tr("journey|Start"), [&] { screens.close(); }}},
                                                 .screens_over_map = 1}));
    }

    const journey::Stage& stage_;
    const journey::Challenge& challenge_ = std::get<journey::Challenge>(stage_.task);
    JourneyProgress progress_{shell().files()};
    Stars before_ = progress_.stars(stage_);
    bool needs_briefing_;
    Tick saved_at_ = 0;
};

std::unique_ptr<Screen> lesson_part_screen(Shell& shell, const Parts& parts,
                                           const journey::Lessons& lessons) {
    const engine::learn::Lesson& lesson = engine::learn::lesson_named(lessons.ids[parts.part]);
    const JourneyProgress progress(shell.files());
    Study study = study_of(shell, lesson);
    study.label = stage_name(*parts.stage);
    study.chapter = parts.stage->chapter();
    study.stars = [=] { return progress.stars(*parts.stage); };
    study.note = [=, note = study.note](TryEvent event) {
        note(event);
        if (event == TryEvent::pass) {
            progress.note_result(*parts.stage, Stars().set(parts.part));
        }
    };
    study.next_label = parts.next() ? tr("journey|Next lesson") : tr("Finish");
    study.next = [&shell, parts] {
        const auto next = parts.next();
        return next ? part_screen(shell, *next)
                    : stage_card_screen(shell, result_card(shell, *parts.stage, parts.before, true, 0));
    };
    return study_screen(shell, std::move(study));
}

std::unique_ptr<Screen> part_screen(Shell& shell, const Parts& parts) {
    const auto* puzzles = std::get_if<journey::Puzzles>(&parts.stage->task);
    if (puzzles == nullptr) {
        return lesson_part_screen(shell, parts, std::get<journey::Lessons>(parts.stage->task));
    }
    const auto source = puzzles->book == drops::Book::chains ? game::Puzzles::chains : game::Puzzles::book;
    const play::GameRequest request =
        play::with_puzzle(play::new_puzzle(source, puzzles->numbers[parts.part]), shell.files().progress())
            .finish();
    return std::make_unique<PlayScreen>(shell, play::seated(request, shell.files()), [&](PlayScreen& screen) {
        return std::make_unique<PuzzleStageTools>(screen, parts);
    });
}

} // namespace

std::unique_ptr<Screen> stage_screen(Shell& shell, const journey::Stage& stage, Briefing briefing) {
    const NextScreen own = [&shell, &stage, briefing]() -> std::unique_ptr<Screen> {
        const JourneyProgress progress(shell.files());
        if (!std::holds_alternative<journey::Challenge>(stage.task)) {
            return part_screen(shell, *Parts{&stage, progress.stars(stage)}.next());
        }
        return std::make_unique<PlayScreen>(
            shell, play::seated(progress.request_for(stage), shell.files()),
            [&](PlayScreen& screen) { return std::make_unique<ChallengeTools>(screen, stage, briefing); });
    };
    if (!stage.is_drops()) {
        return own();
    }
    return stage.rival() > 0 ? after_duel_lessons(shell, own) : after_drops_lesson(shell, own);
}

} // namespace ochimono::ui
