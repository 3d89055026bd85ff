#include "ochimono/core/text.hpp"
#include "ochimono/game/sharing.hpp"
#include "ochimono/tetris/srs.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <fmt/format.h>

using namespace ochimono;
using namespace ochimono::game;

namespace {

/// Pages with scattered cells and comments, which between them use every digit.
std::string busy_fumen(std::uint32_t seed, int pages) {
    Chance chance(seed);
    fumen::Writer writer;
    Field field(fumen::width, fumen::height);
    for (int page = 0; page < pages; ++page) {
        for (int count = chance.draw(4); count > 0; --count) {
            const auto cell = static_cast<Cell>(chance.draw(9)); // Compilers order arguments differently.
            field.set({chance.draw(9), chance.draw(8)}, cell);
        }
        writer.add_page(field, {}, fmt::format("step {}", page / 3));
    }
    return writer.text();
}

/// The pages written afresh, or why there are none.
std::string found_in(const std::string& text) {
    try {
        fumen::Writer writer;
        for (const fumen::Page& page : fumen::decode(text)) {
            writer.add_page(page.field, page.piece, *page.comment);
        }
        return writer.text();
    } catch (const BadInput& error) {
        return error.what();
    }
}

/// Spells each of the characters `which` by a format that takes its code.
std::string respelt(std::string_view text, std::string_view which, std::string_view format) {
    std::string result;
    for (const char letter : text) {
        result += which.find(letter) == std::string_view::npos
                      ? std::string(1, letter)
                      : fmt::format(fmt::runtime(format), static_cast<int>(letter));
    }
    return result;
}

std::string percent_encoded(std::string_view text) {
    return respelt(text, "@+/?%:&= ", "%{:02X}");
}

std::string wrapped(std::string_view text, std::size_t width, std::string_view line_break) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); at += width) {
        result += fmt::format("{}{}", at > 0 ? line_break : "", text.substr(at, width));
    }
    return result;
}

} // namespace

TEST_CASE("a pasted fumen is found whatever stands round it") {
    const auto forms = {"\"{0}\"",
                        "'{0}'.",
                        "<{0}>",
                        "**{0}**",
                        "||{0}||",
                        "```\n{0}\n```",
                        "[this](https://example.org/?{0} \"title\")",
                        "[{0}](https://example.org/?{0})",
                        "<https://example.org/?{0}|MyBoard>",
                        "<a href=\"https://example.org/?a=1&amp;d={0}&amp;b=2\">x</a>",
                        "https://example.org/#?d={0}#aB3xY9kQ",
                        "https://example.org/?{0}&lang=ja",
                        "me@example.org wrote: try {0} thanks",
                        "{0} is the 2nd PC, I think",
                        "{0} ok",
                        "{0} I",
                        "{0} TKI3 from YouTube",
                        "{0}? Or not?",
                        "{0}, then {0}",
                        "{0} v115@vhAAgH",
                        "{0}\nhttps://example.org/watch?v=aB3xY9kQ",
                        "They start with v115@, like {0}!",
                        "100%{0}",
                        "この譜面（{0}）を見て。",
                        "「{0}」",
                        "{0}のYouTube動画",
                        "テト譜\u3000{0}\u3000DT砲",
                        "\uFEFF{0}\u200B\r\n",
                        "\xFF{0}\xE8\x90"};
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        const std::string text = busy_fumen(seed, 1 + static_cast<int>(seed));
        for (const char* form : forms) {
            INFO(form);
            CHECK(found_in(fmt::format(fmt::runtime(form), text)) == text);
        }
    }
}

