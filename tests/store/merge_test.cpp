// A merge loses nothing, and doing it twice changes nothing: for every kind of file in the data folder.
#include "ochimono/store/transfer.hpp"
#include "store/data_folder.hpp"
#include "store/test_disk.hpp"

#include <fmt/format.h>

#include <random>
#include <set>
#include <sstream>

namespace ochimono::test {
namespace {

using Facts = std::set<std::string>;

/// One machine's files. They are drawn from few values, so that two machines often clash.
struct Machine {
    explicit Machine(unsigned seed) : dice(seed) {}

    int roll(int sides) { return static_cast<int>(dice() % static_cast<unsigned>(sides)); }
    [[nodiscard]] std::string path(const std::string& place) const {
        return (place.starts_with("settings.toml") ? folders.config : folders.data) + "/" + place;
    }
    void write(const std::string& place, const std::string& text) const {
        os::make_folder(os::folder_of(path(place)));
        os::write_file(path(place), text);
    }

    /// The content of each file, by its place.
    [[nodiscard]] std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const std::string& folder : {folders.config, folders.data}) {
            for (const std::string& place : os::files_under(folder).finish()) {
                if (!place.ends_with(".lock") && !place.starts_with("records.db")) {
                    all[place] = content(path(place));
                }
            }
        }
        return all;
    }

    ScratchFolder root;
    os::Folders folders{root / "config", root / "data"};
    std::mt19937 dice;
};

TransferReport merge_into(const Machine& ours, const Machine& theirs) {
    os::Executor executor(os::Executor::Threads::none);
    PlayerFiles from(theirs.folders, executor, any_button);
    CHECK(export_data(from, ours.root / "data.zip").wait()->left_out.empty());
    PlayerFiles to(ours.folders, executor, any_button);
    TransferReport report = *import_data(to, ours.root / "data.zip", any_button).wait();
    // Only one stage can wait to be continued.
    std::erase(report.left_out,
               "journey.json: its unfinished stage stays in the zip, since another is waiting here");
    return report;
}

// Games of one name begin alike, and may then part.
void make_game(Machine& machine, const std::string& folder) {
    const int seed = machine.roll(4);
    const std::string name = fmt::format("game-{}", seed);
    if (std::ranges::any_of(machine.files(),
                            [&](const auto& file) { return file.first.find(name) != std::string::npos; })) {
        return;
    }
    game::Replay replay = game::new_replay(game::mode_named("zen"), seed);
    for (int moves = 1 + machine.roll(3); moves > 0; --moves) {
        replay.inputs.push_back({replay.end, machine.roll(4) == 0 ? Action::left : Action::right});
        replay.end += 100;
    }
    if (folder == "playing") {
        Journal journal(journal_path(machine.folders.data, name), replay);
        journal.add({.inputs = replay.inputs, .end = replay.end});
        journal.write();
    } else {
        replay.date = folder == "replays" ? "2026-01-01T00:00:00Z" : "";
        machine.write(fmt::format("{}/{}.json", folder, name), game::to_json(replay));
    }
}

void game_facts(const game::Replay& replay, Facts& facts) {
    std::string played = fmt::format("game {}:", replay.seed);
    for (const Input& input : replay.inputs) {
        facts.insert(played += game::to_json(input));
    }
    if (!replay.date.empty()) {
        facts.insert(played + " finished");
    }
}

void at_least(const std::string& what, int count, Facts& facts) {
    for (; count > 0; --count) {
        facts.insert(fmt::format("{} is at least {}", what, count));
    }
}

struct KindOfFile {
    std::string row;  ///< of the table in docs/files.md
    std::string mark; ///< a part of the path of each such file
    std::function<void(Machine&)> make;
    std::function<void(const std::string& text, Facts&)> facts; ///< What must outlast a merge.
};

template <class Value>
KindOfFile small_file(const FileFormat<Value>& format, void (*change)(Machine&, Value&),
                      void (*facts)(const Value&, Facts&)) {
    return {format.name, format.name,
            [=](Machine& machine) {
                format.update(machine.path(format.name), [&](Value& value) { change(machine, value); });
            },
            [=](const std::string& text, Facts& found) { facts(format.parse(text), found); }};
}

KindOfFile copied_file(const std::string& row, const std::string& mark, const std::string& place) {
    return {row, mark, [=](Machine& machine) { machine.write(place, std::to_string(machine.roll(3))); },
            [=](const std::string& text, Facts& facts) { facts.insert(mark + " " + text); }};
}

KindOfFile replay_files(const std::string& folder) {
    return {folder + "/NAME.json", folder + "/", [=](Machine& machine) { make_game(machine, folder); },
            [](const std::string& text, Facts& facts) { game_facts(game::parse_replay(text), facts); }};
}

