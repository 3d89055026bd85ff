#include "ochimono/platform/image.hpp"

#include "sdl.hpp"

#include <SDL_image.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

namespace ochimono::platform {
namespace {

std::uint32_t big_endian_at(std::string_view bytes, std::size_t at) {
    std::uint32_t number = 0;
    std::memcpy(&number, &bytes[at], sizeof number);
    return SDL_SwapBE32(number);
}

// Whether the pixels unpack to no more than a picture of this size can hold. A decoder would unpack them all.
bool unpacks_within(const std::string& packed, PngSize size) {
    constexpr std::size_t most_bytes_a_pixel = 8;
    std::vector<Bytef> room((size.w + 1) * most_bytes_a_pixel * size.h);
    uLongf length = room.size();
    return uncompress(room.data(), &length, reinterpret_cast<const Bytef*>(packed.data()), packed.size()) !=
           Z_BUF_ERROR;
}

// The file without its texts, profiles and the like, which may unpack to gigabytes. Empty if it is damaged.
std::string only_the_picture(std::string_view bytes, PngSize size) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t wrapping = 12; // A chunk's length, name and checksum.
    constexpr auto needed = std::to_array<std::string_view>({"IHDR", "PLTE", "tRNS", "IDAT", "IEND"});
    // SDL_image reads the wrong colours from a grey picture that names one shade as clear.
    constexpr std::size_t colour_type = 25;
    const bool is_grey = bytes.size() > colour_type && bytes[colour_type] == 0;
    std::string kept(bytes.substr(0, signature));
    std::string packed;
    bytes.remove_prefix(signature);
    while (bytes.size() >= wrapping && big_endian_at(bytes, 0) <= bytes.size() - wrapping) {
        const std::size_t length = big_endian_at(bytes, 0);
        const std::string_view name = bytes.substr(4, 4);
        if (std::ranges::count(needed, name) > 0 && !(is_grey && name == "tRNS")) {
            kept += bytes.substr(0, wrapping + length);
        }
        if (name == "IDAT") {
            packed += bytes.substr(8, length);
        }
        bytes.remove_prefix(wrapping + length);
    }
    return unpacks_within(packed, size) ? kept : "";
}

} // namespace

std::optional<PngSize> png_size(std::string_view bytes) {
    using namespace std::string_view_literals;
    // The signature, and the length and name of the chunk that always comes first.
    constexpr std::string_view start = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv;
    if (!bytes.starts_with(start) || bytes.size() < start.size() + 8) {
        return std::nullopt;
    }
    return PngSize{big_endian_at(bytes, start.size()), big_endian_at(bytes, start.size() + 4)};
}

std::optional<Image> decode_png(std::string_view bytes) {
    const auto size = png_size(bytes);
    const std::string picture = size ? only_the_picture(bytes, *size) : "";
    const Owned<SDL_RWops, SDL_RWclose> source(
        SDL_RWFromConstMem(picture.data(), static_cast<int>(picture.size())));
    const Surface decoded(source ? IMG_LoadPNG_RW(source.get()) : nullptr);
    const Surface plain(decoded ? SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0)
                                : nullptr);
    if (!plain) {
        free_error_text();
        return std::nullopt;
    }
    const auto* first = static_cast<const std::uint32_t*>(plain->pixels);
    return Image{
        plain->w, plain->h, {first, first + plain->w * plain->h}, std::hash<std::string_view>{}(bytes)};
}

} // namespace ochimono::platform
