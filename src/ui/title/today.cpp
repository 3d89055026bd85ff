#include "ochimono/ui/title/today.hpp"

#include "ochimono/game/daily.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/play/journey.hpp"
#include "ochimono/store/medals.hpp"
#include "ochimono/ui/drops/lesson.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/journey/journey_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/study/drill_screen.hpp"

#include <utility>

namespace ochimono::ui {

void Today::look() {
    constexpr int most_tries = 200;
    day_ = os::today();
    played_ = shell_.files().games().ask([](store::Records& records) {
        if (records.history(nullptr, 0, 1).empty()) {
            return Played{};
        }
        return Played{true, store::count_medals(store::medal_bests(records)),
                      records.history(&game::mode_named("daily-tetris"), 0, most_tries)};
    });
}

void Today::update() {
    if (day_ != os::today()) {
        look();
    }
    if (!played_ || !played_->ready()) {
        return;
    }
    const Played played = played_->get() != nullptr ? *played_->get() : Played{};
    played_.reset();
    medals_ = played.medals;
    const play::JourneyProgress journey(shell_.files());
    stars_ = journey.total();
    const bool on_the_way = stars_ > 0;
    is_first_launch_ = !played.anything && !on_the_way;
    const std::string heading = journey.is_unfinished(journey.next()) ? tr("Continue your stage")
                                : on_the_way                          ? tr("Next on your Journey")
                                                                      : tr("Begin the Journey");
    cards_ = {{"3", heading, next_stage_words(shell_), [this] { play_next_stage(shell_); }}};
    if (is_first_launch_) {
        return;
    }
    cards_.push_back(daily_tetris(played.dailies));
    cards_.push_back(daily_drops());
    if (const int due = drills_due(shell_); due > 0) {
        cards_.push_back({".SS/SS.", tr("From your games"), tr("{} drills are due", due),
                          [this] { shell_.screens().open(due_drills_screen(shell_)); }});
    }
}

Today::Card Today::daily_tetris(const std::vector<store::Record>& tries) const {
    const game::Mode& mode = game::mode_named("daily-tetris");
    const tetris::Variation rules = *game::daily_challenge(day_).custom;
    const bool for_points = rules.goal.time > 0; // Everyone who survives takes the same time.
    std::optional<std::int64_t> best;
    for (const store::Record& record : tries) {
        if (std::cmp_equal(record.seed, day_) && record.status == Status::won && !record.assisted) {
            const auto value = record.value(for_points ? game::Figure::score : game::Figure::time);
            best = !best ? value : for_points ? std::max(best, value) : std::min(best, value);
        }
    }
    const std::string detail = !best ? challenge_text(rules)
                               : for_points
                                   ? tr("Done with {} points", game::to_text(game::Figure::score, *best))
                                   : tr("Done in {}", game::to_text(game::Figure::time, *best));
    return {mode.icon, tr(mode.name), detail,
            [&shell = shell_, &mode] { shell.screens().open(game_screen(shell, new_game(mode))); },
            best.has_value()};
}

Today::Card Today::daily_drops() const {
    const game::Mode& mode = game::mode_named("daily");
    const store::PuzzleProgress::Daily entry = shell_.files().progress().daily(day_);
    return {mode.icon, tr(mode.name), entry.solved ? tr("Solved on try {}", entry.tries) : tr(mode.aim),
            [&shell = shell_, &mode] {
                shell.screens().open(after_drops_lesson(
                    shell, [&shell, &mode] { return game_screen(shell, new_game(mode)); }));
            },
            entry.solved};
}

} // namespace ochimono::ui
