#pragma once

#include "jstris_chance.hpp"
#include "jstris_events.hpp"
#include "transcript.hpp"

namespace ochimono::imports::jstris {

/// When the first piece, if it is an S or a Z, changes places with the first that is neither.
enum class Opening : std::uint8_t { as_drawn, if_both_lead, always };

struct Options {
    std::string seed{};
    Opening opening = Opening::as_drawn;
    int soft_drop_rows = 1; ///< in one fall
    tetris::Goal goal{};
    bool perfect_clears = false; ///< The game ends unless ten pieces empty the field.
};

/// A game under Jstris's rules. It writes what happens into a transcript.
class Simulation {
  public:
    /// Takes the garbage that `steps` begin with, as the first board.
    Simulation(const Options& options, std::span<const Step>& steps);

    /// Takes the first step, and with a lock the garbage that it brings up. Throws `BadInput` if Jstris could
    /// not have recorded it here, which is how a wrong simulation shows.
    void play(std::span<const Step>& steps);

    [[nodiscard]] bool reached_goal() const;
    [[nodiscard]] bool topped_out() const { return !fits(field_, piece_); }
    [[nodiscard]] const Field& field() const { return field_; }
    [[nodiscard]] Transcript& transcript() { return transcript_; }

  private:
    void require(bool is_possible) const;
    int move(Point way, int most);
    void turn(Action key, tetris::Turn turn);
    void swap_hold();
    void drop_and_lock(std::span<const Step>& steps);
    std::vector<int> raise_following(std::span<const Step>& steps);
    void raise(const Step& garbage);

    void deal(Opening opening);
    tetris::Kind take_piece();
    void spawn(tetris::Kind kind);

    Options options_;
    Alea chance_;
    Transcript transcript_;
    Field field_;
    std::size_t pieces_taken_ = 0;
    tetris::Piece piece_;
    Spin spin_ = Spin::none;
    std::optional<tetris::Kind> held_;
    bool can_hold_ = true;
    bool soft_drop_ = false;
    int rows_dug_ = 0;
    int pieces_in_stack_ = 0; // since the field was empty
};

} // namespace ochimono::imports::jstris
