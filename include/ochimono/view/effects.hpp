#pragma once

#include "ochimono/core/event.hpp"
#include "ochimono/view/painter.hpp"

#include <vector>

namespace ochimono::view {

/// The events of the last moments. An effect is a function of an event and its age, so there is no other
/// state, and nothing that could reach back into the rules.
class RecentEvents {
  public:
    void add(const Events& events, Tick now) {
        constexpr Tick longest_effect = 2 * one_second;
        std::erase_if(entries_, [&](const Entry& entry) { return now - entry.time > longest_effect; });
        for (const Event& event : events) {
            entries_.push_back({event, now});
        }
    }

    void clear() { entries_.clear(); }

    /// Calls `draw(event, t)`, oldest first, for a player's events of one kind that are younger than
    /// `length`, with t running from 0 to 1.
    template <class Draw>
    void animate(Painter& painter, int seat, Event::Kind kind, Tick length, Draw draw) const {
        for (const Entry& entry : entries_) {
            if (entry.event.kind == kind && entry.event.seat == seat && painter.now() - entry.time < length) {
                painter.keep_moving();
                draw(entry.event, progress(painter.now() - entry.time, length));
            }
        }
    }

    /// As `animate`, for the newest such event alone.
    template <class Draw>
    void animate_newest(Painter& painter, int seat, Event::Kind kind, Tick length, Draw draw) const {
        const Event* newest = nullptr;
        float age = 0;
        animate(painter, seat, kind, length, [&](const Event& event, float t) {
            newest = &event;
            age = t;
        });
        if (newest != nullptr) {
            draw(*newest, age);
        }
    }

  private:
    struct Entry {
        Event event;
        Tick time;
    };

    std::vector<Entry> entries_;
};

/// Full until the last quarter of an effect, then fading.
constexpr float lingering(float t) {
    return std::min(1.0F, (1 - t) * 4);
}

/// A few sparks that fly from `from` and fall. The same `seed` gives the same flight in every frame.
void draw_sparks(Painter& painter, Vec from, float reach, Colour colour, int count, int seed, float t);

/// A glow and a ring of sparks round something that has just been won.
void draw_burst(Painter& painter, Vec centre, float reach, Colour colour, float t);

/// Light round a field, and sparks that fly out from its sides, so that nothing in it is hidden.
void draw_cheer(Painter& painter, Box field, Colour colour, float t);

/// The border of a field: it throbs red in danger.
Colour border_colour(Painter& painter, bool in_danger, Colour calm = colour::border);

} // namespace ochimono::view
