#include "ochimono/drops/book.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/drops_diagram.hpp"

#include <utility>

namespace ochimono::ui {
namespace {

using store::Mark;
using view::real;

constexpr int most_lines = 6;

/// Every puzzle of a book as a tile, lesson by lesson, beside the selected one.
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
            step(signal.nav == Nav::up ? -columns_ : columns_);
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
            const Box tile = tile_of(number);
            if (number % lesson_size_ == 1) {
                painter.text(tr(drops::lesson_of(number, book_).name), {tile.x, tile.y - 15}, style::label,
                             grid_.w / real(lessons_a_line_) - 16);
            }
            draw_tile(painter, tile, number);
        }
        if (last_shown() < count_) {
            painter.art("arrow-down", Box::around({grid_.centre().x, grid_.bottom() + 12}, 22, 22),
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
    // For a finger the tiles are large, so the lines scroll.
    void lay_out(Box area, float fingertip) {
        grid_ = area;
        lessons_a_line_ = count_ / lesson_size_ > most_lines && fingertip == 0 ? 2 : 1;
        columns_ = lessons_a_line_ * lesson_size_;
        const int lines = count_ / columns_;
        lines_shown_ =
            fingertip == 0 ? lines : std::clamp(static_cast<int>((area.h + 10) / (fingertip + 36)), 1, lines);
        tile_height_ = std::min((area.h + 10) / real(lines_shown_) - 36, std::max(56.0F, fingertip));
        if (const int line = (selected_ - 1) / columns_;
            std::exchange(scrolled_to_, selected_) != selected_) {
            first_line_ = std::clamp(first_line_, line - lines_shown_ + 1, line);
        }
        first_line_ = std::clamp(first_line_, 0, lines - lines_shown_);
    }

    [[nodiscard]] int first_shown() const { return first_line_ * columns_ + 1; }
    [[nodiscard]] int last_shown() const { return (first_line_ + lines_shown_) * columns_; }

    [[nodiscard]] Box tile_of(int number) const {
        constexpr float gap = 6;
        constexpr float between_lessons = 20;
        const float pitch = (grid_.w - between_lessons * real(lessons_a_line_ - 1) + gap) / real(columns_);
        const float line_pitch = (grid_.h + 10) / real(lines_shown_);
        const int column = (number - 1) % columns_;
        const int line = (number - 1) / columns_ - first_line_;
        return {grid_.x + pitch * real(column) + (column >= lesson_size_ ? between_lessons : 0),
                grid_.y + 26 + line_pitch * real(line), pitch - gap, tile_height_};
    }

    void select(int number) {
        if (number != selected_) {
            selected_ = number;
            shell().play("menu-move");
        }
    }

    void step(int by) { select((selected_ - 1 + by + count_) % count_ + 1); }

    // The selection stays in view, so that the card and Play are about a tile that can be seen.
    void scroll(int by) {
        first_line_ = std::clamp(first_line_ + by, 0, count_ / columns_ - lines_shown_);
        const int line = (selected_ - 1) / columns_;
        selected_ += (std::clamp(line, first_line_, first_line_ + lines_shown_ - 1) - line) * columns_;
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
                }
            }
        }
    }

    void draw_tile(Painter& painter, Box tile, int number) const {
        const Mark mark = progress_.mark(number);
        const bool selected = number == selected_;
        const bool solved = mark != Mark::unsolved;
        painter.rounded(tile, 10, selected ? colour::paper : solved ? colour::lit : colour::raised);
        painter.text(std::to_string(number), tile.centre() + Vec{0, solved ? -8.0F : 0.0F},
                     style::strong.centred().in(selected ? colour::ink : colour::paper), tile.w - 8);
        if (solved) {
            const view::Colour own = mark == Mark::unaided ? colour::amber : colour::paper;
            painter.art(mark == Mark::unaided ? "star" : "check",
                        Box::around(tile.centre() + Vec{0, 13}, 15, 15), selected ? colour::ink : own);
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
    Box grid_;
    int lessons_a_line_ = 1;
    int columns_ = lesson_size_;
    int lines_shown_ = 1;
    int first_line_ = 0;
    int scrolled_to_ = 0; // the last selection that was brought into view
    float tile_height_ = 0;
};

} // namespace

std::unique_ptr<Screen> puzzle_grid_screen(Shell& shell, const game::Mode& mode) {
    return std::make_unique<PuzzleGrid>(shell, mode);
}

} // namespace ochimono::ui
