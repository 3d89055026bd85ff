#include "ochimono/ui/online/screens.hpp"
#include "net/network.hpp"
#include "ochimono/drops/book.hpp"
#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/net/cpu_seat.hpp"
#include "ochimono/play/network.hpp"
#include "ochimono/play/puzzles.hpp"
#include "ochimono/play/room_session.hpp"
#include "ochimono/ui/play/results_screen.hpp"
#include "ochimono/ui/records/details_screen.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "ochimono/ui/settings/export_screen.hpp"
#include "timed_game.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <list>

namespace ochimono::sweep {
namespace {

namespace fs = std::filesystem;

// Screens change the player's files, so each tour has its own. No screen writes into a replay.
std::string copy_of_data(const Inputs& inputs) {
    const fs::path from = inputs.folder + "/data";
    const fs::path to = inputs.folder + "/tour";
    fs::remove_all(to);
    fs::create_directory(to);
    fs::copy(from / "replays", to / "replays",
             fs::copy_options::recursive | fs::copy_options::create_hard_links);
    fs::copy(from / "playing", to / "playing");
    fs::copy(from / "records.db", to);
    return to;
}

class Tour {
  public:
    Tour(const Inputs& inputs, os::Executor::Threads threads)
        : inputs_(inputs), game_(copy_of_data(inputs), threads) {}

    std::vector<Timing> take() {
        time("title and Today", [] {});
        time("the title's bot", [&] { game_.wait(10 * one_second); });
        shell().files().change_progress([](store::PuzzleProgress& progress) { progress.swap_seen = true; });
        menus();
        records();
        searches();
        long_sprint();
        long_zen();
        games();
        room();
        transfers();
        return timings_;
    }

  private:
    ui::Shell& shell() { return game_.shell(); }

    void time(const std::string& name, const TimedGame::Act& act) {
        timings_.push_back(game_.measure(name, act, TimedGame::longest_wait));
    }

    // For work that may go on for minutes.
    void time_a_second(const std::string& name, const TimedGame::Act& act) {
        timings_.push_back(game_.measure(name, act, 1000));
    }

    void time_click(const std::string& name, const std::string& label) {
        time(name, [&] { game_.click(label); });
    }

    void time_keys(const std::string& name, const std::vector<std::string>& keys) {
        time(name, [&] {
            for (const std::string& key : keys) {
                game_.tap(key);
            }
        });
    }

    void open(const std::function<std::unique_ptr<ui::Screen>()>& screen) {
        game_.in_frame([&] { shell().screens().open(screen()); });
    }

    void open_game(const ui::GameRequest& request) {
        open([&] { return ui::game_screen(shell(), request); });
    }

    void back_to(std::size_t screens) {
        game_.in_frame([&] { shell().screens().close_down_to(screens); });
        game_.settle();
    }

    void menus() {
        for (const char* label : {"Tetris", "Drops", "Journey", "Versus", "Settings", "Train"}) {
            back_to(1);
            time_click(fmt::format("the menu {}", label), label);
        }
        for (const char* label : {"Lessons", "Drills"}) {
            back_to(2);
            time_click(label, label);
        }
        back_to(2);
        time_a_second("From your games", [&] { game_.click("From your games"); });
        back_to(1);
    }

    void records() {
        time_click("Records: improvement", "Records");
        time_keys("Records: games, to the end", {"Return", "End"});
        back_to(1);
    }

    void searches() {
        game_.click("Train");
        game_.settle();
        game_.click("Openers");
        time("every opener", [&] {
            for (const engine::learn::Opener& opener : engine::learn::openers()) {
                game_.tap("Return");
                game_.settle();
                back_to(3);
                game_.tap(&opener == &engine::learn::openers().back() ? "Escape" : "Down");
            }
        });
        back_to(1);
        time("a week of dailies", [&] {
            for (int day = 20'820; day < 20'827; ++day) {
                open_game(play::new_puzzle(game::Puzzles::daily, day));
                game_.settle();
                game_.tap("H");
                game_.settle();
                back_to(1);
            }
        });
        time("the last puzzles' hints", [&] {
            for (const game::Puzzles source : {game::Puzzles::book, game::Puzzles::chains}) {
                open_game(play::new_puzzle(source, drops::puzzle_count(play::book_of(source))));
                game_.tap("H");
                game_.settle();
                back_to(1);
            }
        });
    }

