// No test, but the camera of scripts/generate/. It needs what the tests have: the whole game on a clock that
// waits for each frame. `screen_tests '[camera]'` reads a step from each line of standard input.
#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/tetris/finesse.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"
#include "ui/online/memory_network.hpp"

#include <deque>
#include <filesystem>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <sstream>

namespace ochimono::test {
namespace {

/// Master and Emperor have no CPU. This tries every turn and shift, and keeps the right column for an I.
class Stacker final : public game::Source {
  public:
    std::vector<Input> inputs_for(const game::Match& match) override {
        if (match.well()->piece_in_play &&
            std::exchange(pieces_, match.well()->pieces) != match.well()->pieces) {
            choose_plan(match);
        }
        std::vector<Input> due;
        std::ranges::copy_if(plan_, std::back_inserter(due),
                             [&](const Input& input) { return input.tick == match.now(); });
        return due;
    }

  private:
    static std::vector<Input> keys_for(Tick time, int turns, int shift) {
        constexpr Tick gap = 35; // two frames
        std::vector<Input> keys{{time, Action::down, Edge::release}};
        for (int tap = 0; tap < turns + std::abs(shift); ++tap) {
            const Action sideways = shift < 0 ? Action::left : Action::right;
            for (const Edge edge : {Edge::press, Edge::release}) {
                time += gap;
                keys.push_back({time, tap < turns ? Action::cw : sideways, edge});
            }
        }
        keys.push_back({time + gap, Action::down, Edge::press});
        return keys;
    }

    static int untidiness(const Field& field) {
        int sum = 0;
        int previous = 0;
        for (const int x : field.columns().all()) {
            int height = 0;
            for (int y = 0; y < field.height(); ++y) {
                if (!field.is_free({x, y})) {
                    sum += 40 * (y - height) + y / 2; // for the holes under it, and for its own height
                    height = y + 1;
                }
            }
            const int step = x == field.columns().first() ? 0 : std::abs(height - previous);
            sum += x == field.columns().last() ? 20 * height : step * (step + 2);
            previous = height;
        }
        return sum;
    }

    void choose_plan(const game::Match& match) {
        int least = std::numeric_limits<int>::max();
        for (int turns = 0; turns < 4; ++turns) {
            for (int shift = -5; shift <= 5; ++shift) {
                const std::vector<Input> keys = keys_for(match.now(), turns, shift);
                std::span<const Input> ahead = keys;
                game::Match tried = match;
                Events unheard;
                while (tried.well()->pieces == pieces_ &&
                       advance(tried, ahead, game::longest_game, unheard)) {
                }
                if (const int cost = untidiness(tried.well()->field); cost < least) {
                    least = cost;
                    plan_ = keys;
                }
            }
        }
    }

    int pieces_ = -1;
    std::vector<Input> plan_;
};

/// The CPU only taps, which the screen counts as poor finesse. This plays the bot's moves with the fewest
/// keys.
class TidyPlayer final : public game::Source {
  public:
    std::vector<Input> inputs_for(const game::Match& match) override {
        const tetris::Modern& rules = *match.as<tetris::Modern>();
        if (match.now() < next_ || !rules.well().piece_in_play) {
            return {};
        }
        if (std::exchange(pieces_, rules.well().pieces) != rules.well().pieces) {
            choose_move(engine::Position::of(rules));
        }
        Input input{};
        if (keys_.empty()) {
            input.action = hand_.next(rules);
        } else {
            input = keys_.front();
            keys_.pop_front();
        }
        next_ = match.now() + (input.edge == Edge::press ? 340 : input.action == Action::down ? 15 : 110);
        return {input};
    }

  private:
    void choose_move(const engine::Position& position) {
        const engine::Move move = engine::think(position, game::Aim::attack, 3000).choices.at(0).move;
        hand_ = engine::Hand({{.placement = move.placement}});
        if (move.hold) {
            keys_.push_back({.action = Action::hold});
        }
        const auto is_covered = [&](Point cell) { return cell.y < position.board.column_height(cell.x); };
        if (move.placement.spin != Spin::none || std::ranges::any_of(move.placement.cells(), is_covered)) {
            return;
        }
        for (const auto [action, to_wall] : tetris::shortest_keys(move.placement.piece(), false)) {
            keys_.push_back({.action = action, .edge = to_wall ? Edge::press : Edge::tap});
            if (to_wall) {
                keys_.push_back({.action = action, .edge = Edge::release});
            }
        }
    }

    int pieces_ = -1;
    Tick next_ = 0;
    std::deque<Input> keys_;
    engine::Hand hand_{std::vector<engine::Move>{}}; // for a spin or a tuck, and for the drop
};

/// A game that the CPU plays in the player's place: "MODE SEED LEVEL RIVAL", with 0 for no rival.
/// Level 0 is one of the two players above.
struct StagedGame {
    game::Replay start;
    std::array<std::unique_ptr<game::Source>, most_seats> players;

