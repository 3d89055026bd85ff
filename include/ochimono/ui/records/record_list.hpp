#pragma once

#include "ochimono/os/executor.hpp"
#include "ochimono/store/record.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// Which games are listed: those of one mode, those imported from one source, or with neither all.
struct RecordTab {
    const game::Mode* mode = nullptr;
    std::string_view source{};

    bool operator==(const RecordTab&) const = default;
};

/// The bests and then the history of one tab. Unlike a `Menu` it holds only the part of the history that is
/// in sight, so it can be any length.
class RecordList {
  public:
    RecordList(Shell& shell, RecordTab tab);

    /// True if the signal chose the selected game.
    bool handle(const Signal& signal);

    /// Takes in what the disk has answered, and asks for what is about to be in sight.
    void update();

    void draw(Painter& painter, Box area);

    void reload() { ask(part_.first); }
    void move_by(std::int64_t rows);
    [[nodiscard]] int rows_shown() const { return lines_shown_; }

    [[nodiscard]] RecordTab tab() const { return tab_; }
    [[nodiscard]] bool loaded() const { return loaded_; }
    [[nodiscard]] std::int64_t games() const { return part_.games; }

    /// Null if there is none, or while it is being read.
    [[nodiscard]] const store::Record* selected() const { return row(selected_); }

  private:
    struct Part {
        std::vector<store::Record> bests;
        std::int64_t games = 0;
        std::int64_t first = 0;
        std::vector<store::Record> history; // from `first`
    };

    /// Moves the list itself, and the selection only to keep it in sight.
    void scroll_by(int lines);
    void ask(std::int64_t first);
    [[nodiscard]] const store::Record* row(std::int64_t index) const;
    [[nodiscard]] std::int64_t row_count() const { return std::ssize(part_.bests) + part_.games; }
    [[nodiscard]] std::int64_t line_of(std::int64_t index) const;
    void draw_row(Painter& painter, std::int64_t index, Box box) const;

    Shell* shell_;
    RecordTab tab_;
    Part part_;
    std::optional<os::Answer<Part>> coming_;
    bool loaded_ = false;
    std::int64_t selected_ = 0;
    std::int64_t first_line_ = 0;
    int lines_shown_ = 1;
    std::vector<std::pair<std::int64_t, Box>> places_;
};

} // namespace ochimono::ui
