#include "advice.hpp"
#include "editor_screen.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/engine/bot/advice.hpp"
#include "ochimono/game/sharing.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/clipboard.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "ochimono/ui/practice/open_fumen.hpp"

namespace ochimono::ui {
namespace {

using Question = engine::Adviser::Question;

/// The fumen that a game was started from, if any.
struct OpenFumen {
    std::shared_ptr<const std::vector<game::fumen::Page>> pages{};
    std::size_t page = 0;
};

/// A game that another has taken the place of.
struct ReplacedGame {
    play::LiveGame::Snapshot game;
    OpenFumen fumen;
};

/// None of these is an action in a replay: each moves the session or starts a new game.
class ZenTools final : public Tools {
  public:
    explicit ZenTools(PlayScreen& owner)
        : Tools(owner), adviser_(shell().executor(), live().mode().judged_for) {}

    bool handle(const Signal& signal) override {
        const auto cell = signal.is_click() && frame_ ? frame_->cell_at(signal.at) : std::nullopt;
        if (cell) {
            when_running([&] { edit(cell); });
        }
        return cell.has_value();
    }

    void follow(const play::GameChanges& changes) override {
        if (changes.left) {
            remember_game();
        }
        if (changes.started && adviser_.question() == Question::perfect_clear) {
            live().mark_assisted();
            adviser_.ask(Question::perfect_clear, engine::Position::of(game()));
        } else if (changes.started) {
            adviser_.ask(Question::none, {});
        } else if (adviser_.question() != Question::none && running()) {
            adviser_.follow(engine::Position::of(game()));
        }
        if (std::ranges::count(changes.events, Event::Kind::cleared, &Event::kind) > 0) {
            call_out_until_ = shell().now() + 2 * one_second;
        }
    }

    void draw(Painter& painter) override {
        const auto layout = view::layout_for(painter, game());
        frame_ = layout.frame;
        if (running()) {
            draw_advice(painter, layout, adviser_, game().well().field);
            draw_page(painter, layout);
        }
    }

    void add_shortcuts(std::vector<Shortcut>& all) override {
        const auto add = [&](const store::Buttons& buttons, std::string text,
                             const std::function<void()>& tool, bool minor = false) {
            all.push_back({tool_buttons(buttons, shell().settings(), store::Scheme::tetris), std::move(text),
                           [this, tool] { when_running(tool); }, minor});
        };
        add({"Ctrl+Z", "U", "Backspace", "Pad LT"}, tr("Undo"), [this] { undo(); });
        add({"Ctrl+Y", "F5", "Pad RT"}, tr("Redo"), [this] { redo(); }, true);
        add({"H", "F1", "Pad X"}, tr("Hint"), [this] { toggle(Question::best_move); });
        add({"P", "F2", "Pad L3"}, tr("Perfect clear"), [this] { toggle(Question::perfect_clear); });
        add({"E", "F4", "Pad R3"}, tr("Edit"), [this] { edit(); }, true);
        add({"Ctrl+C"}, tr("Copy"), [this] { copy_board(shell(), live().match()); }, true);
        add({"Ctrl+V"}, tr("Paste fumen"), [this] { paste(); }, true);
        if (page_count() > 1) {
            add(
                {"PageUp", "Pad Stick 2 Left"}, tr("Previous page"),
                [this] { open_page({fumen_.pages, fumen_.page + page_count() - 1}); }, true);
            add({"PageDown", "Pad Stick 2 Right"}, tr("Next page"),
                [this] { open_page({fumen_.pages, fumen_.page + 1}); });
        }
    }

    view::Captions captions() override {
        return {fumen_.pages ? tr("Fumen, page {} of {}", fumen_.page + 1, page_count()) : ""};
    }

    Rows pause_rows() override {
        const auto row = [this](std::string label, const std::function<void()>& tool) {
            return Row{std::move(label), [this, tool] {
                           shell().screens().close();
                           when_running(tool);
                       }};
        };
        if (!running()) {
            return {};
        }
        return {row(tr("Edit the board"), [this] { edit(); }),
                row(tr("Copy as fumen"), [this] { copy_board(shell(), live().match()); }),
                row(tr("Paste fumen"), [this] { paste(); })};
    }

    void open(std::vector<game::fumen::Page> pages) {
        open_page({std::make_shared<std::vector<game::fumen::Page>>(std::move(pages))});
    }

  private:
    static constexpr std::size_t most_replaced = 50;

    [[nodiscard]] std::size_t page_count() const { return fumen_.pages ? fumen_.pages->size() : 0; }
    [[nodiscard]] const tetris::Modern& game() const { return *live().match().as<tetris::Modern>(); }

