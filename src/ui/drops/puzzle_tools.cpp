#include "ochimono/drops/book.hpp"
#include "ochimono/engine/drops/chain_solver.hpp"
#include "ochimono/engine/drops/solver.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/ui/drops/puzzle_outcome_screen.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/clipboard.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "ochimono/view/drops_renderer.hpp"

#include <utility>

namespace ochimono::ui {
namespace {

using game::Puzzles;

constexpr std::int64_t hint_budget = 200'000;

std::string late_text() {
    return tr("This is not today's puzzle, so it does not count.");
}

bool asks_for_chain(const drops::Drops& game) {
    return game.goal() == drops::Goal::chain;
}

int swaps_left(const drops::Drops& game) {
    return game.swap_limit() - game.swaps();
}

// The next move of a solution from here. It marks nothing if there is none.
Work<view::DropsAid> winning_move(drops::Drops game) {
    const drops::PackedField field(game.slots());
    view::DropsAid move;
    if (asks_for_chain(game)) {
        const auto plan = co_await engine::plan_chain(field, game.chain_wanted(), swaps_left(game));
        if (plan) {
            move = plan->swaps.empty() ? view::DropsAid{.pop_this = plan->pop}
                                       : view::DropsAid{.swap = plan->swaps.front()};
        }
        co_return move;
    }
    const int pops_left = game.pop_limit() > 0 ? game.pop_limit() - game.pops() : engine::longest_solution;
    const engine::Solution solution = co_await engine::solve_in_slices(field, pops_left, hint_budget);
    move.pop_this = solution.pops.empty() ? 0 : field.group_at(solution.pops.front());
    co_return move;
}

class PuzzleTools final : public Tools {
  public:
    PuzzleTools(PlayScreen& owner, bool continued)
        : Tools(owner), source_(live().mode().puzzles), number_(play::puzzle_number(live().request().replay)),
          tries_(shell().files(), live(), continued) {}

    void follow(const play::GameChanges& changes) override {
        tries_.follow(changes, os::now());
        if (changes.started || changes.rewound || (hint_ && hint_->after_moves != moves())) {
            hint_.reset();
        }
        if (hint_ && !hint_->search && !game().waiting() && running()) {
            hint_->search = shell().executor().start(winning_move(game()), &shell().screens());
        }
        if (hint_ && !hint_->move && hint_->search && hint_->search->ready()) {
            hint_->move = *hint_->search->wait();
            shell().play(hint_->finds_no_way() ? "refuse" : "menu-choose");
        }
    }

    void draw(Painter& painter) override {
        if (live().phase() == play::LiveGame::Phase::ended) {
            return;
        }
        const view::DropsFrame frame = view::DropsLayout::solo(painter).frame;
        const Vec top{frame.box().centre().x, frame.box().y + 40};
        const float room = frame.box().w - 80;
        painter.text(dotted({puzzle_task(live().setup().drops), game().has_swap() ? "" : tr("No swaps")}),
                     top, style::heading.centred(), room);
        const auto say = [&](const std::string& text, view::Colour ink) {
            painter.paragraph(text, top + Vec{0, 38}, style::body.centred().in(ink), room);
        };
        if (is_stuck()) {
            say(tr("No swaps left, and no group. Undo a swap."), colour::amber);
        } else if (hint_ && hint_->finds_no_way()) {
            say(asks_for_chain(game()) ? tr("There is no way to do it from here. Undo a swap.")
                                       : tr("There is no way to do it from here. Undo a pop."),
                colour::amber);
        } else if (source_ != Puzzles::daily) {
            say(tr(lesson().advice), colour::muted);
        } else if (!tries_.counts(os::now())) {
            say(late_text(), colour::muted);
        }
    }

    void add_shortcuts(std::vector<Shortcut>& all) override {
        const int moves_listed = game().has_swap() ? 2 : 1; // The tools come after Pop and Hold to carry.
        all.insert(all.begin() + moves_listed,
                   {{undo_buttons(), tr("Undo"), [this] { undo(); }},
                    {unbound({"H", "Pad X"}), tr("Hint"), [this] { ask_for_hint(); }}});
    }

  private:
    struct Hint {
        int after_moves;
        std::optional<os::Answer<view::DropsAid>> search{}; ///< It starts once the balls are at rest.
        std::optional<view::DropsAid> move{};

        [[nodiscard]] bool finds_no_way() const { return move && move->pop_this == 0 && !move->swap; }
    };

    [[nodiscard]] const drops::Drops& game() const { return *live().match().as<drops::Drops>(); }
    [[nodiscard]] bool won() const { return game().status() == Status::won; }
    [[nodiscard]] int moves() const { return game().pops() + game().swaps(); }
    [[nodiscard]] const drops::Lesson& lesson() const {
        return drops::lesson_of(number_, play::book_of(source_));
    }

    // Only a pop ends a chain puzzle, so the rules do not tell the player of this.
    [[nodiscard]] bool is_stuck() const {
        return asks_for_chain(game()) && swaps_left(game()) == 0 && game().pops() == 0 &&
               drops::PackedField(game().slots()).pops().empty();
    }

