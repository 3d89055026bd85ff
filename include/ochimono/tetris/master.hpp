#pragma once

#include "ochimono/tetris/handling.hpp"
#include "ochimono/tetris/queue.hpp"
#include "ochimono/tetris/randomisers.hpp"
#include "ochimono/tetris/well.hpp"

namespace ochimono::tetris {

/// The rules of the first Grand Master arcade game, frame by frame.
class Master {
  public:
    static constexpr int last_level = 999;
    static constexpr std::array<std::string_view, 19> grade_names{"9",  "8",  "7",  "6",  "5",  "4",  "3",
                                                                  "2",  "1",  "S1", "S2", "S3", "S4", "S5",
                                                                  "S6", "S7", "S8", "S9", "GM"};

    static constexpr int roll_frames = 2968;

    /// Rules 1 are kept for the replays of the first release. They are a frame or two out in DAS and gravity,
    /// and have no credit roll.
    enum class Version : std::uint8_t { rules_1, rules_2 };

    Master(std::uint32_t seed, const Setup& setup, const Keys& keys, Version version);

    void apply(const Input& input, Tick /*now*/, Events& /*events*/) { buttons_.apply(input); }
    void tick(Tick now, Events& events) {
        if (clock_.starts_frame(now)) {
            run_frame(events);
        }
    }

    [[nodiscard]] const Well& well() const { return well_; }
    [[nodiscard]] Status status() const { return well_.status; }
    [[nodiscard]] std::span<const Kind> previews() const { return queue_.previews(); }
    [[nodiscard]] bool shows_ghost() const { return well_.level < 100; }

    /// An index into `grade_names`.
    [[nodiscard]] int grade() const;

    /// The score that the next grade needs, if score alone can earn it.
    [[nodiscard]] std::optional<int> next_grade_score() const;

    /// The score that a grade below Grand Master needs.
    static int score_for(int wanted_grade);

    /// The level that only a clear can reach.
    [[nodiscard]] int level_stop() const;

    /// The cabinet's clock, which counts 60 frames as a second, in milliseconds.
    [[nodiscard]] Tick clock_time() const {
        return (clock_.frames() - frames_rolled_.value_or(0)) * one_second / 60;
    }
    /// Set once the credits roll, which they do for a Grand Master. Play goes on, but nothing counts.
    [[nodiscard]] std::optional<int> frames_rolled() const { return frames_rolled_; }

    /// The clock time spent in each hundred levels so far.
    [[nodiscard]] std::array<Tick, 10> section_times() const;

    static Shape preview_shape(Kind kind);

    /// In 256ths of a row a frame.
    static int gravity(int level);

    bool operator==(const Master&) const = default;
    OCHIMONO_CHECKSUM(Master, version_, well_, queue_, clock_, buttons_, direction_, das_, fall_progress_,
                      frames_on_ground_, soft_frames_, delay_, combo_, checkpoints_passed_, section_frames_,
                      das_was_frozen_, frames_rolled_)

  private:
    void run_frame(Events& events);
    void wait(Events& events);
    bool read_direction(bool charging);
    void rotate(Events& events);
    void fall(int gravity, bool soft, Events& events);
    void drop(Events& events);
    void lock(Events& events);
    void score_clear(Event cleared, Events& events);
    void spawn(Events& events);

    Version version_;
    Well well_;
    Queue<HistoryRandomiser, 1> queue_;
    FrameClock clock_{598'400};
    FrameButtons buttons_;
    int direction_ = 0;
    int das_ = 0;
    int fall_progress_ = 0;
    int frames_on_ground_ = 0;
    int soft_frames_ = 0;
    int delay_ = 0;
    int combo_ = 1;
    int checkpoints_passed_ = 0;
    std::array<int, 10> section_frames_{};
    bool das_was_frozen_ = false; // In the last frame.
    std::optional<int> frames_rolled_;
};

} // namespace ochimono::tetris
