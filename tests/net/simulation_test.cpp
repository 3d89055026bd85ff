#include "net/simulation.hpp"
#include "support/testing.hpp"

#include <set>

using namespace ochimono;

TEST_CASE("online: all sides and the server agree, over links that are late, bunched and cut") {
    constexpr int enough_for_every_case = 200;
#ifdef OCHIMONO_SANITIZED
    constexpr int matches = 50; // Each takes several times as long.
#else
    constexpr int matches = enough_for_every_case;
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
    if (matches == enough_for_every_case) {
        CHECK(modes.size() == net::online_modes().size());
        CHECK(attacked > matches / 4);
        CHECK(forfeited > 0);
        CHECK(forfeited < matches / 5);
    }
}