void change_settings(Machine& machine, ParsedSettings& file) {
    (machine.roll(2) == 0 ? file.settings.handling.das : file.settings.music_volume) = machine.roll(3);
}

void settings_facts(const ParsedSettings& file, Facts& facts) {
    facts.insert(fmt::format("das {}", file.settings.handling.das));
    facts.insert(fmt::format("music {}", file.settings.music_volume));
}

void change_choices(Machine& machine, Choices::Values& values) {
    values[std::array{"versus.beaten", "tetris.mode", "zen.custom"}.at(machine.roll(3))] =
        std::to_string(machine.roll(5));
}

void choices_facts(const Choices::Values& values, Facts& facts) {
    for (const auto& choice : values) {
        facts.insert("chose " + choice.first);
    }
    at_least("beaten", Choices(values).number("versus.beaten", 0), facts);
}

void change_puzzles(Machine& machine, PuzzleProgress& progress) {
    progress.tutorial_seen = machine.roll(2) == 0;
    progress.swap_seen = machine.roll(2) == 0;
    progress.puzzles.note_solved(1 + machine.roll(3), machine.roll(2) == 0);
    progress.chains.note_solved(1 + machine.roll(3), machine.roll(2) == 0);
    progress.note_daily_try(machine.roll(2), machine.roll(2) == 0, machine.roll(2) == 0);
}

void puzzles_facts(const PuzzleProgress& progress, Facts& facts) {
    at_least("swap", progress.swap_seen ? 1 : 0, facts);
    at_least("tutorial", progress.tutorial_seen ? 1 : 0, facts);
    for (const auto& [number, mark] : progress.chains.solved) {
        at_least(fmt::format("chain {}", number), static_cast<int>(mark), facts);
    }
    for (const auto& [number, mark] : progress.puzzles.solved) {
        at_least(fmt::format("puzzle {}", number), static_cast<int>(mark), facts);
    }
    for (const auto& [date, daily] : progress.dailies) {
        at_least(date, !daily.solved ? 1 : daily.assisted ? 2 : 3, facts);
    }
}

void change_accuracies(Machine& machine, Accuracies& all) {
    all[std::to_string(machine.roll(4))] = machine.roll(1001);
}

void accuracies_facts(const Accuracies& all, Facts& facts) {
    for (const auto& [name, accuracy] : all) {
        facts.insert("reviewed " + name);
    }
}

void change_customs(Machine& machine, CustomGames& games) {
    const tetris::Variation made{.name = std::array{"My game 1", "My game 2", "Blind"}.at(machine.roll(3)),
                                 .gravity = 1 + machine.roll(3)};
    CustomChange{.after = made}.apply_to(games);
}

void customs_facts(const CustomGames& games, Facts& facts) {
    for (const tetris::Variation& custom : games) {
        facts.insert(fmt::format("{} with gravity {}", custom.name.substr(0, 5), custom.gravity.value_or(0)));
    }
}

void change_learning(Machine& machine, Learning& learning) {
    static const Learning sample =
        learning_format().load(source_path("tests/fixtures/learning/learning.json"));
    learning.lessons.insert(std::to_string(machine.roll(4)));
    Learning::Tries& tries = learning.openers[std::to_string(machine.roll(2))];
    tries = {tries.made + 1, tries.passed + machine.roll(2), machine.roll(4)};
    learning.ratings[std::to_string(machine.roll(2))].note_answer(900, machine.roll(2) == 0);
    Learning::Puzzle puzzle = sample.puzzles.at(0);
    puzzle.id = std::to_string(machine.roll(3));
    learning.add_game({std::to_string(machine.roll(3))});
    learning.add_puzzle(puzzle);
    learning.note_answer(std::to_string(machine.roll(3)), machine.roll(2) == 0, machine.roll(9));
}

void learning_facts(const Learning& learning, Facts& facts) {
    for (const std::string& id : learning.lessons) {
        facts.insert("lesson " + id);
    }
    for (const auto& [id, tries] : learning.openers) {
        at_least("tries of " + id, tries.made, facts);
        at_least("passes of " + id, tries.passed, facts);
        at_least("speed of " + id, tries.best > 0 ? 4 - tries.best : 0, facts);
    }
    for (const auto& [kind, rating] : learning.ratings) {
        at_least("answers in " + kind, rating.answers, facts);
    }
    for (const Learning::StudiedGame& studied : learning.games) {
        facts.insert("studied " + studied.name);
    }
    for (const Learning::Puzzle& puzzle : learning.puzzles) {
        at_least("mistake " + puzzle.id, 1, facts);
    }
    for (const std::string& id : learning.solved) {
        at_least("mistake " + id, 2, facts);
    }
}

