#pragma once

#include "ochimono/core/chance.hpp"
#include "ochimono/tetris/tetromino.hpp"
#include "ochimono/tetris/variation.hpp"

#include <variant>

namespace ochimono::tetris {

/// Emperor's: every piece is a fresh throw.
class UniformRandomiser {
  public:
    explicit UniformRandomiser(std::uint32_t seed) : chance_(seed) {}
    Kind next();
    bool operator==(const UniformRandomiser&) const = default;
    OCHIMONO_CHECKSUM(UniformRandomiser, chance_)

  private:
    Chance chance_;
};

/// Modern's: all seven in a shuffled order, again and again.
class BagRandomiser {
  public:
    explicit BagRandomiser(std::uint32_t seed) : chance_(seed) {}
    Kind next();
    bool operator==(const BagRandomiser&) const = default;
    OCHIMONO_CHECKSUM(BagRandomiser, chance_, bag_, left_)

  private:
    Chance chance_;
    std::array<Kind, 7> bag_ = all_kinds;
    int left_ = 0;
};

/// Classic's: a repeat of the last piece is rolled once more.
class TwoRollRandomiser {
  public:
    explicit TwoRollRandomiser(std::uint32_t seed) : chance_(seed) {}
    Kind next();
    /// What follows `last` if the rolls are these, each from 0 to 7.
    static Kind after(Kind last, int first_roll, int second_roll);
    bool operator==(const TwoRollRandomiser&) const = default;
    OCHIMONO_CHECKSUM(TwoRollRandomiser, chance_, previous_)

  private:
    Chance chance_;
    std::optional<int> previous_;
};

/// Master's: up to four rolls for a piece that is not among the last four.
class HistoryRandomiser {
  public:
    explicit HistoryRandomiser(std::uint32_t seed) : chance_(seed) {}
    Kind next();
    bool operator==(const HistoryRandomiser&) const = default;
    OCHIMONO_CHECKSUM(HistoryRandomiser, chance_, history_, first_)

  private:
    Kind roll();

    Chance chance_;
    std::array<Kind, 4> history_{Kind::Z, Kind::Z, Kind::Z, Kind::Z};
    bool first_ = true;
};

/// Whichever of those a custom game asks for.
class ChosenRandomiser {
  public:
    ChosenRandomiser(Dealing dealing, std::uint32_t seed);
    Kind next();
    bool operator==(const ChosenRandomiser&) const = default;

    friend void add_members(Checksum& sum, const ChosenRandomiser& whole) {
        std::visit([&](const auto& chosen) { sum.add(chosen); }, whole.chosen_);
    }

  private:
    using Any = std::variant<BagRandomiser, TwoRollRandomiser, HistoryRandomiser, UniformRandomiser>;
    static Any make(Dealing dealing, std::uint32_t seed);

    Any chosen_;
};

} // namespace ochimono::tetris
