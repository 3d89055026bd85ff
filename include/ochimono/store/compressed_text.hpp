#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ochimono::store {

/// A long text that only grows and is seldom read again, so all but its end is kept compressed.
class CompressedText {
  public:
    void append(std::string_view text);

    [[nodiscard]] std::size_t size() const { return blocks_.size() * block_size + end_.size(); }

    /// All that follows the first `offset` bytes.
    [[nodiscard]] std::string read(std::size_t offset = 0) const;

  private:
    static constexpr std::size_t block_size = 16'384; // Small enough to be compressed between two frames.

    std::vector<std::vector<unsigned char>> blocks_;
    std::string end_;
};

} // namespace ochimono::store
