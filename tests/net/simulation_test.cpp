#include "net/simulation.hpp"
#include "support/testing.hpp"

#include <set>

using namespace ochimono;

TEST_CASE("online: all sides and the server agree, over links that are late, bunched and cut") {
#ifdef OCHIMONO_SANITIZED
    constexpr int matches = 50; // Each takes several times as long.
#else
    constexpr int matches = 200;
#endif
    std::set<std::string_view> modes;
    int attacked = 0;
    int forfeited = 0;
    for (std::uint32_t seed = 1; seed <= matches; ++seed) {
        const test::Trial trial = test::run_trial(seed);
        CAPTURE(seed, trial.mode, trial.fault);
        CHECK(trial.fault.empty());
        modes.insert(trial.mode);
        attacked += trial.attacked ? 1 : 0;
        forfeited += trial.forfeited ? 1 : 0;
    }
    CHECK(modes.size() == net::online_modes().size());
    CHECK(attacked > matches / 4);
    CHECK(forfeited > 0);
    CHECK(forfeited < matches / 5);
}
