#pragma once

#include "ochimono/game/json_reader.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/tetris/variation.hpp"

namespace ochimono::imports::tetrio {

inline constexpr int frames_a_second = 60;

/// A rate that starts to grow after a number of frames.
struct Growing {
    double value = 0;
    double increase = 0; ///< a second
    double margin = 0;

    void after_frame(int frame) { value += frame > margin ? increase / frames_a_second : 0; }
};

/// Times are in frames.
struct Handling {
    static constexpr double instant_soft_drop = 41;

    double das = 10;
    double arr = 2;
    double dcd = 0;
    double sdf = 6;
    bool safe_lock = false;
    bool cancel = false;
    bool may_20g = false;
};

struct Levels {
    int first = 1;
    double base = 0.8;
    double speed = 0.007;
    double lines_factor = 1;
    std::optional<int> lines_each{};
};

/// The options of one player's round, with TETR.IO's defaults.
struct Options {
    std::int64_t seed = 0;
    Handling handling{};
    int height = 20;
    int previews = 5;
    bool hold = true;
    bool half_turn = true;
    bool no_szo = false;
    tetris::Goal goal{};

    Growing gravity{.value = 0.02}; ///< rows a frame
    bool gravity_may_20g = true;
    std::optional<Levels> levels{};
    double lock_time = 30;
    int lock_resets = 15;
    bool clutch = true;

    tetris::OtherSpins other_spins = tetris::OtherSpins::none;
    bool immobile_t = false; ///< A T that cannot move is a mini, whatever its corners.
    bool chaining = false;   ///< A longer back-to-back chain adds more.
    bool surge = false;
    int surge_at = 4;
    int surge_base = 0;
    int perfect_clear_attack = 10;
    int perfect_clear_chain = 0;
    bool garbage_bonus = false;
    int opener_pieces = 0;
    Growing multiplier{.value = 1};

    int garbage_speed = 20;
    int garbage_cap = 8;
    bool rises_gradually = false; ///< Rows that are due enter one by one, under the piece in play.
    int pause_after_row = 5;
    int pause_after_clear = 12;
    bool attacks_cross = false; ///< Attacks that are on their way pass each other, and do not cancel.
    double change_between_attacks = 1;
    double change_within_attack = 0;
    bool cancel_moves_hole = true;
};

/// Throws `BadInput`, naming any option that we do not model. Some rules changed on a date, not with a
/// version.
Options read_options(const game::JsonPlace& place, const game::JsonPlace& handling, std::string_view mode,
                     os::Moment played);

/// Our nearest rules, by which the game is judged and played on.
tetris::Variation variation_of(const Options& options);

/// Throws `BadInput` if it is no number or outside the limits.
double read_real(const game::JsonPlace& place, double least, double most);

} // namespace ochimono::imports::tetrio
