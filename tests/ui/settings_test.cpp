#include "ochimono/store/files.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

using namespace ochimono;
using store::Buttons;
using store::Scheme;
using test::Driver;

namespace {

store::ParsedSettings parse(std::string_view toml) {
    return store::parse_settings(toml, platform::proper_button_name);
}

std::string saved_text(const Driver& game) {
    return store::read_file(game.folder() / "settings.toml", 1 << 20);
}

} // namespace

TEST_CASE("a bad setting names its line and falls back alone") {
    const auto parsed =
        parse("[handling]\ndas = -5\narr = 0\n[keys.tetris]\ncw = ['X', 'Banana']\nccw = 'q'\n");
    CHECK(
        parsed.complaints ==
        std::vector<std::string>{"line 2: das must be a whole number from 0 to 1000",
                                 R"(line 5: cw has an unknown key, "Banana"; names are like "Left Shift")"});
    CHECK(parsed.settings.handling == tetris::Handling{.das = 167, .arr = 0});
    CHECK(parsed.settings.buttons(Scheme::tetris, "cw") == store::Settings().buttons(Scheme::tetris, "cw"));
    CHECK(parsed.settings.buttons(Scheme::tetris, "ccw") == Buttons{"Q"});
}

TEST_CASE("a misspelt or misplaced setting is named") {
    CHECK(parse("das = 100\nformat = '1'\n[handling]\ndsa = 100\n[keys]\nleft = ['J']\n").complaints ==
          std::vector<std::string>{"line 2: format must be the number 1", R"(line 1: "das" is not a setting)",
                                   R"(line 4: "handling.dsa" is not a setting)",
                                   R"(line 6: "keys.left" is not a setting)"});
}

TEST_CASE("settings read the same with a BOM, CRLF, blank lines and any letter case") {
    const auto clean = parse("[video]\nrenderer = 'gpu'\n[keys.tetris]\nhold = ['Left Shift', 'Pad LB']\n");
    const auto saved = parse(
        "\xEF\xBB\xBF[Video]\r\n\r\nRENDERER = 'GPU'\r\n[KEYS.Tetris]\r\nHold = ['left SHIFT', 'pad lb']");
    CHECK(saved.complaints.empty());
    CHECK(saved.settings == clean.settings);
    CHECK(saved.settings.renderer == store::Renderer::gpu);
}

TEST_CASE("settings that are written read back the same") {
    store::Settings changed;
    changed.handling = {100, 0, 0, 17};
    changed.language = store::Language::japanese;
    changed.patterns = true;
    changed.bindings[0].buttons = {"\\", "'", "Pad Stick 2 Up"};
    changed.bindings[1].buttons = {};
    const auto parsed = parse(store::with_changes("", {}, changed));
    CHECK(parsed.complaints.empty());
    CHECK(parsed.settings == changed);
}

TEST_CASE("handling can be tuned by the millisecond") {
    Driver game;
    game.click("Settings");
    game.click("Handling");
    game.tap("-, -, Down, =, Down, =, Down, -");
    CHECK(game.shell().settings().handling == tetris::Handling{.das = 165, .arr = 34});
}

TEST_CASE("a save keeps the comments and the layout of the file") {
    const std::string mark = GENERATE("", "\xEF\xBB\xBF");
    const std::string end = GENERATE("\n", "\r\n");
    const auto file = [&](const std::string& das, const std::string& hold) {
        return fmt::format(
            "{0}format = 1{1}# mine{1}[Keys.tetris]{1}hold = {3} # 左手{1}{1}[handling]{1}  DAS={2} # quick",
            mark, end, das, hold);
    };
    const std::string text = file("90", "['C'," + end + " 'V']");
    const store::Settings before = parse(text).settings;
    store::Settings after = before;
    after.handling.das = 110;
    after.ghost = false;
    std::ranges::find(after.bindings, "hold", &store::Binding::action)->buttons = {"B"};

    const std::string saved = store::with_changes(text, before, after);
    CAPTURE(saved);
    CHECK(parse(saved).settings == after);
    CHECK(saved.starts_with(mark + "format = 1" + end + "# mine" + end + "[Keys.tetris]" + end +
                            "hold = [ \"B\" ] # 左手" + end));
    CHECK(saved.find("  DAS=110 # quick" + end + "arr = 33" + end) != std::string::npos);
    CHECK(store::with_changes(saved, after, after) == saved);
}

TEST_CASE("settings in an inline table or under dotted keys are saved too") {
    const std::string text = GENERATE("look = {patterns = true}", "look.patterns = true", "look = 3");
    const store::Settings before = parse(text).settings;
    store::Settings after = before;
    after.ghost = false;
    CHECK(parse(store::with_changes(text, before, after)).settings == after);
}

TEST_CASE("a change in the game is saved, and what else the file had stays") {
    Driver game("mine = 1\n[handling]\ndas = 'slow'\n");
    CHECK(game.shell().notices().waiting().front().text.ends_with(
        "settings.toml: line 3: das must be a whole number from 0 to 1000"));
    game.click("Settings");
    game.click("Look");
    game.click("Patterns");
    game.relaunch();
    CHECK(game.shell().settings().patterns);
    CHECK(saved_text(game).find("das = 'slow'") != std::string::npos);
    CHECK(saved_text(game).find("mine = 1") != std::string::npos);
}

TEST_CASE("settings that cannot be parsed, or are from a newer version, are reported and never overwritten") {
    const std::string text = GENERATE("[handling\ndas = 1\n", "format = 2\n");
    Driver game(text);
    CHECK(game.shell().notices().waiting().front().text.find("settings.toml: line 1: ") != std::string::npos);
    game.tap("F11");
    CHECK(game.shell().settings().fullscreen);
    game.relaunch();
    CHECK(saved_text(game) == text);
}

TEST_CASE("the first launch, with no files, shows no warning") {
    Driver game;
    CHECK(game.shell().notices().waiting().empty());
}

TEST_CASE("a key can be added, shows its conflict, and goes with a reset") {
    Driver game;
    game.click("Settings");
    game.click("Controls");
    game.click("Hard drop");
    game.tap("Z");
    CHECK(game.shell().settings().buttons(Scheme::tetris, "hard") == Buttons{"Space", "Pad Up", "Z"});
    CHECK(game.shows("also Turn left (Tetris)"));
    game.click("Reset");
    CHECK(game.shell().settings() == store::Settings());
}

TEST_CASE("the usual controls have no conflict") {
    const store::Settings usual;
    for (const store::Binding& binding : usual.bindings) {
        for (const std::string& button : binding.buttons) {
            CHECK(usual.conflicts(binding, button).empty());
            CHECK(platform::proper_button_name(button) == button);
        }
    }
}

TEST_CASE("a change of handling waits for the next game") {
    Driver game;
    game.play("sprint");
    game.tap("Escape");
    game.click("Settings");
    game.click("Handling");
    game.tap("Left, Escape, Escape, Escape");
    CHECK(game.session().replay().setup.tetris.handling.das == 167);
    game.tap("R");
    CHECK(game.session().replay().setup.tetris.handling.das == 160);
}
