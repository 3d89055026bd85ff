// Any text, and any body under a right check, is refused with `BadInput` or can be sent on unchanged.
#include "ochimono/game/share_code.hpp"
#include "game/share_text.hpp"
#include "ochimono/core/text.hpp"

#include <cstdlib>

namespace {

using namespace ochimono;

std::optional<game::Shared> read_briefly(const std::string& text) {
    constexpr int most_slices = 20;
    try {
        Work<game::Shared> reading = game::read_share_code(text);
        for (int slice = 0; slice < most_slices; ++slice) {
            if (reading.run_slice()) {
                return reading.await_resume();
            }
        }
    } catch (const BadInput&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string text(data, data + size);
    if (!game::has_share_code(text)) { // No mutation would get past the check, so these letters are the body.
        game::CodeDigits body;
        for (const char letter : text) {
            if (const std::size_t digit = game::code_letters.find(letter); digit != std::string::npos) {
                body.push_back(static_cast<std::uint8_t>(digit));
            }
        }
        text = game::wrap_code(body);
    }
    if (const auto shared = read_briefly(text)) {
        const std::string sent_on = game::share_link(*shared);
        if (game::share_link(game::read_share_code(sent_on).finish()) != sent_on) {
            std::abort();
        }
    }
    return 0;
}
