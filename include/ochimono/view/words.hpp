#pragma once

#include "ochimono/core/languages.hpp"

#include <fmt/format.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The code speaks English, and `assets/text/CODE/*.toml` gives each phrase in a language. Where the same
/// English means two things, a context goes before a bar, as in "people|and {} more". Main thread only.
namespace ochimono::view {

/// Throws if a file cannot be read, or if it defines a phrase that another has.
void set_language(const Language& language);

/// A phrase that speaks of keys may have other words under the context "by touch", and for Tetris's gestures
/// under "by gesture". The code need not ask for them.
enum class Wording : std::uint8_t { keys, touch, gestures };
void set_wording(Wording wording);

/// The phrase in the present language, in the form that goes with `count`.
std::string translate(std::string_view english, std::optional<std::int64_t> count);

inline std::string tr(std::string_view english) {
    return translate(english, std::nullopt);
}

/// With a value for each `{}`. The first whole number among them picks the singular or the plural.
template <class First, class... Rest>
std::string tr(std::string_view english, const First& first, const Rest&... rest) {
    std::optional<std::int64_t> count;
    const auto take_count = [&]<class Value>([[maybe_unused]] const Value& value) {
        if constexpr (std::integral<Value>) {
            count = count.value_or(static_cast<std::int64_t>(value));
        }
    };
    (take_count(first), ..., take_count(rest));
    return fmt::vformat(translate(english, count), fmt::make_format_args(first, rest...));
}

/// An error's message in the present language. Errors are made in English, on any thread and far from a
/// screen, as parts with ": " between them: "a.json: line 3: must be a list". A part that fits a phrase of
/// `errors.toml` is translated with its values, and any other, such as a path or a key, stays as it is.
std::string translate_error(std::string_view message);

/// The phrases asked for in another language than English that it lacks.
std::vector<std::string> untranslated();

} // namespace ochimono::view
