#pragma once

#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// Paragraphs on a card, which scrolls if they do not fit.
class ReportCard {
  public:
    void say(std::string text, const view::TextStyle& look = style::body);
    /// A heading in red, and then the first hundred errors in the player's language. Nothing if there are
    /// none.
    void list_errors(const Shell& shell, std::string heading, const std::vector<std::string>& errors);
    /// The files of a zip that are not games.
    void list_files(const std::vector<std::string>& names);

    /// True if it was the wheel, and there is more to see.
    bool handle(const Signal& signal);
    /// The keys that scroll it by a page. They leave the arrows to a menu.
    void add_shortcuts(std::vector<Shortcut>& shortcuts);

    void draw(Painter& painter, Box room);

  private:
    struct Line {
        std::string text;
        view::TextStyle look;
    };

    std::vector<Line> paragraphs_;
    int first_line_ = 0;
    int lines_shown_ = 0;
    bool scrolls_ = false;
};

} // namespace ochimono::ui
