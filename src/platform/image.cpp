#include "ochimono/platform/image.hpp"

#include "sdl.hpp"

#include <SDL_image.h>

#include <array>
#include <cstring>

namespace ochimono::platform {

std::optional<PngSize> png_size(std::string_view bytes) {
    using namespace std::string_view_literals;
    // The signature, and the length and name of the chunk that always comes first.
    constexpr std::string_view start = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv;
    std::array<std::uint32_t, 2> size{};
    if (!bytes.starts_with(start) || bytes.size() < start.size() + sizeof size) {
        return std::nullopt;
    }
    std::memcpy(size.data(), &bytes[start.size()], sizeof size);
    return PngSize{SDL_SwapBE32(size[0]), SDL_SwapBE32(size[1])};
}

std::optional<Image> decode_png(std::string_view bytes) {
    const Owned<SDL_RWops, SDL_RWclose> source(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
    const Surface decoded(source ? IMG_LoadPNG_RW(source.get()) : nullptr);
    const Surface plain(decoded ? SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0)
                                : nullptr);
    if (!plain) {
        return std::nullopt;
    }
    const auto* first = static_cast<const std::uint32_t*>(plain->pixels);
    return Image{
        plain->w, plain->h, {first, first + plain->w * plain->h}, std::hash<std::string_view>{}(bytes)};
}

} // namespace ochimono::platform
