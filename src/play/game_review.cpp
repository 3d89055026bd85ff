#include "ochimono/play/game_review.hpp"

#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/play/classic_hands.hpp"

#include <algorithm>

namespace ochimono::play {
namespace {

// A race that was not finished says nothing of the player's usual time.
bool is_same_contest(const store::Record& earlier, const store::Record& own) {
    constexpr Tick longest = 20 * one_minute;
    const bool is_race =
        own.mode->judged_for == game::Aim::sprint || (own.mode->ranking && own.mode->ranking->lower_wins);
    return earlier.options == own.options && !earlier.assisted && earlier.given_start == own.given_start &&
           (is_race ? earlier.status == Status::won : earlier.status != Status::playing) &&
           earlier.value(game::Figure::time) <= longest;
}

} // namespace

GameReview::GameReview(store::PlayerFiles& files, os::Executor& executor, game::Replay replay, int seat)
    : files_(files), executor_(executor), replay_(std::move(replay)) {
    take_seat(seat);
}

Work<GameReview::Past> GameReview::past_of(store::Records& records, const game::Replay& replay) {
    constexpr int looked_at = 1000;
    constexpr std::size_t most_earlier = 5;
    constexpr std::size_t fewest_earlier = 2;
    const game::Match last = co_await game::play_in_slices(&replay);
    const store::Record own = store::record_of("", replay, last);
    const std::vector<store::Record> games = co_await records.latest(replay.mode, looked_at);
    const auto itself = std::ranges::find_if(games, [&](const store::Record& game) {
        return game.seed == own.seed && game.figures == own.figures;
    });
    Past past{.record = itself != games.end() ? itself->name : ""};
    // Every import has a given start, since its pieces are listed.
    const bool has_usual = replay.mode->seats == 1 && replay.mode->puzzles == game::Puzzles::none &&
                           !replay.mode->dealt_by_day && (!own.given_start || !own.source().empty());
    for (auto game = itself != games.end() ? itself + 1 : games.begin();
         has_usual && game != games.end() && past.earlier.size() < most_earlier; ++game) {
        if (is_same_contest(*game, own)) {
            past.earlier.push_back(game->name);
        }
    }
    if (past.earlier.size() < fewest_earlier) {
        past.earlier.clear();
    }
    co_return past;
}

std::optional<int> GameReview::round() const {
    return round_place_ > 0 ? std::optional(rounds_[round_place_ - 1]) : std::nullopt;
}

void GameReview::step_round(int by) {
    const int places = static_cast<int>(rounds_.size()) + 1;
    turn_to(seat_, (round_place_ + by + places) % places);
}

void GameReview::take_seat(int seat) {
    turn_to(seat, round_place_);
}

// A reviewer that is set aside rests once its batch is done, since nobody polls it.
void GameReview::turn_to(int seat, int round_place) {
    if (reviewer_ && !review().moves.empty()) {
        set_aside_.emplace(std::pair{seat_, round_place_}, std::move(*reviewer_));
    }
    seat_ = seat;
    round_place_ = round_place;
    hands_ = classic_hands(files_.choices());
    facts_ = executor_.start(engine::facts_of(replay_, seat, round()));
    reviewer_.reset();
    whole_ = false;
    report_.reset();
}

void GameReview::cancel() {
    set_aside_.clear();
    if (reviewer_) {
        reviewer_->cancel();
    }
}

bool GameReview::find_usual() {
    if (!past_) {
        past_ = files_.games().ask_in_slices(
            [game = replay_](store::Records& records) { return past_of(records, game); });
    }
    if (!past_->ready()) {
        return false;
    }
    const Past* past = past_->get();
    while (past != nullptr && earlier_counted_ < past->earlier.size()) {
        if (!earlier_replay_) {
            earlier_replay_ = files_.games().load(past->earlier[earlier_counted_]);
        }
        if (const game::Replay* earlier = earlier_replay_->get(); earlier != nullptr && !earlier_facts_) {
            earlier_facts_ = executor_.start(engine::facts_of(*earlier, 0));
        }
        if (earlier_facts_ ? !earlier_facts_->ready()
                           : !earlier_replay_->ready() || earlier_replay_->get() != nullptr) {
            return false;
        }
        if (const engine::Facts* facts = earlier_facts_ ? earlier_facts_->get() : nullptr) {
            usual_ = usual_.value_or(engine::Counts{});
            usual_->add(facts->own);
        }
        earlier_replay_.reset();
        earlier_facts_.reset();
        ++earlier_counted_;
    }
    return true;
}

// The engine starts only once the facts are there, so that nothing holds the report up.
void GameReview::update() {
    if (hands_ != classic_hands(files_.choices())) {
        take_seat(seat_);
        set_aside_.clear();
    }
    const bool is_alone = replay_.mode->seats == 1;
    if ((is_alone && !find_usual()) || !facts_.ready() || whole_) {
        return;
    }
    if (auto earlier = set_aside_.extract({seat_, round_place_})) {
        reviewer_ = std::move(earlier.mapped());
    } else if (!reviewer_) {
        rounds_ = facts_.wait()->rounds_played;
        reviewer_.emplace(executor_, replay_,
                          engine::ReviewOptions{.seat = seat_, .round = round(), .hands = hands_});
    }
    whole_ = reviewer_->poll() != nullptr && find_usual();
    const std::pair reached{review().moves.size(), percent()};
    if (whole_ || (!engine::needs_review(*replay_.mode) && (!report_ || reached != reported_))) {
        engine::Facts facts = *facts_.wait();
        facts.other = facts.other ? facts.other : usual_;
        report_ = engine::report_of(std::move(facts), review());
        reported_ = reached;
    }
    const Past* past = whole_ ? past_->get() : nullptr;
    if (past != nullptr && !past->record.empty() && seat_ == replay_.setup.own_seat && !round() &&
        !review().moves.empty()) {
        files_.note_accuracy(past->record, review().accuracy);
    }
}

} // namespace ochimono::play
