#include "ochimono/app/join.hpp"

#include "ochimono/app/app.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/net/cpu_seat.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/os/sudden_exit.hpp"
#include "ochimono/play/sources.hpp"
#include "ochimono/sockets/dial.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "rules_argument.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <thread>

namespace ochimono::app {
namespace {

// Whoever started the program may be waiting for this line, in order to pass it on.
void print_link(const std::string& link) {
    fmt::print("{}\n", link);
    std::fflush(stdout);
}

game::Replay game_asked_for(const JoinOptions& options) {
    const game::Mode& mode = game::mode_to_play(options.mode);
    if (options.rounds && net::is_race(mode)) {
        throw BadInput("--rounds is only for versus and duel");
    }
    return net::room_game(game::new_replay(
        mode, 0,
        {.tetris = {.custom = rules_argument(options.rules, mode)}, .rounds = options.rounds.value_or(1)}));
}

net::Visit cpu_visit(const JoinOptions& options, int level) {
    const net::Random random = sockets::system_random();
    net::Visit visit{.link =
                         options.new_room ? net::parse_server(options.link) : net::parse_link(options.link),
                     .secret = net::new_secret(random),
                     .seat = {.player = game::Player::at_level(level),
                              .name = std::string(engine::cpu_level(level).name)}};
    if (visit.link.meeting) {
        throw BadInput("this room is in a browser, and only a browser can join it");
    }
    if (options.new_room) {
        visit.link.code = net::new_code(random);
        visit.new_room = game_asked_for(options);
    }
    return visit;
}

Tick steady_time() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

void report_outcome(const net::MatchResult& outcome, const std::string& record_path) {
    auto standings = outcome.standings;
    if (!outcome.decided) {
        fmt::print("The match was not decided.\n");
        standings.clear();
    }
    std::ranges::stable_sort(standings, {}, &net::MatchResult::Standing::place);
    for (const auto& [entrant, place, forfeited] : standings) {
        fmt::print("{}. {}{}\n", place, for_terminal(entrant.name), forfeited ? " (forfeited)" : "");
    }
    if (!record_path.empty()) {
        game::Replay replay = outcome.recording();
        replay.date = os::date_now();
        os::write_file(record_path, game::to_json(replay));
    }
}

int seat_cpu(const JoinOptions& options, int level) {
    if (!options.record_path.empty()) {
        os::require_writable(options.record_path); // now, not after the game
    }
    os::survive_closed_pipes();
    os::Executor executor;
    const auto connection = sockets::make_connection([] {});
    net::CpuSeat seat(*connection, cpu_visit(options, level), [&](const game::Replay& start, int number) {
        return play::usual_sources(executor)({.replay = start}, number);
    });
    const net::Client& client = seat.client();
    for (bool owes_link = options.new_room; seat.update(steady_time());) {
        if (client.phase() == net::Client::Phase::joined && std::exchange(owes_link, false)) {
            print_link(client.visit().link.text());
        }
        executor.run_slices(std::chrono::milliseconds(2));
        std::this_thread::sleep_for(std::chrono::milliseconds(4));
    }
    if (const auto& outcome = seat.result()) {
        report_outcome(*outcome, options.record_path);
        return 0;
    }
    throw std::runtime_error(
        fmt::format("{}: {}", client.visit().link.authority(),
                    net::sentence_of(client.failure().value_or(net::Failure::link_lost))));
}

} // namespace

std::string online_mode_list() {
    std::vector<std::string_view> ids;
    std::ranges::transform(net::online_modes(), std::back_inserter(ids), &game::Mode::id);
    return fmt::format("{}", fmt::join(ids, ", "));
}

int join(const std::string& data_dir, const JoinOptions& options) {
    if (options.cpu) {
        return seat_cpu(options, *options.cpu);
    }
    // What is wrong with the arguments is said here, before any window opens.
    if (!options.new_room) {
        const std::string link = net::parse_link(options.link).text();
        return run_window(data_dir, [&](ui::Shell& shell) { ui::open_room(shell, link); });
    }
    const std::string server = net::parse_server(options.link).text();
    const game::Replay picked = game_asked_for(options);
    return run_window(data_dir,
                      [&](ui::Shell& shell) { ui::open_new_room(shell, server, picked, print_link); });
}

} // namespace ochimono::app
