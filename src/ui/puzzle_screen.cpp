#include "ochimono/drops/book.hpp"
#include "ochimono/engine/drops_generator.hpp"
#include "ochimono/engine/drops_solver.hpp"
#include "ochimono/ui/drops_screens.hpp"
#include "ochimono/ui/play_screen.hpp"
#include "ochimono/ui/puzzle_outcome_screen.hpp"
#include "ochimono/ui/review_screen.hpp"
#include "ochimono/ui/shell.hpp"
#include "ochimono/view/drops_diagram.hpp"
#include "ochimono/view/drops_renderer.hpp"

#include <utility>

namespace ochimono::ui {
namespace {

using game::Puzzles;

constexpr std::int64_t hint_budget = 200'000;
constexpr std::uint32_t days_to_year_10000 = 2'932'897;

// Any seed names some puzzle.
int number_of(Puzzles source, std::uint32_t seed) {
    return static_cast<int>(source == Puzzles::daily
                                ? seed % days_to_year_10000
                                : (std::int64_t{seed} + drops::puzzle_count - 1) % drops::puzzle_count + 1);
}

drops::Setup puzzle_numbered(Puzzles source, int number) {
    return source == Puzzles::daily ? engine::daily_puzzle(number) : drops::book_puzzle(number);
}

class PuzzleScreen final : public PlayScreen {
  public:
    /// Only a game that `counts` changes the progress.
    PuzzleScreen(Shell& owner, const GameRequest& wanted, bool counts)
        : PlayScreen(owner, wanted), source_(wanted.replay.mode->puzzles),
          number_(number_of(source_, wanted.replay.seed)), counts_(counts),
          continues_a_try_(wanted.resumed && try_has_begun()) {}

    void update(Tick now) override {
        PlayScreen::update(now);
        if (hint_ && hint_->after_pops != game().pops()) {
            hint_.reset();
        }
        if (hint_ && !hint_->group && !game().waiting()) {
            hint_->group = winning_group();
            shell().play(hint_->group->empty() ? "refuse" : "menu-choose");
        }
    }

