#include "toml_edit.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

namespace ochimono::store {
namespace {

std::string written(const toml::node& node) {
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return text.str();
}

/// The changes to a text, found in one pass and made together.
class Edits {
  public:
    explicit Edits(std::string_view text) : text_(text), newline_(text.find('\r') == npos ? "\n" : "\r\n") {
        line_starts_.push_back(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        if (text.size() > line_starts_.front() && !text.ends_with('\n')) {
            text_ += newline_;
        }
        for (std::size_t end = text_.find('\n'); end != npos; end = text_.find('\n', end + 1)) {
            line_starts_.push_back(end + 1);
        }
    }

    /// `present` is null if the text lacks the table called `name`.
    void compare(const toml::table* present, const toml::table& wanted, const std::string& name) {
        std::string lines;
        for (const auto& [key, value] : wanted) {
            const toml::node* old = present != nullptr ? present->get(key) : nullptr;
            if (value.is_table()) {
                compare(old != nullptr ? old->as_table() : nullptr, *value.as_table(),
                        (name.empty() ? "" : name + ".") + std::string(key));
            } else if (old == nullptr) {
                lines += std::string(key) + " = " + written(value) + newline_;
            } else if (toml::array{*old} != toml::array{value}) {
                edits_.push_back(
                    {offset_of(old->source().begin), offset_of(old->source().end), written(value)});
            }
        }
        if (present != nullptr) {
            const std::size_t end = end_of_values(*present, name.empty());
            edits_.push_back({end, end, lines});
        } else if (!lines.empty()) {
            new_tables_ += newline_ + "[" + name + "]" + newline_ + lines;
        }
    }

    std::string result() {
        std::ranges::stable_sort(edits_, {}, &Edit::from);
        std::string all;
        std::size_t done = 0;
        for (const Edit& edit : edits_) {
            all += text_.substr(done, std::max(edit.from, done) - done) + edit.text;
            done = std::max(edit.to, done);
        }
        return all + text_.substr(done) + new_tables_;
    }

  private:
    static constexpr std::size_t npos = std::string::npos;

    struct Edit {
        std::size_t from;
        std::size_t to;
        std::string text;
    };

    [[nodiscard]] std::size_t start_of(std::size_t line) const {
        return line_starts_[std::clamp<std::size_t>(line, 1, line_starts_.size()) - 1];
    }

    // Columns count characters, not bytes.
    [[nodiscard]] std::size_t offset_of(toml::source_position position) const {
        std::size_t offset = start_of(position.line);
        for (std::size_t column = 1; column < position.column && offset < text_.size();) {
            column += (text_[++offset] & 0xC0) == 0x80 ? 0 : 1;
        }
        return offset;
    }

    [[nodiscard]] std::size_t end_of_values(const toml::table& table, bool is_root) const {
        toml::source_index line = is_root ? 0 : table.source().begin.line;
        for (const auto& entry : table) {
            line = entry.second.is_table() ? line : std::max(line, entry.second.source().end.line);
        }
        return start_of(line + 1);
    }

    std::string text_;
    std::string newline_;
    std::vector<std::size_t> line_starts_;
    std::vector<Edit> edits_;
    std::string new_tables_;
};

bool reads_as(const std::string& text, const toml::table& wanted) {
    try {
        return toml::parse(text) == wanted;
    } catch (const toml::parse_error&) {
        return false;
    }
}

} // namespace

std::optional<std::string> edited(std::string_view text, const toml::table& wanted) {
    const toml::table present = toml::parse(text);
    Edits edits(text);
    edits.compare(&present, wanted, "");
    for (const std::string& attempt : {edits.result(), written(wanted) + '\n'}) {
        if (reads_as(attempt, wanted)) {
            return attempt;
        }
    }
    return std::nullopt;
}

} // namespace ochimono::store
