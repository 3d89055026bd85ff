#include "tetrio_scoring.hpp"

#include <algorithm>
#include <cmath>

namespace ochimono::imports::tetrio {
namespace {

constexpr double beyond_every_limit = 1e6; // rows, which still fit an int

/// By spin, and then by rows cleared.
using ClearTable = std::array<std::array<int, 5>, 3>;

int look_up(const ClearTable& table, const Scoring::Lock& lock) {
    return table[static_cast<std::size_t>(lock.spin)][std::min(lock.lines, 4)];
}

bool is_hard(const Scoring::Lock& lock) {
    return lock.lines >= 4 || (lock.lines > 0 && lock.spin != Spin::none);
}

} // namespace

Scoring::Reward Scoring::count(const Lock& lock, double multiplier) {
    if (lock.lines == 0) {
        combo_ = -1;
        return {.points = points(lock)};
    }
    Reward reward;
    ++combo_;
    if (lock.perfect && options_->perfect_clear_chain != 0) {
        chain_ += options_->perfect_clear_chain;
    } else if (is_hard(lock)) {
        ++chain_;
    } else {
        reward.attacks = surge(multiplier);
        chain_ = -1;
    }
    const int bonus = options_->garbage_bonus && is_hard(lock) && lock.cleared_garbage ? 1 : 0;
    reward.attacks.push_back(static_cast<int>(attack(lock) * multiplier + bonus));
    if (lock.perfect) {
        reward.attacks.push_back(static_cast<int>(options_->perfect_clear_attack * multiplier));
    }
    reward.points = points(lock);
    return reward;
}

std::vector<int> Scoring::surge(double multiplier) const {
    if (!options_->surge || chain_ < options_->surge_at) {
        return {};
    }
    const int rows = static_cast<int>(
        std::min((chain_ - options_->surge_at + options_->surge_base + 1) * multiplier, beyond_every_limit));
    const int third = (rows + 1) / 3;
    return {third, third, rows - 2 * third};
}

double Scoring::attack(const Lock& lock) const {
    double rows = look_up({{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}}}, lock);
    if (chain_ > 0 && options_->chaining) {
        const double level = std::log1p(chain_ * 0.8);
        rows += std::floor(1 + level) + (chain_ >= 2 ? (1 + std::fmod(level, 1)) / 3 : 0);
    } else if (chain_ > 0) {
        rows += 1;
    }
    rows *= 1 + combo_ / 4.0;
    return combo_ >= 2 ? std::max(rows, std::log1p(combo_ * 1.25)) : rows;
}

int Scoring::points(const Lock& lock) const {
    const int base =
        look_up({{{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}}}, lock);
    return (lock.lines > 0 && chain_ > 0 ? base * 3 / 2 : base) + 50 * std::max(combo_, 0) +
           (lock.perfect ? 3500 : 0);
}

} // namespace ochimono::imports::tetrio
