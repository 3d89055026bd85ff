#include "ochimono/ui/kit/text_entry.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/shell.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

std::string without_spaces_around(std::string text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.erase(text.find_last_not_of(spaces) + 1);
    return text.erase(0, text.find_first_not_of(spaces));
}

class TextEntryScreen final : public Screen {
  public:
    TextEntryScreen(Shell& owner, TextEntry entry)
        : Screen(owner), entry_(std::move(entry)), line_(code_points(entry_.text)) {}

    void handle(const Signal& signal) override {
        if (signal.type == Signal::Type::text) {
            type(signal.name);
        } else if (signal.type == Signal::Type::composition) {
            compose(signal.name);
        } else if (signal.name == "Backspace" || signal.name == "Pad X") {
            next_erase_ = signal.is_press() ? std::optional(signal.time + first_repeat) : std::nullopt;
            erase(signal.is_press() ? 1 : 0);
        } else if (signal.type == Signal::Type::focus_lost || signal.type == Signal::Type::pad_lost) {
            next_erase_.reset();
        } else if (signal.nav == Nav::left || signal.nav == Nav::right) {
            move_by(signal.nav == Nav::left ? -1 : 1);
        } else if (signal.nav == Nav::up || signal.nav == Nav::down) {
            move_by(signal.nav == Nav::up ? -columns() : columns());
        } else if (signal.nav == Nav::back) {
            shell().screens().close();
        } else if (signal.type == Signal::Type::pointer_move || signal.is_click()) {
            handle_pointer(signal);
        }
    }

    void update(Tick now) override {
        if (next_erase_ && now >= *next_erase_) {
            next_erase_ = now + next_repeats;
            erase(1);
        }
    }

