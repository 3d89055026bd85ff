#include "ochimono/engine/levels.hpp"
#include "ochimono/engine/tbp_host.hpp"
#include "ochimono/store/child.hpp"
#include "ochimono/ui/play_screen.hpp"
#include "ochimono/ui/shell.hpp"
#include "ochimono/ui/versus.hpp"

#include <utility>

namespace ochimono::ui {
namespace {

using store::Scheme;

class VersusScreen final : public PlayScreen {
  public:
    VersusScreen(Shell& owner, GameRequest wanted, Opponent other)
        : PlayScreen(owner, std::move(wanted)), opponent_(std::move(other)) {}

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
        if (opponent_.is_person()) {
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

    std::optional<Input> meaning_of(const Signal& press) override {
        if (!opponent_.is_person()) {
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
        if (!opponent_.program.empty()) {
            const bool running = shell().attempt([&] {
                cpu_ = std::make_unique<engine::CpuPlayer>(
                    engine::outside_mind(store::start_program(opponent_.program), {}), engine::outside_pace,
                    1, thinking);
            });
            if (!running) {
                send({.action = Action::finish, .player = 1});
            }
        } else if (opponent_.cpu > 0) {
            cpu_ = make_cpu(engine::cpu_level(opponent_.cpu), session().mode().judged_for,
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
            shell().report(tr("{} forfeits: it {}", opponent_.program, *fault));
        }
        cpu_.reset();
        if (!lost() && !session().replay().assisted && opponent_.program.empty() && opponent_.cpu > 0) {
            note_cpu_beaten(shell(), opponent_.cpu);
        }
    }

    [[nodiscard]] bool lost() const override { return PlayScreen::lost() && !opponent_.is_person(); }

    // The picture of the game names the winner, so that a replay does too.
    void draw_ending(Painter& /*painter*/) override {}

    void draw_keys(Painter& painter, Box area) override {
        if (opponent_.is_person()) {
            draw_shared_controls(painter, area, shell());
        } else {
            PlayScreen::draw_keys(painter, area);
        }
    }

    void show_results() override {
        shell().screens().replace(versus_results_screen(shell(), session(), opponent_, request().again()));
    }

    view::Captions captions() override {
        return {.subtitle = tr("Round {}, first to {}", versus().round(), versus().rounds_to_win()),
                .players = names_of(opponent_)};
    }

    Opponent opponent_;
    std::unique_ptr<engine::CpuPlayer> cpu_;
    int count_ = 0;
};

} // namespace

view::PlayerNames names_of(const Opponent& opponent) {
    if (opponent.is_person()) {
        return {};
    }
    return {tr("You"), opponent.program.empty() ? tr("CPU {}", opponent.cpu) : tr("Bot")};
}

std::unique_ptr<Screen> versus_screen(Shell& shell, GameRequest request) {
    // A journal does not say who the other side was, so Continue goes by the last match begun.
    const int last =
        std::clamp(shell.choices().number("versus.playing", chosen_cpu(shell)), 0, engine::highest_level);
    const Opponent opponent = request.opponent.value_or(Opponent{request.resumed ? last : chosen_cpu(shell)});
    request.opponent = opponent;
    shell.choices().set("versus.playing", opponent.program.empty() ? opponent.cpu : chosen_cpu(shell));
    shell.attempt([&] { shell.choices().save(); });
    return std::make_unique<VersusScreen>(shell, std::move(request), opponent);
}

} // namespace ochimono::ui
