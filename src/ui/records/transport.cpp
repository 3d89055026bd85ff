#include "ochimono/ui/records/transport.hpp"

#include "ochimono/game/variations.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/game_words.hpp"

#include <cmath>

namespace ochimono::ui {
namespace {

using view::real;

constexpr float knob = 14;
constexpr view::TextStyle clock_style{.size = 15, .weight = view::Weight::bold, .tabular = true};

std::string cap_of(const game::Mode& mode, Action action) {
    constexpr std::array arrows{"←", "→", "↓", "↑"}; // in the order of `Action`
    const auto index = static_cast<std::size_t>(action);
    return index < arrows.size() ? arrows[index] : action_label(scheme_of(mode), word_of(action));
}

void draw_keys(Painter& painter, const game::Playback& playback, bool playing, int seat, float y) {
    constexpr float gap = 6;
    const game::Session& session = playback.session();
    // A tap has no length, and must still be seen at any speed.
    const Tick linger = playing ? 20 * playback.speed() : 1;
    auto down = game::keys_down(session.replay(), session.match().now(), linger);
    if (const game::Rounds* rounds = session.match().rounds();
        rounds != nullptr && !session.mode().source.empty()) { // Its rounds stop with keys still down.
        std::erase_if(down, [&](const Input& key) { return key.tick < rounds->start; });
    }
    std::vector<Action> actions = game::actions_in(session.mode(), session.replay().setup);
    std::erase(actions, Action::finish);
    float x = painter.screen().centre().x + gap / 2;
    for (const Action action : actions) {
        x -= (view::key_width(painter, cap_of(session.mode(), action)) + gap) / 2;
    }
    for (const Action action : actions) {
        const bool lit = std::ranges::any_of(down, [&](const Input& key) {
            const bool carries =
                is_swap(key.action) &&
                (action == Action::hold || (is_arrow(action) && key.action == swap_towards(action)));
            return key.seat == seat && (key.action == action || carries);
        });
        const Box cap = view::draw_key(painter, cap_of(session.mode(), action), {x, y}, view::Align::left,
                                       lit ? colour::lit : colour::card);
        painter.outline(cap, 6, lit ? 2 : 1, lit ? colour::amber : colour::border);
        x = cap.right() + gap;
    }
}

// A number is left off where the next round's would cover it, unless it is the present one.
std::vector<Box> draw_round_marks(Painter& painter, const game::Playback& playback, Box track) {
    constexpr float width = 22;
    std::vector<Box> places;
    if (playback.round_starts().size() < 2) {
        return places;
    }
    for (const Tick start : playback.round_starts()) {
        const float x = track.x + track.w * view::progress(start, playback.length());
        painter.fill(Box::around({x, track.centre().y}, 2, 12), colour::paper);
        places.push_back(Box::around({x, track.y - (painter.fingertip() > 0 ? 18.0F : 11.0F)}, width, 18));
    }
    const auto present = static_cast<std::size_t>(playback.session().match().rounds()->number - 1);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const bool crowded = std::abs(places[index].x - places[present].x) < width ||
                             (index + 1 < places.size() && places[index + 1].x - places[index].x < width);
        if (index == present || !crowded) {
            painter.text(
                std::to_string(index + 1), places[index].centre(),
                clock_style.sized(12).centred().in(index == present ? colour::amber : colour::muted));
        } else {
            places[index].w = 0;
        }
    }
    return places;
}

Transport places_for_mouse(Painter& painter, const game::Playback& playback) {
    const Box screen = painter.screen();
    const float y = screen.h - (painter.tall() ? 92.0F : 80.0F);
    const Box button = Box::around({view::page_margin + 12, y}, 36, 36);
    const Box speed{screen.w - view::page_margin - 96, y - 14, 96, 28};
    const float clock_width = painter.width_of(short_time(playback.length()), clock_style);
    const float left = button.right() + 24 + clock_width;
    const Box track{left, y - 3, speed.x - 34 - clock_width - left, 6};
    return {button, track, track.inset(-knob), speed};
}

// It leaves the foot of the screen to notices.
Transport places_for_finger(Box screen, float finger) {
    const Box button{8, screen.h - 96 - finger / 2, finger, finger};
    const Box speed{screen.w - 8 - 2 * finger, button.y, 2 * finger, finger};
    const Box timeline{button.right(), button.y, speed.x - button.right(), finger};
    return {button, Box::around(timeline.centre(), timeline.w - 2 * knob, 6), timeline, speed};
}

} // namespace

Transport Transport::draw(Painter& painter, const game::Playback& playback, bool playing, int seat) {
    const Box screen = painter.screen();
    const float finger = painter.fingertip();
    Transport places = finger > 0 ? places_for_finger(screen, finger) : places_for_mouse(painter, playback);
    const Box track = places.track;
    const float y = track.centre().y;
    painter.art(playing ? "pause" : "play",
                Box::around(places.button.centre(), std::max(24.0F, finger / 2), std::max(24.0F, finger / 2)),
                colour::paper);

    const std::string position = short_time(playback.position());
    const std::string length = short_time(playback.length());
    if (finger > 0) {
        painter.text(position, {track.x, y + 26}, clock_style);
        painter.text(length, {track.right(), y + 26}, clock_style.to_right().in(colour::muted));
    } else {
        draw_keys(painter, playback, playing, seat, y - 34);
        painter.text(position, {track.x - 16, y}, clock_style.to_right());
        painter.text(length, {track.right() + 16, y}, clock_style.in(colour::muted));
    }

    const float done = view::progress(playback.position(), std::max<Tick>(playback.length(), 1));
    view::draw_bar(painter, track, done);
    const std::vector<Box> marks = draw_round_marks(painter, playback, track);
    places.rounds = finger > 0 ? std::vector<Box>{} : marks;
    const float size = finger > 0 ? 20 : knob;
    painter.rounded(Box::around({track.x + track.w * done, y}, size, size), size / 2, colour::paper);

    const float arrow = std::max(16.0F, finger / 3);
    painter.rounded(places.speed.inset(finger / 8), 8, colour::raised);
    painter.text(fmt::format("{:g}×", real(playback.speed()) / 4), places.speed.centre(),
                 style::strong.sized(finger > 0 ? 22 : 15).centred().in(colour::amber));
    painter.art("chevron-left", Box::around({places.speed.x + arrow * 0.85F, y}, arrow, arrow),
                colour::muted);
    painter.art("chevron-right", Box::around({places.speed.right() - arrow * 0.85F, y}, arrow, arrow),
                colour::muted);
    return places;
}

Tick Transport::time_at(Vec pointer, Tick length) const {
    return std::llround(static_cast<double>(length) * view::progress(pointer.x - track.x, track.w));
}

} // namespace ochimono::ui
