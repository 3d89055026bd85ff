#pragma once

#include "ochimono/engine/bot/hand.hpp"
#include "ochimono/engine/players/mind.hpp"
#include "ochimono/game/source.hpp"
#include "ochimono/os/executor.hpp"

#include <memory>

namespace ochimono::engine {

/// How fast a CPU player's hands are, in ticks.
struct HandSpeed {
    Tick piece = 0;   ///< From a piece's entry to its hard drop, at least.
    Tick pause = 0;   ///< From its entry to the first tap.
    Tick key_gap = 0; ///< Between taps. With 0 they all come in one tick.

    [[nodiscard]] HandSpeed scaled(int percent) const {
        return {piece * percent / 100, pause * percent / 100, key_gap * percent / 100};
    }
};

/// Where a CPU player thinks. By default it is in the caller's own time, which gives the same game every
/// time.
struct Thinking {
    os::Executor* executor = nullptr;
    bool game_waits = true; ///< If false, the game goes on while a move is late, so that no frame is.
};

/// The source for a seat that a `Mind` plays under Modern rules. It taps keys as a person would.
class CpuPlayer final : public game::Source {
  public:
    CpuPlayer(std::shared_ptr<Mind> mind, HandSpeed speed, int seat, Thinking thinking = {})
        : mind_(std::move(mind)), speed_(speed), seat_(seat), thinking_(thinking) {}
    ~CpuPlayer() override;

    /// Starts thinking if there is a new piece.
    void look(const game::Match& match) override;
    /// After a forfeit it gives `finish`.
    std::vector<Input> inputs_for(const game::Match& match) override;
    /// An outside bot would otherwise go on thinking, and fill the memory.
    void pause() override;
    [[nodiscard]] std::optional<std::string> fault() const override { return forfeit_; }

  private:
    using Moves = std::vector<Move>;

    struct PieceNumber {
        int round = 0;
        int piece = 0;

        bool operator==(const PieceNumber&) const = default;
    };

    /// The seat's game while it is in play.
    struct OwnGame {
        const tetris::Modern* rules;
        PieceNumber piece;
        Tick start; ///< The match's tick at which the game's own clock began.
    };

    [[nodiscard]] std::optional<OwnGame> own_game(const game::Match& match) const;
    [[nodiscard]] bool is_late() const;
    void take_thought();
    std::vector<Action> tap(Hand& hand, const tetris::Modern& game, Tick now);

    std::shared_ptr<Mind> mind_;
    HandSpeed speed_;
    int seat_;
    Thinking thinking_;

    std::optional<PieceNumber> piece_;
    std::optional<Work<Moves>> thought_here_; // With no executor, it is run when the move is due.
    std::optional<os::Answer<Moves>> thought_elsewhere_;
    std::optional<Hand> hand_;
    int rows_risen_ = 0; // when it looked
    Tick next_tap_ = 0;
    Tick entered_ = 0;
    HandSpeed speed_now_; // for this piece
    std::optional<std::string> forfeit_;
};

} // namespace ochimono::engine
