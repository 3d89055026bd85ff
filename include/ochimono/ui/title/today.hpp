#pragma once

#include "ochimono/game/medals.hpp"
#include "ochimono/os/executor.hpp"
#include "ochimono/store/record.hpp"
#include "ochimono/ui/kit/screen.hpp"

namespace ochimono::ui {

/// What the title suggests, and what the player has earned. It is empty until the records have answered, so
/// the first picture never waits for them.
class Today {
  public:
    struct Card {
        std::string_view icon;
        std::string name;
        std::string detail;
        std::function<void()> open;
        bool done = false;
    };

    explicit Today(Shell& shell) : shell_(shell) { look(); }

    /// Asks again.
    void look();
    /// Takes in the answer, and asks again at midnight.
    void update();

    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
    /// Nothing has been played, so the one card says how to begin.
    [[nodiscard]] bool is_first_launch() const { return is_first_launch_; }
    /// Of the Journey.
    [[nodiscard]] int stars() const { return stars_; }
    /// From iron to diamond.
    [[nodiscard]] const std::array<int, game::all_medals.size()>& medals() const { return medals_; }

  private:
    struct Played {
        bool anything = false;
        std::array<int, game::all_medals.size()> medals{};
        std::vector<store::Record> dailies{}; // the latest tries at Daily Tetris
    };

    [[nodiscard]] Card daily_tetris(const std::vector<store::Record>& tries) const;
    [[nodiscard]] Card daily_drops() const;

    Shell& shell_;
    int day_ = 0;
    std::optional<os::Answer<Played>> played_;
    std::vector<Card> cards_;
    bool is_first_launch_ = false;
    int stars_ = 0;
    std::array<int, game::all_medals.size()> medals_{};
};

} // namespace ochimono::ui
