#pragma once

#include "ochimono/tetris/handling.hpp"
#include "ochimono/tetris/queue.hpp"
#include "ochimono/tetris/randomisers.hpp"
#include "ochimono/tetris/tally.hpp"
#include "ochimono/tetris/well.hpp"

namespace ochimono::tetris {

/// The rules of the NTSC NES game, frame by frame.
class Classic {
  public:
    enum class Version : std::uint8_t {
        rules_1, ///< The score stops at 999,999, as on the console.
        rules_2,
    };

    static constexpr int das_charged = 16; ///< frames

    Classic(std::uint32_t seed, const Setup& setup, const Keys& keys, Version version);

    void apply(const Input& input, Tick /*now*/, Events& /*events*/) {
        buttons_.apply(input);
        tally_.keys += input.presses() ? 1 : 0;
    }
    void tick(Tick now, Events& events) {
        if (clock_.starts_frame(now)) {
            run_frame(now, events);
        }
    }

    [[nodiscard]] const Well& well() const { return well_; }
    [[nodiscard]] Status status() const { return well_.status; }
    [[nodiscard]] std::span<const Kind> previews() const { return queue_.previews(); }

    /// Pieces since the last I.
    [[nodiscard]] int drought() const { return drought_; }
    /// Lines cleared since the last four at once.
    [[nodiscard]] int burns() const { return burns_; }
    /// The score when the level first rose.
    [[nodiscard]] std::optional<std::int64_t> transition_score() const { return transition_score_; }
    /// From 0 to `das_charged`, at which a held direction shifts.
    [[nodiscard]] int das_charge() const { return das_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }

    [[nodiscard]] int first_level() const { return first_level_; }
    [[nodiscard]] const FrameClock& clock() const { return clock_; }

    static const ShapeTable& shape_table();
    static Piece spawned(Kind kind);
    /// Before they are multiplied by the level plus one.
    static int points_for(int lines);
    static Shape preview_shape(Kind kind);
    static int frames_a_row(int level);
    static int level_after(int first_level, int lines);

    bool operator==(const Classic&) const = default;
    OCHIMONO_CHECKSUM(Classic, version_, well_, queue_, clock_, buttons_, first_level_, das_, opening_wait_,
                      fall_timer_, soft_drop_frames_, clear_steps_, entry_delay_, drought_, burns_,
                      transition_score_, tally_)

  private:
    void run_frame(Tick now, Events& events);
    void shift(Events& events);
    void rotate(Events& events);
    void drop(Tick now, Events& events);
    bool soft_drop_steps();
    void lock(Tick now, Events& events);
    void spawn(Events& events);

    Version version_;
    Well well_;
    Queue<TwoRollRandomiser, 1> queue_;
    FrameClock clock_{600'988};
    FrameButtons buttons_;
    int first_level_;
    int das_ = 0;
    int opening_wait_ = 96;
    int fall_timer_ = 0;
    std::optional<int> soft_drop_frames_; // since Down was pressed, while that hold lasts
    int clear_steps_ = 0;
    int entry_delay_ = 0;
    int drought_ = 0;
    int burns_ = 0;
    std::optional<std::int64_t> transition_score_;
    Tally tally_;
};

} // namespace ochimono::tetris
