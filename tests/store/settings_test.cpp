#include "ochimono/core/text.hpp"
#include "ochimono/store/settings_file.hpp"
#include "store/data_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::test {
namespace {

// The real names come from SDL. This stand-in knows only those that the tests use.
std::optional<std::string> known_button(std::string_view name) {
    Buttons known{"B", "V", "\\", "'", "Pad Stick 2 Up"};
    for (const Binding& binding : default_bindings()) {
        known.insert(known.end(), binding.buttons.begin(), binding.buttons.end());
    }
    const auto found = std::ranges::find(known, lower_case(name), lower_case);
    return found == known.end() ? std::nullopt : std::optional(*found);
}

ParsedSettings parse(std::string_view toml) {
    return parse_settings(toml, known_button);
}

} // namespace

TEST_CASE("a bad setting names its line and falls back alone") {
    const auto parsed =
        parse("[handling]\ndas = -5\narr = 0\n[keys.tetris]\ncw = ['X', 'Banana']\nccw = 'q'\n");
    CHECK(
        parsed.complaints ==
        std::vector<std::string>{"line 2: das: must be a whole number from 0 to 1000",
                                 R"(line 5: cw: has an unknown key, "Banana"; names are like "Left Shift")"});
    CHECK(parsed.settings.handling == tetris::Handling{.das = 167, .arr = 0, .safe_lock = 100});
    CHECK(parsed.settings.buttons(Scheme::tetris, "cw") == Settings().buttons(Scheme::tetris, "cw"));
    CHECK(parsed.settings.buttons(Scheme::tetris, "ccw") == Buttons{"Q"});
}

TEST_CASE("a move that the settings lack leaves its usual key to the move that was given it") {
    const Settings read = parse("keys.duel_2.pop = 'Left Shift'\nkeys.tetris.cw = ['R', 'Z']\n").settings;
    CHECK(read.buttons(Scheme::duel_1, "hold").empty());
    CHECK(read.buttons(Scheme::tetris, "ccw") == Buttons{"Pad A"});
    CHECK(read.buttons(Scheme::player_1, "hold") == Buttons{"Left Shift"});
    CHECK(read.buttons(Scheme::game, "retry") == Buttons{"R", "Pad Back"}); // Drops still has a use for it.
}

TEST_CASE("a misspelt or misplaced setting is named") {
    CHECK(parse("das = 100\nformat = '1'\n[handling]\ndsa = 100\n[keys]\nleft = ['J']\n").complaints ==
          std::vector<std::string>{
              "line 2: format: must be the number 1", R"(line 1: "das": is not a setting)",
              R"(line 4: "handling.dsa": is not a setting)", R"(line 6: "keys.left": is not a setting)"});
}

TEST_CASE("settings read the same with a BOM, CRLF, blank lines and any letter case") {
    const auto clean = parse("[video]\nrenderer = 'gpu'\n[keys.tetris]\nhold = ['Left Shift', 'Pad LB']\n");
    const auto saved = parse(
        "\xEF\xBB\xBF[Video]\r\n\r\nRENDERER = 'GPU'\r\n[KEYS.Tetris]\r\nHold = ['left SHIFT', 'pad lb']");
    CHECK(saved.complaints.empty());
    CHECK(saved.settings == clean.settings);
    CHECK(saved.settings.renderer == Renderer::gpu);
}

TEST_CASE("settings that are written read back the same") {
    Settings changed;
    changed.handling = {100, 0, 0, 17};
    changed.language = 2;
    changed.patterns = true;
    changed.bindings[0].buttons = {"\\", "'", "Pad Stick 2 Up"};
    changed.bindings[1].buttons = {};
    const auto parsed = parse(with_changes("", {}, changed));
    CHECK(parsed.complaints.empty());
    CHECK(parsed.settings == changed);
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
    const Settings before = parse(text).settings;
    Settings after = before;
    after.handling.das = 110;
    after.ghost = false;
    std::ranges::find(after.bindings, "hold", &Binding::action)->buttons = {"B"};

    const std::string saved = with_changes(text, before, after);
    CAPTURE(saved);
    CHECK(parse(saved).settings == after);
    CHECK(saved.starts_with(mark + "format = 1" + end + "# mine" + end + "[Keys.tetris]" + end +
                            "hold = [ \"B\" ] # 左手" + end));
    CHECK(saved.find("  DAS=110 # quick" + end + "arr = 33" + end) != std::string::npos);
    CHECK(with_changes(saved, after, after) == saved);
}

TEST_CASE("settings in an inline table or under dotted keys are saved too") {
    const std::string text = GENERATE("look = {patterns = true}", "look.patterns = true", "look = 3");
    const Settings before = parse(text).settings;
    Settings after = before;
    after.ghost = false;
    CHECK(parse(with_changes(text, before, after)).settings == after);
}

TEST_CASE("saving never leaves settings that cannot be read") {
    const ScratchFolder folder;
    os::write_file(folder / "settings.toml", "handling.das = 99\n[\"it's\"]\nmine = 1\n");
    try {
        settings_format(any_button).update(folder / "settings.toml", [](ParsedSettings& file) {
            file.settings.ghost = false;
        });
    } catch (const BadInput& error) {
        CHECK(std::string(error.what()).ends_with("settings.toml: a name in it cannot be written back"));
    }
    CHECK(settings_format(any_button).load(folder / "settings.toml").settings.handling.das == 99);
}

TEST_CASE("each seat has a name, and the shared handling unless it has its own") {
    const auto [settings, complaints] =
        parse("[handling]\ndas = 90\n[player_1]\nname = 'あいうえおかきくけこさし'\ndas = 50\n"
              "[player_2]\nname = 'Ann \"B\"'\nown_handling = true\narr = 0\n");
    CHECK(complaints.empty());
    CHECK(settings.seats[0].name == "あいうえおかきくけこさし");
    CHECK(settings.handling_of(0) == tetris::Handling{.das = 90, .safe_lock = 100});
    CHECK(settings.handling_of(1) == tetris::Handling{.arr = 0, .safe_lock = 100});
    CHECK(parse(with_changes("", {}, settings)).settings == settings);
}

TEST_CASE("a name that is too long, has a control character or is not text is refused with its line") {
    const std::string name = GENERATE("'thirteen long'", R"("a\tb")", R"("\u007F")", R"("\u0085")", "7");
    const auto parsed = parse("[player_2]\nname = " + name);
    CHECK(parsed.complaints ==
          std::vector<std::string>{
              "line 2: name: must be text of at most 12 characters, with no control characters"});
    CHECK(parsed.settings == Settings());
}

TEST_CASE("a seat's name follows a change back") {
    Settings named;
    named.seats[1].name = "Ann";
    CHECK(parse(with_changes(with_changes("", {}, named), named, {})).settings == Settings());
}

} // namespace ochimono::test
