#include "ochimono/play/coach.hpp"

#include <fmt/format.h>

namespace ochimono::play {
namespace {

using store::Learning;

std::vector<store::Record> latest_games(store::Records& records) {
    constexpr int page = 200;
    constexpr int looked_at = 5 * page; // Strangers' imported games may lie between the player's own.
    constexpr Tick longest_studied = 20 * one_minute;
    std::vector<store::Record> games;
    for (int skip = 0; skip < looked_at && games.size() < Learning::most_games; skip += page) {
        std::ranges::copy_if(
            records.history(nullptr, skip, page), std::back_inserter(games), [&](const store::Record& game) {
                return game.mode->judge == game::JudgeKind::modern && !game.mode->preset && !game.assisted &&
                       game.is_own() && game.value(game::Figure::time) <= longest_studied;
            });
    }
    games.resize(std::min(games.size(), Learning::most_games));
    return games;
}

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

Work<std::vector<Learning::Puzzle>> puzzles_in(std::string name, std::vector<engine::Moment> moments,
                                               game::Aim aim, int today) {
    constexpr std::size_t most_from_a_game = 3;
    std::vector<Learning::Puzzle> puzzles;
    for (const engine::Moment& moment : moments) {
        if (puzzles.size() == most_from_a_game) {
            break;
        }
        const std::vector<engine::Move> answers = co_await engine::learn::answers_to(moment, aim);
        if (answers.empty()) {
            continue;
        }
        const auto& scene = std::get<engine::ModernScene>(moment.scene);
        Learning::Puzzle& puzzle = puzzles.emplace_back();
        puzzle.id = fmt::format("{} {}", name, moment.move + 1);
        puzzle.setup = {tetris::rows_of(scene.field), scene.position.queue, scene.position.hold};
        puzzle.fault = key_of(moment.reason.fault);
        puzzle.number = moment.reason.number;
        puzzle.due = today;
        for (const engine::Move& move : answers) {
            puzzle.answers.push_back({move.placement.kind, move.placement.cells()});
        }
    }
    co_return puzzles;
}

} // namespace

Coach::Coach(store::PlayerFiles& files, os::Executor& executor)
    : files_(files), executor_(executor), latest_(files.games().ask(latest_games)) {}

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
    }
    if (!waiting_.empty()) {
        study(today);
    }
}

void Coach::study(int today) {
    const store::Record& game = waiting_.back();
    if (!replay_) {
        replay_ = files_.games().load(game.name);
    }
    if (!replay_->ready()) {
        return;
    }
    if (const game::Replay* replay = replay_->get()) {
        if (!reviewer_) {
            reviewer_.emplace(executor_, *replay, engine::ReviewOptions{.seat = replay->setup.own_seat});
        }
        const engine::Review* review = reviewer_->poll();
        if (review != nullptr && !puzzles_) {
            puzzles_ = executor_.start(puzzles_in(game.name, review->moments, game.mode->judged_for, today));
        }
        if (!puzzles_ || !puzzles_->ready()) {
            return;
        }
        files_.change_learning([faults = faults_in(game, *review), puzzles = *puzzles_->wait()](
                                   Learning& all) { all.add_game(faults, puzzles); });
    }
    waiting_.pop_back();
    replay_.reset();
    reviewer_.reset();
    puzzles_.reset();
}

std::vector<Weakness> weaknesses_in(const Learning& learning) {
    std::map<engine::Fault, std::int64_t> costs;
    std::int64_t total = 0;
    for (const Learning::StudiedGame& game : learning.games) {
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

std::optional<engine::learn::Exercise> exercise_of(const Learning::Puzzle& puzzle) {
    std::vector<engine::learn::Laid> answers;
    answers.reserve(puzzle.answers.size());
    for (const auto& [kind, cells] : puzzle.answers) {
        answers.push_back({kind, cells});
    }
    return engine::learn::puzzle_of(puzzle.setup, std::move(answers));
}

} // namespace ochimono::play