    explicit StagedGame(std::istream& words) {
        std::string id;
        std::uint32_t seed = 0;
        int level = 0;
        int rival = 0;
        words >> id >> seed >> level >> rival;
        const game::Mode& mode = game::mode_named(id);
        start = game::new_replay(mode, seed);
        if (level > 0) {
            players[0] = engine::make_cpu(mode, level, seed, 0);
        } else if (id == "master" || id == "emperor") {
            players[0] = std::make_unique<Stacker>();
        } else {
            players[0] = std::make_unique<TidyPlayer>();
        }
        if (rival > 0) {
            start.setup.rounds = 2;
            start.setup.seats[0].player = game::Player::at_level(0);
            start.setup.seats[1].player = game::Player::at_level(rival);
            players[1] = engine::make_cpu(mode, rival, seed, 1);
        }
    }

    /// With no screen, from the start to tick `last`.
    game::Replay play_to(Tick last) {
        game::Session session(start);
        Events unheard;
        run_with(std::array{players[0].get(), players[1].get()}, session, last, unheard);
        return session.recording();
    }
};

void print_clears_and_bursts(const game::Replay& replay) {
    game::Match match(replay);
    std::span<const Input> inputs = replay.inputs;
    for (Events events; advance(match, inputs, replay.end, events);) {
        for (const Event& event : events) {
            if (event.kind == Event::Kind::cleared || event.kind == Event::Kind::group_removed) {
                fmt::print("seed {} tick {} seat {} lines {} spin {} count {} wave {}\n", replay.seed,
                           match.time(), event.seat + 1, event.clear.lines,
                           static_cast<int>(event.clear.spin), event.count, event.wave);
            }
        }
    }
}

class Camera {
  public:
    /// Each branch is a step: its first word, and what it reads after that.
    void take_step(const std::string& line) {
        std::istringstream words(line);
        std::string step;
        words >> step;
        const auto rest = [&words] {
            std::string text;
            std::getline(words >> std::ws, text);
            return text;
        };
        const auto number = [&words] {
            int value = 0;
            words >> value;
            return value;
        };
        if (step == "window") { // WIDTH HEIGHT, of a game that has never been played
            network_.reset();
            live_ = nullptr;
            driver_.emplace("", platform::WindowSize{number(), number()});
        } else if (step == "play") {
            begin_game(StagedGame(words));
        } else if (step == "until") { // TICK of the game in play, or its end
            play_until(number());
        } else if (step == "scout") { // GAME TICK: for finding a moment that is worth a picture
            StagedGame scouted(words);
            print_clears_and_bursts(scouted.play_to(number()));
        } else if (step == "record") { // GAME DATE
            StagedGame past(words);
            add_record(past, rest());
        } else if (step == "shot") { // FILE.ppm
            driver_->frontend().draw();
            driver_->window().canvas().present();
            driver_->save_picture(rest());
        } else if (step == "friend") { // NAME, who comes into the room
            network_->add_friend(rest());
            network_->wait(3 * one_second);
        } else if (step == "type") {
            driver_->send({.type = platform::DeviceEvent::Type::text, .name = rest()});
        } else if (step == "online") {
            network_.emplace(*driver_);
        } else if (step == "relaunch") {
            driver_->relaunch();
        } else if (step == "wait") {
            driver_->wait(number(), 20);
            driver_->settle();
        } else {
            const std::map<std::string, void (Driver::*)(const std::string&)> others{
                {"tap", &Driver::tap},
                {"press", &Driver::press},
                {"release", &Driver::release},
                {"click", &Driver::click},
                {"await", &Driver::await}};
            std::invoke(others.at(step), *driver_, rest());
        }
    }

  private:
    void begin_game(StagedGame staged) {
        ui::Shell& shell = driver_->shell();
        shell.screens().close_to_title();
        shell.screens().open(ui::game_screen(shell, {.replay = staged.start}));
        live_ = &dynamic_cast<ui::PlayScreen&>(shell.screens().top()).game();
        live_->start(driver_->now());
        player_ = std::move(staged.players[0]);
    }

    // The rival thinks in the background, so every tick waits for it.
    void play_until(Tick last) {
        while (live_->match().now() <= last && !live_->match().ended()) {
            player_->look(live_->match());
            for (const Input& input : player_->inputs_for(live_->match())) {
                live_->tap(0, input, driver_->now());
            }
            driver_->frontend().update(driver_->now());
            driver_->shell().executor().finish_all();
            driver_->skip(1);
        }
    }

    void add_record(StagedGame& past, const std::string& date) {
        game::Replay replay = past.play_to(10 * one_minute);
        replay.date = date;
        std::filesystem::create_directories(driver_->folder() / "replays");
        os::write_file(driver_->folder() / fmt::format("replays/{}-{}.json", replay.mode->id, replay.seed),
                       game::to_json(replay));
    }

    std::optional<Driver> driver_;
    std::optional<MemoryNetwork> network_;
    play::LiveGame* live_ = nullptr;
    std::unique_ptr<game::Source> player_;
};

} // namespace

TEST_CASE("the camera takes its steps", "[.][camera]") {
    Camera camera;
    for (std::string line; std::getline(std::cin >> std::ws, line);) {
        CAPTURE(line);
        REQUIRE_NOTHROW(camera.take_step(line));
    }
}

} // namespace ochimono::test
