#include "ochimono/core/text.hpp"
#include "ochimono/engine/tbp/bot.hpp"
#include "ochimono/engine/tbp/host.hpp"
#include "support/play.hpp"
#include "support/testing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <sstream>

using namespace ochimono;
using namespace ochimono::engine;
using nlohmann::json;
using Lines = std::vector<std::string>;

namespace {

Position position_of(const test::Rows& board, std::string_view queue) {
    return {.board = Board(tetris::field_from(board, Board::width, Board::height)),
            .queue = test::kinds(queue),
            .kicks = tetris::Kicks::srs};
}

std::string move(char type, std::string_view orientation, int x, int y, std::string_view spin = "none") {
    return fmt::format(R"({{"location":{{"type":"{}","orientation":"{}","x":{},"y":{}}},"spin":"{}"}})", type,
                       orientation, x, y, spin);
}

std::string suggestion(const std::string& moves) {
    return R"({"type":"suggestion","moves":[)" + moves + "]}";
}

/// A bot that gives these answers to `suggest`, in order.
class Scripted : public os::Program {
  public:
    Scripted(const Lines& answers, std::vector<json>& heard)
        : answers_(answers.begin(), answers.end()), heard_(heard) {}

    void send(std::string_view line) override {
        const json type = heard_.emplace_back(json::parse(line))["type"];
        if (type == "rules") {
            coming_ = {"", R"({"type":"novelty"})", "{\"type\":\"ready\"}\r"};
        } else if (type == "suggest" && !answers_.empty()) {
            coming_.push_back(take(answers_));
        }
    }
    std::optional<std::string> receive(Tick /*timeout*/) override {
        return coming_.empty() ? std::nullopt : std::optional(take(coming_));
    }
    void hang_up() override {}

  private:
    static std::string take(std::deque<std::string>& lines) {
        std::string line = lines.front();
        lines.pop_front();
        return line;
    }

    std::deque<std::string> answers_;
    std::deque<std::string> coming_{R"({"type":"info"})"};
    std::vector<json>& heard_;
};

/// A bot that is always busy, and gets a quarter of a millisecond of a core each time that it is waited for.
class Starved final : public Scripted {
  public:
    using Scripted::Scripted;

    std::optional<std::string> receive(Tick timeout) override {
        used += std::chrono::microseconds(suspended ? 0 : 250);
        return Scripted::receive(timeout);
    }
    [[nodiscard]] std::chrono::microseconds cpu_time() const override { return used; }
    [[nodiscard]] bool is_busy() const override { return true; }
    void set_suspended(bool wanted) override { suspended = wanted; }

    std::chrono::microseconds used{};
    bool suspended = false;
};

struct Host {
    explicit Host(const Lines& answers)
        : mind(outside_mind(std::make_unique<Scripted>(answers, heard), {.thinking = 0, .timeout = 50})) {}

    std::string types_sent() {
        std::string types;
        for (const json& message : std::exchange(heard, {})) {
            types += (types.empty() ? "" : " ") + message["type"].get<std::string>();
        }
        return types;
    }

    std::vector<json> heard;
    std::unique_ptr<Mind> mind;
};

std::vector<json> answers_to(const Lines& lines) {
    std::stringstream in;
    for (const std::string& line : lines) {
        in << line << '\n';
    }
    std::stringstream out;
    serve_bot(in, out, "1", 500);
    std::vector<json> answers;
    for (std::string line; std::getline(out, line);) {
        answers.push_back(json::parse(line));
    }
    return answers;
}

} // namespace

TEST_CASE("every spelling of a place in the bot protocol gives the same cells") {
    const auto [kind, spellings, rows] = GENERATE(
        std::tuple("O",
                   Lines{move('O', "north", 0, 0), move('O', "east", 0, 1), move('O', "south", 1, 1),
                         move('O', "west", 1, 0)},
                   test::Rows{"XX........", "XX........"}),
        std::tuple("I", Lines{move('I', "north", 1, 0), move('I', "south", 2, 0)}, test::Rows{"XXXX......"}),
        std::tuple("I", Lines{move('I', "east", 0, 2), move('I', "west", 0, 1)}, test::Rows(4, "X.........")),
        std::tuple("S", Lines{move('S', "north", 1, 0), move('S', "south", 1, 1)},
                   test::Rows{".XX.......", "XX........"}),
        std::tuple("L", Lines{move('L', "east", 0, 1)},
                   test::Rows{"X.........", "X.........", "XX........"}));
    for (const std::string& spelling : spellings) {
        Position position = position_of({}, kind);
        position.play(Host({suggestion(spelling)}).mind->choose(position).finish().front());
        CHECK(tetris::rows_of(position.board.field()) == rows);
    }
}

