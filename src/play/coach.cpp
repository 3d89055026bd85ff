#include "ochimono/play/coach.hpp"

#include "ochimono/play/own_drills.hpp"

#include <fmt/format.h>

namespace ochimono::play {
namespace {

using store::Learning;

// One disaster must not outweigh a habit.
Learning::StudiedGame faults_in(const store::Record& record, const engine::Review& review) {
    constexpr std::int64_t most_for_a_move = 4000;
    Learning::StudiedGame game{.name = record.name, .date = record.date};
    for (const engine::Moment& move : review.moves) {
        if (grade_of(move, review) >= engine::Grade::mistake &&
            move.reason.fault != engine::Fault::fits_queue_worse) {
            game.faults[std::string(key_of(move.reason.fault))] += static_cast<int>(
                std::min(std::int64_t{move.verdict.loss} * 1000 / review.mistake, most_for_a_move));
        }
    }
    return game;
}

// A review plays the whole game through before it judges a move.
constexpr Tick longest_studied = 4 * one_minute;

game::Replay start_of(game::Replay replay) {
    replay.end = std::min(replay.end, longest_studied);
    std::erase_if(replay.inputs, [&](const Input& input) { return input.tick > replay.end; });
    return replay;
}

} // namespace

Work<std::vector<store::Record>> games_to_study(store::Records& records) {
    constexpr int page = 100;
    constexpr int looked_at = 10 * page; // Strangers' imported games may lie between the player's own.
    std::vector<store::Record> games;
    for (int skip = 0; skip < looked_at && games.size() < Learning::most_games; skip += page) {
        std::ranges::copy_if(records.history(nullptr, skip, page), std::back_inserter(games),
                             [&](const store::Record& game) {
                                 return game.mode->judge == game::JudgeKind::modern && !game.mode->preset &&
                                        !game.mode->dealt_by_day && !game.assisted && game.is_own();
                             });
        co_await EndOfSlice{};
    }
    games.resize(std::min(games.size(), Learning::most_games));
    co_return games;
}

Coach::Coach(store::PlayerFiles& files, os::Executor& executor)
    : files_(files), executor_(executor), latest_(files.games().ask_in_slices(games_to_study)) {}

void Coach::update(int today) {
    if (!listed_ && latest_.ready()) {
        listed_ = true;
        waiting_ = latest_.get() != nullptr ? *latest_.get() : std::vector<store::Record>{};
        const auto& studied = files_.learning().games;
        std::erase_if(waiting_, [&](const store::Record& game) {
            return std::ranges::count(studied, game.name, &Learning::StudiedGame::name) > 0 ||
                   (studied.size() == Learning::most_games &&
                    !studied.front().is_before({.name = game.name, .date = game.date}));
        });
        std::ranges::reverse(waiting_);
    }
    if (waiting_.empty()) {
        return;
    }
    if (!replay_) {
        replay_ = files_.games().load(waiting_.back().name);
    }
    if (replay_->ready() && (replay_->get() == nullptr || study(*replay_->get(), today))) {
        waiting_.pop_back();
        replay_.reset();
        in_hand_.reset();
    }
}

bool Coach::study(const game::Replay& replay, int today) {
    constexpr std::size_t enough_moves = 60;
    constexpr int most_drills = 3;
    if (!in_hand_) {
        in_hand_.emplace(GameInHand{{executor_, start_of(replay), {.seat = replay.setup.own_seat}}});
    }
    if (in_hand_->making && !in_hand_->making->ready()) {
        return false;
    }
    if (in_hand_->making) {
        keep_drill(today);
    }
    const engine::Review& review = in_hand_->reviewer.so_far();
    const bool is_done = review.moves.size() >= enough_moves || in_hand_->reviewer.poll() != nullptr;
    while (in_hand_->next_move < review.moves.size() && in_hand_->drills < most_drills) {
        const engine::Moment& move = review.moves[in_hand_->next_move++];
        if (grade_of(move, review) >= engine::Grade::mistake) {
            in_hand_->making = executor_.start(drill_from(move, std::nullopt));
            return false;
        }
    }
    if (replay.end <= longest_studied && in_hand_->reviewer.percent() == 100 && !review.moves.empty()) {
        files_.note_accuracy(waiting_.back().name, review.accuracy);
    }
    if (is_done) {
        files_.change_learning(
            [faults = faults_in(waiting_.back(), review)](Learning& all) { all.add_game(faults); });
    }
    return is_done;
}

void Coach::keep_drill(int today) {
    constexpr std::size_t same_position = 4; // moves, within which a second drill would look like the first
    if (const std::optional<engine::Drill>& drill = *in_hand_->making->wait()) {
        const engine::Reason reason = in_hand_->reviewer.so_far().moves[in_hand_->next_move - 1].reason;
        Learning::Puzzle puzzle = stored_form(*drill);
        puzzle.id = fmt::format("{} {}", waiting_.back().name, in_hand_->next_move);
        puzzle.fault = key_of(reason.fault);
        puzzle.number = reason.number;
        puzzle.due = today;
        files_.change_learning([puzzle](Learning& all) { all.add_puzzle(puzzle); });
        ++in_hand_->drills;
        in_hand_->next_move += same_position;
    }
    in_hand_->making.reset();
}

std::vector<Weakness> Coach::weaknesses() const {
    std::vector<Learning::StudiedGame> games = files_.learning().games;
    if (in_hand_) {
        games.push_back(faults_in(waiting_.back(), in_hand_->reviewer.so_far()));
    }
    std::map<engine::Fault, std::int64_t> costs;
    std::int64_t total = 0;
    for (const Learning::StudiedGame& game : games) {
        for (const auto& [key, cost] : game.faults) {
            if (const auto fault = engine::fault_named(key); fault && cost > 0) {
                costs[*fault] += cost;
                total += cost;
            }
        }
    }
    std::map<std::string_view, std::pair<engine::Fault, std::int64_t>> kinds;
    for (const auto& [fault, cost] : costs) {
        auto& [worst, sum] = kinds.try_emplace(kind_of(fault), fault, 0).first->second;
        worst = cost > costs[worst] ? fault : worst;
        sum += cost;
    }
    std::vector<Weakness> found;
    found.reserve(kinds.size());
    for (const auto& [name, kind] : kinds) {
        found.push_back({kind.first, static_cast<int>((200 * kind.second + total) / (2 * total))});
    }
    std::ranges::stable_sort(found, std::greater{}, &Weakness::percent);
    return found;
}

} // namespace ochimono::play
