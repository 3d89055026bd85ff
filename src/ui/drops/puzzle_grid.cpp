#include "ochimono/drops/book.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/drops_diagram.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using store::Mark;
using view::real;

constexpr float between_tiles = 6;

/// Every puzzle of a book as a tile, a lesson to a line, beside the selected one.
class PuzzleGrid final : public Screen {
  public:
    PuzzleGrid(Shell& owner, const game::Mode& mode) : Screen(owner), mode_(mode) {}

    void handle(const Signal& signal) override {
        switch (signal.nav) {
        case Nav::left:
        case Nav::right:
            step(signal.nav == Nav::left ? -1 : 1);
            break;
        case Nav::up:
        case Nav::down:
            step(signal.nav == Nav::up ? -lesson_size_ : lesson_size_);
            break;
        case Nav::choose:
            start();
            break;
        case Nav::back:
            shell().play("menu-back");
            shell().screens().close();
            break;
        case Nav::none:
            handle_pointer(signal);
            break;
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, 0.6F);
        lay_out(page.menu, painter.fingertip());
        view::draw_heading(painter, tr(mode_.name), tr("{} of {} solved", progress_.solved_count(), count_));
        for (int number = first_shown(); number <= last_shown(); ++number) {
            if (number % lesson_size_ == 1) {
                draw_lesson_name(painter, number);
            }
            draw_tile(painter, tile_of(number), number);
        }
        view::draw_scroll_bar(painter, page.menu, pitch_.y, first_line(), lines_shown_, lines_);
        if (last_shown() < count_) {
            painter.art("arrow-down",
                        Box::around({grid_.centre().x, tile_of(last_shown()).bottom() + 12}, 22, 22),
                        colour::muted);
        }
        draw_card(painter, page.card);
    }

    std::vector<Shortcut> shortcuts() override {
        return {{.buttons = {"Left/Right", "Pad Left/Right"}, .text = tr("Choose"), .keys_only = true},
                {{"Return", "Pad A"}, tr("Play")},
                {{"Escape", "Pad B"}, tr("Back")}};
    }

    // The player may have gone on from puzzle to puzzle, so the selection follows to the end of what was
    // solved.
    void uncovered() override {
        const store::BookProgress before = progress_;
        progress_ = shell().files().progress().of(book_);
        for (int number = 1; number <= count_; ++number) {
            if (progress_.mark(number) != before.mark(number)) {
                selected_ = std::min(number + 1, count_);
            }
        }
    }

  private:
    // For a finger a line is a fingertip high, as a menu's row is, so the lines keep up with a swipe.
    void lay_out(Box area, float fingertip) {
        constexpr float name_room = 170;
        grid_ = area;
        pitch_ = {std::max((area.w - name_room) / real(lesson_size_), fingertip),
                  fingertip > 0 ? fingertip : std::min(area.h / real(lines_), 84.0F)};
        lines_shown_ = fingertip > 0 ? std::clamp(static_cast<int>(area.h / fingertip), 1, lines_) : lines_;
    }

    // The selected line is kept in the middle, so the selection alone says how far the lines have scrolled.
    [[nodiscard]] int first_line() const {
        return std::clamp((selected_ - 1) / lesson_size_ - lines_shown_ / 2, 0, lines_ - lines_shown_);
    }
    [[nodiscard]] int first_shown() const { return first_line() * lesson_size_ + 1; }
    [[nodiscard]] int last_shown() const { return (first_line() + lines_shown_) * lesson_size_; }

    [[nodiscard]] Box tile_of(int number) const {
        const int line = (number - 1) / lesson_size_ - first_line();
        return {grid_.right() + between_tiles - pitch_.x * real(lesson_size_ - (number - 1) % lesson_size_),
                grid_.y + pitch_.y * real(line), pitch_.x - between_tiles, pitch_.y - between_tiles};
    }

    void select(int number) {
        if (number != selected_) {
            selected_ = number;
            shell().play("menu-move");
        }
    }

    void step(int by) { select((selected_ - 1 + by + count_) % count_ + 1); }

    // The wheel moves the selection by lines, and a swipe moves the lines under it.
    void scroll(int by) {
        const int line = (selected_ - 1) / lesson_size_;
        const int from = lines_shown_ < lines_ ? first_line() + lines_shown_ / 2 : line;
        selected_ += (std::clamp(from + by, 0, lines_ - 1) - line) * lesson_size_;
    }

