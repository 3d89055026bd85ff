#include "hint_tools.hpp"

#include "ochimono/drops/forecast.hpp"
#include "ochimono/engine/players/drops_hint.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/play/play_screen.hpp"

namespace ochimono::ui {

// Once its swap is made, a hint goes on to the pop that the swap was for.
void DropsHintTools::follow(const play::GameChanges& changes) {
    if (changes.started || changes.rewound) {
        hint_ = {};
    }
    for (const Event& event : changes.events) {
        const bool is_move = event.kind == Event::Kind::swapped || event.ends_move();
        if (!(is_move && live().own_seats()[event.seat]) && event.kind != Event::Kind::round_won) {
            continue;
        }
        const int first = drops::slot_of(event.cells[0]);
        const int second = drops::slot_of(event.cells[1]);
        const bool as_hinted =
            event.kind == Event::Kind::swapped &&
            (hint_.swap == drops::Swap{first, second} || hint_.swap == drops::Swap{second, first});
        hint_ = as_hinted ? view::DropsAid{.pop_this = hint_.pop_this} : view::DropsAid{};
    }
}

view::Captions DropsHintTools::captions() {
    view::Captions shown;
    const int seat = live().setup().own_seat;
    shown.aids[seat] = hint_.swap ? view::DropsAid{.swap = hint_.swap} : hint_;
    if (live().session().replay().assisted) {
        shown.subtitle = tr("Assisted");
        // A Duel's subtitle is its round.
        shown.names[seat] = dotted({seat_names(live().setup(), live().own_seats())[seat], tr("Assisted")});
    }
    return shown;
}

void DropsHintTools::add_shortcuts(std::vector<Shortcut>& all) {
    if (live().own_seats().count() == 1) {
        all.push_back({tool_buttons({"H", "Pad X"}, shell().settings(), store::Scheme::drops), tr("Hint"),
                       [this] { give_hint(); }});
    }
}

void DropsHintTools::give_hint() {
    screen().refresh();
    const drops::Drops& game = *live().match().as<drops::Drops>(live().setup().own_seat);
    if (!running() || game.waiting() || game.flying()) {
        return;
    }
    const engine::DropsHint hint = engine::drops_hint(drops::PackedField(game.slots(), game.rules()),
                                                      drops::falling_in(game), game.has_swap());
    hint_ = {.pop_this = hint.group, .swap = hint.swap};
    if (hint_.pop_this != 0) {
        live().mark_assisted();
    }
    shell().play(hint_.pop_this != 0 ? "menu-move" : "refuse");
}

std::unique_ptr<Tools> drops_hint_tools(PlayScreen& screen) {
    return std::make_unique<DropsHintTools>(screen);
}

} // namespace ochimono::ui
