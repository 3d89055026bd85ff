#include "match_status.hpp"

#include "ochimono/ui/kit/game_words.hpp"
#include "room_words.hpp"

namespace ochimono::ui {
namespace {

void draw_tag(Painter& painter, const std::string& words, Vec at, view::Align align, view::Colour fill) {
    const view::TextStyle look = style::strong.sized(16).centred().in(colour::ink);
    const Box tag =
        view::Column{.x = at.x, .align = align}.box(at.y - 14, painter.width_of(words, look) + 32, 28);
    painter.rounded(tag, 14, fill);
    painter.text(words, tag.centre(), look);
}

void draw_wait(Painter& painter, Box field, const net::Client& client, int entrant) {
    const net::ShownMatch& match = *client.match();
    const bool is_own = match.own() == entrant || client.phase() == net::Client::Phase::rejoining;
    const Box band = Box::around({field.centre().x, field.y + field.h * 0.42F}, field.w - 4, 156);
    const float room = band.w - 24;
    const auto line = [&](float down) { return Vec{band.centre().x, band.y + down}; };
    painter.fill(band, colour::well.faded(0.9F));
    painter.text(tr("Waiting for"), line(26), style::label.centred(), room);
    painter.text(is_own ? tr("your connection") : player_name(match.entrants()[entrant].name), line(58),
                 style::heading.centred().in(colour::amber), room);
    painter.text(tr("{} s", match.waiting_time() / one_second), line(94),
                 style::strong.centred().with(&view::TextStyle::tabular, true), room);
    painter.text(tr("The match waits for {} s.", net::rejoin_time / one_second), line(130),
                 style::small.centred(), room);
}

} // namespace

void draw_link_status(Painter& painter, const net::Client& client) {
    const Vec corner{painter.screen().right() - view::page_margin, painter.screen().bottom() - 32};
    if (client.phase() == net::Client::Phase::rejoining) {
        // On a tall screen the hints may fill the bottom line.
        draw_tag(painter, tr("Reconnecting: {} s", whole_seconds(client.time_left_to_rejoin())),
                 painter.tall() ? Vec{corner.x, 36} : corner, view::Align::right, colour::danger);
    } else if (const net::Member* me = client.room().member(client.me())) {
        const auto watchers = std::ssize(client.room().members) - std::ssize(client.match()->entrants());
        painter.text(dotted({watchers > 0 ? tr("{} watching", watchers) : "", ping_text(*me)}), corner,
                     style::small.to_right().in(ping_colour(*me)));
    }
}

void draw_field_notes(Painter& painter, const net::Client& client, std::span<const Box> fields) {
    const net::ShownMatch& match = *client.match();
    if (const auto entrant = match.waited_for(); entrant && match.result() == nullptr) {
        draw_wait(painter, fields[match.seat_of(*entrant)], client, *entrant);
    } else if (fields.size() > 1 && match.own() && match.beats_left() > 0) {
        const Box field = fields[*match.own()];
        draw_tag(painter, tr("You"), {field.centre().x, field.y + field.h * 0.42F + 92}, view::Align::centre,
                 colour::amber);
    }
}

} // namespace ochimono::ui
