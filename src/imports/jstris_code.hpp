#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace ochimono::imports::jstris {

/// Reads text in base 64 as bits, from the highest. A code's packing and its events are both written so.
class Bits {
  public:
    /// The digits are letters, numerals, "+" and `last_digit`. The text must outlive this.
    Bits(std::string_view text, char last_digit) : text_(text), last_digit_(last_digit) {}

    [[nodiscard]] std::size_t left() const { return text_.size() * 6 - used_; }

    /// Throws `BadInput` past the end, and at a character that is no digit.
    int take(int count);

  private:
    std::string_view text_;
    char last_digit_;
    std::size_t used_ = 0;
};

/// The JSON in a code for which `is_jstris_code` holds. Throws `BadInput` if it is damaged or too large.
nlohmann::json unpack_code(std::string_view pasted);

} // namespace ochimono::imports::jstris
