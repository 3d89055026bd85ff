#include "store/data_folder.hpp"

#include <algorithm>

namespace ochimono::test {

TEST_CASE("a game that stops without warning is continued with under a second gone") {
    DataFolder data;
    Session session = new_game();
    {
        Archive archive(data.folder.path(), data.executor);
        GameSaver saver(archive);
        play_saved(session, saver, 5100);
        CHECK(unfinished(archive).empty()); // it is being played
    }
    Archive archive(data.folder.path(), data.executor);
    const auto left = unfinished(archive);
    REQUIRE(left.size() == 1);
    CHECK(left[0].time > session.match().time() - one_second);
    const Resumed resumed = *archive.resume(left[0].name).wait();
    session.seek(resumed.replay.end);
    session.cut();
    CHECK(game::play_out(resumed.replay) == session.match());

    GameSaver saver(archive, resumed);
    play_saved(session, saver, 1000);
    REQUIRE(saver.finish(session).wait() != nullptr);
    CHECK(game::play_out(load_replay(archive.replay_path(left[0].name))) == session.match());
    CHECK(data.journals().empty());
}

TEST_CASE("the journal follows a game that is cut back") {
    DataFolder data;
    Archive archive(data.folder.path(), data.executor);
    Session session = new_game();
    GameSaver saver(archive);
    for (const Tick back : {1500, 10, 700}) {
        play_saved(session, saver, 2000);
        session.seek(session.match().time() - back);
        session.cut();
        session.mark_assisted();
        play_at_random(session, back + 20, 7); // past where it was, unseen by the saver
    }
    saver.leave(session);
    const game::Replay replay = archive.resume(unfinished(archive).at(0).name).wait()->replay;
    CHECK(replay.inputs == session.replay().inputs);
    CHECK(replay.assisted);
    CHECK(game::play_out(replay) == session.match());
}

TEST_CASE("a long journal follows any undo, and is written whole again when it is deleted", "[posix]") {
    DataFolder data;
    Archive archive(data.folder.path(), data.executor);
    Session session = new_game("zen");
    GameSaver saver(archive);
    for (const Tick back : {1, 30, 640, 5000, 0}) {
        play_at_random(session, 6000, 7);
        saver.flush(session);
        session.seek(session.match().time() - back);
        session.cut();
        play_at_random(session, back + 20, 5);
        saver.flush(session);
    }
    data.executor.finish(&archive);
    const std::string path = journal_path(data.folder.path(), data.journals().at(0));
    const std::string whole = content(path);
    REQUIRE(whole.size() > 50'000);
    CHECK(parse_journal(whole).finish().value().replay.inputs == session.replay().inputs);

    os::remove_file(path);
    saver.flush(session);
    data.executor.finish(&archive);
    CHECK(content(path).starts_with(whole));
    CHECK(content(path).size() < whole.size() + 100); // The last entry repeats no input.
}

TEST_CASE("compressed text reads as it was written, from any offset") {
    CompressedText text;
    std::string plain;
    for (const std::size_t length : {0, 5, 16'379, 1, 40'000, 9151}) {
        std::string more;
        while (more.size() < length) {
            more += std::to_string(more.size());
        }
        text.append(more.substr(0, length));
        plain += more.substr(0, length);
        CHECK(text.size() == plain.size());
        for (const std::size_t offset :
             {std::size_t{0}, plain.size() / 2, plain.size() - length, plain.size()}) {
            CHECK(text.read(offset) == plain.substr(offset));
        }
    }
}

TEST_CASE("a journal torn at any byte gives the game up to its last whole entry") {
    DataFolder data;
    Session session = new_game();
    {
        Archive archive(data.folder.path(), data.executor);
        GameSaver saver(archive);
        play_saved(session, saver, 1200);
    }
    const std::string name = data.journals().at(0);
    const std::string path = journal_path(data.folder.path(), name);
    const std::string whole = content(path);
    for (std::size_t size = 0; size <= whole.size(); ++size) {
        const std::string torn = whole.substr(0, size);
        const auto entries = std::ranges::count(torn, '\n') - 1;
        const auto read = parse_journal(torn).finish();
        REQUIRE(read.has_value() == (entries > 0));
        REQUIRE((!read || read->replay.end == entries * GameSaver::interval - 1));
    }

    os::write_file(path, whole.substr(0, whole.size() - 5) + std::string(300, '\0'));
    Archive archive(data.folder.path(), data.executor);
    GameSaver(archive, *archive.resume(name).wait()).leave(session);
    CHECK(archive.resume(name).wait()->replay.inputs == session.replay().inputs);
    CHECK(archive.take_notices().empty());
}

TEST_CASE("a damaged journal is set aside and one from a newer version is untouched") {
    DataFolder data;
    os::make_folder(data.folder / "playing");
    const std::string damaged = journal_path(data.folder.path(), "a");
    const std::string newer = journal_path(data.folder.path(), "b");
    os::write_file(damaged, "\x01\x02\n");
    os::write_file(newer, "{\"journal\": 2}\n");
    Archive archive(data.folder.path(), data.executor);
    CHECK(unfinished(archive).empty());
    CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::newer, Notice::Kind::set_aside});
    CHECK(content(damaged + ".damaged") == "\x01\x02\n");
    CHECK(content(newer) == "{\"journal\": 2}\n");
}

