#include "ochimono/core/unicode.hpp"
#include "ochimono/view/painter.hpp"

namespace ochimono::view {
namespace {

constexpr float capital_height = 0.73F;

template <class Visit>
void for_each_character(std::string_view utf8, Visit visit) {
    for (const char32_t code : code_points(utf8)) {
        visit(utf8_of(code));
    }
}

/// Japanese and Chinese have no spaces between words. Korean has.
bool is_unspaced(char32_t code) {
    return code >= 0x2E80 && (code < 0xAC00 || code > 0xD7A3);
}

bool is_drawn_singly(const TextStyle& style) {
    return style.tabular || style.tracking != 0;
}

std::string cased(std::string_view utf8, const TextStyle& style) {
    std::string text(utf8);
    for (char& c : text) {
        c = style.caps && c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
    }
    return text;
}

bool is_katakana(char32_t code) {
    return code >= U'ァ' && code <= U'ー' && code != U'・';
}

bool is_numeral(char32_t code) {
    return code >= U'0' && code <= U'9';
}

bool are_one_word(char32_t before, char32_t after) {
    if (before == U'「' || before == U'（' || (is_katakana(before) && is_numeral(after))) {
        return true;
    }
    if (is_unspaced(after)) { // A counter stays with its number.
        return is_numeral(before) || (is_katakana(before) && is_katakana(after));
    }
    return !is_unspaced(before) && before != U' ' && (before != U'/' || is_numeral(after));
}

// The pieces that a line may break between: words with their spaces, and Japanese characters with the marks
// that may not start a line. A very long word is cut too, and a path after each slash.
std::vector<std::string> unbreakable_pieces(std::string_view utf8) {
    constexpr std::size_t longest_word = 24; // bytes
    constexpr std::u32string_view never_first = U"，、。・：」）！？ーっゃゅょッャュョァィゥェォ";
    std::vector<std::string> pieces;
    char32_t before = 0;
    for (const char32_t code : code_points(utf8)) {
        const bool is_mark = never_first.find(code) != std::u32string_view::npos;
        if (pieces.empty() || !(is_mark || are_one_word(before, code)) ||
            pieces.back().size() >= (is_mark ? longest_word + 6 : longest_word)) {
            pieces.emplace_back();
        }
        pieces.back() += utf8_of(code);
        before = code;
    }
    // The end of a Japanese verb should not be left alone on the last line.
    const std::size_t shortest_ending = before == U'。' ? 12 : 6;
    while (is_unspaced(before) && pieces.size() > 1 && pieces.back().size() < shortest_ending &&
           pieces[pieces.size() - 2].size() <= shortest_ending / 2) {
        pieces[pieces.size() - 2] += pieces.back();
        pieces.pop_back();
    }
    return pieces;
}

} // namespace

// A phone's screen is small, so there the smallest text grows by as much as the layouts have room for.
int Painter::legible_pixels(const TextStyle& style) const {
    constexpr float least_points = 11;
    constexpr float most_growth = 1.25F;
    const float least = style.ornament ? 0 : least_points * fingertip() / points_a_fingertip;
    return std::max(1, pixels(std::clamp(least, style.size, style.size * most_growth)));
}

Box Painter::text(std::string_view utf8, Vec at, const TextStyle& style, float room) {
    const std::string shown = cased(utf8, style);
    const int full_size = std::max(1, pixels(style.size));
    const int room_pixels = std::max(1, pixels(room));
    int size = legible_pixels(style);
    int width = pixel_width(shown, style, size);
    while (width > room_pixels && size > 4) {
        size = std::clamp(size * room_pixels / width, 4, size - 1);
        width = pixel_width(shown, style, size);
    }
    const Vec extent{real(width) / viewport_.scale, real(size) / viewport_.scale * capital_height};
    const Box box{at.x - extent.x * real(style.align) / 2, at.y - extent.y / 2, extent.x, extent.y};
    if (log_ != nullptr && !shown.empty()) {
        const float by = shrunk_by_;
        log_->push_back(
            {shown, {box.x * by, box.y * by, box.w * by, box.h * by}, real(size) / real(full_size)});
    }

    const platform::PixelRect start = place({box.x, box.bottom(), 0, 0});
    const auto put = [&](std::string_view piece, int x) {
        const auto picture = canvas_.pictures().text(piece, style.weight, size);
        canvas_.draw(picture, x, start.y - picture.baseline, paint(style.colour));
    };
    if (!is_drawn_singly(style)) {
        put(shown, start.x);
        return box;
    }
    int x = start.x;
    for_each_character(shown, [&](std::string_view character) {
        const int step = advance(character, style, size);
        put(character, x + (step - canvas_.pictures().text_width(character, style.weight, size)) / 2);
        x += step + pixels(style.tracking);
    });
    return box;
}

float Painter::width_of(std::string_view utf8, const TextStyle& style) {
    return real(pixel_width(cased(utf8, style), style, legible_pixels(style))) / viewport_.scale;
}

std::vector<std::string> Painter::wrap(std::string_view utf8, const TextStyle& style, float room) {
    std::vector<std::string> lines;
    for (const std::string& piece : unbreakable_pieces(utf8)) {
        const std::string_view unspaced = std::string_view(piece).substr(0, piece.find_last_not_of(' ') + 1);
        if (lines.empty() || width_of(lines.back() + std::string(unspaced), style) > room) {
            lines.emplace_back();
        }
        lines.back() += piece;
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

float Painter::paragraph(std::string_view utf8, Vec at, const TextStyle& style, float room) {
    float height = 0;
    for (const std::string& line : wrap(utf8, style, room)) {
        text(line, {at.x, at.y + height}, style, room);
        height += line_height(style);
    }
    return height;
}

int Painter::pixel_width(std::string_view utf8, const TextStyle& style, int size) {
    if (!is_drawn_singly(style) || utf8.empty()) {
        return canvas_.pictures().text_width(utf8, style.weight, size);
    }
    int width = -pixels(style.tracking);
    for_each_character(utf8, [&](std::string_view character) {
        width += advance(character, style, size) + pixels(style.tracking);
    });
    return width;
}

int Painter::advance(std::string_view character, const TextStyle& style, int size) {
    const bool is_digit = character.front() >= '0' && character.front() <= '9';
    return canvas_.pictures().text_width(style.tabular && is_digit ? "0" : character, style.weight, size);
}

} // namespace ochimono::view
