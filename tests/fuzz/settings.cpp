// Any text is refused with `BadInput`, or gives settings that read back the same once changed and saved.
#include "ochimono/core/text.hpp"
#include "ochimono/store/settings_file.hpp"

#include <cstdlib>

namespace {

using namespace ochimono;

// The real names come from SDL.
std::optional<std::string> short_names_only(std::string_view name) {
    return !name.empty() && name.size() <= 16 ? std::optional(std::string(name)) : std::nullopt;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    store::Settings after;
    std::string saved;
    try {
        const store::Settings before = store::parse_settings(text, short_names_only).settings;
        after = before;
        after.ghost = !after.ghost;
        saved = store::with_changes(text, before, after);
    } catch (const BadInput&) {
        return 0;
    }
    if (store::parse_settings(saved, short_names_only).settings != after) {
        std::abort();
    }
    return 0;
}
