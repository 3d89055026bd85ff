#include "store/data_folder.hpp"

namespace ochimono::test {

TEST_CASE("a damaged database is set aside and the records are rebuilt from the replays") {
    DataFolder data;
    for (const char* mode : {"marathon", "master", "drops"}) {
        data.save(finished_game(mode, 1));
    }
    const auto before = data.all();
    const std::string intact = content(data.database);
    std::string bad_figure = intact;
    bad_figure.replace(bad_figure.find("\"score\":"), 8, "\"score\"?");
    int number = 0;
    for (const std::string& damaged :
         {std::string("not a database, though long enough to be one"), intact.substr(0, intact.size() / 2),
          intact.substr(0, 4096) + std::string(intact.size() - 4096, 'x'), bad_figure}) {
        os::write_file(data.database, damaged);
        data.notices.clear();
        CHECK(data.all() == before);
        CHECK(kinds_of(data.notices) == Kinds{Notice::Kind::rebuilt});
        ++number;
        CHECK(content(data.database + ".damaged" + (number > 1 ? "-" + std::to_string(number) : "")) ==
              damaged);
    }
}

TEST_CASE("one damaged replay costs only its own record") {
    DataFolder data;
    for (const std::uint32_t seed : {1, 2, 3}) {
        data.save(finished_game("marathon", seed));
    }
    const auto before = data.all();
    os::write_file(data.records.replay_path(before[1].name), "{\"form");
    fs::remove(data.database);
    CHECK(data.all() == std::vector{before[0], before[2]});
    CHECK(kinds_of(data.notices) == Kinds{Notice::Kind::unreadable});
    CHECK(content(data.records.replay_path(before[1].name)) == "{\"form");
}

TEST_CASE("a replay that a rebuild could not use is listed once it is mended") {
    DataFolder data;
    data.save(finished_game("marathon", 1));
    const auto before = data.all();
    const std::string path = data.records.replay_path(before[0].name);
    const std::string intact = content(path);
    const std::string key = GENERATE("\"format\": ", "\"seed\": ");
    os::write_file(path, std::string(intact).replace(intact.find(key) + key.size(), 1, "2"));
    fs::remove(data.database);
    CHECK(data.all().empty());
    CHECK(data.all().empty());
    CHECK(kinds_of(data.notices) == Kinds{Notice::Kind::unreadable});
    os::write_file(path, intact);
    CHECK(Records(data.folder.path(), {}).history(nullptr, 0, 10) == before);
}

TEST_CASE("a database that is older than the replays catches up") {
    DataFolder data;
    data.save(finished_game("marathon", 1));
    const std::string stale = content(data.database);
    data.save(finished_game("marathon", 2));
    const auto before = data.all();
    os::write_file(data.database, stale);
    data.records.check().finish();
    CHECK(data.all() == before);
}

TEST_CASE("records can be indexed in memory, which makes no database") {
    DataFolder data;
    data.save(finished_game("marathon", 1));
    const auto before = data.all();
    fs::remove(data.database);
    data.records.index_in_memory();
    CHECK(data.all() == before);
    CHECK_FALSE(fs::exists(data.database));
}

TEST_CASE("a rebuild that was cut short is taken up again") {
    DataFolder data;
    data.save(finished_game("marathon", 1));
    fs::remove(data.database);
    Records quitting(data.folder.path(), {});
    quitting.stop_rebuilding();
    CHECK(quitting.count(nullptr) == 0);
    // No question that is still waiting may start the rebuild afresh.
    CHECK(quitting.run_in_slices([&] { quitting.count(nullptr); }).run_slice());
    CHECK(data.records.count(nullptr) == 1);
}

TEST_CASE("with no threads a rebuild takes a slice for each replay, and holds up no journal") {
    constexpr int games = 20;
    DataFolder data;
    for (int seed = 0; seed < games; ++seed) {
        data.save(finished_game("marathon", seed));
    }
    os::Executor executor(os::Executor::Threads::none);
    Archive archive(data.folder.path(), executor);
    if (GENERATE(false, true)) { // The damage comes after the check at launch.
        REQUIRE(games_in(archive) == games);
    }
    os::write_file(data.database, "not a database, though long enough to be one");
    const auto count = archive.ask([](Records& records) { return records.count(nullptr); });
    int slices = 0;
    for (; !count.ready(); ++slices) {
        executor.run_slices({});
        if (slices == games / 2) {
            unfinished(archive);
            CHECK_FALSE(count.ready());
        }
    }
    CHECK(slices >= games);
    CHECK(*count.get() == games);
    CHECK(kinds_of(archive.take_notices()) == Kinds{Notice::Kind::rebuilt});
}

} // namespace ochimono::test
