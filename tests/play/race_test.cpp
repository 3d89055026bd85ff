#include "ochimono/game/options.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/play/race.hpp"
#include "ochimono/store/replay_file.hpp"
#include "support/folders.hpp"
#include "support/testing.hpp"

using namespace ochimono;
using game::Figure;

namespace {

game::Replay released(const std::string& mode) {
    return store::load_replay(test::source_path("tests/fixtures/format-1/replays/" + mode + ".json"));
}

play::Lead lead_at(Tick time, const game::Replay& own, const game::Replay& other) {
    game::Session session(own);
    session.seek(time);
    play::Pacemaker pacemaker(game::session_at(other).finish());
    pacemaker.follow(session.match());
    return pacemaker.lead_of(session);
}

} // namespace

TEST_CASE("race: the same keys make the same game, under the rules that the other was played by") {
    const game::Replay other = released(GENERATE("sprint", "dig", "master", "drops"));
    game::Replay own = play::race_against(other).again().replay;
    CHECK(own.inputs.empty());
    CHECK(game::has_given_start(own));
    own.inputs = other.inputs;
    own.end = other.end;
    own.setup.seats = other.setup.seats;
    CHECK(game::play_out(own) == game::play_out(other));
    CHECK(lead_at(own.end / 2, own, other).amount == 0);
    CHECK(lead_at(own.end, own, other).amount == 0);
}

TEST_CASE("race: a lead is in time to a finish, and otherwise in what is played for") {
    const game::Replay sprint = released("sprint");
    const play::Lead idle = lead_at(20'000, play::race_against(sprint).replay, sprint);
    CHECK(idle.figure == Figure::time);
    CHECK(idle.amount < -10'000);
    CHECK(lead_at(sprint.end, sprint, play::race_against(sprint).replay) == play::Lead{Figure::lines, 40});
    const game::Replay dig = released("dig");
    CHECK(lead_at(dig.end, dig, play::race_against(dig).replay).amount > 0);
    const game::Replay ultra = released("ultra");
    CHECK(lead_at(ultra.end, ultra, play::race_against(ultra).replay) == play::Lead{Figure::score, 11'916});
}

TEST_CASE("race: the present best is raced on fresh pieces, and any other record on its own") {
    const test::ScratchFolder folder;
    store::Records records(folder.path(), {});
    for (const auto& [name, mode] : {std::pair{"best", "sprint"}, {"equal", "sprint"}, {"old", "drops"}}) {
        records.save(name, released(mode), game::play_out(released(mode)));
    }
    const play::GameRequest best = play::race_against_record(records, "best").finish();
    CHECK(best.races_best);
    CHECK(best.again().races_best);
    CHECK_FALSE(game::has_given_start(best.again().replay));
    CHECK(play::race_against_record(records, "equal").finish().replay.seed == released("sprint").seed);
    CHECK(play::race_against_record(records, "old").finish().replay.rules == 1);
}
