#include "ochimono/tetris/master.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::tetris {
namespace {

constexpr ShapeTable shapes = shapes_from({{
    {"..../####/..../....", "..#./..#./..#./..#.", "..../####/..../....", "..#./..#./..#./..#."},
    {"##/##", "##/##", "##/##", "##/##"},
    {".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."},
    {".../.##/##.", "#../##./.#.", ".../.##/##.", "#../##./.#."},
    {".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#."},
    {".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#."},
    {".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##"},
}});

constexpr int entry_frames = 30;
constexpr int flash_frames = 3;
constexpr int frozen_at_first = 4; // Frames of the entry delay in which DAS stands still.
constexpr int frozen_at_last = 2;  // Its last frame, and that of the spawn.
constexpr int clear_frames = 41;
constexpr int lock_frames = 30;
constexpr int das_frames = 15;
constexpr int one_row = 256;
constexpr int instant_gravity = 20 * one_row;

constexpr std::array grade_scores{0,      400,    800,    1'400,  2'000,  3'500,  5'500,  8'000,   12'000,
                                  16'000, 22'000, 30'000, 40'000, 52'000, 66'000, 82'000, 100'000, 120'000};

struct Checkpoint {
    int level;
    int score;
    int frames;
};
constexpr std::array<Checkpoint, 3> checkpoints{
    {{300, 12'000, 15'300}, {500, 40'000, 27'000}, {999, 126'000, 48'600}}};

// The centre-column rule: a flat J, L or T does not kick if the first cell in its way, in reading order, is
// in the middle of its box.
bool may_kick(const Field& field, const Piece& piece, Turn turn) {
    if (piece.kind == Kind::I) {
        return false;
    }
    if (piece.kind == Kind::S || piece.kind == Kind::Z || piece.rotation % 2 == 1) {
        return true;
    }
    for (const Point offset : turned(piece, shapes, turn).offsets) {
        if (!field.is_free(piece.anchor + offset)) {
            return offset.x != 1;
        }
    }
    return true;
}

Piece spawned(Kind kind) {
    return make_piece(shapes, kind, {kind == Kind::O ? 4 : 3, kind == Kind::I ? 17 : 18});
}

} // namespace

Master::Master(std::uint32_t seed, const Setup& setup, const Keys& keys, Version version)
    : version_(version),
      well_{.field = field_from(setup.board, 10, visible_rows + 1), .level = setup.level.value_or(0)},
      queue_(HistoryRandomiser(seed), setup.queue), buttons_(keys) {
    if (const auto held = held_direction(keys)) {
        direction_ = direction_of(held->action);
        das_ = static_cast<int>(std::min<std::int64_t>(clock_.frames_in(held->duration), das_frames));
    }
    Events unheard;
    spawn(unheard);
}

int Master::grade() const {
    const auto by_score = std::ranges::upper_bound(grade_scores, well_.score) - grade_scores.begin() - 1;
    return static_cast<int>(by_score) + (checkpoints_passed_ == 3 ? 1 : 0);
}

std::optional<int> Master::next_grade_score() const {
    const auto next = std::ranges::upper_bound(grade_scores, well_.score);
    return next == grade_scores.end() ? std::nullopt : std::optional(*next);
}

int Master::score_for(int wanted_grade) {
    return grade_scores.at(wanted_grade);
}

int Master::level_stop() const {
    return std::min(well_.level / 100 * 100 + 100, last_level);
}

std::array<Tick, 10> Master::section_times() const {
    std::array<Tick, 10> times{};
    std::ranges::transform(section_frames_, times.begin(),
                           [](int frames) { return frames * one_second / 60; });
    return times;
}

Shape Master::preview_shape(Kind kind) {
    return shapes[index_of(kind)][0];
}

int Master::gravity(int level) {
    struct Step {
        int level;
        int gravity;
    };
    static constexpr std::array<Step, 30> curve{
        {{0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},
         {70, 32},   {80, 48},    {90, 64},    {100, 80},   {120, 96},  {140, 112},
         {160, 128}, {170, 144},  {200, 4},    {220, 32},   {230, 64},  {233, 96},
         {236, 128}, {239, 160},  {243, 192},  {247, 224},  {251, 256}, {300, 512},
         {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, instant_gravity}}};
    return std::prev(std::ranges::upper_bound(curve, level, {}, &Step::level))->gravity;
}

void Master::run_frame(Events& events) {
    if (!frames_rolled_) {
        ++section_frames_[well_.level / 100];
    } else if (++*frames_rolled_ == roll_frames) {
        well_.end(Status::won);
        return;
    }
    if (well_.piece_in_play) {
        rotate(events);
        if (read_direction(true)) {
            well_.shift(direction_, events);
        }
        drop(events);
    } else {
        wait(events);
    }
    buttons_.end_frame();
}

// The delay is the lock flash, then the clear if there is one, then the part in which DAS charges.
void Master::wait(Events& events) {
    const bool entering = delay_ <= entry_frames - flash_frames;
    if (version_ == Version::rules_1) {
        read_direction(entering);
    } else if (delay_ <= entry_frames - frozen_at_first && delay_ > frozen_at_last) {
        read_direction(true);
    } else {
        das_was_frozen_ = true;
    }
    if (entering) {
        well_.closing_rows = 0;
    }
    if (--delay_ == 0) {
        well_.level += well_.level + 1 < level_stop() ? 1 : 0;
        spawn(events);
    }
}

// Follows left and right, and says whether they ask for a shift in this frame.
bool Master::read_direction(bool charging) {
    const auto is_down = [&](int direction) {
        return buttons_.is_down(direction < 0 ? Action::left : Action::right);
    };
    // A key that went down while DAS was frozen is first seen now.
    const bool catching_up =
        std::exchange(das_was_frozen_, false) && (direction_ == 0 || !is_down(direction_));
    for (const Action action : {Action::right, Action::left}) {
        if (buttons_.is_new(action) || (catching_up && buttons_.is_down(action))) {
            direction_ = direction_of(action);
            das_ = 0;
            return true;
        }
    }
    if (direction_ != 0 && !is_down(direction_)) {
        direction_ = is_down(-direction_) ? -direction_ : 0;
        das_ = 0;
    } else if (direction_ != 0 && charging) {
        das_ = std::min(das_ + 1, das_frames);
    }
    return das_ == das_frames;
}

void Master::rotate(Events& events) {
    if (!buttons_.is_new(Action::cw) && !buttons_.is_new(Action::ccw)) {
        return;
    }
    static constexpr std::array<Point, 3> kicks{{{0, 0}, {1, 0}, {-1, 0}}};
    const Turn turn = buttons_.is_new(Action::ccw) ? Turn::ccw : Turn::cw;
    well_.turn(shapes, turn, std::span(kicks).first(may_kick(well_.field, well_.piece, turn) ? 3 : 1),
               events);
}

void Master::fall(int gravity, bool soft, Events& events) {
    for (fall_progress_ += gravity; fall_progress_ >= one_row; fall_progress_ -= one_row) {
        if (soft ? well_.soft_drop(events) : well_.fall()) {
            frames_on_ground_ = 0;
        }
    }
    if (version_ != Version::rules_1 && is_resting(well_.field, well_.piece)) {
        fall_progress_ = 0;
    }
}

void Master::drop(Events& events) {
    const bool soft = buttons_.is_down(Action::down);
    soft_frames_ += soft ? 1 : 0;
    fall(std::max(gravity(well_.level), soft ? one_row : 0), soft, events);
    if (is_resting(well_.field, well_.piece) && (++frames_on_ground_ >= lock_frames || soft)) {
        lock(events);
    }
}

void Master::lock(Events& events) {
    well_.lock(events);
    delay_ = entry_frames;
    if (const Event cleared = well_.clear_rows(); cleared.rows != 0) {
        delay_ += clear_frames;
        well_.closing_rows = cleared.rows;
        score_clear(cleared, events);
    } else {
        combo_ = 1;
    }
}

void Master::score_clear(Event cleared, Events& events) {
    const int lines = cleared.clear.lines;
    if (frames_rolled_) {
        events.push_back(cleared);
        return;
    }
    const int before = well_.level;
    combo_ += 2 * lines - 2;
    cleared.points = std::int64_t{(before + lines + 3) / 4 + soft_frames_} * lines * combo_ *
                     (cleared.clear.perfect ? 4 : 1);
    well_.score += cleared.points;
    events.push_back(cleared);

    well_.level = std::min(before + lines, last_level);
    if (well_.level / 100 > before / 100) {
        events.push_back({.kind = Event::Kind::level_up, .count = well_.level});
    }
    for (const Checkpoint& checkpoint : checkpoints) {
        const bool reached = before < checkpoint.level && well_.level >= checkpoint.level;
        if (reached && well_.score >= checkpoint.score && clock_.frames() <= checkpoint.frames) {
            ++checkpoints_passed_;
        }
    }
    if (version_ != Version::rules_1 && checkpoints_passed_ == std::ssize(checkpoints)) {
        frames_rolled_ = 0;
    } else if (well_.level == last_level) {
        well_.end(Status::won);
    }
}

void Master::spawn(Events& events) {
    Piece piece = spawned(queue_.take());
    if (buttons_.is_down(Action::cw) || buttons_.is_down(Action::ccw)) { // initial rotation
        try_commit(well_.field, piece,
                   turned(piece, shapes, buttons_.is_down(Action::ccw) ? Turn::ccw : Turn::cw));
    }
    if (!well_.spawn(piece, events)) {
        well_.end(frames_rolled_ ? Status::won : Status::over);
        return;
    }
    fall_progress_ = 0;
    frames_on_ground_ = 0;
    soft_frames_ = 0;
    if (version_ != Version::rules_1 || gravity(well_.level) == instant_gravity) {
        fall(gravity(well_.level), false, events);
    }
}

} // namespace ochimono::tetris
