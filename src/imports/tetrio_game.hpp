#pragma once

#include "tetrio_board.hpp"
#include "tetrio_garbage.hpp"
#include "tetrio_scoring.hpp"
#include "transcript.hpp"

#include <deque>

namespace ochimono::imports::tetrio {

/// One player's round under TETR.IO's rules, which count fractions of a frame and of a row in doubles. The
/// order of every step matters. It writes what happens into a transcript.
class Simulation {
  public:
    /// The options must outlive it.
    explicit Simulation(const Options& options);

    /// Finishes the frames before this one.
    void run_to(int frame);

    /// A key that was `hoisted` was down before the round began, and is charged already.
    void press(Action key, double subframe, bool hoisted);
    void release(Action key, double subframe);

    void announce(const Attack& attack);
    void confirm(std::int64_t serial) { garbage_.confirm(serial, frame_); }

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int rows_sent() const { return garbage_.sent(); }
    [[nodiscard]] int garbage_cleared() const { return garbage_cleared_; }
    [[nodiscard]] std::int64_t points_written() const { return score_shown_; }
    [[nodiscard]] Transcript& transcript() { return transcript_; }

  private:
    struct Direction {
        bool held = false;
        double charge = 0;
        double timer = 0;
    };
    /// The piece in play.
    struct Falling {
        tetris::Kind kind = tetris::Kind::I;
        int rotation = 0;
        int x = 0;    // of its box's left column
        double y = 0; // Its floor is the box's top row.
        double lowest = 0;
        double lock_timer = 0;
        int resets = 0;
        int turns = 0;
        int all_turns = 0;
        Spin spin = Spin::none;
    };

    void pass_to(double subframe);
    void pass(double time);
    void set_clock(double frames);

    Direction& direction(int way) { return directions_[way > 0 ? 1 : 0]; }
    void start_shift(int way, bool hoisted);
    void stop_shift(int way);
    void auto_shift(double time);
    bool shift();
    void cut_charge();
    void spend_reset();
    void turn(tetris::Turn turn);
    [[nodiscard]] Spin spin_after(tetris::Turn turn, Point kick) const;

    void fall(double time);
    bool step_down(double rows);
    void fall_at_once_if_heavy();
    void hard_drop();

    void lock(int garbage_frame);
    void raise_entering_row();
    void raise_level(int lines);
    void hold();
    tetris::Kind take_piece();
    void spawn(tetris::Kind kind);

    [[nodiscard]] tetris::Piece piece_at(int x, double y, int rotation) const;
    [[nodiscard]] tetris::Piece piece() const { return piece_at(falling_.x, falling_.y, falling_.rotation); }
    [[nodiscard]] bool fits_at(double y) const;
    void show();

    const Options* options_;
    Transcript transcript_;
    Board board_;
    Chance bags_;
    std::deque<tetris::Kind> queue_;
    std::optional<tetris::Kind> held_;
    bool can_hold_ = true;
    Falling falling_;
    bool playing_ = true;

    int frame_ = 0;
    double subframe_ = 0;
    Growing gravity_;
    Growing multiplier_;

    std::array<Direction, 2> directions_{};
    int way_ = -1;
    bool at_wall_ = false;
    bool soft_drop_ = false;
    int safe_lock_ = 0;

    Garbage garbage_;
    Scoring scoring_;
    bool last_lock_cleared_ = false;
    int garbage_cleared_ = 0;
    int level_ = 1;
    int lines_in_level_ = 0;
    std::int64_t score_ = 0;
    std::int64_t score_shown_ = 0;
};

} // namespace ochimono::imports::tetrio