    void draw(Painter& painter) override {
        middle_ = painter.screen().centre();
        view::draw_heading(painter, entry_.title, entry_.subtitle);
        const Box line = Box::around({middle_.x, has_own_keyboard() ? 170 : middle_.y - 170}, 620, 76);
        draw_line(painter, line);
        painter.paragraph(problem_, {middle_.x, line.bottom() + 16},
                          style::small.centred().in(colour::danger), line.w);
        for (int index = 0; index < count() && !has_own_keyboard(); ++index) {
            const bool selected = picking_ && index == selected_;
            painter.rounded(tile_of(index), 10, selected ? colour::paper : colour::raised);
            painter.text(entry_.letters.substr(index, 1), tile_of(index).centre(),
                         style::strong.centred().in(selected ? colour::ink : colour::paper));
        }
        if (next_erase_) {
            painter.redraw_at(*next_erase_);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        return {{{"Return", "Keypad Enter", "Pad Start"}, tr("Done"), [this] { finish(); }},
                {.buttons = {"Pad A"}, .text = tr("Select"), .run = [this] { pick(); }, .keys_only = true},
                {{"Backspace", "Pad X"}, tr("Erase")},
                {by_letter({"Ctrl+V", "Pad Y"}), tr("Paste"), [this] { paste(); }},
                {{"Escape", "Pad B"}, tr("Cancel")}};
    }

    [[nodiscard]] std::optional<Box> text_line() const override { return typing_at_; }

  private:
    static constexpr Tick first_repeat = 350;
    static constexpr Tick next_repeats = 40;
    static constexpr std::size_t longest_composition = 256;

    // A phone's covers the lower half of the screen.
    [[nodiscard]] bool has_own_keyboard() const {
        return shell().using_touch() && shell().browser() != nullptr;
    }

    [[nodiscard]] int count() const { return static_cast<int>(entry_.letters.size()); }
    [[nodiscard]] int columns() const { return std::min(13, count()); }

    [[nodiscard]] Box tile_of(int index) const {
        const float column = view::real(index % columns()) - view::real(columns() - 1) / 2;
        const int row = index / columns();
        return Box::around(middle_ + Vec{48 * column, 54 * view::real(row - 1)}, 42, 48);
    }

    // A long line is set smaller, and then shows only its end, where the typing is.
    void draw_line(Painter& painter, Box box) {
        const float room = box.w - 48;
        view::draw_card(painter, box, colour::well, problem_.empty() ? colour::amber : colour::danger);
        const std::u32string line = composed_line();
        std::string shown = line.empty() ? entry_.placeholder : utf8_of(line);
        view::TextStyle look = style::menu.centred().in(line.empty() ? colour::lit : colour::paper);
        look.size = painter.width_of(shown, look) > room ? 20 : look.size;
        for (std::size_t cut = 1; cut < line.size() && painter.width_of(shown, look) > room; ++cut) {
            shown = "…" + utf8_of(std::u32string_view(line).substr(cut));
        }
        if (is_offered_ && !line.empty() && composition_.empty()) {
            const float width = std::min(painter.width_of(shown, look), room);
            painter.rounded(Box::around(box.centre(), width + 8, 44), 6, colour::lit);
        }
        const Box typed = painter.text(shown, box.centre(), look, room);
        const float end = line.empty() ? typed.x - 10 : typed.right();
        painter.fill({end + 4, box.y + 20, 2, 36}, colour::amber);
        const float unfinished = std::min(painter.width_of(utf8_of(composition_), look), typed.w);
        if (!composition_.empty()) {
            painter.fill({end - unfinished, box.y + 58, unfinished, 2}, colour::amber);
        }
        typing_at_ = {end - unfinished, box.y, box.right() - end + unfinished, box.h};
    }

    void handle_pointer(const Signal& signal) {
        for (int index = 0; index < count() && !has_own_keyboard(); ++index) {
            if (tile_of(index).contains(signal.at)) {
                selected_ = index;
                picking_ = true;
                if (signal.is_click()) {
                    pick();
                }
            }
        }
    }

    void move_by(int step) {
        picking_ = shell().using_pad();
        selected_ = (selected_ + step + count()) % count();
    }

    void pick() { type(entry_.letters.substr(selected_, 1)); }

    void type(std::string_view text) {
        composition_.clear();
        set_line((is_offered_ ? U"" : line_) + code_points(text));
    }

    // A reading may be longer than the word that it becomes, so the line's own limit does not apply yet.
    void compose(std::string_view text) {
        composition_ = code_points(text).substr(0, longest_composition);
        problem_ = composition_.empty() ? problem_ : "";
    }

    [[nodiscard]] std::u32string composed_line() const {
        return is_offered_ && !composition_.empty() ? composition_ : line_ + composition_;
    }

    // What is pasted is a whole answer, so it takes the place of what was there.
    void paste() {
        if (platform::ask_for_clipboard()) {
            set_line(code_points(without_spaces_around(platform::clipboard_text())));
        }
    }

    void set_line(std::u32string line) {
        if (std::ssize(line) > entry_.longest) {
            refuse(tr("At most {} characters fit here.", entry_.longest));
        } else if (std::ranges::any_of(line, is_control)) {
            refuse(tr("Only one line of text fits here."));
        } else {
            line_ = std::move(line);
            is_offered_ = false;
            problem_.clear();
            shell().play("menu-move");
        }
    }

    void erase(std::size_t characters) {
        line_.erase(line_.size() - std::min(characters, line_.size()));
        is_offered_ = is_offered_ && characters == 0;
        problem_.clear();
    }

    void refuse(std::string problem) {
        problem_ = std::move(problem);
        shell().play("refuse");
    }

    // A phone composes even plain letters, and the player may tap Done in the middle of a word.
    void finish() {
        if (!composition_.empty()) {
            type(utf8_of(composition_));
            if (!problem_.empty()) {
                return;
            }
        }
        const std::string answer = without_spaces_around(utf8_of(line_));
        if (std::string problem = entry_.check ? entry_.check(answer) : ""; !problem.empty()) {
            refuse(std::move(problem));
            return;
        }
        shell().play("menu-choose");
        shell().screens().close();
        entry_.done(answer);
    }

    TextEntry entry_;
    std::u32string line_;
    std::u32string composition_; // What an input method has yet to finish.
    bool is_offered_ = true;     // The line is as it came, so typing replaces it.
    std::string problem_;
    std::optional<Tick> next_erase_; // While the key is held.
    int selected_ = 0;
    bool picking_ = shell().using_pad();
    Vec middle_;
    Box typing_at_{};
};

} // namespace

std::unique_ptr<Screen> text_entry_screen(Shell& shell, TextEntry entry) {
    return std::make_unique<TextEntryScreen>(shell, std::move(entry));
}

} // namespace ochimono::ui
