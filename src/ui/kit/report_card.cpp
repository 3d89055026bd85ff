#include "ochimono/ui/kit/report_card.hpp"

#include "ochimono/ui/kit/shell.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace ochimono::ui {

void ReportCard::say(std::string text, const view::TextStyle& look) {
    paragraphs_.push_back({std::move(text), look});
}

void ReportCard::list_errors(const Shell& shell, std::string heading,
                             const std::vector<std::string>& errors) {
    constexpr std::size_t most_listed = 100;
    if (!errors.empty()) {
        say(std::move(heading), style::strong.in(colour::danger));
    }
    for (std::size_t index = 0; index < std::min(errors.size(), most_listed); ++index) {
        say(shell.explain(errors[index]), style::body.sized(17).in(colour::muted));
    }
}

void ReportCard::list_files(const std::vector<std::string>& names) {
    if (!names.empty()) {
        say(tr("Other files: {}", fmt::to_string(fmt::join(names, ", "))));
    }
}

bool ReportCard::handle(const Signal& signal) {
    if (signal.type != Signal::Type::wheel || !scrolls_) {
        return false;
    }
    first_line_ += signal.y > 0 ? -1 : 1;
    return true;
}

void ReportCard::add_shortcuts(std::vector<Shortcut>& shortcuts) {
    if (scrolls_) {
        shortcuts.push_back(
            {{"PageDown", "Pad RB"}, tr("Scroll"), [this] { first_line_ += lines_shown_ - 1; }});
        shortcuts.push_back({{"PageUp", "Pad LB"}, "", [this] { first_line_ -= lines_shown_ - 1; }});
    }
}

void ReportCard::draw(Painter& painter, Box room) {
    constexpr float pitch = 34;
    const Box inside = room.inset(28);
    std::vector<Line> lines;
    for (const auto& [text, look] : paragraphs_) {
        for (std::string& part : painter.wrap(text, look, inside.w)) {
            lines.push_back({std::move(part), look});
        }
    }
    const int count = static_cast<int>(lines.size());
    lines_shown_ = std::min(count, static_cast<int>(inside.h / pitch));
    scrolls_ = lines_shown_ < count;
    first_line_ = std::clamp(first_line_, 0, count - lines_shown_);
    if (lines_shown_ > 0) {
        view::draw_card(painter, {room.x, room.y, room.w, view::real(lines_shown_) * pitch + 56});
        view::draw_scroll_bar(painter, inside, pitch, first_line_, lines_shown_, count);
    }
    for (int index = 0; index < lines_shown_; ++index) {
        const auto& [text, look] = lines[first_line_ + index];
        painter.text(text, {inside.x, inside.y + (view::real(index) + 0.5F) * pitch}, look, inside.w);
    }
}

} // namespace ochimono::ui
