#pragma once

#include "ochimono/game/report.hpp"
#include "ochimono/store/replay_file.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "support/testing.hpp"
#include "ui/online/memory_network.hpp"

#include <filesystem>

/// What the tests of online play do again and again.
namespace ochimono::test::room_steps {

using test::Driver;
using test::MemoryNetwork;
using Friend = MemoryNetwork::Friend;

inline constexpr Tick whole_countdown = 4 * one_second;
inline constexpr Tick results_are_up = 3 * one_second;

inline game::Replay picked(std::string_view mode, const game::Setup& setup = {}) {
    return game::new_replay(game::mode_named(mode), 0, setup);
}

inline void take_name(Driver& game, const std::string& name) {
    store::Settings settings = game.shell().settings();
    settings.seats[0].name = name;
    game.shell().change_settings(settings);
}

inline void host_a_room(Driver& game, MemoryNetwork& network) {
    game.open_online();
    game.click("Host");
    game.click("On this network");
    network.wait(200);
}

/// The game comes into a friend's room as Mei, and so has the second seat.
inline Friend& join_a_friend(Driver& game, MemoryNetwork& network, const game::Replay& start) {
    take_name(game, "Mei");
    Friend& host = network.add_host("Ren", start);
    ui::open_room(game.shell(), network.link());
    network.wait(200);
    return host;
}

inline void start_match(Driver& game, MemoryNetwork& network, const std::vector<Friend*>& others) {
    for (Friend* other : others) {
        other->client->set_ready(true);
    }
    game.click("I am ready");
    network.wait(whole_countdown);
}

inline void top_out(Driver& game, MemoryNetwork& network) {
    for (int piece = 0; piece < 14; ++piece) {
        game.tap("Space");
        network.wait(25);
    }
}

inline bool mentions(Driver& game, const std::string& words) {
    std::string all;
    for (const view::DrawnText& drawn : game.texts()) {
        all += drawn.text + " ";
    }
    return all.find(words) != std::string::npos;
}

/// Each must verify.
inline std::vector<game::Replay> kept_replays(Driver& game) {
    game.settle();
    std::vector<game::Replay> replays;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(game.folder().path())) {
        if (entry.path().parent_path().filename() == "replays") {
            replays.push_back(store::load_replay(entry.path().string()));
            CHECK(game::first_difference(replays.back().result, game::play_out(replays.back())) ==
                  std::nullopt);
        }
    }
    return replays;
}

inline int pieces_seen_by(const Friend& viewer, int entrant) {
    const net::ShownMatch& match = *viewer.client->match();
    return match.board(match.board_of(entrant)).well(match.seat_of(entrant))->pieces;
}

} // namespace ochimono::test::room_steps
