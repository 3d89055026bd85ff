#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/learning.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

namespace ochimono::test {
namespace {

using store::Learning;

std::string learning_fixture() {
    return source_path("tests/fixtures/learning/learning.json");
}

} // namespace

TEST_CASE("format 1 of learning.json opens, and is written back as it was") {
    const Learning learning = store::learning_format().load(learning_fixture());
    CHECK(learning.lessons == std::set<std::string>{"hold", "move"});
    CHECK(learning.openers.at("tki") == Learning::Tries{4, 3});
    CHECK(learning.games.at(0).faults.at("covers_holes") == 5200);
    CHECK(learning.puzzles.at(0).answers.at(0).cells[3] == Point{5, 0});

    const ScratchFolder folder;
    store::learning_format().update(folder / "learning.json", [&](Learning& all) { all.join(learning); });
    CHECK(store::learning_format().load(folder / "learning.json") == learning);
}

TEST_CASE("a learning.json that cannot be read is named, and never overwritten") {
    const auto [from, to] = GENERATE(table<std::string, std::string>({{"\"format\":1", "\"format\":3"},
                                                                      {"OSZLJT", "OSQ"},
                                                                      {"XXXX..XXXX", "XXXX"},
                                                                      {"[4,1,", "[40,1,"},
                                                                      {"\"passed\":3", "\"passed\":5"}}));
    std::string text = os::read_file(learning_fixture(), 1 << 20);
    text.replace(text.find(from), from.size(), to);
    const ScratchFolder folder;
    os::write_file(folder / "learning.json", text);
    CHECK_THROWS_AS(store::learning_format().update(folder / "learning.json", [](Learning&) {}), BadInput);
    CHECK(os::read_file(folder / "learning.json", 1 << 20) == text);
}

TEST_CASE("a puzzle that is missed comes back until it has been passed twice") {
    Learning learning{.puzzles = {{.id = "missed"}, {.id = "seen at once"}}};
    learning.note_answer("seen at once", true, 100);
    learning.note_answer("missed", false, 100);
    REQUIRE(learning.puzzles.size() == 1);
    CHECK(learning.puzzles[0].due == 101);
    learning.note_answer("missed", true, 101);
    CHECK(learning.puzzles.at(0).due == 104);
    learning.note_answer("missed", true, 104);
    CHECK(learning.puzzles.empty());
}

TEST_CASE("ratings, best times and drills are written, read and merged") {
    Learning ours{.openers = {{"tki", {2, 1, 9000}}, {"mko", {1, 1}}}, .ratings = {{"dig", {5, 700}}}};
    ours.add_puzzle({.id = "game 3",
                     .setup = {.board = {"XXXX..XXXX"},
                               .queue = {tetris::Kind::O},
                               .custom = tetris::Variation{.hold = false}},
                     .drill = "survive",
                     .goal = 4,
                     .incoming = 6});
    const auto format = store::learning_format();
    CHECK(format.parse(format.write(ours, "")) == ours);

    ours.join({.openers = {{"tki", {1, 1, 7000}}, {"mko", {1, 1, 8000}}},
               .ratings = {{"dig", {4, 1200}}, {"spin", {1, 500}}}});
    CHECK(ours.openers.at("tki") == Learning::Tries{2, 1, 7000});
    CHECK(ours.openers.at("mko").best == 8000);
    CHECK(ours.ratings.at("dig") == Learning::Rating{5, 700});
    CHECK(ours.ratings.at("spin") == Learning::Rating{1, 500});
}

TEST_CASE("format 2 of learning.json opens") {
    const Learning learning =
        store::learning_format().load(source_path("tests/fixtures/learning-2/learning.json"));
    CHECK(learning.ratings.at("spin") == Learning::Rating{12, 940});
    CHECK(learning.openers.at("tki").best == 14'250);
    CHECK(learning.puzzles.at(0).drill == "spin");
    CHECK(learning.puzzles.at(0).goal == 2);
}

TEST_CASE("a rating settles where the player begins to miss") {
    const int strength = GENERATE(500, 1100, 1700);
    Learning::Rating rating;
    for (int drill = 0; drill < 100; ++drill) {
        const int points = rating.points + (drill % 5 - 2) * 100;
        rating.note_answer(points, points < strength);
    }
    CHECK(std::abs(rating.points - strength) < 100);
}

TEST_CASE("only the latest ten games are kept, each once") {
    Learning learning;
    for (const char name : std::string_view("lkjihgfedcbaa")) {
        learning.add_game({std::string(1, name)});
    }
    CHECK(learning.games.size() == 10);
    CHECK(learning.games.front().name == "c");
}

TEST_CASE("games are ordered by their dates, whatever their files are called") {
    Learning learning;
    for (int number = 0; number < 10; ++number) {
        learning.add_game({.name = "game-" + std::to_string(number), .date = "2026-01-01T00:00:00Z"});
    }
    learning.add_game({.name = "20270101-sprint", .date = "2027-01-01T00:00:00Z"});
    CHECK(learning.games.back().name == "20270101-sprint");
    CHECK(learning.games.front().name == "game-1");
}

TEST_CASE("a merge brings the other side's open puzzles, and none that either side has solved") {
    Learning ours{.games = {{"game"}}, .puzzles = {{.id = "solved here"}, {.id = "solved there"}}};
    Learning theirs = ours;
    theirs.puzzles.push_back({.id = "open"});
    ours.note_answer("solved here", true, 100);
    theirs.note_answer("solved there", true, 100);
    ours.join(theirs);
    CHECK(ours.puzzles == std::vector<Learning::Puzzle>{{.id = "open"}});
}

} // namespace ochimono::test