TEST_CASE("a pasted fumen is found however it is encoded") {
    const std::string text = busy_fumen(1, 60);
    REQUIRE(text.find('+') != std::string::npos);
    REQUIRE(text.find('/') != std::string::npos);
    const std::string link = "https://example.org/?" + text + "&lang=ja";
    CHECK(found_in(percent_encoded(link)) == text);
    CHECK(found_in("https://example.org/out?url=" + percent_encoded(percent_encoded(link))) == text);
    CHECK(found_in(percent_encoded("try " + text + " thanks")) == text);
    CHECK(found_in(respelt(link, "+/?", "%{:02x}")) == text);
    CHECK(found_in(respelt(link, "@+/?", "&#{};")) == text);
    CHECK(found_in(respelt(link, "@+/?", "&amp;#x{:x};")) == text);
    CHECK(found_in(respelt(respelt(link, "@+", "\\u{:04x}"), "/", "\\/")) == text);
    CHECK(found_in(respelt(link, "@", "＠")) == text);
    CHECK(found_in("[v115@vhAAgH…](https://example.org/?v115@vhAAgHvhAAAA)") == "v115@vhBAgHAAA");
}

TEST_CASE("a pasted fumen is found wherever its lines are wrapped") {
    const std::string text = busy_fumen(2, 12);
    for (std::size_t width = 1; width < 80; ++width) {
        for (const char* line_break :
             {"\n", "\r\n", "\n> > ", "\n&gt; ", " ", "\u200B", "\u00AD", "<br>", "=\r\n"}) {
            INFO(width << line_break);
            CHECK(found_in("> " + wrapped(text, width, line_break) + "\n\nso there") == text);
        }
        CHECK(found_in(wrapped(percent_encoded(text), width, "\r\n> ")) == text);
    }
}

TEST_CASE("a pasted fumen that is damaged is refused, not cut short") {
    const std::string text = busy_fumen(3, 12);
    for (std::size_t at = 5; at + 10 < text.size(); ++at) {
        INFO(at);
        CHECK(found_in(std::string(text).insert(at, "!")).starts_with("page "));
        const std::string cut = text.substr(0, at);
        if (found_in(cut).starts_with("page ")) {
            CHECK(found_in("(" + cut + ")").starts_with("page "));
            CHECK(found_in(cut + " is lovely.").starts_with("page "));
        }
    }
    for (std::size_t width = 10; width < 80; ++width) {
        INFO(width);
        CHECK(found_in(wrapped(text.substr(0, text.size() - 1), width, "\n")).starts_with("page 12 "));
    }
    CHECK(found_in("`v115@vhBAgH`") == "page 2 of the fumen: the text ends too soon");
    CHECK(found_in("v115@vhAAgH\nvhA") == "page 2 of the fumen: the text ends too soon");
    CHECK(found_in("v115@vhAAgH!hAVQJ") ==
          "page 2 of the fumen: character 7 after the @ cannot be part of a fumen");
}

TEST_CASE("a pasted fumen is found at the end of the longest text") {
    for (const std::string filler : {"@", "v115@", "%25", "&#1", " @"}) {
        std::string text;
        while (text.size() < (filler == "v115@" ? 50'000 : fumen::longest_text - 20)) {
            text += filler;
        }
        CHECK(found_in(text + " v115%40vhAAgH") == "v115@vhAAgH");
    }
}

TEST_CASE("a fumen's quiz loses each piece that is played") {
    const auto played = [](std::string_view quiz, std::string_view pieces) {
        fumen::Writer writer;
        for (const tetris::Kind kind : test::kinds(pieces)) {
            writer.add_page(Field(10, 40), make_piece(tetris::srs::shapes, kind, {0, 0}), quiz);
        }
        return fumen::decode(writer.text());
    };
    const auto pages = played("#Q=[](T)SL;go", "SLTI");
    CHECK(*pages[0].comment == "#Q=[](T)SL;go");
    CHECK(*pages[1].comment == "#Q=[T](L);go");
    CHECK(*pages[2].comment == "#Q=[](T);go");
    CHECK(*pages[3].comment == "go");
    CHECK(setup_from(pages, 2) ==
          tetris::Setup{.board = tetris::rows_of(pages[2].field), .queue = test::kinds("T")});
    CHECK(*played("#Q=[O](T)S", "OI").back().comment == "#Q=[T](S)");
    CHECK(*played("#Q=[O](T)S", "ZI").back().comment == "#Q=[O](T)S");
    CHECK(*played("#Q=[](T);#Q=[](S)Z", "TSZ").back().comment == "#Q=[](Z)");
    CHECK(setup_from(played("#Q=[O]()", "I"), 0) == tetris::Setup{.queue = test::kinds("O")});
}
