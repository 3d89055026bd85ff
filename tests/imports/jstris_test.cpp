#include "ochimono/core/text.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/game/report.hpp"
#include "ochimono/imports/imports.hpp"
#include "ochimono/os/files.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

#include <nlohmann/json.hpp>

#include <regex>

namespace ochimono::test {
namespace {

/// Writes a file of Jstris's. Its pieces come as T O L S J Z I.
class JstrisFile {
  public:
    enum Number : std::uint8_t { left_wall = 2, cw = 5, lock = 7, hold = 10, garbage = 11, other = 15 };

    JstrisFile& at(int time, Number action) {
        end_ = time;
        return bits(12, time % 4094).bits(4, action);
    }
    JstrisFile& bits(int count, int number) {
        while (--count >= 0) {
            bits_.push_back((number >> count) & 1);
        }
        return *this;
    }
    /// It is a game of Practice, but for `changes` to its header.
    [[nodiscard]] std::string text(const nlohmann::json& changes = nlohmann::json::object()) const {
        constexpr std::string_view digits =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::string events;
        for (std::size_t first = 0; first < bits_.size(); first += 6) {
            int digit = 0;
            for (std::size_t bit = first; bit < first + 6; ++bit) {
                digit = 2 * digit + (bit < bits_.size() ? bits_[bit] : 1);
            }
            events += digits[digit];
        }
        nlohmann::json header{{"v", 3.3},        {"seed", "a"},    {"m", 2 << 16},
                              {"softDropId", 4}, {"gameStart", 0}, {"gameEnd", end_}};
        header.update(changes);
        return nlohmann::json{{"c", header}, {"d", events}}.dump();
    }

  private:
    std::vector<int> bits_;
    int end_ = 0;
};

game::Replay read_jstris(const std::string& text) {
    return imports::read_game(text).finish().replay;
}

std::string jstris_fixture(const std::string& name) {
    return os::read_file(source_path("tests/fixtures/imports/jstris-" + name), 1 << 20);
}

} // namespace

TEST_CASE("a Jstris game has its pieces, its moves and its garbage, and its clock wraps") {
    JstrisFile file;
    file.at(100, JstrisFile::cw).at(200, JstrisFile::left_wall).at(3000, JstrisFile::lock);
    file.at(5000, JstrisFile::hold).at(6000, JstrisFile::garbage).bits(5, 1).bits(4, 9);
    file.at(9000, JstrisFile::lock);
    const game::Replay replay = read_jstris(file.text());
    CHECK(tetris::letters_of(replay.setup.tetris.queue).starts_with("TOLSJZI"));
    CHECK(replay.end == 9000);
    CHECK(tetris::rows_of(game::play_out(replay).well()->field) ==
          tetris::Rows{"T.........", "TT...L....", "T..LLL....", "XXXXXXXXX."});
}

TEST_CASE("a Jstris code is read however it was pasted") {
    const std::string code = jstris_fixture("sprint.txt");
    const auto with = [&](const char* pattern, const char* replacement) {
        return std::regex_replace(code, std::regex(pattern), replacement);
    };
    for (const std::string& pasted : {"\xEF\xBB\xBF\r\n " + code, with(".{70}", "$&\r\n  "),
                                      with("\\+", "%2B"), with("\\+", " "), with("\\+", "%20")}) {
        CHECK(imports::is_jstris_code(pasted));
        CHECK(read_jstris(pasted) == read_jstris(code));
    }
    CHECK_FALSE(imports::is_jstris_code("v115@vhAAgH"));
    CHECK(imports::from_jstris_code("my best: " + code) == code);
    CHECK(imports::from_jstris_code("v115@vhAAgH").empty());
    CHECK_THROWS_WITH(read_jstris(code.substr(0, 500)),
                      "the code is damaged or cut short; copy all of it again");
}

TEST_CASE("a Jstris game is refused if it does not play as it says, or has what we do not model") {
    JstrisFile file;
    file.at(1000, JstrisFile::lock);
    const auto read = [&](const char* key, int value) { return read_jstris(file.text({{key, value}})); };
    CHECK_THROWS_WITH(read("m", 1), "it does not reach its goal when it is played");
    CHECK_THROWS_WITH(read("gameEnd", 9000), "it lasts 9000 ms in the file, and 1000 ms when it is played");
    CHECK_THROWS_WITH(read("r", 1), R"(the option "r" is not supported)");
    CHECK_THROWS_WITH(read("m", 6 << 16), R"(the option "map" is not supported)");
    CHECK_THROWS_WITH(read("v", 2), "only version 3 of Jstris's replays can be imported");
    SECTION("an event") {
        file.at(1000, JstrisFile::other).bits(4, 4);
        CHECK_THROWS_WITH(read("r", 0), R"(the event "field edit" is not supported)");
    }
    SECTION("a hole beyond the wall") {
        file.at(2000, JstrisFile::garbage).bits(5, 1).bits(4, 12);
        CHECK_THROWS_WITH(read("r", 0), "piece 2 makes a move that is not possible");
    }
}

TEST_CASE("a Jstris game of Cheese starts with its rows on the board, and digs them all") {
    const game::Replay replay = read_jstris(jstris_fixture("dig.txt"));
    CHECK(replay.setup.tetris.board == tetris::Rows(9, "XXXXXXXXX."));
    CHECK(measure(game::play_out(replay), game::Figure::garbage_left)->value == 0);
}

TEST_CASE("each Jstris mode imports, and its stored game ends the same for ever") {
    struct Ending {
        std::string mode;
        int pieces;
        int lines;
    };
    for (const Ending& ending :
         std::vector<Ending>{{"sprint", 58, 20}, {"dig", 21, 14}, {"ultra", 30, 10}, {"custom", 12, 3}}) {
        for (const game::Replay& replay : {read_jstris(jstris_fixture(ending.mode + ".txt")),
                                           game::parse_replay(jstris_fixture(ending.mode + ".json"))}) {
            const game::Match match = game::play_out(replay);
            CHECK(replay.mode->id == "jstris-" + ending.mode);
            CHECK(match.well()->pieces == ending.pieces);
            CHECK(match.well()->lines == ending.lines);
            CHECK_FALSE(game::first_difference(replay.result, match));
        }
    }
}

} // namespace ochimono::test
