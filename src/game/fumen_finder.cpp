#include "fumen_finder.hpp"

#include "fumen_format.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/pasted_text.hpp"

#include <algorithm>

namespace ochimono::game::fumen {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr int old_height = 21; // of version 110

struct Mark {
    std::size_t start;
    std::size_t end;
    int rows;
};

/// Finds marks such as "v115@", whose letter only chooses a view on the web. A line may wrap inside one.
std::vector<Mark> marks_in(std::string_view text) {
    std::vector<Mark> marks;
    for (auto at = text.find('@'); at != nowhere; at = text.find('@', at + 1)) {
        std::string name;
        std::size_t start = at;
        while (start > 0 && name.size() < 4) {
            if (const char letter = text[--start]; letter != ' ') {
                name.insert(name.begin(), letter);
            }
        }
        if ((name.ends_with("115") || name.ends_with("110")) &&
            std::string_view("vmdVMD").find(name.front()) != nowhere) {
            marks.push_back({start, at + 1, name.ends_with("115") ? height : old_height});
        }
    }
    return marks;
}

bool is_digit(char letter) {
    return alphabet.find(letter) != nowhere;
}

Candidate candidate_from(std::string_view text, int rows) {
    Candidate found{.rows = rows};
    bool after_gap = false;
    std::size_t at = 0;
    for (; at < text.size() && (is_digit(text[at]) || text[at] == ' ' || text[at] == '?'); ++at) {
        if (is_digit(text[at])) {
            if (after_gap) {
                found.gaps.push_back(found.digits.size());
            }
            found.digits += text[at];
            after_gap = false;
        } else {
            // The format's own line break promises that more of the fumen follows.
            const bool is_own = text[at] == '?' && (found.digits.size() + mark_length) % line_length == 0;
            after_gap = after_gap || !is_own;
        }
    }
    found.rest = text.substr(at);
    found.rest_at = at + 1;
    return found;
}

/// A link's label is often its first part and an ellipsis, and the whole link comes next.
bool abridges(const Candidate& label, const Candidate& link) {
    return (label.rest.starts_with("…") || label.rest.starts_with("...")) &&
           link.digits.starts_with(label.digits);
}

void add_candidates(std::vector<Candidate>& all, std::string_view text) {
    const std::vector<Mark> marks = marks_in(text);
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Mark& mark = marks[index];
        const std::size_t end = index + 1 < marks.size() ? marks[index + 1].start : text.size();
        Candidate found = candidate_from(text.substr(mark.end, end - mark.end), mark.rows);
        if (!all.empty() && abridges(all.back(), found)) {
            all.pop_back();
        }
        all.push_back(std::move(found));
    }
}

enum class Case : std::uint8_t { upper, lower, neither };

Case case_of(char digit) {
    const std::size_t value = alphabet.find(digit);
    return value < 26 ? Case::upper : value < 52 ? Case::lower : Case::neither;
}

/// Pages keep changing between capitals, small letters and figures. Even "YouTube" does so only twice after
/// its first letter. No word starts with "vh", which is an unchanged board.
bool looks_like_pages(std::string_view word) {
    int changes = 0;
    for (std::size_t at = 1; at < word.size(); ++at) {
        const bool follows_initial = at == 1 && case_of(word[0]) == Case::upper;
        changes += case_of(word[at]) != case_of(word[at - 1]) && !follows_initial ? 1 : 0;
    }
    const auto has = [&](Case wanted) { return std::ranges::count(word, wanted, case_of) > 0; };
    return word.starts_with("vh") || (changes >= 3 && has(Case::upper) && has(Case::lower));
}

std::string_view first_word(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of(alphabet), text.size()));
    return text.substr(0, text.find_first_not_of(alphabet));
}

/// Whether more pages seem to follow a foreign character: a few digits if they touch it, or else a line full.
bool hides_pages(const Candidate& found) {
    constexpr std::size_t least_line = 20;
    const std::string_view word = first_word(found.rest);
    if (found.is_interrupted()) {
        const bool lost_its_v = word.size() > 1 && word[0] == 'h' && case_of(word[1]) != Case::lower;
        return lost_its_v || looks_like_pages(word);
    }
    const bool is_more_link =
        found.stands_alone() || (found.rest.starts_with('#') && !found.rest.starts_with("# "));
    return !is_more_link && word.size() >= least_line && looks_like_pages(word);
}

} // namespace

bool Candidate::is_interrupted() const {
    const std::size_t digit_at = rest.find_first_of(alphabet);
    return digit_at != nowhere && !rest.starts_with('&') && !rest.starts_with('#') &&
           code_points(std::string_view(rest).substr(0, digit_at)).size() == 1;
}

bool Candidate::may_end_after(std::size_t count) const {
    const std::string_view all = digits;
    const auto next_gap = std::ranges::lower_bound(gaps, count);
    if (count < all.size() && (next_gap == gaps.end() || *next_gap != count)) {
        return false;
    }
    if (next_gap != gaps.begin()) {
        // A fumen that was cut off must not be made whole by the words after it.
        const std::string_view last = all.substr(next_gap[-1], count - next_gap[-1]);
        if (last.size() > 1 && std::ranges::count(last, Case::lower, case_of) == std::ssize(last)) {
            return false;
        }
    }
    if (count == all.size()) {
        return !hides_pages(*this);
    }
    const bool is_last_word = next_gap + 1 == gaps.end();
    const std::string_view word = all.substr(count, is_last_word ? nowhere : next_gap[1] - count);
    // So short a word may be the start of a line of pages with a foreign character in it.
    const bool is_stub = is_last_word && word.size() < 4 && is_interrupted() &&
                         looks_like_pages(first_word(rest).substr(0, first_word(rest).find('/')));
    return !is_stub && !looks_like_pages(word);
}

std::vector<Candidate> find_candidates(std::string_view pasted) {
    // A mark that is written out comes before one that needs decoding, and no escape before it can spoil it.
    const std::vector<Mark> marks = marks_in(pasted);
    const auto written_out =
        std::ranges::find_if(marks, [](const Mark& mark) { return mark.end - mark.start == mark_length; });
    const std::size_t first = written_out == marks.end() ? 0 : written_out->start;
    std::vector<Candidate> all;
    add_candidates(all, plain_text(pasted.substr(first)));
    add_candidates(all, plain_text(pasted.substr(0, first)));
    return all;
}

} // namespace ochimono::game::fumen