    void when_running(const std::function<void()>& tool) {
        screen().refresh();
        if (running()) {
            tool();
        }
    }

    // Retry, the editor and a paste each start another game, and Undo must lead back from there.
    void remember_game() {
        const tetris::Setup& start = live().session().replay().setup.tetris;
        const bool own_board = !fumen_.pages && (!start.board.empty() || !start.queue.empty());
        if (live().session().steps().empty() && !own_board) {
            return;
        }
        earlier_.push_back({live().snapshot(), fumen_});
        if (earlier_.size() > most_replaced) {
            earlier_.erase(earlier_.begin());
        }
        later_.clear();
    }

    bool change_game(std::vector<ReplacedGame>& from, std::vector<ReplacedGame>& to) {
        if (from.empty()) {
            return false;
        }
        to.push_back({live().snapshot(), std::exchange(fumen_, from.back().fumen)});
        live().restore(std::move(from.back().game), shell().now());
        from.pop_back();
        return true;
    }

    void undo() {
        bool went = live().undo(shell().now());
        if (!went && change_game(earlier_, later_)) {
            went = true;
            shell().notify(tr("This is the game before. Redo goes back to the later one."));
        }
        shell().play(went ? "undo" : "refuse");
    }

    void redo() {
        shell().play(live().redo(shell().now()) || change_game(later_, earlier_) ? "undo" : "refuse");
    }

    void toggle(Question question) {
        if (const std::string_view caveat = engine::blind_spot_in(game().variation());
            question == Question::best_move && !caveat.empty() && !std::exchange(has_warned_, true)) {
            shell().notify(tr(caveat));
        }
        live().mark_assisted();
        adviser_.ask(adviser_.question() == question ? Question::none : question,
                     engine::Position::of(game()));
        shell().play("menu-move");
    }

    void edit(std::optional<Point> stroke = {}) {
        shell().screens().open(
            editor_screen(shell(), live().request().afresh().replay, game::setup_from(game()), stroke,
                          [this](tetris::Setup setup) { start_from(std::move(setup), {}); }));
    }

    void paste() {
        if (!platform::ask_for_clipboard()) {
            return;
        }
        try {
            open(game::fumen::decode(platform::clipboard_text()));
        } catch (const BadInput& error) {
            shell().report(tr("Could not paste: {}", shell().explain(error.what())));
        }
    }

    void open_page(OpenFumen fumen) {
        fumen.page %= fumen.pages->size();
        tetris::Setup setup = game::setup_from(*fumen.pages, fumen.page);
        // Higher cells could block the first piece, and then the rules would empty the field.
        if (std::ssize(setup.board) > tetris::visible_rows) {
            setup.board.erase(setup.board.begin(), setup.board.end() - tetris::visible_rows);
            shell().notify(tr("The rows above the well were left out."));
        }
        start_from(std::move(setup), std::move(fumen));
    }

    void start_from(tetris::Setup setup, OpenFumen fumen) {
        setup.kicks = game().kicks();
        setup.custom = live().session().replay().setup.tetris.custom;
        shell().play("menu-choose");
        screen().retry(game::Setup{.tetris = std::move(setup)});
        fumen_ = std::move(fumen);
        live().start(shell().now());
    }

    void draw_page(Painter& painter, const view::TetrisLayout& layout) {
        if (!fumen_.pages) {
            return;
        }
        const game::fumen::Page& page = (*fumen_.pages)[fumen_.page];
        if (page.piece && live().session().moves().empty() && adviser_.question() == Question::none) {
            draw_target(painter, layout.frame, *page.piece);
        }
        if (painter.now() >= call_out_until_) { // a clear's call-out has the same place
            draw_remark(painter, layout, game::remark_of(page));
        }
    }

    engine::Adviser adviser_;
    OpenFumen fumen_;
    std::vector<ReplacedGame> earlier_; // The last of each is the nearest.
    std::vector<ReplacedGame> later_;
    Tick call_out_until_ = 0;
    bool has_warned_ = false;
    std::optional<view::WellFrame> frame_; // as last drawn
};

} // namespace

std::unique_ptr<Tools> zen_tools(PlayScreen& screen) {
    return std::make_unique<ZenTools>(screen);
}

void open_fumen(Shell& shell, std::vector<game::fumen::Page> pages) {
    shell.screens().open(game_screen(shell, new_game(game::mode_named("zen"))));
    dynamic_cast<ZenTools&>(dynamic_cast<PlayScreen&>(shell.screens().top()).tools()).open(std::move(pages));
}

} // namespace ochimono::ui
