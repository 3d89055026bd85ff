#include "ochimono/ui/game_view/game_view.hpp"

#include "ochimono/drops/forecast.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/view/celebration.hpp"
#include "ochimono/view/sounds.hpp"

namespace ochimono::ui {
namespace {

using Phase = play::Playable::Phase;

bool any_own_seat(const play::Playable& game, auto holds) {
    return std::ranges::any_of(std::array{0, 1},
                               [&](int seat) { return game.own_seats()[seat] && holds(seat); });
}

bool is_lost(const play::Playable& game) {
    return !any_own_seat(game, [&](int seat) { return game.match().status(seat) != Status::over; });
}

view::Celebration ending_of(const play::Playable& game) {
    return is_lost(game) ? view::Celebration::loss : view::Celebration::win;
}

// Of two people here, the winner is cheered.
void draw_ending(Painter& painter, const play::Playable& game, std::span<const Box> fields, Tick age) {
    for (int seat = 0; seat < std::ssize(fields); ++seat) {
        if (game.own_seats()[seat] && (is_lost(game) || game.match().status(seat) != Status::over)) {
            view::draw_celebration(painter, fields[seat], ending_of(game), age);
        }
    }
}

// Whether a game of modern Tetris for one will look the same after `span`, if no key is pressed.
bool stays_still(const game::Match& match, Tick span) {
    if (match.rounds() != nullptr || match.as<tetris::Modern>() == nullptr) {
        return false;
    }
    game::Match later = match;
    Events events;
    later.run(match.now() + span, events);
    return events.empty() && later.well()->piece == match.well()->piece;
}

/// Gives the usual subtitle and names, where the screen has none of its own.
void fill_in_captions(const play::Playable& game, view::Captions& captions) {
    const game::Rounds* rounds = game.match().rounds();
    if (rounds != nullptr) {
        if (captions.title.empty()) {
            captions.subtitle = dotted({game.setup().tetris.custom && game.mode().source.empty()
                                            ? aim_text(game.mode(), game.setup())
                                            : "",
                                        tr("Round {}, first to {}", rounds->number, rounds->to_win)});
        }
        const auto usual = seat_names(game.setup(), game.own_seats());
        for (int seat = 0; seat < most_seats; ++seat) {
            captions.names[seat] = captions.names[seat].empty() ? usual[seat] : captions.names[seat];
            captions.rivals[seat] = game.setup().seats[seat].player.level;
        }
    } else if (game.mode().dealt_by_day) {
        captions.subtitle = challenge_text(game.match().as<tetris::Modern>()->variation());
    } else if (captions.subtitle.empty()) {
        captions.subtitle = aim_text(game.mode(), game.setup());
    }
}

} // namespace

void GameView::reset() {
    recent_.clear();
    tension_ = {};
    beat_ = 0;
    drag_.reset();
    touch_.forget();
    aims_ = {};
    ended_at_.reset();
}

void GameView::present(const Events& events, game::Seats listeners) {
    recent_.add(events, shell_->now());
    if (listeners.any()) {
        for (const std::string& sound : view::sounds_for(events, listeners)) {
            shell_->play(sound);
        }
    }
}

void GameView::present(const play::Playable& game, const play::GameChanges& changes) {
    Shell& shell = *shell_;
    const game::Match& match = game.match();
    if (changes.rewound) {
        recent_.clear();
        ended_at_.reset();
    }
    if (!changes.events.empty()) {
        present(changes.events, game.own_seats());
        last_event_at_ = shell.now();
        const bool in_danger = any_own_seat(game, [&](int seat) { return view::is_in_danger(match, seat); });
        if (tension_.note(in_danger, shell.now())) {
            shell.play("warning");
        }
    }
    follow_aims(game, changes.events);
    const game::Rounds* rounds = match.rounds();
    const int beat = std::max(game.beats_left(), rounds != nullptr ? rounds->beats_left(match.now()) : 0);
    if (std::exchange(beat_, beat) != beat) {
        shell.play(beat > 0 ? "count" : "go");
    }
    if (changes.ended) {
        ended_at_ = shell.now();
        shell.play(view::sound_of(ending_of(game)));
    }
}

void GameView::follow_aims(const play::Playable& game, const Events& events) {
    for (int seat = 0; seat < game.mode().seats; ++seat) {
        const auto* field = game.match().as<drops::Drops>(seat);
        if (field == nullptr || !game.own_seats()[seat]) {
            continue;
        }
        for (const Event& event : events) {
            if (event.seat == seat &&
                (event.kind == Event::Kind::swapped || event.kind == Event::Kind::cursor_moved)) {
                carrying_[seat] = event.kind == Event::Kind::swapped;
            }
        }
        aims_[seat] = drops::next_aim(*field, aims_[seat], carrying_[seat]);
    }
}

void GameView::draw(Painter& painter, const play::Playable& game, view::Captions captions, float scale) {
    scale_ = scale;
    captions.touch =
        shell_->using_touch() ? touch_play(shell_->settings(), game.mode()) : game::TouchPlay::none;
    fill_in_captions(game, captions);
    // A puzzle of the book has no preview, because to see the slide is the puzzle.
    for (int seat = 0; seat < game.mode().seats; ++seat) {
        const auto* field = game.match().as<drops::Drops>(seat);
        if (field != nullptr && game.own_seats()[seat] && !field->is_puzzle() &&
            shell_->settings().slide_preview) {
            view::DropsAid& aid = captions.aids[seat];
            const bool aims_elsewhere = !carrying_[seat] && drops::group_at_cursor(*field) != 0;
            aid.previewed = aid.pop_this != 0 && !aims_elsewhere ? aid.pop_this : aims_[seat];
        }
    }
    fields_ = view::render(painter, game.mode(), game.match(), recent_, captions);
    if (ended_at_) {
        draw_ending(painter, game, fields_, painter.now() - *ended_at_);
    }
    if (game.paused()) {
        return;
    }
    if (game.phase() == Phase::opening && game.mode().opening == game::Opening::any_key) {
        view::draw_banner(painter, fields_.front(), tr("Press any key"), 26);
        return;
    }
    ask_for_frame(painter, game);
    if (game.beats_left() > 0) {
        draw_countdown(painter, game);
    }
    // The picture of a match names the winner, so that a replay does too.
    if (ended_at_ && game.match().rounds() == nullptr) {
        const bool lost = is_lost(game);
        view::draw_banner(painter, fields_.front(), lost ? tr("Game over") : tr("Finished"), 40,
                          view::progress(painter.now() - *ended_at_, 200),
                          lost ? colour::paper : colour::amber);
    }
}

// Most of a waiting game's cost is frames that show nothing new. A rest stays shorter than what counts as a
// stall of the keys.
void GameView::ask_for_frame(Painter& painter, const play::Playable& game) const {
    constexpr Tick rest = 45;
    const bool is_quiet = game.phase() == Phase::running && game.beats_left() == 0 &&
                          painter.now() - last_event_at_ > one_second;
    painter.redraw_at(painter.now() + (is_quiet && stays_still(game.match(), rest) ? rest : 0));
}

void GameView::draw_countdown(Painter& painter, const play::Playable& game) const {
    const std::string beat = std::to_string(game.beats_left());
    for (const Box field : fields_) {
        if (game.phase() == Phase::running) { // After a pause, no band may hide the stack.
            painter.text(beat, {field.centre().x, field.y + field.h * 0.42F},
                         style::headline.sized(84).centred().in(colour::amber.faded(0.75F)));
        } else if (game.beats() > 1) {
            view::draw_banner(painter, field, beat, 84, 1, colour::amber);
        } else {
            view::draw_banner(painter, field, tr("Ready"), 40, 1, colour::amber);
        }
    }
}

Music GameView::music(const play::Playable& game) const {
    return {ended_at_ ? "" : word_of(game.mode().game), tension_.high(shell_->now())};
}

bool GameView::is_done() const {
    constexpr Tick last_picture = 900;
    return ended_at_ && shell_->now() >= *ended_at_ + last_picture;
}

} // namespace ochimono::ui