TEST_CASE("a journal whose lines end in CR alone is kept, with a notice that says so") {
    DataFolder data;
    os::make_folder(data.folder / "playing");
    const std::string path = journal_path(data.folder.path(), "a");
    const std::string text = "{\"journal\": 1}\r{\"end\": 399, \"keep\": 0, \"inputs\": []}\r";
    os::write_file(path, text);
    Archive archive(data.folder.path(), data.executor);
    CHECK(unfinished(archive).empty());
    CHECK(archive.take_notices().at(0).detail.find("CR alone") != std::string::npos);
    CHECK(content(path + ".damaged") == text);
}

TEST_CASE("leaving a game takes the place of the last one left in its mode, which becomes a replay") {
    DataFolder data;
    Archive archive(data.folder.path(), data.executor);
    for (const auto& [mode, seed] : {std::pair{"zen", 1}, {"drops", 2}, {"zen", 3}}) {
        Session session = new_game(mode, seed);
        GameSaver saver(archive);
        play_saved(session, saver, 500);
        unfinished(archive); // in play there is time for the saver's own look
        saver.leave(session);
    }
    Session restarted = new_game();
    GameSaver saver(archive);
    play_saved(restarted, saver, 500);
    saver.abandon(restarted);

    CHECK(unfinished(archive).size() == 2);
    const auto replaced = os::names_in(data.folder / "unfinished", ".json");
    REQUIRE(replaced.size() == 1);
    CHECK(load_replay(data.folder / ("unfinished/" + replaced[0] + ".json")).seed == 1);
    CHECK(games_in(archive) == 0);
}

TEST_CASE("an assisted game that is left takes the place only of another assisted one") {
    DataFolder data;
    Archive archive(data.folder.path(), data.executor);
    for (const std::uint32_t seed : {1, 2, 3}) {
        Session session = new_game("marathon", seed);
        if (seed > 1) {
            session.mark_assisted();
        }
        GameSaver saver(archive);
        play_saved(session, saver, 500);
        unfinished(archive);
        saver.leave(session);
    }
    CHECK(unfinished(archive).size() == 2);
    const auto replaced = os::names_in(data.folder / "unfinished", ".json");
    REQUIRE(replaced.size() == 1);
    CHECK(load_replay(data.folder / ("unfinished/" + replaced[0] + ".json")).seed == 2);
}

TEST_CASE("a game with no input is kept only if its board was drawn or pasted") {
    DataFolder data;
    Archive archive(data.folder.path(), data.executor);
    const Tick played = GENERATE(0, 1000);
    const auto leave_untouched = [&](std::string_view mode, const game::Setup& setup) {
        Session session({.mode = &game::mode_named(mode), .seed = 1, .setup = setup});
        GameSaver saver(archive);
        play_saved(session, saver, played);
        session.seek(-1);
        session.cut();
        saver.leave(session);
    };
    leave_untouched("zen", {});
    leave_untouched("puzzle", usual_setup(game::mode_named("puzzle")));
    CHECK(unfinished(archive).empty());

    const game::Setup drawn{.tetris = {.board = {"XXX....XXX"}}};
    leave_untouched("zen", drawn);
    CHECK(archive.resume(unfinished(archive).at(0).name).wait()->replay.setup.tetris.board ==
          drawn.tetris.board);
}

} // namespace ochimono::test
