#include "ochimono/app/bots.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/engine/players/bot_match.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/tbp/bot.hpp"
#include "ochimono/engine/tbp/host.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/os/program.hpp"
#include "rules_argument.hpp"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <iostream>

namespace ochimono::app {
namespace {

constexpr std::array side_letters{'A', 'B'};

// A program that forfeits this many games from the start is broken, and more would only take time.
constexpr int chances = 3;

std::optional<int> level_named(const std::string& player) {
    if (player.empty() || player.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    int level = 0;
    std::from_chars(player.data(), player.data() + player.size(), level);
    if (level < 1 || level > engine::highest_level) {
        throw BadInput(fmt::format("there is no level {}; they run from 1 to {}", in_quotes(player),
                                   engine::highest_level));
    }
    return level;
}

struct Contestant {
    std::string command;
    std::optional<int> level = level_named(command);
    int wins = 0;
    int forfeits = 0;
    std::int64_t moves = 0;
    std::int64_t attack = 0;
    std::chrono::microseconds cpu_time{};

    [[nodiscard]] std::string name() const {
        return level ? fmt::format("level {}", *level) : for_terminal(command);
    }

    [[nodiscard]] std::unique_ptr<game::Source> enter(const MatchRequest& request, const game::Replay& start,
                                                      int side, os::Executor& executor) {
        if (level) {
            return engine::make_cpu(*start.mode, *level, start.seed, side);
        }
        const Tick time = side == 0 ? request.time : request.time_b.value_or(request.time);
        return std::make_unique<engine::CpuPlayer>(
            engine::outside_mind(os::start_program(command), {time, request.timeout, &cpu_time}),
            engine::outside_speed, side, engine::Thinking{&executor});
    }
};

using Contestants = std::array<Contestant, 2>;

const game::Mode& mode_for(const MatchRequest& request, const Contestants& sides) {
    const game::Mode& mode = game::mode_to_play(request.mode);
    if (mode.seats != 2) {
        throw BadInput(fmt::format("--mode: {} is not a game for two; choose versus or duel", mode.id));
    }
    for (const Contestant& side : sides) {
        if (!side.level && mode.game != game::Game::tetris) {
            throw BadInput(fmt::format("{} is not a CPU level, and outside bots play only versus",
                                       in_quotes(side.command)));
        }
    }
    return mode;
}

/// What a move is in a mode.
struct MoveUnit {
    game::Figure count;
    std::string_view word;
};

MoveUnit move_unit(const game::Mode& mode) {
    return mode.game == game::Game::tetris ? MoveUnit{game::Figure::pieces, "piece"}
                                           : MoveUnit{game::Figure::pops, "pop"};
}

void play_one(const MatchRequest& request, const game::Mode& mode, int number, Contestants& sides) {
    const std::string path = fmt::format("{}/game-{}.json", request.replays, number);
    if (!request.replays.empty()) {
        os::require_writable(path);
    }
    const std::uint32_t seed = request.seed + 2 * (number - 1); // the seed between is for garbage
    const auto kicks = sides[0].level && sides[1].level ? tetris::Kicks::srs_plus : tetris::Kicks::srs;
    const game::Replay start = game::new_replay(
        mode, seed, {.tetris = {.kicks = kicks, .custom = rules_argument(request.rules, mode)}});
    os::Executor executor;
    const std::array players{sides[0].enter(request, start, 0, executor),
                             sides[1].enter(request, start, 1, executor)};
    const engine::BotGame played = engine::play_bot_game(*players[0], *players[1], start);
    for (int side = 0; side < 2; ++side) {
        sides[side].wins += played.winner == side ? 1 : 0;
        sides[side].moves += measure(played.match, move_unit(mode).count, side)->value;
        sides[side].attack += measure(played.match, game::Figure::attack, side)->value;
        if (const auto& fault = players[side]->fault()) {
            ++sides[side].forfeits;
            fmt::print(stderr, "ochimono: {} ({}) forfeits game {}: it {}\n", side_letters[side],
                       sides[side].name(), number, for_terminal(*fault));
        }
    }
    fmt::print(stderr, "game {} of {}: {} after {} (A {}, B {})\n", number, request.games,
               played.winner ? fmt::format("{} wins", side_letters[*played.winner]) : "a draw",
               game::to_text(game::Figure::time, played.replay.end), sides[0].wins, sides[1].wins);
    if (!request.replays.empty()) {
        os::write_file(path, game::to_json(played.replay));
    }
}

void print_result(const Contestants& sides, int games, std::string_view move) {
    const int draws = games - sides[0].wins - sides[1].wins;
    const double score = sides[0].wins + draws / 2.0;
    const engine::Interval interval = engine::wilson_interval(score, games);
    fmt::print("A {}, B {}, drawn {}\nA scores {:.1f}% (95% confidence: {:.1f}% to {:.1f}%)\n", sides[0].wins,
               sides[1].wins, draws, 100 * score / games, 100 * interval.low, 100 * interval.high);
    for (int side = 0; side < 2; ++side) {
        const Contestant& it = sides[side];
        const double moves = std::max(1.0, static_cast<double>(it.moves));
        fmt::print("{}: {}: {} {}s, {:.2f} attack a {}, {} forfeited\n", side_letters[side], it.name(),
                   it.moves, move, static_cast<double>(it.attack) / moves, move, it.forfeits);
        if (it.cpu_time.count() > 0) {
            fmt::print(stderr, "{} used {:.2f} ms of CPU time a {}\n", side_letters[side],
                       static_cast<double>(it.cpu_time.count()) / 1000 / moves, move);
        }
    }
}

} // namespace

int bot(std::string_view version, std::optional<int> nodes) {
    try {
        engine::serve_bot(std::cin, std::cout, version, nodes);
    } catch (const BadInput& fault) {
        throw BadInput(fmt::format("standard input: {}", fault.what()));
    }
    return 0;
}

int match(const MatchRequest& request) {
    Contestants sides{{{request.players[0]}, {request.players[1]}}};
    const game::Mode& mode = mode_for(request, sides);
    if (!request.replays.empty()) {
        const std::u8string folder(request.replays.begin(), request.replays.end());
        std::error_code reported_by_the_first_game;
        std::filesystem::create_directories(folder, reported_by_the_first_game);
    }
    int played = 0;
    while (played < request.games) {
        play_one(request, mode, ++played, sides);
        if (played == chances && played < request.games &&
            std::max(sides[0].forfeits, sides[1].forfeits) == chances) {
            fmt::print(stderr, "ochimono: stopping after {} forfeits in a row\n", chances);
            break;
        }
    }
    print_result(sides, played, move_unit(mode).word);
    return sides[0].forfeits + sides[1].forfeits > 0 ? 1 : 0;
}

} // namespace ochimono::app
