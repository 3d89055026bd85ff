#include "editor_screen.hpp"
#include "draft.hpp"
#include "draft_saver.hpp"
#include "ochimono/tetris/srs.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/tetris_renderer.hpp"

namespace ochimono::ui {
namespace {

using Part = Spot::Part;
using Type = Signal::Type;
using view::real;

constexpr Cell colours = tetris::garbage_cell;

/// Where everything is. The well stays where the game has it, so a stroke can begin there.
struct Places {
    view::TetrisLayout layout;

    [[nodiscard]] float top() const { return layout.frame.box().y; }

    [[nodiscard]] Box box_of(const Spot& spot) const {
        if (spot.part == Part::board) {
            return layout.frame.cell_box(spot.cell);
        }
        const float width = std::min(88.0F, layout.right.room / 2 - 3);
        if (spot.part == Part::hold) {
            return layout.left.box(top() + 32, width, 50);
        }
        return {layout.right.x + (width + 6) * real(spot.slot / Draft::slots_a_column),
                top() + 32 + 56 * real(spot.slot % Draft::slots_a_column), width, 50};
    }

    [[nodiscard]] Box swatch(Cell cell) const {
        return layout.left.box(top() + 144 + 42 * real(cell % colours), 36, 36);
    }

    [[nodiscard]] std::optional<Spot> spot_at(Vec at) const {
        if (const auto cell = layout.frame.cell_at(at)) {
            return Spot{.cell = *cell};
        }
        for (int slot = 0; slot < Draft::slots; ++slot) {
            if (const Spot spot{.part = Part::queue, .slot = slot}; box_of(spot).contains(at)) {
                return spot;
            }
        }
        const Spot hold{.part = Part::hold};
        return box_of(hold).contains(at) ? std::optional(hold) : std::nullopt;
    }
};

class EditorScreen final : public Screen {
  public:
    EditorScreen(Shell& owner, const game::Replay& rules, const tetris::Setup& setup,
                 std::optional<Point> stroke, std::function<void(tetris::Setup)> play)
        : Screen(owner), draft_(setup, rules.setup.tetris.variation()), history_{draft_},
          saver_(owner.files().games(), rules, draft_.setup()), play_(std::move(play)) {
        cursor_.cell = {draft_.field().columns().first(), 0};
        if (stroke && draft_.field().columns().contains(stroke->x)) {
            cursor_.cell = *stroke;
            apply_brush();
        }
    }

    void handle(const Signal& signal) override {
        if (signal.type == Type::press) {
            handle_press(signal);
        } else if (signal.type == Type::wheel) {
            change_brush(signal.y > 0 ? -1 : 1);
        } else if (signal.type == Type::pointer_press || signal.type == Type::pointer_move) {
            handle_pointer(signal);
        } else if (signal.type == Type::pointer_release || signal.type == Type::focus_lost ||
                   signal.type == Type::pad_lost || signal.name == "Space" || signal.name == "Pad A") {
            stroke_.reset();
        }
    }

    void update(Tick now) override {
        if (!stroke_) {
            end_step();
        }
        is_unsaved_ = saver_.follow(draft_.setup(), now);
    }

    [[nodiscard]] bool has_handle_at(Vec at) const override {
        return places_ && places_->layout.frame.cell_at(at);
    }

    void leave() override { saver_.leave(draft_.setup()); }