void change_journey(Machine& machine, Journey& journey) {
    journey.stars[std::to_string(machine.roll(3))].set(machine.roll(3));
    if (machine.roll(2) == 0) {
        journey.unfinished = {std::to_string(machine.roll(3)), "{}"};
    }
}

void journey_facts(const Journey& journey, Facts& facts) {
    for (const auto& [id, stars] : journey.stars) {
        for (std::size_t star = 0; star < stars.size(); ++star) {
            at_least(fmt::format("star {} of stage {}", star, id), stars[star] ? 1 : 0, facts);
        }
    }
    at_least("unfinished stages", journey.unfinished ? 1 : 0, facts);
}

// A file belongs to the first kind whose mark it has.
std::vector<KindOfFile> kinds_of_file() {
    return {copied_file("*.damaged*", ".damaged", "playing/torn.jsonl.damaged-at-7"),
            copied_file("exported/", "exported/", "exported/zen-1.json"),
            copied_file("originals/", "originals/", "originals/game.ttrm"),
            copied_file("skin.png", "skin", "skin.png"),
            replay_files("replays"),
            replay_files("unfinished"),
            {"playing/NAME.jsonl", "playing/", [](Machine& machine) { make_game(machine, "playing"); },
             [](const std::string& text, Facts& facts) {
                 game_facts(parse_journal(text).finish().value().replay, facts);
             }},
            small_file(settings_format(any_button), change_settings, settings_facts),
            small_file(choices_format(), change_choices, choices_facts),
            small_file(progress_format(), change_puzzles, puzzles_facts),
            small_file(accuracies_format(), change_accuracies, accuracies_facts),
            small_file(journey_format(), change_journey, journey_facts),
            small_file(custom_games_format(), change_customs, customs_facts),
            small_file(learning_format(), change_learning, learning_facts)};
}

void fill_at_random(Machine& machine) {
    machine.write("exported/zen-0.json", "");
    for (const KindOfFile& kind : kinds_of_file()) {
        for (int changes = machine.roll(4); changes > 0; --changes) {
            kind.make(machine);
        }
    }
}

Facts facts_of(const Machine& machine) {
    const std::vector<KindOfFile> kinds = kinds_of_file();
    Facts facts;
    for (const auto& file : machine.files()) {
        const auto kind = std::ranges::find_if(
            kinds, [&](const KindOfFile& each) { return file.first.find(each.mark) != std::string::npos; });
        REQUIRE(kind != kinds.end());
        kind->facts(file.second, facts);
    }
    // A default is nobody's choice.
    facts.erase(fmt::format("das {}", Settings().handling.das));
    facts.erase(fmt::format("music {}", Settings().music_volume));
    return facts;
}

} // namespace

TEST_CASE("a merge loses nothing, invents nothing, and changes nothing the second time") {
    const unsigned row = GENERATE(0U, 5U, 10U, 15U, 20U);
    const unsigned seed = row + GENERATE(0U, 1U, 2U, 3U, 4U);
    CAPTURE(seed);
    const TestDisk waits_for_no_sync;
    Machine here(2 * seed);
    Machine there(2 * seed + 1);
    fill_at_random(here);
    fill_at_random(there);
    Facts all = facts_of(here);
    all.merge(facts_of(there));

    CHECK(merge_into(here, there).left_out.empty());
    CHECK(facts_of(here) == all);
    const auto merged = here.files();
    CHECK(merge_into(here, there) == TransferReport());
    CHECK(here.files() == merged);

    CHECK(merge_into(there, here).left_out.empty());
    CHECK(facts_of(there) == all);
    CHECK(merge_into(here, there).games == 0);

    const Machine fresh(0);
    merge_into(fresh, here);
    CHECK(fresh.files() == here.files());
}

TEST_CASE("the merge is tested with every small file, and every file that the manual lists") {
    // These are not exported, and the last comes of the merges.
    Facts tested{"records.db", "raced.json", "*.lock", "*.part", "*.before-import"};
    for (const KindOfFile& kind : kinds_of_file()) {
        tested.insert(kind.row);
    }
    Facts listed{"settings.toml"};
    const std::string manual = content(source_path("docs/files.md"));
    std::istringstream table(manual.substr(manual.find("| in the data folder |")));
    for (std::string line; std::getline(table, line) && line.starts_with('|');) {
        if (line.starts_with("| `") && !line.starts_with("| `seats/")) {
            listed.insert(line.substr(3, line.find('`', 3) - 3));
        }
    }
    CHECK(listed == tested);

    DataFolder data;
    const PlayerFiles files(os::Folders::locate(data.folder.path()), data.executor, any_button);
    for (const AnyDocument* document : files.documents().all) {
        CAPTURE(document->file().name);
        CHECK(tested.contains(document->file().name));
    }
}

} // namespace ochimono::test
