#include "ochimono/ui/modes/mode_cards.hpp"

#include "ochimono/game/options.hpp"
#include "ochimono/store/medals.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/modes/mode_choices.hpp"
#include "ochimono/ui/records/game_card.hpp"
#include "ochimono/view/medal.hpp"
#include "ochimono/view/mode_icon.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::ui {
namespace {

constexpr int games_lately = 20;

std::string last_card_key(game::Game game) {
    return fmt::format("{}.mode", game::word_of(game));
}

std::vector<ModeCard> cards_in(const std::vector<CardRow>& rows) {
    std::vector<ModeCard> all;
    for (const CardRow& row : rows) {
        all.insert(all.end(), row.cards.begin(), row.cards.end());
    }
    return all;
}

// A bare count would not say what it counts.
std::string best_text(const game::Mode& mode, std::int64_t value) {
    const game::Figure figure = main_figure(mode);
    const bool is_plain = figure == game::Figure::score || figure == game::Figure::time;
    return (is_plain ? "" : tr(game::info(figure).label) + " ") + game::to_text(figure, value);
}

} // namespace

ModeCardsScreen::ModeCardsScreen(Shell& owner, game::Game game)
    : Screen(owner), game_(game), coming_bests_(owner.files().games().ask(store::medal_bests)) {}

void ModeCardsScreen::uncovered() {
    coming_bests_ = shell().files().games().ask(store::medal_bests);
    lately_of_.clear();
}

void ModeCardsScreen::update(Tick /*now*/) {
    if (coming_bests_.get() != nullptr) {
        bests_ = *std::exchange(coming_bests_, {}).get();
    }
    const game::Mode* mode = selected_card().mode;
    if (mode == nullptr) {
        return;
    }
    const std::string options = options_for(*mode);
    if (const std::string wanted = std::string(mode->id) + options; wanted != lately_of_) {
        lately_of_ = wanted;
        lately_ = shell().files().games().ask([mode, options](store::Records& records) {
            return records.progress(*mode, options, games_lately);
        });
    }
}

void ModeCardsScreen::handle(const Signal& signal) {
    const auto button =
        std::ranges::find_if(buttons_, [&](const Button& each) { return each.place.contains(signal.at); });
    if (signal.nav == Nav::back) {
        shell().play("menu-back");
        shell().screens().close();
        return;
    }
    if (signal.is_click() && button != buttons_.end()) {
        shell().play("menu-move");
        button->press(signal.at.x < button->place.centre().x ? -1 : 1);
        buttons_.clear(); // They were made for the choices as they stood.
        return;
    }
    std::vector<int> lengths;
    std::ranges::transform(card_rows(), std::back_inserter(lengths),
                           [](const CardRow& row) { return static_cast<int>(row.cards.size()); });
    const std::string_view before = selected_card().id;
    const bool chosen = picker_.handle(shell(), signal, lengths);
    // A finger cannot hover, so its first tap on a card only shows the panel.
    if (const ModeCard card = selected_card(); chosen && (card.id == before || !shell().using_touch())) {
        open(card);
    }
}

std::vector<Shortcut> ModeCardsScreen::shortcuts() {
    const ModeCard card = selected_card();
    std::vector<Shortcut> hints{{{"Return", "Pad A"}, card.mode != nullptr ? tr("Play") : tr("Select")}};
    hints.insert(hints.end(), card.keys.begin(), card.keys.end());
    hints.push_back({{"Escape", "Pad B"}, tr("Back")});
    return hints;
}

ModeCard ModeCardsScreen::plain_card(std::string_view id) {
    const game::Mode& mode = game::mode_named(id);
    return {.id = mode.id, .icon = mode.icon, .name = tr(mode.name), .about = tr(mode.blurb)};
}

ModeCard ModeCardsScreen::ranked_card(std::string_view id) {
    const game::Mode& mode = game::mode_named(id);
    const std::optional<std::int64_t> best = standing(mode).second;
    ModeCard card = plain_card(id);
    card.about = tr(mode.blurb, ModeChoices(shell(), mode).length());
    card.status = best ? best_text(mode, *best) : tr("No best yet");
    card.mode = &mode;
    card.open = [this, &mode] { shell().screens().open(game_screen(shell(), request_for(mode))); };
    if (best_of(mode) != nullptr) {
        card.keys.push_back({by_letter({"R", "Pad X"}), tr("Race your best"), [this, &mode] { race(mode); }});
    }
    if (mode.game == game::Game::tetris) {
        card.keys.push_back(options_key(mode));
    }
    return card;
}

