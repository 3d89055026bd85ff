#include "member_list.hpp"

#include "ochimono/ui/kit/game_words.hpp"
#include "room_words.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

constexpr float list_head = 26;
constexpr float closest_lines = 23;

// From the right edge of the list.
constexpr float wins_column = 78;
constexpr float part_column = 126;
constexpr float name_column = 214;

std::string part_of(const net::Member& member, const net::Client& client) {
    if (member.away) {
        return tr("Away");
    }
    if (client.room().playing && client.match() != nullptr) {
        return is_in_match(client, member.id) ? tr("Playing") : tr("Watching");
    }
    return member.watching ? tr("Watching") : member.up_next ? tr("Plays next") : tr("In line");
}

void draw_member(Painter& painter, Box line, const net::Member& member, const net::Client& client) {
    const float y = line.centre().y;
    const Box mark = Box::around({line.x + 10, y}, 18, 18);
    if (member.ready) {
        painter.rounded(mark, 9, colour::good);
        painter.art("check", mark.inset(3), colour::ink);
    } else {
        painter.outline(mark, 9, 2, colour::lit);
    }
    const view::Colour ink = member.id == client.me() ? colour::amber : colour::paper;
    const view::TextStyle look = style::strong.in(member.away ? colour::muted : ink);
    const Box name =
        painter.text(cut_to_fit(painter, player_name(member.name), look, line.w - name_column - 54),
                     {line.x + 32, y}, look);
    if (member.id == client.room().host) {
        painter.art("star", Box::around({name.right() + 13, y}, 14, 14), colour::amber);
    }
    const view::Colour part = member.away ? colour::danger : member.up_next ? colour::paper : colour::muted;
    painter.text(part_of(member, client), {line.right() - part_column, y}, style::small.to_right().in(part),
                 name_column - part_column - 4);
    painter.text(std::to_string(member.wins), {line.right() - wins_column, y}, style::strong.to_right());
    painter.text(ping_text(member), {line.right(), y}, style::small.to_right().in(ping_colour(member)),
                 wins_column - 8);
}

} // namespace

bool is_in_match(const net::Client& client, net::MemberId member) {
    return client.room().playing && client.match() != nullptr &&
           std::ranges::count(client.match()->entrants(), member, &net::Entrant::member) > 0;
}

float least_height_of_members(const net::RoomState& room) {
    return list_head + closest_lines * view::real(room.members.size());
}

void draw_members(Painter& painter, Box area, const net::Client& client) {
    const std::vector<net::Member>& members = client.room().members;
    const float top = area.y + 8;
    painter.text(tr("Players {} / {}", members.size(), net::most_members), {area.x, top}, style::label);
    painter.text(tr("Wins"), {area.right() - wins_column, top}, style::label.to_right());
    painter.text(tr("Ping"), {area.right(), top}, style::label.to_right());
    const int count = static_cast<int>(members.size());
    const int lines = std::min(count, static_cast<int>((area.h - list_head) / closest_lines));
    const int listed = lines < count ? lines - 1 : count;
    Box line{area.x, area.y + list_head, area.w, std::min(36.0F, (area.h - list_head) / view::real(lines))};
    for (int index = 0; index < listed; ++index) {
        draw_member(painter, line, members[index], client);
        line.y += line.h;
    }
    if (listed < count) {
        painter.text(tr("people|and {} more", count - listed), {line.x + 32, line.centre().y}, style::small);
    }
}

} // namespace ochimono::ui
