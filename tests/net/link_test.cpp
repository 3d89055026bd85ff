#include "ochimono/core/text.hpp"
#include "ochimono/net/link.hpp"
#include "support/testing.hpp"

using namespace ochimono;

TEST_CASE("link: it is read as people paste it") {
    const std::string pasted = GENERATE(
        as<std::string>{}, "http://example.org:8474/0123456789abcdef", "example.org:8474/0123456789abcdef/",
        "\xEF\xBB\xBFHTTP://Example.ORG:8474/0123456789ABCDEF\r\n",
        "Come and play (http://example.org:8474/0123456789abcdef).",
        "ここだよhttp://example.org:8474/0123456789abcdef。",
        "http://example.org:8474/01234567\u200B89abcdef", "http:\\/\\/example.org:8474\\/0123456789abcdef",
        "ws://example.org:8474/0123456789abcdef?from=mail#top");
    CAPTURE(pasted);
    CHECK(net::parse_link(pasted).text() == "http://example.org:8474/0123456789abcdef");
}

TEST_CASE("link: TLS, a folder and an IPv6 address reach the socket's address") {
    CHECK(net::parse_link("https://[2001:db8::7]/Play/0123456789abcdef").socket_url() ==
          "wss://[2001:db8::7]/Play/0123456789abcdef");
    CHECK(net::parse_link("example.org/my%20games/0123456789abcdef").folder == "/my%20games/");
}

TEST_CASE("link: a wrong one names its fault") {
    const auto [pasted, fault] = GENERATE(table<std::string, std::string>({
        {" ", "empty"},
        {"http://example.org/0123456789", "cut short"},
        {"ftp://example.org/0123456789abcdef", "http://"},
        {"http://example.org:0/0123456789abcdef", "port"},
        {"http://me@example.org/0123456789abcdef", "server"},
        {std::string(3000, 'a'), "too long"},
    }));
    try {
        net::parse_link(pasted);
        FAIL("it was accepted: " << pasted);
    } catch (const BadInput& error) {
        CHECK(std::string(error.what()).find(fault) != std::string::npos);
    }
}

TEST_CASE("link: what a message puts after one does not hide its code from the server") {
    const std::string after = GENERATE(as<std::string>{}, "/", ".", ")", ").", "/)", ",", "%22", "%E3%80%82");
    CHECK(net::code_in_path("/play/0123456789abcdef" + after) == "0123456789abcdef");
    CHECK(net::parse_link("example.org/play/0123456789abcdef" + after).path() == "/play/0123456789abcdef");
    CHECK_FALSE(net::code_in_path("/play/0123456789abcdef" + after + "page.js"));
}

TEST_CASE("link: a room in a browser keeps its code, its host's key and its trackers") {
    const std::string plain = "https://example.org/Play/#room=0123456789abcdef00112233445566778899aabb";
    const std::string text = plain + GENERATE("", "&via=wss://example.net:8000/a&via=default");
    const net::Link link =
        net::parse_link(GENERATE("", "See example.com/x, or (") + text + GENERATE("", ").", "。"));
    CHECK(link.text() == text);
    CHECK(link.code == "0123456789abcdef");
    CHECK(link.meeting->host_key == "00112233445566778899aabb");
    CHECK(link.meeting->trackers.back() == "default");
    CHECK(net::parse_server(text).text() == "https://example.org/Play/");
    CHECK_THROWS_AS(net::parse_link(plain.substr(0, plain.size() - 1)), BadInput);
    CHECK_THROWS_AS(net::parse_link(plain + "&via=javascript:alert"), BadInput);
}

TEST_CASE("link: a page's address is its folder's") {
    CHECK(net::parse_page(GENERATE("example.org/Play", "https://example.org/Play/index.html#host")) ==
          "https://example.org/Play/");
}
