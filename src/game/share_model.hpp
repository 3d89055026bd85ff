#pragma once

#include "ochimono/core/input.hpp"
#include "range_coder.hpp"

#include <initializer_list>
#include <string>

namespace ochimono::game {

/// Foretells each bit of a share code from those before it, and so learns a player's keys and rhythm as it
/// goes. As with the coder, each call writes its argument, or ignores it and gives what it has read.
///
/// Every number in here is part of version 1 of the code. A better model is another version.
class ShareModel {
  public:
    static constexpr std::size_t longest_text = 32 << 10;

    explicit ShareModel(BitCoder& coder);

    /// It has no zero byte. Throws `BadInput` past the limit.
    std::string text(std::string_view written);
    std::uint32_t count(std::size_t written);
    /// In time order. One that is read has a known action and edge, and is otherwise unchecked.
    Input input(const Input& written);

  private:
    /// What is known when a value comes, as hashes. Each tells more than the one before, and so has been met
    /// less often.
    using Contexts = std::initializer_list<std::uint64_t>;

    struct Counts {
        std::uint8_t all = 0;
        std::uint8_t ones = 0;
    };

    Counts& counts_for(std::uint64_t context, std::uint64_t node);
    bool bit(bool written, Contexts contexts, std::uint32_t doubt, std::uint64_t node = 0);
    std::uint32_t bits(std::uint32_t written, int width, Contexts contexts, std::uint32_t doubt,
                       std::uint64_t tree = 0);
    std::uint32_t number(std::uint32_t written, Contexts contexts);

    Input key(const Input& written);
    void add_numbers(const Input& written, Input& read);

    std::vector<Counts> counts_;
    BitCoder* coder_ = nullptr; // Null while it learns from the sample.
    std::vector<Action> down_;  // The oldest comes first.
    Input last_;
    std::array<Action, 2> pressed_{};     // The latest comes first.
    std::array<std::uint8_t, 2> place_{}; // The last column and row.
};

} // namespace ochimono::game
