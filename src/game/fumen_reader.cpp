#include "fumen_finder.hpp"
#include "fumen_format.hpp"
#include "fumen_quiz.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/tetris/srs.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ochimono::game::fumen {
namespace {

/// Takes one UTF-16 unit off text in the form of JavaScript's `escape`: "%u3042", "%20" or a plain character.
char32_t take_unit(std::string_view& text) {
    const bool wide = text.starts_with("%u");
    const std::size_t length = wide ? 6 : 3;
    if (text.front() == '%' && text.size() >= length) {
        unsigned unit = 0;
        const char* const end = text.data() + length;
        if (std::from_chars(text.data() + (wide ? 2 : 1), end, unit, 16).ptr == end) {
            text.remove_prefix(length);
            return unit;
        }
    }
    const char32_t plain = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    return plain;
}

std::string unescaped(std::string_view text) {
    const auto is_high = [](char32_t unit) { return unit >> 10 == 0xD800 >> 10; };
    const auto is_low = [](char32_t unit) { return unit >> 10 == 0xDC00 >> 10; };
    std::u32string plain;
    while (!text.empty()) {
        char32_t code = take_unit(text);
        if (std::string_view rest = text; is_high(code) && !rest.empty()) {
            if (const char32_t low = take_unit(rest); is_low(low)) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
                text = rest;
            }
        }
        plain += code;
    }
    return utf8_of(plain);
}

/// Takes the lowest place off a number of mixed bases.
int peel(int& value, int base) {
    const int place = value % base;
    value /= base;
    return place;
}

class Reader {
  public:
    explicit Reader(const Candidate& found) : found_(found), rows_(found.rows) {}

    std::vector<Page> pages() {
        std::vector<Page> pages;
        while (pages.empty() || next_ < found_.digits.size()) {
            ++page_number_;
            const std::size_t start = next_;
            const bool may_be_words = !pages.empty() && may_end_after(start);
            try {
                read_field();
                pages.push_back(read_action());
            } catch (const BadInput&) {
                // Words do not pass for a page for long.
                if (constexpr std::size_t most_by_chance = 16;
                    may_be_words && next_ - start < most_by_chance) {
                    return pages;
                }
                throw;
            }
            if (pages.size() > most_pages) {
                throw BadInput(fmt::format("the fumen has too many pages; the limit is {}", most_pages));
            }
        }
        if (!found_.stands_alone() && !may_end_after(next_)) {
            ++page_number_;
            refuse_end();
        }
        return pages;
    }

  private:
    [[nodiscard]] bool may_end_after(std::size_t count) const {
        return unchanged_pages_ == 0 && found_.may_end_after(count);
    }

    [[noreturn]] void refuse_end() const {
        refuse(found_.is_interrupted()
                   ? fmt::format("character {} after the @ cannot be part of a fumen", found_.rest_at)
                   : "the text ends too soon");
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw BadInput(fmt::format("page {} of the fumen: {}", page_number_, cause));
    }

    int read(int count) {
        if (next_ + count > found_.digits.size()) {
            refuse_end();
        }
        int value = 0;
        for (int place = count - 1; place >= 0; --place) {
            value = value * digit_base + static_cast<int>(alphabet.find(found_.digits[next_ + place]));
        }
        next_ += count;
        return value;
    }

    void read_field() {
        if (unchanged_pages_ > 0) {
            --unchanged_pages_;
            return;
        }
        const int cells = cell_count(rows_);
        for (int number = 0; number < cells;) {
            int run = read(2);
            const int length = peel(run, cells) + 1;
            if (number + length > cells) {
                refuse("the board has too many cells");
            }
            if (length == cells && run == no_difference) {
                unchanged_pages_ = read(1);
            }
            for (const int end = number + length; number < end; ++number) {
                change_cell(cell_at(number, rows_), run - no_difference);
            }
        }
    }

    void change_cell(Point at, int difference) {
        Field& part = at.y < 0 ? garbage_ : field_;
        at.y = std::max(at.y, 0);
        const int colour = colour_of(part.at(at)) + difference;
        if (colour < 0 || colour >= std::ssize(colours)) {
            refuse("a cell has an unknown colour");
        }
        part.set(at, static_cast<Cell>(tetris::cell_letters.find(colours[colour])));
    }

    Page read_action() {
        int action = read(3);
        const auto kind = tetris::kind_from_letter(colours[peel(action, 8)]);
        const int rotation = other_rotation(peel(action, 4));
        const Point at = cell_at(peel(action, cell_count(rows_)), rows_);
        const bool rises = peel(action, 2) == 1;
        const bool mirrors = peel(action, 2) == 1;
        peel(action, 2); // which palette to show
        if (peel(action, 2) == 1) {
            comment_ = std::make_shared<const std::string>(read_comment());
        }
        Page page{field_, std::nullopt, peel(action, 2) == 0, comment_};
        if (kind) {
            const Point mark = marked_cell(*kind, rotation);
            page.piece = make_piece(tetris::srs::shapes, *kind, {at.x - mark.x, at.y - mark.y}, rotation);
            if (!lies_within(*page.piece, rows_)) {
                refuse("the piece lies outside the board");
            }
        }
        if (page.locks) {
            fumen::lock(field_, page.piece);
            if (rises) {
                rise();
            }
            if (mirrors) {
                mirror();
            }
        }
        return page;
    }

    std::string read_comment() {
        const auto length = static_cast<std::size_t>(read(2));
        std::string escaped;
        while (escaped.size() < length) {
            int group = read(5);
            for (int count = 0; count < 4; ++count) {
                escaped += static_cast<char>(' ' + peel(group, comment_base));
            }
        }
        escaped.resize(length);
        return unescaped(escaped);
    }

    void rise() {
        for (int y = rows_ - 1; y >= 0; --y) {
            for (int x = 0; x < width; ++x) {
                field_.set({x, y}, y > 0 ? field_.at({x, y - 1}) : garbage_.at({x, 0}));
            }
        }
        garbage_.clear();
    }

    void mirror() {
        const Field before = field_;
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < width; ++x) {
                field_.set({x, y}, before.at({width - 1 - x, y}));
            }
        }
    }

    const Candidate& found_;
    std::size_t next_ = 0;
    int rows_;
    std::size_t page_number_ = 0;
    int unchanged_pages_ = 0;
    Field field_{width, height};
    Field garbage_{width, 1};
    std::shared_ptr<const std::string> comment_ = std::make_shared<const std::string>();
};

} // namespace

bool has_mark(std::string_view text) {
    return text.size() <= longest_text && !find_candidates(text).empty();
}

std::vector<Page> decode(std::string_view text) {
    if (text.size() > longest_text) {
        throw BadInput(fmt::format("the text is too long for a fumen; the limit is {} bytes", longest_text));
    }
    std::optional<std::string> first_fault;
    for (const Candidate& found : find_candidates(text)) {
        try {
            std::vector<Page> pages = Reader(found).pages();
            advance_quizzes(pages);
            return pages;
        } catch (const BadInput& fault) {
            // A sentence may mention the bare mark before it gives the fumen.
            first_fault = first_fault.value_or(fault.what());
        }
    }
    throw BadInput(first_fault.value_or("this is not a fumen: it has no v115@ in it"));
}

} // namespace ochimono::game::fumen
