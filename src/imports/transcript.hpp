#pragma once

#include "ochimono/imports/imports.hpp"

namespace ochimono::imports {

/// What happened in one player's round, written down as the inputs that make `tetris::Modern` show it. Its
/// ticks count from the round's start. Calls throw `BadInput` past the limits of pieces and inputs.
class Transcript {
  public:
    /// Moves the clock on. It never goes back.
    void advance_to(Tick tick) { now_ = std::max(now_, tick); }

    /// A piece that the randomiser has drawn. Give whole bags, beyond the last preview.
    void deal(tetris::Kind kind);

    void key(Action action, Edge edge) { add({.action = action, .edge = edge}); }

    /// Where the piece in play is now. Nothing is written if it has not moved.
    void place(const tetris::Piece& piece);
    void exchange();

    /// The piece drops from its last place. The rows of `holes` rise before the next piece appears.
    void lock(Spin spin, int lines, int attack, std::span<const int> holes = {});

    /// A row that rises under a piece in play. It shows with the next `place`.
    void rise(int hole);

    /// The rows that are waiting.
    void meter(int rows);
    void add_points(std::int64_t points);

    /// Whether the player reached the goal or outlasted the other.
    void end(bool survived) { survived_ = survived; }

    [[nodiscard]] Tick now() const { return now_; }
    [[nodiscard]] bool survived() const { return survived_; }
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<tetris::Kind>& queue() const { return queue_; }
    [[nodiscard]] const PlayerRound& totals() const { return totals_; }

  private:
    void add(Input input);

    Tick now_ = 0;
    std::vector<Input> inputs_;
    std::vector<tetris::Kind> queue_;
    std::optional<tetris::Piece> placed_;
    int meter_ = 0;
    PlayerRound totals_;
    bool survived_ = false;
};

/// A transcript for each seat. Those of a round that is left out say only who survived.
using Round = std::vector<Transcript>;

/// Puts the rounds into `replay`, which has its mode, its rules and its players' names.
Work<Game> join_rounds(game::Replay replay, std::vector<Round> rounds);

/// A stranger's name, cut to one short line.
std::string plain_name(std::string_view name);

} // namespace ochimono::imports
