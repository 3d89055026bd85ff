#include "ochimono/engine/modern_review.hpp"

#include "ochimono/engine/beam.hpp"
#include "ochimono/engine/movegen.hpp"
#include "ochimono/game/match.hpp"

#include <memory>

namespace ochimono::engine {
namespace {

constexpr int quick_nodes = 12'000;
constexpr int thorough_nodes = 60'000;

struct Turn {
    Verdict when;
    ModernScene scene;
};

/// Follows a game event by event, and notes each piece as it appeared and as it locked.
class Scribe {
  public:
    explicit Scribe(const game::Match& match) { begin_turn(match, -1); }

    /// The events must be those of one input, or of one tick without inputs.
    void hear(const game::Match& match, const Events& events, Tick tick) {
        const Event* locked = nullptr;
        Spin spin = Spin::none;
        for (const Event& event : events) {
            if (event.player == 0) {
                open_.scene.played.hold |= event.kind == Event::Kind::held;
                locked = event.kind == Event::Kind::locked ? &event : locked;
                spin = event.kind == Event::Kind::cleared ? event.clear.spin : spin;
            }
        }
        if (locked != nullptr) {
            end_turn(*locked, spin, tick);
        }
        const auto* versus = match.as<tetris::Versus>();
        if (locked != nullptr || (versus != nullptr && versus->round() != round_)) {
            begin_turn(match, tick);
        }
    }

    std::vector<Turn> turns;

  private:
    void begin_turn(const game::Match& match, Tick tick) {
        const auto* versus = match.as<tetris::Versus>();
        const tetris::Modern& game = versus != nullptr ? versus->player(0) : *match.as<tetris::Modern>();
        round_ = versus != nullptr ? versus->round() : 0;
        open_ = {{.retry_from = tick}, {Position::of(game), game.well().field}};
    }

    // If no placement fits, Zen has emptied the field in the middle of the turn, and there is nothing to
    // judge.
    void end_turn(const Event& locked, Spin spin, Tick tick) {
        const Position& position = open_.scene.position;
        std::optional<Placement> played;
        for (const Placement& placement :
             Placements(position.board, tetris::all_kinds[locked.cell - 1], position.kicks)) {
            if (placement.cells() == locked.cells && (!played || placement.spin == spin)) {
                played = placement;
            }
        }
        if (played) {
            open_.when.tick = tick;
            open_.scene.played.placement = *played;
            turns.push_back(open_);
        }
    }

    Turn open_;
    int round_ = 0;
};

// Unlike `game::advance`, this stops after every input, since several pieces can lock in one tick.
std::vector<Turn> turns_of(const game::Replay& replay) {
    game::Match match(*replay.mode, replay.seed, replay.setup);
    Scribe scribe(match);
    std::span<const Input> inputs = replay.inputs;
    while (!match.ended() && match.now() <= replay.end) {
        Events events;
        if (!inputs.empty() && inputs.front().tick <= match.now()) {
            match.apply(inputs.front(), events);
            inputs = inputs.subspan(1);
            scribe.hear(match, events, match.now());
            continue;
        }
        Tick last = inputs.empty() ? replay.end : std::min(replay.end, inputs.front().tick - 1);
        if (const auto* versus = match.as<tetris::Versus>(); versus != nullptr && versus->next_round()) {
            last = std::min(last, *versus->next_round() - 1);
        }
        match.run(last, events);
        scribe.hear(match, events, match.time());
    }
    return std::move(scribe.turns);
}

struct Scale {
    std::string_view unit;
    int mistake;
    int factor; ///< from the bot's scores to the unit
};

Scale scale_of(Aim aim) {
    constexpr std::array<Scale, 4> scales{{{"lines of attack", 1000, 1},
                                           {"points a level", 300'000, 300},
                                           {"pieces", 500, 1},
                                           {"pieces", 800, 1}}};
    return scales[static_cast<std::size_t>(aim)];
}

// A search spends most of its nodes on the move that it likes, so each of the two then gets one of its own.
// Nobody is blamed for missing a perfect clear that takes a hunt, but whoever plays for one gets the credit.
Moment judge(const Turn& turn, Aim aim, int nodes, const std::atomic<bool>& cancel) {
    ModernScene scene = turn.scene;
    Moment moment{.verdict = turn.when};
    const auto ranked = [&](const std::vector<Move>& moves, bool hunts) {
        return search(scene.position, moves, aim, weights_for(aim), nodes, hunts, &cancel).choices;
    };
    const std::vector<Choice> choices = ranked(scene.position.moves(), false);
    scene.better = scene.played;
    if (!choices.empty() && choices.front().move != scene.played) {
        const Choice better = ranked({choices.front().move}, false).front();
        const Choice played = ranked({scene.played}, true).front();
        if (better.score > played.score) {
            const Scale scale = scale_of(aim);
            moment.verdict.loss =
                (better.score - played.score) * scale.factor +
                scale.mistake * untidiness(scene.position, scene.played, better.move, aim) / 100;
            moment.reason = explain(scene.position, played, better, aim);
            scene.better = better.move;
            scene.follow_up = better.follow_up;
        }
    }
    moment.scene = std::move(scene);
    return moment;
}

} // namespace

Judge modern_judge(const game::Replay& replay, int effort) {
    const auto turns = std::make_shared<const std::vector<Turn>>(turns_of(replay));
    const Aim aim = replay.mode->judged_for;
    const Scale scale = scale_of(aim);
    return {turns->size(), scale.unit, scale.mistake,
            [=](std::size_t move, Judge::Look look, const std::atomic<bool>& cancel) {
                const int nodes = look == Judge::Look::quick ? quick_nodes : thorough_nodes;
                return judge((*turns)[move], aim, nodes / 100 * effort, cancel);
            }};
}

} // namespace ochimono::engine