    void start() {
        shell().play("menu-choose");
        shell().screens().open(game_screen(shell(), play::new_puzzle(mode_.puzzles, selected_)));
    }

    void handle_pointer(const Signal& signal) {
        if (signal.type == Signal::Type::wheel) {
            scroll(-static_cast<int>(signal.y));
        } else if (signal.is_rest() || signal.is_click()) {
            for (int number = first_shown(); number <= last_shown(); ++number) {
                if (tile_of(number).inset(-3).contains(signal.at)) {
                    select(number);
                    if (signal.is_click()) {
                        start();
                    }
                    return; // The selection may have moved another tile here.
                }
            }
        }
    }

    void draw_lesson_name(Painter& painter, int first_puzzle) const {
        const std::string name = tr(drops::lesson_of(first_puzzle, book_).name);
        const Box tile = tile_of(first_puzzle);
        const float room = tile.x - grid_.x - 12;
        const float more_lines = real(painter.wrap(name, style::body, room).size() - 1);
        painter.paragraph(name,
                          {grid_.x, tile.centre().y - more_lines * Painter::line_height(style::body) / 2},
                          style::body, room);
    }

    void draw_tile(Painter& painter, Box tile, int number) const {
        const Mark mark = progress_.mark(number);
        const bool selected = number == selected_;
        const bool solved = mark != Mark::unsolved;
        painter.rounded(tile, 10, selected ? colour::paper : solved ? colour::lit : colour::raised);
        painter.text(std::to_string(number), tile.centre(),
                     style::strong.centred().in(selected ? colour::ink : colour::paper), tile.w - 8);
        if (solved) {
            const view::Colour own = mark == Mark::unaided ? colour::amber : colour::paper;
            painter.art(mark == Mark::unaided ? "star" : "check",
                        Box::around({tile.right() - 14, tile.y + 14}, 15, 15), selected ? colour::ink : own);
        }
    }

    void draw_card(Painter& painter, Box card) const {
        const drops::Setup puzzle = drops::book_puzzle(selected_, book_);
        const Box inside = card.inset(28);
        const float width = painter.tall() ? inside.w / 2 - 12 : inside.w;
        view::draw_card(painter, card);
        painter.text(tr("Puzzle {}", selected_), {inside.x, inside.y + 12}, style::menu, width);
        painter.text(puzzle_task(puzzle), {inside.x, inside.y + 44}, style::small, width);

        const Box picture = painter.tall() ? Box{inside.right() - width, inside.y, width, inside.h}
                                           : Box{inside.x, inside.y + 70, width, width * 9 / 11};
        view::draw_still_field(painter, view::fitted_frame(painter, picture, 9), puzzle.balls);
        painter.paragraph(tr(drops::lesson_of(selected_, book_).advice),
                          {inside.x, painter.tall() ? inside.y + 92 : picture.bottom() + 30}, style::body,
                          width);

        const Mark mark = progress_.mark(selected_);
        const Vec foot{inside.x, inside.bottom() - 8};
        painter.art(mark == Mark::assisted ? "check" : "star", Box::around(foot + Vec{8, 0}, 16, 16),
                    mark == Mark::unaided    ? colour::amber
                    : mark == Mark::assisted ? colour::paper
                                             : colour::lit);
        const std::array words{tr("Solve it without help for a star"), tr("Solved with help"),
                               tr("Solved unaided")};
        painter.text(words[static_cast<std::size_t>(mark)], foot + Vec{24, 0}, style::small, width - 24);
    }

    const game::Mode& mode_;
    drops::Book book_ = play::book_of(mode_.puzzles);
    int count_ = drops::puzzle_count(book_);
    int lesson_size_ = drops::puzzles_a_lesson(book_);
    store::BookProgress progress_ = shell().files().progress().of(book_);
    int selected_ = shell().files().progress().next_puzzle(book_);
    int lines_ = count_ / lesson_size_;
    int lines_shown_ = lines_;
    Box grid_;
    Vec pitch_;
};

} // namespace

std::unique_ptr<Screen> puzzle_grid_screen(Shell& shell, const game::Mode& mode) {
    return std::make_unique<PuzzleGrid>(shell, mode);
}

} // namespace ochimono::ui
