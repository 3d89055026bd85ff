#include "ochimono/play/sources.hpp"

#include "ochimono/engine/players/levels.hpp"
#include "ochimono/engine/tbp/host.hpp"
#include "ochimono/play/key_source.hpp"

namespace ochimono::play {
namespace {

using Kind = game::Player::Kind;

/// A bot that could not be started gives up at once.
class AbsentBot final : public game::Source {
  public:
    explicit AbsentBot(std::string cause) : cause_(std::move(cause)) {}

    std::vector<Input> inputs_for(const game::Match& /*match*/) override {
        return {{.action = Action::finish}};
    }
    [[nodiscard]] std::optional<std::string> fault() const override { return "did not start: " + cause_; }

  private:
    std::string cause_;
};

std::unique_ptr<game::Source> outside_bot(const std::string& command, int seat, engine::Thinking thinking) {
    try {
        return std::make_unique<engine::CpuPlayer>(engine::outside_mind(os::start_program(command), {}),
                                                   engine::outside_speed, seat, thinking);
    } catch (const std::runtime_error& error) {
        return std::make_unique<AbsentBot>(error.what());
    }
}

} // namespace

MakeSource usual_sources(os::Executor& executor) {
    return [&executor](const GameRequest& request, int seat) -> std::unique_ptr<game::Source> {
        const game::Replay& replay = request.replay;
        const game::Player& player = replay.setup.seats[seat].player;
        const engine::Thinking thinking{.executor = &executor, .game_waits = false};
        switch (player.kind) {
        case Kind::cpu:
            return engine::make_cpu(*replay.mode, player.level, replay.seed, seat, thinking);
        case Kind::bot:
            return outside_bot(request.bot, seat, thinking);
        case Kind::person:
        case Kind::remote:
        case Kind::unknown:
            break;
        }
        return keys_only(request, seat);
    };
}

std::unique_ptr<game::Source> keys_only(const GameRequest& request, int /*seat*/) {
    return std::make_unique<KeySource>(*request.replay.mode);
}

} // namespace ochimono::play