    void draw(Painter& painter) override {
        if (is_unsaved_) {
            painter.keep_moving();
        }
        const Places& places =
            places_.emplace(Places{view::TetrisLayout::solo(painter, draft_.field().columns(), {})});
        const view::TetrisLayout& layout = places.layout;
        view::draw_heading(painter, tr("Editor"), tr("Set up a new game"),
                           painter.tall() ? 420 : layout.left.x - 140);
        view::draw_well(painter, layout.frame);
        view::draw_stack(painter, layout.frame, draft_.field());
        if (draft_.has_hold()) {
            painter.text(tr("Hold"), {layout.left.x, places.top() + 13}, style::label.to_right(),
                         layout.left.room);
            draw_slot(painter, places, {.part = Part::hold});
        }
        painter.text(tr("Queue"), {layout.right.x, places.top() + 13}, style::label, layout.right.room);
        for (int slot = 0; slot < Draft::slots; ++slot) {
            draw_slot(painter, places, {.part = Part::queue, .slot = slot});
        }
        draw_palette(painter, places);
        painter.paragraph(
            shell().using_touch() ? tr("Drag to paint, and again to erase. Tap the queue to change a piece.")
            : cursor_.part != Part::board
                ? tr("Type letters, or click, to choose pieces. Random ones follow the last.")
            : draft_.has_hold()
                ? tr("Drag to paint. The right button erases. The hold and the queue lie to each side.")
                : tr("Drag to paint. The right button erases. The queue lies to the right."),
            {layout.right.x, places.top() + 452}, style::small, layout.right.room);
        painter.outline(places.box_of(cursor_).inset(-1), cursor_.part == Part::board ? 6 : 10, 3,
                        colour::amber);
    }

    std::vector<Shortcut> shortcuts() override {
        return {{{"Return", "Keypad Enter", "Pad Start"}, tr("Play"), [this] { play(); }},
                {.buttons = {"Space", "Pad A"},
                 .text = cursor_.part == Part::board ? tr("Paint") : tr("Change piece"),
                 .keys_only = true},
                {{"Backspace", "Delete", "Pad X"}, tr("Erase"), [this] { erase(); }},
                {{"Tab", "Pad RB"}, tr("Colour"), [this] { change_brush(1); }},
                {{"Pad LB"}, "", [this] { change_brush(-1); }},
                {by_letter({"Ctrl+Z", "U", "Pad LT"}), tr("Undo"), [this] { undo(); }},
                {by_letter({"C", "Pad Y"}), tr("Clear all"), [this] { clear(); }},
                {{"Escape", "Pad B"}, tr("Cancel"), [this] { cancel(); }}};
    }

    [[nodiscard]] Music music() const override { return {"tetris"}; }

  private:
    void handle_press(const Signal& press) {
        const Point by{static_cast<int>(press.nav == Nav::right) - static_cast<int>(press.nav == Nav::left),
                       static_cast<int>(press.nav == Nav::up) - static_cast<int>(press.nav == Nav::down)};
        if (by != Point{}) {
            move_to(draft_.step(cursor_, by));
        } else if (press.nav == Nav::choose) {
            apply_brush();
        } else if (const auto letter = platform::letter_on_key(press.name)) {
            type(*letter);
        }
    }

    void handle_pointer(const Signal& signal) {
        if (!places_) {
            return;
        }
        for (Cell cell = 1; cell <= colours; ++cell) {
            if (signal.is_click() && places_->swatch(cell).contains(signal.at)) {
                change_brush(cell - brush_);
            }
        }
        const auto spot = places_->spot_at(signal.at);
        if (!spot || (spot->part == Part::hold && !draft_.has_hold())) {
            return;
        }
        move_to(draft_.reachable(*spot));
        if (signal.is_click()) {
            apply_brush();
        } else if (signal.type == Type::pointer_press) {
            begin_stroke(empty_cell);
        }
    }

    /// A quick drag jumps over cells, so a stroke walks there.
    void move_to(const Spot& spot) {
        const auto towards = [](int from, int to) {
            return static_cast<int>(to > from) - static_cast<int>(to < from);
        };
        if (stroke_ && spot.part == Part::board) {
            for (Spot at = cursor_.part == Part::board ? cursor_ : spot; at.cell != spot.cell;) {
                at.cell = at.cell + Point{towards(at.cell.x, spot.cell.x), towards(at.cell.y, spot.cell.y)};
                draft_.set(at, *stroke_);
            }
            draft_.set(spot, *stroke_);
        }
        cursor_ = spot;
    }

    /// On the board it paints, or erases if the cell has this colour already. Elsewhere it takes the next
    /// piece.
    void apply_brush() {
        const Cell present = draft_.at(cursor_);
        if (cursor_.part == Part::board) {
            begin_stroke(present == brush_ ? empty_cell : brush_);
        } else {
            begin_stroke(static_cast<Cell>(present % tetris::all_kinds.size() + 1));
        }
    }

