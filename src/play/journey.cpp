#include "ochimono/play/journey.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/play/seating.hpp"

#include <algorithm>

namespace ochimono::play {

namespace journey = engine::journey;

namespace {

journey::Stars passed_anywhere(const journey::Lessons& lessons, store::PlayerFiles& files) {
    journey::Stars stars;
    for (int star = 0; star < journey::stars_a_stage; ++star) {
        stars[star] = files.learning().lessons.contains(std::string(lessons.ids[star]));
    }
    return stars;
}

journey::Stars passed_anywhere(const journey::Puzzles& puzzles, store::PlayerFiles& files) {
    journey::Stars stars;
    for (int star = 0; star < journey::stars_a_stage; ++star) {
        stars[star] = files.progress().of(puzzles.book).mark(puzzles.numbers[star]) != store::Mark::unsolved;
    }
    return stars;
}

journey::Stars passed_anywhere(const journey::Challenge& challenge, store::PlayerFiles& files) {
    return journey::Stars().set(
        0, challenge.rival > 0 &&
               VersusChoices(files.choices()).highest_beaten(game::mode_named(challenge.mode)) >=
                   challenge.rival);
}

std::optional<game::Replay> playable_replay(const std::string& text) {
    try {
        return game::parse_replay(text);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

} // namespace

journey::Stars JourneyProgress::stars(const Stage& stage) const {
    const auto& stored = files_->journey().stars;
    const auto own = stored.find(stage.id);
    return (own == stored.end() ? Stars() : own->second) |
           std::visit([this](const auto& task) { return passed_anywhere(task, *files_); }, stage.task);
}

int JourneyProgress::total() const {
    std::size_t sum = 0;
    for (const Stage& stage : journey::stages()) {
        sum += stars(stage).count();
    }
    return static_cast<int>(sum);
}

bool JourneyProgress::is_open(const Stage& stage) const {
    constexpr int reach = 2;
    return stage.index() < reach || std::ranges::any_of(
                                        journey::stages().subspan(stage.index() - reach, reach + 1),
                                        [this](const Stage& each) { return stars(each).any(); });
}

bool JourneyProgress::is_unfinished(const Stage& stage) const {
    const auto& left = files_->journey().unfinished;
    return left && left->stage == stage.id;
}

const journey::Stage& JourneyProgress::next() const {
    const auto all = journey::stages();
    int furthest = -1;
    for (const Stage& stage : all) {
        furthest = files_->journey().stars.contains(stage.id) ? stage.index() : furthest;
    }
    return *std::ranges::min_element(all, {}, [&](const Stage& stage) {
        const Stars own = stars(stage);
        return std::tuple(!is_unfinished(stage), own.all(), own.any(), stage.index() <= furthest);
    });
}

GameRequest JourneyProgress::request_for(const Stage& stage) const {
    const auto& challenge = std::get<journey::Challenge>(stage.task);
    // A rival would play the same game every time if the pieces were the same.
    GameRequest request{.replay = challenge.start(), .same_seed = challenge.rival == 0};
    const auto left =
        is_unfinished(stage) ? playable_replay(files_->journey().unfinished->replay) : std::nullopt;
    // Another release may have had other rules for the stage.
    if (!left || left->mode != request.replay.mode || left->setup.tetris != request.replay.setup.tetris) {
        return request.again();
    }
    request.replay = *left;
    request.replay.setup.drops = challenge.field;
    request.from_end = true;
    return request;
}

void JourneyProgress::note_result(const Stage& stage, Stars earned) const {
    files_->change_journey([id = std::string(stage.id), earned](store::Journey& all) {
        if (all.unfinished && all.unfinished->stage == id) {
            all.unfinished.reset();
        }
        if (earned.any()) {
            all.stars[id] |= earned;
        }
    });
}

void JourneyProgress::note_unfinished(const Stage& stage, const game::Session& session) const {
    game::Replay replay = session.recording();
    replay.setup.drops = {}; // The stage has the field, whose stones a replay could not hold.
    files_->keep_journey_try({std::string(stage.id), game::to_json(replay)});
}

} // namespace ochimono::play