    void draw(Painter& painter) override {
        PlayScreen::draw(painter);
        if (phase() == Phase::ending) {
            return;
        }
        const view::DropsFrame frame = view::DropsLayout::solo(painter).frame;
        const Vec top{frame.box().centre().x, frame.box().y + 40};
        const float room = frame.box().w - 80;
        const int limit = game().pop_limit();
        if (limit > 0) {
            painter.text(limit == 1 ? tr("Empty the field in one pop")
                                    : tr("Empty the field in {} pops", limit),
                         top, style::heading.centred(), room);
        }
        const bool hinted = hint_ && hint_->group;
        if (hinted && hint_->group->empty()) {
            painter.paragraph(tr("There is no way to do it from here. Undo a pop."), top + Vec{0, 38},
                              style::body.centred().in(colour::amber), room);
        } else if (source_ == Puzzles::book) {
            painter.paragraph(tr(drops::lesson_of(number_).advice), top + Vec{0, 38},
                              style::body.centred().in(colour::muted), room);
        }
        if (hinted) {
            view::draw_suggestion(painter, frame, *hint_->group);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = PlayScreen::shortcuts();
        all.insert(all.begin() + 1, {{undo_buttons(), tr("Undo"), [this] { undo(); }},
                                     {unbound({"H", "Pad X"}), tr("Hint"), [this] { ask_for_hint(); }}});
        return all;
    }

    void leave() override {
        PlayScreen::leave();
        if (phase() == Phase::running && source_ == Puzzles::daily && try_has_begun()) {
            note_try();
        }
    }

  private:
    struct Hint {
        int after_pops;
        std::optional<drops::Group> group{}; ///< known once the balls are at rest; empty if no pop wins
    };

    [[nodiscard]] const drops::Drops& game() const { return *session().match().as<drops::Drops>(); }
    [[nodiscard]] bool try_has_begun() const { return game().pops() > 0 || session().replay().assisted; }
    [[nodiscard]] bool won() const { return game().status() == Status::won; }

    void started() override { hint_.reset(); }
    void finished() override { note_try(); }

    view::Captions captions() override {
        return {source_ == Puzzles::daily
                    ? store::date_of_day(number_)
                    : fmt::format("{}  {}", number_, tr(drops::lesson_of(number_).name))};
    }

    Rows pause_rows() override {
        Rows rows = PlayScreen::pause_rows();
        rows.insert(std::ranges::find(rows, true, &Row::quiet),
                    {tr("Leave puzzle"), [this] { shell().screens().close(2); }});
        return rows;
    }

    // The player's own controls come first.
    [[nodiscard]] store::Buttons unbound(store::Buttons buttons) const {
        std::erase_if(buttons, [&](const std::string& name) {
            return action_of(shell().settings(), store::Scheme::drops,
                             {{.type = Signal::Type::press, .name = name}})
                .has_value();
        });
        return buttons;
    }
    [[nodiscard]] store::Buttons undo_buttons() const { return unbound({"U", "Ctrl+Z", "Pad Y"}); }

    void undo() {
        constexpr Tick longest_step =
            one_second / drops::Drops::steps_a_second + 1; // from a press to its pop
        if (session().moves().empty()) {
            shell().play("refuse");
            return;
        }
        live_session().seek(std::max<Tick>(session().moves().back().tick - longest_step, -1));
        live_session().mark_assisted();
        carry_on_from_here();
        hint_.reset();
        shell().play("undo");
    }

    void ask_for_hint() {
        if (phase() == Phase::running) {
            live_session().mark_assisted();
            hint_ = {game().pops()};
        }
    }

    [[nodiscard]] drops::Group winning_group() const {
        const drops::PackedField field(game().slots());
        const int pops_left =
            game().pop_limit() > 0 ? game().pop_limit() - game().pops() : engine::longest_solution;
        const engine::Solution solution = engine::solve(field, pops_left, hint_budget);
        return solution.pops.empty() ? drops::Group{}
                                     : drops::slots_in(field.group_at(solution.pops.front()));
    }

    void note_try() {
        const bool assisted = session().replay().assisted;
        const bool continued = std::exchange(continues_a_try_, false);
        if (counts_ && source_ == Puzzles::daily) {
            progress_ = change_progress(shell(), [&](store::PuzzleProgress& all) {
                all.note_daily_try(number_, assisted, won(), continued);
            });
        } else if (counts_ && won()) {
            progress_ = change_progress(
                shell(), [&](store::PuzzleProgress& all) { all.note_solved(number_, assisted); });
        }
    }

    std::function<void()> closing_then(const std::function<void()>& work) {
        return [this, work] {
            shell().screens().close();
            work();
        };
    }

    void show_results() override {
        PuzzleOutcome outcome = won() ? success() : failure();
        const auto again = closing_then([this] { retry(); });
        outcome.rows.push_back({tr("Retry"), again});
        outcome.rows.push_back(
            {.label = tr("Leave puzzle"), .choose = [this] { shell().screens().close(2); }, .quiet = true});
        outcome.keys.push_back({shell().settings().buttons(store::Scheme::game, "retry"), "", again});
        outcome.keys.push_back(
            *review_shortcut(shell(), session().mode(), [this] { return recording_for_review(); }));
        shell().screens().open(puzzle_outcome_screen(shell(), std::move(outcome)));
    }

    // A review shows the solution, so the daily remembers that it was seen.
    game::Replay recording_for_review() {
        if (counts_ && source_ == Puzzles::daily) {
            change_progress(shell(), [&](store::PuzzleProgress& all) { all.note_daily_help(number_); });
        }
        return session().recording();
    }

    PuzzleOutcome success() {
        PuzzleOutcome outcome{true, tr("Solved!"),
                              session().replay().assisted ? tr("You had some help.")
                                                          : tr("All by yourself.")};
        if (source_ == Puzzles::daily && progress_) {
            outcome.note = progress_->share_line(number_, game().pop_limit());
            const auto copy = [this, line = outcome.note] { copy_share_line(shell(), line); };
            outcome.rows.push_back({tr("Copy result"), copy});
            outcome.keys.push_back({{"C", "Pad X"}, tr("Copy result"), copy});
        } else if (source_ == Puzzles::book && number_ < drops::puzzle_count) {
            outcome.rows.push_back({tr("Next puzzle"), [this] {
                                        shell().screens().replace(
                                            game_screen(shell(), new_puzzle(source_, number_ + 1)), 2);
                                    }});
        }
        return outcome;
    }

    PuzzleOutcome failure() {
        const bool spent = game().pop_limit() > 0 && game().pops() >= game().pop_limit();
        const auto take_back = closing_then([this] { undo(); });
        return {false,
                spent ? tr("Out of pops") : tr("Nothing to pop"),
                tr("Balls left: {}", game().slots().count),
                {{tr("Undo"), take_back}},
                {{undo_buttons(), tr("Undo"), take_back}}};
    }

    Puzzles source_;
    int number_;
    bool counts_;
    bool continues_a_try_; // which was counted when it was left
    std::optional<Hint> hint_;
    std::optional<store::PuzzleProgress> progress_; // as last saved
};

} // namespace

GameRequest new_puzzle(Puzzles source, int number) {
    const game::Mode& mode = *std::ranges::find(game::modes(), source, &game::Mode::puzzles);
    return {.replay = {.mode = &mode, .seed = static_cast<std::uint32_t>(number)}, .same_seed = true};
}

std::unique_ptr<Screen> puzzle_screen(Shell& shell, GameRequest request) {
    game::Replay& replay = request.replay;
    const Puzzles source = replay.mode->puzzles;
    const bool is_new = replay.setup.drops.balls.empty() && !request.carry_on;
    if (is_new && !request.same_seed) {
        replay.seed = source == Puzzles::daily
                          ? store::today()
                          : read_progress(shell).value_or(store::PuzzleProgress{}).next_puzzle();
    }
    const int number = number_of(source, replay.seed);
    const drops::Setup puzzle = puzzle_numbered(source, number);
    if (is_new) {
        replay.setup.drops = puzzle;
    }
    request.same_seed = true;
    // Another day's daily can be played, but it cannot mend a streak.
    const bool counts = replay.setup.drops == puzzle && (source == Puzzles::book || number == store::today());
    return std::make_unique<PuzzleScreen>(shell, request, counts);
}

} // namespace ochimono::ui
