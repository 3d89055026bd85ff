#include "range_coder.hpp"

#include "ochimono/core/text.hpp"

#include <utility>

namespace ochimono::game {

void refuse_damaged_code() {
    throw BadInput("the code is damaged or cut short; copy all of it again");
}

bool RangeWriter::code(bool bit, std::uint32_t chance) {
    const std::uint64_t for_one = range_ * chance / sure_chance;
    low_ += bit ? 0 : for_one;
    range_ = bit ? for_one : range_ - for_one;
    if (low_ >= whole_range) { // Carry into the digits that have been written.
        low_ -= whole_range;
        for (auto digit = digits_.rbegin(); ++*digit == code_base; ++digit) {
            *digit = 0;
        }
    }
    for (; range_ < least_range; range_ *= code_base) {
        shift();
    }
    return bit;
}

CodeDigits RangeWriter::finish() {
    for (int count = 0; count < window_digits; ++count) {
        shift();
    }
    return std::move(digits_);
}

void RangeWriter::shift() {
    digits_.push_back(static_cast<std::uint8_t>(low_ / least_range));
    low_ = low_ % least_range * code_base;
}

RangeReader::RangeReader(std::span<const std::uint8_t> digits) : digits_(digits) {
    for (int count = 0; count < window_digits; ++count) {
        shift();
    }
}

bool RangeReader::code(bool /*bit*/, std::uint32_t chance) {
    const std::uint64_t for_one = range_ * chance / sure_chance;
    const bool is_one = offset_ < for_one;
    offset_ -= is_one ? 0 : for_one;
    range_ = is_one ? for_one : range_ - for_one;
    for (; range_ < least_range; range_ *= code_base) {
        shift();
    }
    return is_one;
}

void RangeReader::shift() {
    if (digits_.empty()) {
        refuse_damaged_code();
    }
    offset_ = offset_ * code_base + digits_.front();
    digits_ = digits_.subspan(1);
}

} // namespace ochimono::game
