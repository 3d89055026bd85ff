// What the store's tests share.
#pragma once

#include "ochimono/engine/players/levels.hpp"
#include "ochimono/store/game_saver.hpp"
#include "ochimono/store/replay_file.hpp"
#include "support/folders.hpp"
#include "support/games.hpp"
#include "support/testing.hpp"

#include <filesystem>

namespace ochimono::test {

namespace fs = std::filesystem;
using namespace store;
using game::Session;
using Kinds = std::vector<Notice::Kind>;

inline Kinds kinds_of(const std::vector<Notice>& notices) {
    Kinds kinds;
    for (const Notice& notice : notices) {
        if (kinds.empty() || kinds.back() != notice.kind) {
            kinds.push_back(notice.kind);
        }
    }
    return kinds;
}

inline std::string content(const std::string& path) {
    return os::read_file(path, largest_journal);
}

/// An empty data folder, with its records and an executor for archives.
struct DataFolder {
    ScratchFolder folder;
    os::Executor executor;
    std::vector<Notice> notices;
    Records records{folder.path(), [this](const Notice& notice) { notices.push_back(notice); }};
    std::string database = folder / "records.db";
    int games = 0;

    Saved save(const Session& session) {
        game::Replay replay = session.recording();
        replay.date = "2026-01-01T00:00:" + std::to_string(10 + games) + "Z";
        return records.save("game-" + std::to_string(10 + games++), replay, session.match());
    }

    std::vector<Record> all() { return records.history(nullptr, 0, 1000); }

    [[nodiscard]] std::vector<std::string> journals() const {
        return os::names_in(folder / "playing", ".jsonl");
    }
};

inline Session new_game(std::string_view mode = "zen", std::uint32_t seed = 1) {
    return Session({.mode = &game::mode_named(mode), .seed = seed});
}

/// A finished Marathon that can be a best, which random play is not: it clears no line.
inline Session marathon_with_lines(std::uint32_t seed, const game::Setup& setup = {}) {
    Session session(engine::play_alone({.name = "", .piece_time = 400, .nodes = 50, .tucks = false},
                                       game::mode_named("marathon"), seed, 10 * one_second, setup));
    session.seek(session.replay().end);
    play_at_random(session, 5 * one_minute);
    return session;
}

inline void play_saved(Session& session, GameSaver& saver, Tick span) {
    for (Tick played = 0; played < span; played += 100) {
        play_at_random(session, 100);
        saver.follow(session);
    }
}

inline std::vector<LeftGame> unfinished(Archive& archive) {
    return *archive.unfinished().wait();
}

inline std::int64_t games_in(Archive& archive) {
    const auto answer = archive.ask([](Records& records) { return records.count(nullptr); });
    return answer.wait() != nullptr ? *answer.get() : -1;
}

inline std::optional<std::string> any_button(std::string_view name) {
    return std::string(name);
}

} // namespace ochimono::test
