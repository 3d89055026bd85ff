#include "ochimono/tetris/randomisers.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::tetris {

using enum Kind;

namespace {

constexpr std::array console_order{T, J, Z, O, S, L, I};

int console_pick(std::optional<int> previous, int roll, auto roll_again) {
    constexpr std::array console_ids{2, 7, 8, 10, 11, 14, 18};
    return roll == 7 || roll == previous ? (roll_again() + (previous ? console_ids[*previous] : 0)) % 7
                                         : roll;
}

} // namespace

Kind UniformRandomiser::next() {
    constexpr std::array order{I, J, L, Z, S, T, O};
    return order[chance_.draw(7)];
}

Kind BagRandomiser::next() {
    if (left_ == 0) {
        bag_ = all_kinds;
        left_ = 7;
    }
    const int pick = chance_.draw(left_--);
    std::swap(bag_[pick], bag_[left_]);
    return bag_[left_];
}

Kind TwoRollRandomiser::next() {
    previous_ = console_pick(previous_, chance_.draw(8), [this] { return chance_.draw(8); });
    return console_order[*previous_];
}

Kind TwoRollRandomiser::after(Kind last, int first_roll, int second_roll) {
    const int previous = static_cast<int>(std::ranges::find(console_order, last) - console_order.begin());
    return console_order[console_pick(previous, first_roll, [&] { return second_roll; })];
}

Kind HistoryRandomiser::next() {
    const Kind kind = roll();
    std::shift_left(history_.begin(), history_.end(), 1);
    history_.back() = kind;
    return kind;
}

Kind HistoryRandomiser::roll() {
    if (std::exchange(first_, false)) {
        constexpr std::array openers{I, J, L, T};
        return openers[chance_.draw(4)];
    }
    Kind kind = all_kinds[chance_.draw(7)];
    for (int rolls = 1; rolls < 4 && std::ranges::count(history_, kind) > 0; ++rolls) {
        kind = all_kinds[chance_.draw(7)];
    }
    return kind;
}

ChosenRandomiser::ChosenRandomiser(Dealing dealing, std::uint32_t seed) : chosen_(make(dealing, seed)) {}

Kind ChosenRandomiser::next() {
    return std::visit([](auto& chosen) { return chosen.next(); }, chosen_);
}

ChosenRandomiser::Any ChosenRandomiser::make(Dealing dealing, std::uint32_t seed) {
    switch (dealing) {
    case Dealing::two_rolls:
        return TwoRollRandomiser(seed);
    case Dealing::history:
        return HistoryRandomiser(seed);
    case Dealing::uniform:
        return UniformRandomiser(seed);
    case Dealing::bag:
        break;
    }
    return BagRandomiser(seed);
}

} // namespace ochimono::tetris
