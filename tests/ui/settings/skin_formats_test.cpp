#include "ochimono/core/text.hpp"
#include "ochimono/tetris/tetromino.hpp"
#include "ochimono/view/own_skin.hpp"
#include "support/testing.hpp"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <map>

using namespace ochimono;

namespace {

// As 0xRRGGBBAA. The pieces have Jstris's colours, and any other mark is clear.
const std::map<char, std::uint32_t> skin_colours{
    {'Z', 0xd70f37ff}, {'L', 0xe35b02ff}, {'O', 0xe39f02ff}, {'S', 0x59b101ff}, {'I', 0x0f9bd7ff},
    {'J', 0x2141c6ff}, {'T', 0xaf298aff}, {'X', 0x999999ff}, {'w', 0xffffffff}, {'k', 0x101010ff}};

std::string four_bytes(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string deflated(const std::string& bytes) {
    std::vector<Bytef> packed(compressBound(bytes.size()));
    uLongf length = packed.size();
    compress(packed.data(), &length, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return {packed.data(), packed.data() + length};
}

std::string png_chunk(const std::string& name, const std::string& data) {
    const std::string body = name + data;
    return four_bytes(data.size()) + body +
           four_bytes(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

struct SkinPicture {
    std::vector<std::string> rows; // of squares
    int side = 16;
    int gap = 0;
    int sheet = 0; // the width and height, if they are more than the squares need
    std::string other_chunks{};
    std::size_t surplus = 0; // bytes after the last pixel

    [[nodiscard]] std::string png() const {
        const int w = sheet > 0 ? sheet : static_cast<int>(rows[0].size()) * (side + gap);
        const int h = sheet > 0 ? sheet : side;
        std::string pixels;
        for (int y = 0; y < h; ++y) {
            pixels += '\0';
            for (int x = 0; x < w; ++x) {
                const int column = x / (side + gap);
                const bool inside =
                    y / side < std::ssize(rows) && column < std::ssize(rows[0]) && x % (side + gap) < side;
                const auto colour = skin_colours.find(inside ? rows[y / side][column] : '.');
                pixels += four_bytes(colour != skin_colours.end() ? colour->second : 0);
            }
        }
        return "\x89PNG\r\n\x1a\n" +
               png_chunk("IHDR", four_bytes(w) + four_bytes(h) + std::string("\x08\x06\0\0\0", 5)) +
               other_chunks + png_chunk("IDAT", deflated(pixels + std::string(surplus, '\0'))) +
               png_chunk("IEND", "");
    }

    /// The mark of the square that each of Z, L, O, S, I, J, T and garbage gets, or ? if it is not all of
    /// one.
    [[nodiscard]] std::string drawn() const {
        const platform::Image strip = view::skin_from_png(png());
        std::string marks;
        for (const char letter : std::string_view("ZLOSIJTX")) {
            if (const auto square = view::square_for(strip, *tetris::cell_from_letter(letter))) {
                const std::uint32_t first = strip.pixels.at(*square * strip.h);
                const std::uint32_t last =
                    strip.pixels.at((strip.h - 1) * strip.w + (*square + 1) * strip.h - 1);
                const auto found = std::ranges::find_if(
                    skin_colours, [&](const auto& entry) { return std::rotr(entry.second, 8) == first; });
                marks += first == last && found != skin_colours.end() ? found->first : '?';
            }
        }
        return marks;
    }
};

} // namespace

TEST_CASE("skins: a grey picture stays grey, though it names one shade as clear") {
    std::string pixels;
    for (int y = 0; y < 4; ++y) {
        pixels += '\0' + std::string(28, '\x50');
    }
    const platform::Image strip = view::skin_from_png(
        "\x89PNG\r\n\x1a\n" +
        png_chunk("IHDR", four_bytes(28) + four_bytes(4) + std::string("\x08\0\0\0\0", 5)) +
        png_chunk("tRNS", std::string(2, '\0')) + png_chunk("IDAT", deflated(pixels)) +
        png_chunk("IEND", ""));
    CHECK(std::ranges::count(strip.pixels, 0xff505050) == 112);
}

TEST_CASE("skins: each game's has its pieces and its garbage in the right places") {
    for (const char* row : {"ZLOSIJTX", "wXZLOSIJT", "ZLOSIJTXwk", "ZLOSIJTwwXkk", "XZLOSIJT", "kILOZTJSX",
                            ".ILOZTJSX", "ILOZTJSX"}) {
        CAPTURE(row);
        CHECK(SkinPicture{{row}}.drawn() == "ZLOSIJTX");
    }
    for (const char* row : {"ZLOSIJT", "ILOZTJS", ".ILOZTJS"}) {
        CAPTURE(row);
        CHECK(SkinPicture{{row}}.drawn() == "ZLOSIJT");
    }
    CHECK(SkinPicture{{"ZLOSIJTwwXkk"}, 30, 1}.drawn() == "ZLOSIJTX");
    CHECK(SkinPicture{{"ZLOSIJTwwXkk"}, 90, 3}.drawn() == "ZLOSIJTX");
    CHECK(SkinPicture{{"ZLOSI", "JTwXk"}, 48, 0, 256}.drawn() == "ZLOSIJTX");
    CHECK_THROWS_AS((SkinPicture{{"w"}, 256}.drawn()), BadInput);
}

TEST_CASE("skins: one of nine with a blank second square has its garbage in the first") {
    CHECK(SkinPicture{{"X.ZLOSIJT"}}.drawn() == "ZLOSIJTX");
    CHECK(SkinPicture{{"XkZLOSIJT"}}.drawn() == "ZLOSIJTX");
}

TEST_CASE("skins: colours of one's own keep the usual order") {
    CHECK(SkinPicture{{"SLOTZJIX"}}.drawn() == "SLOTZJIX");
    CHECK(SkinPicture{{"wwwwwwwX"}}.drawn() == "wwwwwwwX");
}

TEST_CASE("skins: nothing but the picture is unpacked") {
    // A decoder that saw the second chunk, which claims to be needed, would refuse the file.
    const std::string chunks =
        png_chunk("zTXt", std::string("a\0\0", 3) + deflated(std::string(1 << 20, 'a'))) +
        png_chunk("ABCD", "");
    CHECK(SkinPicture{.rows = {"ZLOSIJTX"}, .other_chunks = chunks}.drawn() == "ZLOSIJTX");
    CHECK_THROWS_AS((SkinPicture{.rows = {"ZLOSIJTX"}, .surplus = 1 << 20}.drawn()), BadInput);
}