    void begin_stroke(Cell cell) {
        draft_.set(cursor_, cell);
        stroke_ = cursor_.part == Part::board ? std::optional(cell) : std::nullopt;
        shell().play("cursor");
    }

    void type(char letter) {
        if (const auto cell = tetris::cell_from_letter(letter);
            cell && *cell != empty_cell && cursor_.part == Part::board) {
            change_brush(*cell - brush_);
        } else if (const auto kind = tetris::kind_from_letter(letter)) {
            begin_stroke(tetris::cell_of(*kind));
            cursor_ = draft_.step(cursor_, {0, -1});
        }
    }

    /// At the end of the queue it takes back the last piece, as in any text.
    void erase() {
        if (cursor_.part == Part::queue && draft_.at(cursor_) == empty_cell) {
            cursor_ = draft_.step(cursor_, {0, 1});
        }
        begin_stroke(empty_cell);
        stroke_.reset();
    }

    void clear() {
        draft_.clear();
        cursor_ = draft_.reachable(cursor_);
        shell().play("undo");
    }

    void change_brush(int by) {
        brush_ = static_cast<Cell>((brush_ - 1 + by + colours) % colours + 1);
        shell().play("menu-move");
    }

    /// A whole stroke is one step to undo.
    void end_step() {
        if (draft_ != history_.back()) {
            history_.push_back(draft_);
            warned_ = false;
        }
    }

    void undo() {
        stroke_.reset();
        end_step();
        shell().play(history_.size() > 1 ? "undo" : "refuse");
        if (history_.size() > 1) {
            history_.pop_back();
        }
        draft_ = history_.back();
        cursor_ = draft_.reachable(cursor_);
    }

    /// One step may be the stray click that opened the editor. More than that is the player's work.
    void cancel() {
        end_step();
        if (history_.size() > 2 && !std::exchange(warned_, true)) {
            shell().notify(tr("Cancel again to throw this board away."));
            return;
        }
        saver_.discard();
        shell().screens().close();
    }

    void play() {
        saver_.discard();
        shell().screens().close();
        play_(draft_.setup());
    }

    void draw_slot(Painter& painter, const Places& places, const Spot& spot) const {
        const Box box = places.box_of(spot);
        painter.rounded(box, 10, draft_.reachable(spot) == spot ? colour::well : colour::well.faded(0.35F));
        const Cell cell = draft_.at(spot);
        if (cell != empty_cell) {
            view::draw_preview(painter, tetris::srs::spawned(tetris::all_kinds[cell - 1]).offsets, cell,
                               {box.centre().x, box.w, view::Align::centre}, box.centre().y, box.w / 5.2F);
        } else if (draft_.reachable(spot) == spot) {
            painter.text("+", box.centre(), style::body.centred().in(colour::muted));
        }
    }

    void draw_palette(Painter& painter, const Places& places) const {
        const view::Column& column = places.layout.left;
        painter.text(tr("Colour"), {column.x, places.top() + 124}, style::label.to_right(), column.room);
        for (Cell cell = 1; cell <= colours; ++cell) {
            const Box box = places.swatch(cell);
            view::draw_tile(painter, box.inset(3), cell);
            painter.text(
                tetris::cell_letters.substr(cell, 1), {box.x - 16, box.centre().y},
                style::strong.sized(15).centred().in(cell == brush_ ? colour::paper : colour::muted));
            if (cell == brush_) {
                painter.outline(box.inset(-1), 9, 2, colour::paper);
            }
        }
    }

    Draft draft_;
    std::vector<Draft> history_; // as it opened, and after each step
    DraftSaver saver_;
    bool is_unsaved_ = false;
    bool warned_ = false;
    std::function<void(tetris::Setup)> play_;
    Spot cursor_;
    Cell brush_ = tetris::garbage_cell;
    std::optional<Cell> stroke_;   // what the cursor leaves behind while a button is down
    std::optional<Places> places_; // as last drawn
};

} // namespace

std::unique_ptr<Screen> editor_screen(Shell& shell, const game::Replay& rules, const tetris::Setup& setup,
                                      std::optional<Point> stroke, std::function<void(tetris::Setup)> play) {
    return std::make_unique<EditorScreen>(shell, rules, setup, stroke, std::move(play));
}

} // namespace ochimono::ui