Shortcut ModeCardsScreen::options_key(const game::Mode& mode) {
    return {{"Tab", "Pad Y"}, tr("Options"), [this, &mode] {
                shell().play("menu-choose");
                shell().screens().open(mode_options_screen(
                    shell(), mode, seed_, [this] { open(selected_card()); },
                    [this, &mode] { return ModeChoices(shell(), mode).rows(); }));
            }};
}

// The cards are not there until the derived screen is, so it is here that the last one played is found.
ModeCard ModeCardsScreen::selected_card() {
    const std::vector<ModeCard> all = cards_in(card_rows());
    if (!std::exchange(has_selected_, true)) {
        const std::string id = shell().files().choices().text(last_card_key(game_));
        const auto last = std::ranges::find(all, id, &ModeCard::id);
        picker_.select(last == all.end() ? 0 : static_cast<int>(last - all.begin()));
    }
    return all.at(picker_.selected());
}

void ModeCardsScreen::open(const ModeCard& card) {
    shell().play("menu-choose");
    shell().files().choices().set(last_card_key(game_), std::string(card.id));
    card.open();
}

void ModeCardsScreen::race(const game::Mode& mode) {
    open({.id = mode.id, .open = [&] {
              shell().screens().open(game_screen(shell(), play::racing_best(request_for(mode))));
          }});
}

GameRequest ModeCardsScreen::request_for(const game::Mode& mode) const {
    return play::with_seed(new_game(mode, ModeChoices(shell(), mode).setup()), seed_);
}

std::string ModeCardsScreen::options_for(const game::Mode& mode) const {
    return game::options_of(game::new_replay(mode, 0, ModeChoices(shell(), mode).setup()));
}

const store::Record* ModeCardsScreen::best_of(const game::Mode& mode) const {
    const std::string options = options_for(mode);
    const auto best = std::ranges::find_if(bests_, [&](const store::Record& record) {
        return record.mode == &mode && record.options == options;
    });
    return best == bests_.end() ? nullptr : &*best;
}

std::pair<game::MedalLadder, std::optional<std::int64_t>>
ModeCardsScreen::standing(const game::Mode& mode) const {
    const game::MedalLadder ladder = game::MedalLadder::of(mode, options_for(mode)).value();
    return {ladder, store::best_on(ladder, bests_)};
}

void ModeCardsScreen::draw(Painter& painter) {
    const Box screen = painter.screen();
    const float margin = painter.tall() ? 24 : view::page_margin + (screen.w - 960) / 16;
    const Box body{margin, 112, screen.w - 2 * margin, screen.h - 112 - 68};
    const float side = 300 + (screen.w - 960) * 0.16F;
    const Box cards = painter.tall() ? Box{body.x, body.y, body.w, body.h * 0.6F}
                                     : Box{body.x, body.y, body.w - side - 28, body.h};
    const Box panel = painter.tall() ? Box{body.x, cards.bottom() + 20, body.w, body.h - cards.h - 20}
                                     : Box{body.right() - side, body.y, side, body.h};
    const ModeCard card = selected_card();
    view::draw_heading(painter, game_ == game::Game::tetris ? tr("Tetris") : tr("Drops"),
                       seed_ ? tr("Seed {}", *seed_) : tr("Choose a mode"));
    draw_cards(painter, cards, card_rows());
    draw_panel(painter, panel, card);
}

void ModeCardsScreen::draw_cards(Painter& painter, Box area, const std::vector<CardRow>& rows) {
    constexpr float gap = 12;
    constexpr float label_height = 30;
    const auto longest = std::ranges::max(rows, {}, [](const CardRow& row) { return row.cards.size(); });
    const float across = (area.w + gap) / view::real(longest.cards.size());
    const float down = (area.h + gap) / view::real(rows.size());
    int index = 0;
    for (const CardRow& row : rows) {
        painter.text(row.label, {area.x, area.y + 13}, style::label, area.w);
        Box place{area.x, area.y + label_height, across - gap, down - gap - label_height};
        for (const ModeCard& card : row.cards) {
            draw_card(painter, index++, place, card);
            place.x += across;
        }
        area.y += down;
    }
}

void ModeCardsScreen::draw_card(Painter& painter, int index, Box place, const ModeCard& card) {
    const bool selected = picker_.draw(painter, index, place);
    const bool narrow = place.w < 160;
    const Box inside = place.inset(narrow ? 11.0F : 15.0F);
    const float medal = narrow ? 36 : 44;
    const float icon_height = std::min(inside.h - 62, 54.0F);
    view::draw_mode_icon(painter, {inside.x, inside.y, std::min(inside.w - medal - 4, 90.0F), icon_height},
                         card.icon);
    if (card.mode != nullptr) {
        const auto [ladder, best] = standing(*card.mode);
        view::draw_medal(painter, {inside.right() - medal + 4, inside.y - 2, medal, medal},
                         best ? ladder.medal_for(*best) : game::Medal::none);
    }
    painter.text(card.name, {inside.x, inside.bottom() - 38},
                 style::heading.sized(narrow ? 19.0F : 23.0F).in(selected ? colour::ink : colour::paper),
                 inside.w);
    painter.text(card.status, {inside.x, inside.bottom() - 10},
                 style::small.in(selected ? colour::soft_ink : colour::muted), inside.w);
}

