#pragma once

#include "ochimono/tetris/setup.hpp"

#include <memory>

/// Fumen, the text in which players share boards: a list of pages, each a board, a piece and a comment.
namespace ochimono::game::fumen {

inline constexpr int width = 10;
inline constexpr int height = 23;
inline constexpr std::size_t longest_text = std::size_t{1} << 20; ///< bytes
inline constexpr std::size_t most_pages = 20'000;

struct Page {
    Field field{width, height};
    std::optional<tetris::Piece> piece; ///< in Modern's shapes; not part of `field`
    bool locks = true;                  ///< whether the piece stays for the next page

    /// UTF-8, never null. Pages that keep a comment share it, or three bytes could ask for thousands.
    std::shared_ptr<const std::string> comment;
};

/// Whether a fumen begins anywhere in the text. It may still be damaged.
bool has_mark(std::string_view text);

/// Reads the first whole version 115 or 110 string in any text. It has at least one page. Throws `BadInput`,
/// naming the page and the cause.
std::vector<Page> decode(std::string_view text);

/// Makes a version 115 string, a page at a time.
class Writer {
  public:
    /// Leaves out the rows of `field` from `height` up, and a piece that reaches them. The comment is ASCII,
    /// and a line or two at most.
    void add_page(const Field& field, std::optional<tetris::Piece> piece = {}, std::string_view comment = {});

    [[nodiscard]] bool empty() const { return digits_.empty(); }
    [[nodiscard]] std::string text() const;

  private:
    void write(int value, int digits);
    void write_field(const Field& field);
    void write_comment(std::string_view comment);

    std::vector<std::uint8_t> digits_;
    Field left_{width, height}; // what the last page left
    std::string comment_;
    std::optional<std::size_t> unchanged_count_at_; // the digit that counts pages with no field part
};

} // namespace ochimono::game::fumen
