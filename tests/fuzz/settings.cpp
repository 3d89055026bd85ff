// Any text is refused with `BadInput`, or gives settings that can be changed, saved and read back.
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
    store::Settings before;
    try {
        before = store::parse_settings(text, short_names_only).settings;
    } catch (const BadInput&) {
        return 0;
    }
    store::Settings after = before;
    after.ghost = !after.ghost;
    if (store::parse_settings(store::with_changes(text, before, after), short_names_only).settings != after) {
        std::abort();
    }
    return 0;
}