    view::Captions captions() override {
        view::Captions shown{source_ == Puzzles::daily
                                 ? os::date_of_day(number_)
                                 : dotted({std::to_string(number_), tr(lesson().name)})};
        if (asks_for_chain(game())) {
            const int left = swaps_left(game());
            shown.readouts.push_back(
                {tr("Swaps left"), std::to_string(left), left > 0 ? colour::amber : colour::muted});
        }
        if (hint_ && hint_->move) {
            shown.aids[0] = *hint_->move;
        }
        return shown;
    }

    [[nodiscard]] store::Buttons unbound(const store::Buttons& buttons) const {
        return tool_buttons(buttons, shell().settings(), store::Scheme::drops);
    }
    [[nodiscard]] store::Buttons undo_buttons() const { return unbound({"U", "Ctrl+Z", "Pad Y"}); }

    void undo() {
        screen().refresh();
        shell().play(live().undo(shell().now()) ? "undo" : "refuse");
    }

    void ask_for_hint() {
        if (running()) {
            live().mark_assisted();
            hint_ = {moves()};
        }
    }

    std::function<void()> closing_then(const std::function<void()>& work) {
        return [this, work] {
            shell().screens().close();
            work();
        };
    }

    std::unique_ptr<Screen> outcome() override {
        PuzzleOutcome outcome = won() ? success() : failure();
        const auto again = closing_then([this] { screen().retry(); });
        outcome.rows.push_back({tr("Retry"), again});
        outcome.rows.push_back(
            {.label = tr("Leave puzzle"), .choose = [this] { shell().screens().close(2); }});
        outcome.keys.push_back({retry_buttons(shell().settings(), live().mode()), "", again});
        if (const auto review =
                review_shortcut(shell(), live().mode(), [this] { return live().session().recording(); })) {
            outcome.keys.push_back(*review);
        }
        if (won()) {
            outcome.keys.push_back(share_shortcut(shell(), game::Game::drops, tr("Challenge a friend"),
                                                  [this] { return live().session().recording(); }));
        }
        return puzzle_outcome_screen(shell(), std::move(outcome));
    }

    PuzzleOutcome success() {
        PuzzleOutcome outcome{true, tr("Solved!"),
                              live().session().replay().assisted ? tr("You had some help.")
                                                                 : tr("All by yourself.")};
        if (source_ == Puzzles::daily && shell().files().progress().daily(number_).solved &&
            shell().files().progress_is_readable()) {
            outcome.note = share_line(shell().files().progress(), number_, game().pop_limit());
            const auto copy = [this, line = outcome.note] { copy_share_line(shell(), line); };
            outcome.rows.push_back({tr("Copy result"), copy});
            outcome.keys.push_back({.buttons = by_letter({"C", "Pad X"}),
                                    .text = tr("Copy result"),
                                    .run = copy,
                                    .keys_only = true});
        } else if (source_ == Puzzles::daily && !tries_.counts(os::now())) {
            outcome.note += " " + late_text();
        } else if (source_ != Puzzles::daily && number_ < drops::puzzle_count(play::book_of(source_))) {
            outcome.rows.push_back({tr("Next puzzle"), [this] {
                                        shell().screens().replace(
                                            game_screen(shell(), play::new_puzzle(source_, number_ + 1)), 2);
                                    }});
        }
        return outcome;
    }

    PuzzleOutcome failure() {
        const bool spent = game().pop_limit() > 0 && game().pops() >= game().pop_limit();
        const auto take_back = closing_then([this] { undo(); });
        PuzzleOutcome outcome{false,
                              spent ? tr("Out of pops") : tr("Nothing to pop"),
                              tr("Balls left: {}", game().slots().count),
                              {{tr("Undo"), take_back}},
                              {{undo_buttons(), tr("Undo"), take_back}}};
        if (asks_for_chain(game())) {
            outcome.title = tr("Too short");
            outcome.note = game().wave() == 1 ? tr("Nothing burst: five alike must meet.")
                                              : tr("That was a chain of {}, and this takes {}.",
                                                   game().wave(), game().chain_wanted());
        }
        return outcome;
    }

    Puzzles source_;
    int number_;
    play::PuzzleTries tries_;
    std::optional<Hint> hint_;
};

} // namespace

std::string puzzle_task(const drops::Setup& puzzle) {
    if (puzzle.chain > 1) {
        return tr("Build a chain of {1} in {0} swaps", puzzle.swaps, puzzle.chain);
    }
    if (puzzle.chain == 1) {
        return tr("Make a group in {} swaps", puzzle.swaps);
    }
    return puzzle.pops > 0 ? tr("Empty the field in {} pops", puzzle.pops) : "";
}

std::unique_ptr<Tools> puzzle_tools(PlayScreen& screen, bool continued) {
    return std::make_unique<PuzzleTools>(screen, continued);
}

} // namespace ochimono::ui
