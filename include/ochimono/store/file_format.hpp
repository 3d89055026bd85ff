#pragma once

#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"

#include <functional>
#include <optional>

namespace ochimono::store {

/// Throws the `BadInput` that is being handled again, so that it names the file.
[[noreturn]] inline void rethrow_naming_file(const std::string& path) {
    try {
        throw;
    } catch (const NewerVersion& error) {
        throw NewerVersion(path + ": " + error.what());
    } catch (const BadInput& error) {
        throw BadInput(path + ": " + error.what());
    }
}

/// Returns `work()`. Every `BadInput` that comes out of it names the file.
template <class Job>
auto naming_file(const std::string& path, Job work) {
    try {
        return work();
    } catch (const BadInput&) {
        rethrow_naming_file(path);
    }
}

/// Nothing if the file is certainly missing.
inline std::optional<std::string> read_if_there(const std::string& path, std::size_t most_bytes) {
    return os::may_exist(path) ? std::optional(os::read_file(path, most_bytes)) : std::nullopt;
}

/// All that differs between the player's small files. A missing file stands for `Value()`.
template <class Value>
struct FileFormat {
    std::string name;
    /// Throws `BadInput` if the text is damaged or from a newer version.
    std::function<Value(std::string_view text)> parse;
    /// `old_text` is for a file that people edit, whose comments must stay.
    std::function<std::string(const Value& value, std::string_view old_text)> write;
    /// Takes in what was done on another machine. Doing it again must change nothing.
    std::function<void(Value& ours, const Value& theirs)> merge;
    std::size_t largest = std::size_t{1} << 20; ///< In bytes.
    bool is_config = false; ///< It lives in the config folder, and a merge may override its values.

    /// Throws `BadInput`, naming the file.
    [[nodiscard]] Value load(const std::string& path) const {
        const auto text = read_if_there(path, largest);
        return text ? naming_file(path, [&] { return parse(*text); }) : Value();
    }

    /// Changes what is in the file now, which an editor or another copy of the game may have added to. Throws
    /// as `load` and `os::write_file` do, and then leaves the file as it was.
    void update(const std::string& path, const std::function<void(Value&)>& change) const {
        const auto lock = os::LockedFile::for_replacing(path);
        const auto text = read_if_there(path, largest);
        os::write_file(path, naming_file(path, [&] { return changed_text(text, change); }));
    }

    /// Throws `BadInput` rather than give a text that could not be read again.
    [[nodiscard]] std::string changed_text(const std::optional<std::string>& text,
                                           const std::function<void(Value&)>& change) const {
        const Value before = text ? parse(*text) : Value();
        Value after = before;
        change(after);
        if (text && after == before) {
            return *text;
        }
        std::string written = write(after, text.value_or(""));
        if (written.size() > largest) {
            throw BadInput("the file would be larger than its limit");
        }
        parse(written);
        return written;
    }
};

} // namespace ochimono::store
