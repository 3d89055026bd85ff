#include "ochimono/play/touch_gestures.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace ochimono::play {
namespace {

// Lengths are in points, and speeds in points a second.
constexpr int tap_reach = 14;
constexpr Tick longest_tap = 280;
constexpr int shortest_leg = 6; // A shorter move has no direction.
constexpr int first_row = 20;
constexpr int hold_length = 36;
constexpr Tick finger_rest = 140;

// A stroke that is over at once needs little speed to be a flick. A long drag has to end in a real throw.
constexpr int shortest_flick = 24;
constexpr Tick brief_run = 260;
constexpr int brief_flick_speed = 320;
constexpr int long_flick_speed = 750;
constexpr Tick flick_memory = 220;
constexpr Tick latest_lift = 110; // after the fast part
constexpr Tick hook_time = 90;

bool is_as_fast(int length, Tick time, int speed) {
    return length * one_second >= speed * std::max<Tick>(time, 1);
}

} // namespace

std::vector<Gesture> Gestures::read(const Touch& touch, const Layout& layout) {
    const Sample sample{touch.at, touch.time};
    if (touch.type == Touch::Type::down) {
        strokes_[touch.finger] = {.first = sample, .recent = {sample}, .counted = sample};
        return {};
    }
    const auto known = strokes_.find(touch.finger);
    if (known == strokes_.end()) {
        return {};
    }
    Stroke& stroke = known->second;
    std::vector<Gesture> found;
    if (touch.type != Touch::Type::cancel) {
        move(stroke, sample, layout, found);
    }
    if (touch.type == Touch::Type::move) {
        return found;
    }
    if (stroke.pushes) {
        found.emplace_back();
    }
    if (touch.type == Touch::Type::up && is_flick(stroke, touch.time)) {
        found.push_back({Action::hard, touch.time - stroke.run->since});
    } else if (touch.type == Touch::Type::up && stroke.is_tap &&
               touch.time - stroke.first.time <= longest_tap) {
        found.push_back({stroke.first.at.x < layout.middle ? Action::ccw : Action::cw});
    }
    strokes_.erase(known);
    return found;
}

// The stroke is cut into legs, and each counts either across or along. So a flick's drift shifts nothing.
void Gestures::move(Stroke& stroke, Sample sample, const Layout& layout, std::vector<Gesture>& found) {
    const Sample last = stroke.recent.back();
    if (sample.at == last.at) {
        return;
    }
    // Events that were held up come with one time, which says nothing of their speed.
    if (sample.time == last.time && stroke.recent.size() > 1) {
        stroke.recent.pop_back();
    }
    stroke.recent.push_back(sample);
    while (stroke.recent.size() > 2 && stroke.recent.front().time < sample.time - flick_memory) {
        stroke.recent.erase(stroke.recent.begin());
    }
    const auto reach = [&](Point from) {
        return Point{std::abs(sample.at.x - from.x), std::abs(sample.at.y - from.y)};
    };
    const Point whole = reach(stroke.first.at);
    stroke.is_tap = stroke.is_tap && std::max(whole.x, whole.y) < tap_reach;

    const Point leg = reach(stroke.counted.at);
    const bool is_lowering = stroke.run && stroke.run->rows > 0;
    const bool is_across = leg.x > (is_lowering ? 2 : 1) * leg.y;
    const bool is_bending = is_across && reach(last.at).y > reach(last.at).x;
    if (std::max(leg.x, leg.y) < shortest_leg || is_bending) {
        return;
    }
    const Sample from = std::exchange(stroke.counted, sample);
    if (!is_across) {
        move_along(stroke, from, layout, found);
    } else if (sample.time >= stroke.steers_from) {
        move_across(stroke, sample.at.x - from.at.x, layout, found);
    }
}

void Gestures::move_across(Stroke& stroke, int by, const Layout& layout, std::vector<Gesture>& found) {
    const int pitch = column_pitch * 100 / layout.sensitivity;
    stroke.run.reset();
    stroke.across += by;
    while (const int step = step_for(stroke.across, pitch)) {
        stroke.across -= step * pitch;
        stroke.is_tap = false;
        stroke.pushes = true;
        found.push_back({step < 0 ? Action::left : Action::right});
    }
}

void Gestures::move_along(Stroke& stroke, Sample from, const Layout& layout, std::vector<Gesture>& found) {
    const Tick now = stroke.counted.time;
    const int by = stroke.counted.at.y - from.at.y;
    if (!stroke.run || (by < 0) != (stroke.run->length < 0)) {
        stroke.run = Run{from.time};
    }
    Run& run = *stroke.run;
    run.length += by;
    run.since = now - from.time > finger_rest ? now : run.since;
    if (now > from.time && is_as_fast(by, now - from.time, brief_flick_speed)) {
        stroke.steers_from = now + hook_time;
        if (std::exchange(stroke.pushes, false)) { // Or the piece would slip into a gap on its way down.
            found.emplace_back();
        }
    }
    for (; run.length >= first_row + run.rows * row_pitch * 100 / layout.sensitivity; ++run.rows) {
        stroke.may_hold = false; // A finger that goes back up is only making room to drag on.
        found.push_back({Action::down, now - run.since});
    }
    if (run.length <= -hold_length && std::exchange(stroke.may_hold, false)) {
        found.push_back({Action::hold});
    }
}

// Speed is only ever measured between two samples, so no gap in them can make a slow drag look fast.
bool Gestures::is_flick(const Stroke& stroke, Tick now) {
    if (!stroke.run || stroke.run->length <= 0) {
        return false;
    }
    const int speed = now - stroke.run->since <= brief_run ? brief_flick_speed : long_flick_speed;
    for (auto to = stroke.recent.begin(); to != stroke.recent.end(); ++to) {
        const auto is_thrown_from = [&](const Sample& from) {
            const int length = to->at.y - from.at.y;
            return length >= std::max(shortest_flick, std::abs(to->at.x - from.at.x)) &&
                   is_as_fast(length, to->time - from.time, speed);
        };
        if (now - to->time <= latest_lift && std::any_of(stroke.recent.begin(), to, is_thrown_from)) {
            return true;
        }
    }
    return false;
}

} // namespace ochimono::play
