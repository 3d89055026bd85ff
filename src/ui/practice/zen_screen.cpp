#include "advice.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/game/sharing.hpp"
#include "ochimono/game/undo.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/play_screen.hpp"
#include "ochimono/ui/practice.hpp"
#include "ochimono/ui/shell.hpp"
#include "screens.hpp"

namespace ochimono::ui {
namespace {

using Question = engine::Adviser::Question;

/// A game with tools. None of them is an action in a replay: each moves the session or starts a new game.
class ZenScreen final : public PlayScreen {
  public:
    ZenScreen(Shell& owner, GameRequest wanted)
        : PlayScreen(owner, std::move(wanted)), adviser_(session().mode().judged_for) {}

    void handle(const Signal& signal) override {
        const auto cell = signal.is_click() && frame_ ? frame_->cell_at(signal.at) : std::nullopt;
        if (cell) {
            when_running([&] { edit(cell); });
        } else {
            PlayScreen::handle(signal);
        }
    }

    void update(Tick now) override {
        PlayScreen::update(now);
        if (adviser_.question() != Question::none && phase() == Phase::running) {
            adviser_.follow(engine::Position::of(game()));
        }
    }

    void draw(Painter& painter) override {
        PlayScreen::draw(painter);
        const auto layout = view::TetrisLayout::solo(painter);
        frame_ = layout.frame;
        if (phase() == Phase::running) {
            draw_advice(painter, layout, adviser_, game().well().field);
            draw_page(painter, layout);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = PlayScreen::shortcuts();
        const auto add = [&](store::Buttons buttons, std::string text, const std::function<void()>& tool,
                             bool minor = false) {
            std::erase_if(buttons, [&](const std::string& button) { return is_bound(button); });
            all.push_back({std::move(buttons), std::move(text), [this, tool] { when_running(tool); }, minor});
        };
        add({"Ctrl+Z", "U", "Backspace", "Pad LT"}, tr("Undo"),
            [this] { moved(undo_.undo(live_session())); });
        add({"Ctrl+Y", "Pad RT"}, tr("Redo"), [this] { moved(undo_.redo(live_session())); }, true);
        add({"H", "F1", "Pad X"}, tr("Hint"), [this] { toggle(Question::best_move); });
        add({"P", "F2", "Pad L3"}, tr("Perfect clear"), [this] { toggle(Question::perfect_clear); });
        add({"E", "F4", "Pad R3"}, tr("Edit"), [this] { edit(); }, true);
        add({"Ctrl+C"}, tr("Copy"), [this] { copy_board(shell(), session().match()); }, true);
        add({"Ctrl+V"}, tr("Paste fumen"), [this] { paste(); }, true);
        if (pages_.size() > 1) {
            add(
                {"PageUp", "Pad Stick 2 Left"}, tr("Previous page"),
                [this] { open_page(page_ + pages_.size() - 1); }, true);
            add({"PageDown", "Pad Stick 2 Right"}, tr("Next page"), [this] { open_page(page_ + 1); });
        }
        return all;
    }

  protected:
    void started() override {
        undo_ = {};
        const bool finding = adviser_.question() == Question::perfect_clear;
        adviser_.ask(Question::none, {});
        if (finding) {
            live_session().mark_assisted();
            adviser_.ask(Question::perfect_clear, engine::Position::of(game()));
        }
    }

    void run_ticks(Tick last, Events& events) override {
        PlayScreen::run_ticks(last, events);
        if (std::ranges::count(events, Event::Kind::cleared, &Event::kind) > 0) {
            call_out_until_ = shell().now() + 2 * one_second;
        }
    }

    view::Captions captions() override {
        view::Captions captions = PlayScreen::captions();
        if (!pages_.empty()) {
            captions.subtitle = tr("Fumen, page {} of {}", page_ + 1, pages_.size());
        }
        return captions;
    }

    Rows pause_rows() override {
        const auto row = [this](std::string label, const std::function<void()>& tool) {
            return Row{std::move(label), [this, tool] {
                           shell().screens().close();
                           when_running(tool);
                       }};
        };
        Rows rows = PlayScreen::pause_rows();
        if (phase() == Phase::running) {
            rows.insert(std::ranges::find(rows, true, &Row::quiet),
                        {row(tr("Edit the board"), [this] { edit(); }),
                         row(tr("Copy as fumen"), [this] { copy_board(shell(), session().match()); }),
                         row(tr("Paste fumen"), [this] { paste(); })});
        }
        return rows;
    }

  private:
    [[nodiscard]] const tetris::Modern& game() const { return *session().match().as<tetris::Modern>(); }

    /// The player's own controls come before a tool's.
    [[nodiscard]] bool is_bound(const std::string& button) const {
        return !shell().settings().conflicts({store::Scheme::tetris, "", {}}, button).empty();
    }

    /// A tool must see the keys that were pressed earlier in the same frame.
    void when_running(const std::function<void()>& tool) {
        if (phase() != Phase::ending) {
            update(shell().now());
        }
        if (phase() == Phase::running) {
            tool();
        }
    }

    void moved(bool went) {
        shell().play(went ? "undo" : "refuse");
        if (went) {
            carry_on_from_here();
        }
    }

    void toggle(Question question) {
        live_session().mark_assisted();
        adviser_.ask(adviser_.question() == question ? Question::none : question,
                     engine::Position::of(game()));
        shell().play("menu-move");
    }

    void edit(std::optional<Point> stroke = {}) {
        shell().screens().open(
            editor_screen(shell(), game::setup_from(game()), stroke, [this](tetris::Setup setup) {
                pages_.clear();
                start_from(std::move(setup));
            }));
    }

    void paste() {
        if (shell().attempt([&] { pages_ = read_clipboard(); })) {
            open_page(0);
        }
    }

    static std::vector<game::fumen::Page> read_clipboard() {
        try {
            return game::fumen::decode(platform::clipboard_text());
        } catch (const BadInput& error) {
            throw BadInput(tr("Could not paste: {}", error.what()));
        }
    }

    void open_page(std::size_t number) {
        page_ = number % pages_.size();
        tetris::Setup setup = game::setup_from(pages_, page_);
        // Higher cells could block the first piece, and then the rules would empty the field.
        if (std::ssize(setup.board) > tetris::visible_rows) {
            setup.board.erase(setup.board.begin(), setup.board.end() - tetris::visible_rows);
            shell().notify(tr("The rows above the well were left out."));
        }
        start_from(std::move(setup));
    }

    void start_from(tetris::Setup setup) {
        setup.kicks = game().kicks();
        shell().play("menu-choose");
        start_over({.tetris = std::move(setup)});
    }

    void draw_page(Painter& painter, const view::TetrisLayout& layout) {
        if (pages_.empty()) {
            return;
        }
        const game::fumen::Page& page = pages_[page_];
        if (page.piece && session().moves().empty() && adviser_.question() == Question::none) {
            draw_target(painter, layout.frame, *page.piece);
        }
        if (painter.now() >= call_out_until_) { // a clear's call-out has the same place
            draw_remark(painter, layout, game::remark_of(page));
        }
    }

    game::Undo undo_;
    engine::Adviser adviser_;
    std::vector<game::fumen::Page> pages_;
    std::size_t page_ = 0;
    Tick call_out_until_ = 0;
    std::optional<view::WellFrame> frame_; // as last drawn
};

} // namespace

std::unique_ptr<Screen> zen_screen(Shell& shell, GameRequest request) {
    return std::make_unique<ZenScreen>(shell, std::move(request));
}

} // namespace ochimono::ui