    void watch(const std::string& name, const game::Replay& replay) {
        time(name + ": viewer", [&] { open([&] { return ui::replay_screen(shell(), replay); }); });
        time_keys(name + ": seeks", {"End", "PageUp", "Left", "Home", "End", "Left"});
        time_keys(name + ": take over", {"T"});
        back_to(1);
        time(name + ": details", [&] { open([&] { return ui::details_screen(shell(), replay, ""); }); });
        back_to(1);
        time_a_second(name + ": review", [&] { open([&] { return ui::review_screen(shell(), replay); }); });
        back_to(1);
    }

    void long_sprint() {
        game::Session played(inputs_.sprint);
        played.seek(inputs_.sprint.end);
        time("Sprint: results",
             [&] { open([&] { return ui::results_screen(shell(), played, {inputs_.sprint}, {}); }); });
        back_to(1);
        time("Sprint: race", [&] {
            open_game(play::race_against(inputs_.sprint));
            game_.wait(4 * one_second);
        });
        back_to(1);
    }

    // Zen is continued first, while it is still the latest of the games that wait.
    void long_zen() {
        time_click("Zen: Continue", "Continue");
        game_.tap("Escape");
        time_keys("Zen: undo and redo", {"U", "U", "F5", "F5"});
        time_keys("Zen: hint", {"H"});
        game_.tap("Escape");
        game_.wait(300);
        time("Zen: finish", [&] {
            game_.click("Finish");
            game_.wait(2 * one_second);
        });
        back_to(1);
        time("Zen: dropped as a file", [&] { game_.drop({inputs_.folder + "/zen.json"}); });
        back_to(1);
        watch("Zen", inputs_.zen);
        watch("Sprint", inputs_.sprint);
    }

    void games() {
        for (const char* mode : {"versus", "duel"}) {
            time(fmt::format("{} against level 10", mode), [&] {
                ui::GameRequest request = ui::new_game(game::mode_named(mode));
                request.replay.setup.seats[1].player = {game::Player::Kind::cpu, engine::highest_level};
                open_game(request);
                game_.wait(6 * one_second);
            });
            back_to(1);
        }
    }

    void room() {
        const net::Random random = network_.random();
        const net::Link link{.host = "example.org", .code = net::new_code(random)};
        const auto cpu = [](const game::Replay& start, int seat) {
            return engine::make_cpu(*start.mode, 5, start.seed, seat);
        };
        const auto add_member = [&](std::optional<game::Replay> new_room) {
            const std::string name = fmt::format("CPU {}", members_.size() + 1);
            members_.emplace_back(
                cables_.emplace_back(network_, name),
                net::Visit{link, net::new_secret(random), {.name = name}, std::move(new_room)}, cpu);
        };
        game_.before_frame = [&, start = game_.now()] {
            while (network_.now() < game_.now() - start) {
                network_.advance();
            }
            for (net::CpuSeat& member : members_) {
                member.update(network_.now());
            }
        };
        shell().set_network(std::make_shared<play::Network>(
            play::Network{[this] { return std::make_unique<test::Cable>(network_, "here"); }, random}));
        shell().files().choices().set("online.name_asked", 1);
        add_member(game::new_replay(game::mode_named("sprint"), 0));
        game_.wait(100);
        time("a room: lobby", [&] {
            game_.in_frame([&] { ui::open_room(shell(), link.text()); });
            game_.wait(100);
            while (std::ssize(members_) + 1 < inputs_.size.room_members) {
                add_member(std::nullopt);
            }
            game_.wait(200);
        });
        time("a room: race", [&] {
            game_.click("I am ready");
            game_.wait(8 * one_second);
        });
        game_.in_frame([&] { shell().leave_room(); });
        game_.before_frame = {};
        back_to(1);
    }

    void transfers() {
        time("export", [&] { open([&] { return ui::export_screen(shell()); }); });
        back_to(1);
        time_a_second("import, the zip", [&] { game_.drop({inputs_.folder + "/data.zip"}); });
        time_keys("import: Esc", {"Escape"});
        back_to(1);
        if (!inputs_.matches.empty()) {
            time_a_second("import, the matches", [&] { game_.drop(inputs_.matches); });
            back_to(1);
        }
        fs::remove(shell().files().games().folder() + "/records.db");
        time_a_second("Records: rebuild", [&] { game_.click("Records"); });
    }

    const Inputs& inputs_;
    test::Network network_;
    std::list<test::Cable> cables_;
    std::list<net::CpuSeat> members_;
    TimedGame game_;
    std::vector<Timing> timings_;
};

} // namespace

std::vector<Timing> time_screens(const Inputs& inputs, os::Executor::Threads threads) {
    return Tour(inputs, threads).take();
}

} // namespace ochimono::sweep
