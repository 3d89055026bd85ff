#pragma once

#include "ochimono/core/work.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ochimono::game {

inline constexpr std::size_t deepest_nesting = 32;

/// Parses JSON from outside, with keys in lower case. Throws `BadInput` on bad syntax, and as soon as the
/// nesting is too deep. Each element of the top-level list `streamed_key` goes to `take` and is not kept, so
/// that a long list costs no memory here. Nor do top-level keys other than `known_keys`, if those are given.
nlohmann::json parse_json(std::string_view text, std::string_view streamed_key = {},
                          const std::function<void(const nlohmann::json&)>& take = {},
                          std::span<const std::string_view> known_keys = {});

/// The same for a text that may be long. The text and the keys must outlive the work.
Work<nlohmann::json> parse_json_in_slices(std::string_view text, std::string_view streamed_key = {},
                                          std::function<void(const nlohmann::json&)> take = {},
                                          std::span<const std::string_view> known_keys = {});

/// A value with its place in the document, for errors that say where. Every reader throws `BadInput`.
class JsonPlace {
  public:
    explicit JsonPlace(const nlohmann::json& value, std::string path = {})
        : value_(&value), path_(std::move(path)) {}

    /// A key that is null counts as absent.
    [[nodiscard]] std::optional<JsonPlace> find(const std::string& key) const;
    [[nodiscard]] JsonPlace at(const std::string& key) const;
    [[nodiscard]] JsonPlace at(std::size_t index) const;

    [[nodiscard]] const nlohmann::json& value() const { return *value_; }
    [[nodiscard]] const nlohmann::json& object() const;
    [[nodiscard]] std::size_t list_size() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::int64_t number(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] int small_number(int least, int most) const {
        return static_cast<int>(number(least, most));
    }

    /// A version number, counted from 1. Throws `NewerVersion` for one above `newest`.
    int version(int newest) const; // NOLINT(modernize-use-nodiscard): the check may be all that is wanted

    [[noreturn]] void refuse(std::string_view cause) const;

  private:
    const nlohmann::json* value_;
    std::string path_;
};

} // namespace ochimono::game
