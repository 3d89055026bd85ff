#include "import.hpp"

#include "ochimono/os/files.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/store/puzzle_progress.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace ochimono::app {
namespace {

// The page has limited the whole, and each file's own limit applies when the game opens it.
std::string content_of(const std::string& path) {
    return os::read_file(path, std::numeric_limits<std::size_t>::max());
}

bool has_ended(const std::string& data, const std::string& name) {
    return os::exists(data + "/replays/" + name + ".json") ||
           os::exists(data + "/unfinished/" + name + ".json");
}

int add_replays(const std::string& from, const std::string& to) {
    int added = 0;
    for (const std::string& name : os::names_in(from, ".json")) {
        if (const std::string file = "/" + name + ".json"; !os::exists(to + file)) {
            os::make_folder(to);
            os::write_file(to + file, content_of(from + file));
            ++added;
        }
    }
    return added;
}

// A journal only grows, so one that starts with ours is the same game played further.
int add_journals(const std::string& from, const std::string& to) {
    int added = 0;
    for (const std::string& name : os::names_in(from + "/playing", ".jsonl")) {
        const std::string file = "/playing/" + name + ".jsonl";
        const std::string theirs = content_of(from + file);
        const bool is_new = !os::exists(to + file);
        if (is_new ? !has_ended(to, name) : theirs.starts_with(content_of(to + file))) {
            os::make_folder(to + "/playing");
            os::write_file(to + file, theirs);
            added += is_new ? 1 : 0;
        }
    }
    return added;
}

void add_progress(store::PuzzleProgress& ours, const store::PuzzleProgress& theirs) {
    const auto rank = [](const store::PuzzleProgress::Daily& daily) {
        return std::tuple(daily.solved, daily.solved && !daily.assisted, daily.tries);
    };
    ours.tutorial_seen = ours.tutorial_seen || theirs.tutorial_seen;
    for (const auto& [number, mark] : theirs.puzzles) {
        ours.note_solved(number, mark == store::Mark::assisted);
    }
    for (const auto& [date, daily] : theirs.dailies) {
        ours.dailies[date] = std::ranges::max(ours.dailies[date], daily, {}, rank);
    }
}

store::Choices::Values joined_choices(const store::Choices::Values& ours, store::Choices::Values theirs) {
    for (const game::Mode& mode : game::modes()) {
        const std::string beaten = play::VersusChoices::beaten_key(mode);
        if (store::Choices(ours).number(beaten, 0) > store::Choices(theirs).number(beaten, 0)) {
            theirs.erase(beaten);
        }
    }
    return theirs;
}

// The file that it replaces is kept beside it.
void take_file(const std::string& from, const std::string& to) {
    if (!os::exists(from)) {
        return;
    }
    const std::string theirs = content_of(from);
    if (os::exists(to) && content_of(to) != theirs) {
        os::write_file(to + ".before-import", content_of(to));
    }
    os::write_file(to, theirs);
}

} // namespace

int import_data(const std::string& from, const std::string& to) {
    const store::PuzzleProgress progress = store::load_progress(from + "/puzzles.json");
    const auto choices = joined_choices(store::load_choices(to + "/choices.json"),
                                        store::load_choices(from + "/choices.json"));
    const store::Learning learning = store::load_learning(from + "/learning.json");
    std::vector<store::CustomChange> customs;
    for (const tetris::Variation& custom : store::load_custom_games(from + "/customs.json")) {
        customs.push_back({.game = custom});
    }
    store::update_custom_games(to + "/customs.json", customs);
    store::update_learning(to + "/learning.json", {[&](store::Learning& ours) { ours.join(learning); }});
    store::update_progress(to + "/puzzles.json",
                           [&](store::PuzzleProgress& ours) { add_progress(ours, progress); });
    store::update_choices(to + "/choices.json", choices);
    take_file(from + "/settings.toml", to + "/settings.toml");
    take_file(from + "/skin.png", to + "/skin.png");
    const int added = add_replays(from + "/replays", to + "/replays") +
                      add_replays(from + "/unfinished", to + "/unfinished");
    return added + add_journals(from, to);
}

} // namespace ochimono::app