// On a wide screen its parts are one under another. On a tall one the last stands on the right.
void ModeCardsScreen::draw_panel(Painter& painter, Box panel, const ModeCard& card) {
    view::draw_card(painter, panel);
    const Box inside = panel.inset(24);
    const float width = painter.tall() ? inside.w / 2 - 16 : inside.w;
    painter.text(card.name, {inside.x, inside.y + 12}, style::menu, width);
    painter.paragraph(card.about, {inside.x, inside.y + 46}, style::small, width);
    const Box under{inside.x, inside.y + 108, width, 0};
    const float top = under.y + (card.mode != nullptr ? draw_best(painter, under, *card.mode) + 16 : 0);
    Box rest = painter.tall() ? Box{inside.right() - width, inside.y, width, inside.h}
                              : Box{inside.x, top, width, inside.bottom() - top};
    buttons_.clear();
    if (card.mode != nullptr) {
        rest.h -= draw_buttons(painter, rest, *card.mode);
        draw_lately(painter, rest, *card.mode);
    } else if (card.draw_details) {
        card.draw_details(painter, rest);
    }
}

// Gives the height that it takes. The medals go by the best from any start, which may not be the one to race.
float ModeCardsScreen::draw_best(Painter& painter, Box area, const game::Mode& mode) const {
    const auto [ladder, highest] = standing(mode);
    const float figure_height = highest ? 68 : 0;
    if (highest) {
        const store::Record* here = best_of(mode);
        const std::string label =
            here != nullptr ? dotted({tr("Your best"), setup_text(mode, ModeChoices(shell(), mode).setup())})
                            : tr("Your best with other options");
        painter.text(label, {area.x, area.y + 7}, style::small, area.w);
        painter.text(best_text(mode, here != nullptr ? here->value(main_figure(mode)).value_or(0) : *highest),
                     {area.x, area.y + 39}, style::number, area.w);
    }
    view::draw_medal_ladder(painter, {area.x, area.y + figure_height}, area.w, ladder, highest);
    return figure_height + view::medal_ladder_height;
}

// They stand on the bottom of `area`. Gives the height that they take. By touch the bar has them.
float ModeCardsScreen::draw_buttons(Painter& painter, Box area, const game::Mode& mode) {
    constexpr float pitch = 40;
    const view::TextStyle words = style::strong.centred().in(colour::amber);
    if (painter.fingertip() > 0) {
        return 0;
    }
    Box line{area.x, area.bottom() - 34, area.w, 34};
    if (best_of(mode) != nullptr) {
        painter.rounded(line, 10, colour::raised);
        painter.text(tr("Race your best"), line.centre(), words, line.w - 16);
        buttons_.push_back({line, [this, &mode](int /*by*/) { race(mode); }});
        line.y -= pitch;
    }
    if (const Rows choices = ModeChoices(shell(), mode).rows(); !choices.empty()) {
        const Box value{line.right() - 120, line.y, 120, line.h};
        painter.text(choices.front().label, {line.x, line.centre().y}, style::body, line.w - 128);
        painter.rounded(value, 10, colour::raised);
        painter.text(choices.front().value, value.centre(), words, value.w - 56);
        painter.art("chevron-left", Box::around({value.x + 16, value.centre().y}, 18, 18), colour::muted);
        painter.art("chevron-right", Box::around({value.right() - 16, value.centre().y}, 18, 18),
                    colour::muted);
        buttons_.push_back({value, choices.front().adjust});
    }
    return pitch * view::real(buttons_.size());
}

// Until there is something to plot, the keys are of more use.
void ModeCardsScreen::draw_lately(Painter& painter, Box area, const game::Mode& mode) const {
    const auto* games = lately_.get();
    const bool has_best = best_of(mode) != nullptr;
    if (has_best && games == nullptr) {
        return;
    }
    if (has_best && games->size() > 1) {
        view::draw_plot(painter, progress_plot(*games, games->back().name), area);
    } else if (painter.fingertip() == 0 && area.h >= 20 + 24 * view::real(mode.actions.size())) {
        draw_controls(painter, area, shell(), mode);
    }
}

} // namespace ochimono::ui
