#include "ochimono/engine/levels.hpp"
#include "ochimono/engine/tbp_host.hpp"
#include "ochimono/store/child.hpp"
#include "ochimono/ui/play_screen.hpp"
#include "ochimono/ui/shell.hpp"
#include "ochimono/ui/versus.hpp"

#include <utility>

namespace ochimono::ui {
namespace {

using game::Opponent;
using store::Scheme;

class VersusScreen final : public PlayScreen {
  public:
    using PlayScreen::PlayScreen;

    void update(Tick now) override {
        PlayScreen::update(now);
        const int count = view::countdown_to_round(versus(), session().match().now());
        if (std::exchange(count_, count) != count && phase() == Phase::running) {
            shell().play(count > 0 ? "count" : "go");
        }
    }

    // With four hands on one keyboard, a stray finger must not throw the match away.
    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = PlayScreen::shortcuts();
        if (opponent().is_person()) {
            std::erase_if(all, [](const Shortcut& shortcut) { return shortcut.text == tr("Retry"); });
        }
        return all;
    }

    void covered() override {
        PlayScreen::covered();
        if (cpu_) {
            cpu_->rest();
        }
    }

    void leave() override {
        PlayScreen::leave();
        cpu_.reset();
    }

  private:
    [[nodiscard]] const tetris::Versus& versus() const {
        return std::get<tetris::Versus>(session().match().rules());
    }

    [[nodiscard]] const Opponent& opponent() const { return request().replay.setup.opponent; }

    std::optional<Input> meaning_of(const Signal& press) override {
        if (!opponent().is_person()) {
            return PlayScreen::meaning_of(press);
        }
        for (const int player : {0, 1}) {
            const Scheme keys = player == 0 ? Scheme::player_1 : Scheme::player_2;
            const bool own_pad = press.pad >= 0 && press.pad % 2 == player;
            if (const auto action = action_of(shell().settings(), own_pad ? Scheme::tetris : keys, press)) {
                return Input{.action = *action, .player = static_cast<std::uint8_t>(player)};
            }
        }
        return std::nullopt;
    }

    void started() override {
        constexpr auto thinking = engine::Thinking::background;
        count_ = 0;
        if (opponent().kind == Opponent::Kind::bot) {
            const bool running = shell().attempt([&] {
                cpu_ = std::make_unique<engine::CpuPlayer>(
                    engine::outside_mind(store::start_program(request().bot), {}), engine::outside_pace, 1,
                    thinking);
            });
            if (!running) {
                send({.action = Action::finish, .player = 1});
            }
        } else if (opponent().kind == Opponent::Kind::cpu) {
            cpu_ = make_cpu(engine::cpu_level(opponent().level), session().mode().judged_for,
                            session().replay().seed, 1, thinking);
        }
    }

    void run_ticks(Tick last, Events& events) override {
        if (cpu_) {
            run_with(std::array{cpu_.get()}, live_session(), last, events);
        } else {
            PlayScreen::run_ticks(last, events);
        }
    }

    void finished() override {
        PlayScreen::finished();
        if (const auto fault = cpu_ ? cpu_->forfeit() : std::nullopt) {
            shell().report(tr("{} forfeits: it {}", request().bot, *fault));
        }
        cpu_.reset();
        if (!lost() && !session().replay().assisted && opponent().kind == Opponent::Kind::cpu) {
            note_cpu_beaten(shell(), opponent().level);
        }
    }

    [[nodiscard]] bool lost() const override { return PlayScreen::lost() && !opponent().is_person(); }

    // The picture of the game names the winner, so that a replay does too.
    void draw_ending(Painter& /*painter*/) override {}

    void draw_keys(Painter& painter, Box area) override {
        if (opponent().is_person()) {
            draw_shared_controls(painter, area, shell());
        } else {
            PlayScreen::draw_keys(painter, area);
        }
    }

    void show_results() override {
        shell().screens().replace(versus_results_screen(shell(), session(), request().again()));
    }

    view::Captions captions() override {
        return {.subtitle = tr("Round {}, first to {}", versus().round(), versus().rounds_to_win()),
                .players = names_of(opponent())};
    }

    std::unique_ptr<engine::CpuPlayer> cpu_;
    int count_ = 0;
};

} // namespace

std::string name_of(const Opponent& opponent) {
    if (opponent.kind == Opponent::Kind::cpu) {
        return tr("CPU {}", opponent.level);
    }
    return opponent.kind == Opponent::Kind::bot ? tr("Bot") : "";
}

view::PlayerNames names_of(const Opponent& opponent) {
    return {opponent.is_person() ? "" : tr("You"), name_of(opponent)};
}

std::unique_ptr<Screen> versus_screen(Shell& shell, GameRequest request) {
    Opponent& opponent = request.replay.setup.opponent;
    if (opponent.kind == Opponent::Kind::unknown) {
        opponent = Opponent::at_level(chosen_cpu(shell));
    } else if (opponent.kind == Opponent::Kind::bot && request.bot.empty()) {
        opponent = Opponent::at_level(chosen_level(shell));
    }
    return std::make_unique<VersusScreen>(shell, std::move(request));
}

} // namespace ochimono::ui
