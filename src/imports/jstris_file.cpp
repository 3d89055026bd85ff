#include "jstris_file.hpp"

#include "jstris_game.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/os/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace ochimono::imports::jstris {
namespace {

using game::JsonPlace;

/// By its number in a file.
enum class GameMode : std::uint8_t { sprint = 1, practice, cheese, survival, ultra, map, tsd, pc, user };

[[noreturn]] void refuse_option(std::string_view name) {
    throw BadInput(fmt::format("the option {} is not supported", in_quotes(name)));
}

// The high half is the mode, which old files leave out for Sprint. The low half chooses a length.
int mode_and_length(const JsonPlace& header) {
    return header.at("m").small_number(0, std::numeric_limits<int>::max());
}

GameMode read_mode(const JsonPlace& header) {
    const int number = std::max(1, mode_and_length(header) >> 16);
    if (number > static_cast<int>(GameMode::user)) {
        refuse_option("m");
    }
    const auto mode = static_cast<GameMode>(number);
    if (mode == GameMode::map || mode == GameMode::user) {
        refuse_option(mode == GameMode::map ? "map" : "usermode");
    }
    return mode;
}

tetris::Goal read_goal(const JsonPlace& header, GameMode mode) {
    const auto one_of = [&](const std::vector<int>& lengths) {
        const int choice = mode_and_length(header) & 0xFFFF;
        if (choice < 1 || choice > std::ssize(lengths)) {
            refuse_option("m");
        }
        return lengths[choice - 1];
    };
    return {.lines = mode == GameMode::sprint ? one_of({40, 20, 100, 1000}) : 0,
            .time = mode == GameMode::ultra ? 2 * one_minute : 0,
            .garbage_rows = mode == GameMode::cheese ? one_of({10, 18, 100}) : 0};
}

Options read_options(const JsonPlace& header, GameMode mode) {
    const nlohmann::json& version = header.at("v").value();
    if (!version.is_number() || version < 3 || version >= 4) {
        throw BadInput("only version 3 of Jstris's replays can be imported");
    }
    for (const char* key : {"r", "rnd", "bbs"}) { // other rules, randomisers and sets of pieces
        if (const auto given = header.find(key); given && given->value() != 0) {
            refuse_option(key);
        }
    }
    constexpr std::size_t longest_seed = 100;
    const std::string& seed = header.at("seed").text();
    if (seed.size() > longest_seed ||
        std::ranges::any_of(seed, [](unsigned char mark) { return mark > 127; })) {
        refuse_option("seed");
    }
    constexpr std::array soft_drops{1, 1, 2, 3, 21};
    return {.seed = seed,
            .opening = mode == GameMode::sprint                      ? Opening::always
                       : mode != GameMode::practice && version < 3.3 ? Opening::if_both_lead
                                                                     : Opening::as_drawn,
            .soft_drop_rows = soft_drops[header.at("softdropid").small_number(0, 4)],
            .goal = read_goal(header, mode),
            .perfect_clears = mode == GameMode::pc};
}

const game::Mode& nearest_mode(GameMode mode) {
    return game::mode_named(mode == GameMode::sprint   ? "jstris-sprint"
                            : mode == GameMode::cheese ? "jstris-dig"
                            : mode == GameMode::ultra  ? "jstris-ultra"
                                                       : "jstris-custom");
}

void check_ending(const Simulation& simulation, const tetris::Goal& goal, Tick played, Tick stated) {
    // A piece falls once a second, so the last event is never long before the end.
    constexpr Tick slack = 2 * one_second;
    const bool is_race = goal.lines > 0 || goal.garbage_rows > 0;
    if ((is_race && !simulation.reached_goal()) || stated < goal.time - slack) {
        throw BadInput("it does not reach its goal when it is played");
    }
    if (std::abs(played - stated) > slack) {
        throw BadInput(
            fmt::format("it lasts {} ms in the file, and {} ms when it is played", stated, played));
    }
}

} // namespace

bool is_replay(const nlohmann::json& file) {
    return file.contains("c") && file.contains("d");
}

Work<Game> read_file(const nlohmann::json& file) {
    constexpr std::int64_t end_of_9999 = 253'402'300'799'000; // in ms since 1970
    const JsonPlace header = JsonPlace(file).at("c");
    const GameMode mode = read_mode(header);
    const Options options = read_options(header, mode);
    const std::int64_t start = header.at("gamestart").number(0, end_of_9999);
    const Tick duration = header.at("gameend").number(start, end_of_9999) - start;
    const std::vector<Step> steps = read_steps(JsonPlace(file).at("d").text());

    std::span<const Step> left = steps;
    Simulation simulation(options, left);
    game::Replay replay = game::new_replay(nearest_mode(mode), static_cast<std::uint32_t>(start));
    replay.date = os::format_date(os::Moment(std::chrono::seconds(start / 1000)));
    replay.setup.tetris.custom = tetris::Variation{.goal = options.goal};
    replay.setup.tetris.board = tetris::rows_of(simulation.field());
    for (int played = 1; !left.empty(); ++played) {
        simulation.play(left);
        if (played % 2048 == 0) {
            co_await EndOfSlice{};
        }
    }
    Transcript& transcript = simulation.transcript();
    check_ending(simulation, options.goal, transcript.now(), duration);
    if (transcript.totals().pieces == 0) {
        throw BadInput("no piece is placed in it");
    }
    transcript.advance_to(options.goal.time);
    transcript.end(simulation.reached_goal() || (mode != GameMode::survival && !simulation.topped_out()));

    std::vector<Round> rounds(1);
    rounds[0].push_back(std::move(transcript));
    co_return co_await join_rounds(std::move(replay), std::move(rounds));
}

} // namespace ochimono::imports::jstris