TEST_CASE("a bot in a match gets its whole CPU time, and is suspended between moves") {
    std::vector<json> heard;
    auto program = std::make_unique<Starved>(Lines{suggestion(move('O', "north", 0, 0))}, heard);
    const Starved& bot = *program;
    std::chrono::microseconds counted{};
    const auto mind = outside_mind(std::move(program), {.thinking = 3, .cpu_time = &counted});
    CHECK(mind->choose(position_of({}, "OI")).finish().size() == 1);
    CHECK(counted >= std::chrono::milliseconds(3));
    CHECK(bot.suspended);
}

TEST_CASE("a bot hears of new pieces, and is started afresh after garbage") {
    Host host({suggestion(""), suggestion(move('O', "north", 0, 5) + "," + move('I', "north", 1, 0)),
               suggestion(move('T', "north", 8, 0)), suggestion(move('S', "north", 5, 1))});
    Position position = position_of({}, "OIT");
    const Move held = host.mind->choose(position).finish().front();
    CHECK(held.hold);
    CHECK(host.types_sent() == "rules start suggest suggest play");

    position.play(held);
    position.queue = test::kinds("TSZ");
    position.play(host.mind->choose(position).finish().front());
    CHECK(host.types_sent() == "new_piece new_piece suggest play");

    position.board.push_garbage(0);
    host.mind->choose(position).finish();
    const json start = host.heard.at(1);
    CHECK(host.types_sent() == "stop start suggest play");
    CHECK(start["hold"] == "O");
    CHECK(start["board"].size() == 40);
    CHECK(start["board"][0][0].is_null());
    CHECK(start["board"][0][1] == "G");

    host.mind->rest();
    host.mind->rest();
    host.mind.reset();
    CHECK(host.types_sent() == "stop quit");
}

TEST_CASE("a bot that answers badly forfeits, and the message says how") {
    const auto [answers, message] = GENERATE(
        std::pair(Lines{}, R"(hung: no "suggestion" came within 50 ms)"),
        std::pair(Lines{suggestion(move('T', "north", 4, 255))},
                  R"(named an illegal move: {"orientation":"north","type":"T","x":4,"y":100})"),
        std::pair(Lines(100, suggestion("")), "had no move to suggest"),
        std::pair(Lines{suggestion(move('Z', "north", 4, 0))},
                  R"(named an illegal move: {"orientation":"north","type":"Z","x":4,"y":0})"),
        std::pair(
            Lines{suggestion(move('T', "up", 4, 0))},
            "sent a bad message: moves[0].location.orientation: must be one of north, east, south, west"),
        std::pair(Lines{R"({"type":"error","reason":"tired"})"}, R"(refused to play: "tired")"));
    std::string said;
    try {
        Host(answers).mind->choose(position_of({}, "TI")).finish();
    } catch (const Forfeit& forfeit) {
        said = forfeit.what();
    }
    CHECK(said == message);
}

TEST_CASE("our bot answers only rules and suggest, and follows the game") {
    const std::string well = R"(["G","G","G","G","G","G","G","G","G",null])";
    const std::string suggest = R"({"type":"suggest"})";
    const auto answers = answers_to(
        {suggest, R"({"type":"rules"})", "", R"({"type":"novelty"})",
         fmt::format(R"({{"type":"start","queue":[],"board":[{0},{0},{0},{0}]}})", well), suggest,
         R"({"type":"new_piece","piece":"I"})", suggest,
         R"({"type":"play","move":)" + move('I', "east", 9, 2) + "}", R"({"type":"new_piece","piece":"O"})",
         suggest, R"({"type":"stop"})", suggest, R"({"type":"quit"})", "never read"});
    REQUIRE(answers.size() == 5);
    CHECK(answers[0]["type"] == "info");
    CHECK(answers[1]["type"] == "ready");
    CHECK(answers[2]["moves"].empty());
    CHECK(answers[3]["moves"][0]["location"]["x"] == 9);
    CHECK(answers[4]["moves"][0]["location"]["y"] <= 1);
}

TEST_CASE("our bot refuses a bad message and names its line") {
    const std::string start = R"({"type":"start","queue":["T"],"board":[]})";
    const auto play = [](const std::string& what) { return R"({"type":"play","move":)" + what + "}"; };
    CHECK_THROWS_WITH(answers_to({start, play(move('T', "north", 9, 0))}),
                      "line 2: move: the piece does not fit there");
    CHECK_THROWS_AS(answers_to({start, play(move('O', "north", 0, 0))}), BadInput);
    CHECK_THROWS_AS(answers_to({"{"}), BadInput);
    CHECK_THROWS_WITH(answers_to({std::string(os::Program::longest_line + 1, ' ')}),
                      "line 1: is longer than 1 MiB");
}
