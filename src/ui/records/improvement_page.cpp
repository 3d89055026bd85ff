#include "ochimono/ui/records/improvement_page.hpp"

#include "ochimono/engine/players/levels.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/records/game_card.hpp"
#include "ochimono/view/rival_face.hpp"

#include <cmath>

namespace ochimono::ui {
namespace {

using view::real;

constexpr float tile_gap = 16;
constexpr float tile_padding = 20;

struct Measure {
    std::string name;
    std::string unit;
    std::string how_to_begin;
    game::Figure written_as;
    view::Colour colour;
    const play::Trend* trend;
};

view::Readout change_in_words(const play::Trend& trend) {
    constexpr int least_change = 2;
    if (!trend.change) {
        return {tr("Too early to tell"), "", colour::muted};
    }
    const int size = std::abs(*trend.change);
    const std::string games = game::to_text(game::Figure::pieces, trend.games);
    if (size < least_change) {
        return {trend.is_monthly ? tr("Steady this month") : tr("Steady over {} games", games), ""};
    }
    if (*trend.change > 0) {
        return {trend.is_monthly ? tr("Up {}% this month", size) : tr("Up {}% over {} games", size, games),
                "", colour::good};
    }
    return {trend.is_monthly ? tr("Down {}% this month", size) : tr("Down {}% over {} games", size, games),
            "", colour::amber};
}

view::Plot trend_plot(const Measure& measure) {
    const play::Trend& trend = *measure.trend;
    view::Series series{.shape = view::Series::Shape::area, .colour = measure.colour};
    series.samples.reserve(trend.means.size());
    for (const double mean : trend.means) {
        series.samples.push_back({static_cast<double>(series.samples.size()), mean});
    }
    view::Plot plot{.series = {series}, .y_text = axis_text(measure.written_as), .from_zero = false};
    label_with_days(plot, trend.first_date, trend.last_date);
    return plot;
}

void draw_measure(Painter& painter, Box tile, const Measure& measure) {
    view::draw_card(painter, tile);
    const Box inside = tile.inset(tile_padding);
    const Box name = painter.text(measure.name, {inside.x, inside.y + 6}, style::label.in(measure.colour));
    const play::Trend& trend = *measure.trend;
    if (trend.games == 0) {
        painter.paragraph(measure.how_to_begin, {inside.x, inside.y + 48}, style::body.in(colour::muted),
                          inside.w);
        return;
    }
    painter.text(tr(trend.mode), {inside.right(), inside.y + 6}, style::small.to_right(),
                 inside.w - name.w - 8);
    const Box value = painter.text(game::to_text(measure.written_as, std::llround(trend.latest)),
                                   {inside.x, inside.y + 42}, style::number, inside.w * 0.6F);
    painter.text(measure.unit, {value.right() + 10, inside.y + 48}, style::small, inside.w - value.w - 10);
    const view::Readout change = change_in_words(trend);
    painter.text(change.label, {inside.x, inside.y + 78}, style::strong.sized(17).in(change.colour),
                 inside.w);
    if (trend.games > 1) {
        view::draw_plot(painter, trend_plot(measure), {inside.x, inside.y + 72, inside.w, inside.h - 66});
    }
}

void draw_measures(Painter& painter, Box area, const play::Improvement& all) {
    using enum game::Figure;
    const std::array<Measure, 4> measures{{
        {tr("Speed"), tr("pieces a second"), tr("Clear ten lines in a game to see how fast you play."),
         pieces_a_second, colour::tiles[1], &all.speed},
        {tr("Finesse"), tr("of pieces"), tr("Play Sprint or Marathon to see how few keys you waste."),
         finesse, colour::tiles[3], &all.finesse},
        {tr("Attack"), tr("sent a minute"), tr("Play Versus to see how much you send."), attack_a_minute,
         colour::tiles[7], &all.attack},
        {tr("Accuracy"), tr("in reviews"), tr("Review a game to see how well you choose."), finesse,
         colour::tiles[6], &all.accuracy},
    }};
    const Box first{area.x, area.y, (area.w - tile_gap) / 2, (area.h - tile_gap) / 2};
    for (int index = 0; index < std::ssize(measures); ++index) {
        const int row = index / 2;
        draw_measure(painter,
                     first.moved({(first.w + tile_gap) * real(index % 2), (first.h + tile_gap) * real(row)}),
                     measures.at(index));
    }
}

Box draw_score(Painter& painter, const play::Score& score, Vec at, view::Align align, float room) {
    const bool has_played = score.won + score.lost > 0;
    const view::Colour ink = score.won > score.lost ? colour::good
                             : has_played           ? colour::paper
                                                    : colour::muted;
    return painter.text(has_played ? fmt::format("{}–{}", score.won, score.lost) : "–", at,
                        style::strong.sized(16).aligned(align).in(ink), room);
}

// Gives the height taken.
float draw_rival_scores(Painter& painter, Box area, std::span<const play::Score> rivals) {
    constexpr int across = 5;
    constexpr float pitch = 100;
    painter.text(tr("records|Rivals"), {area.x, area.y + 6}, style::label);
    painter.text(tr("won–lost"), {area.right(), area.y + 6}, style::small.to_right());
    const float width = (area.w + 16) / across;
    for (int index = 0; index < std::ssize(rivals); ++index) {
        const play::Score& score = rivals[index];
        const int row = index / across;
        const Vec top{area.x - 8 + width * (real(index % across) + 0.5F), area.y + 26 + pitch * real(row)};
        view::draw_rival(painter, Box::around(top + Vec{0, 24}, 48, 48), index + 1,
                         score.won > score.lost   ? view::Mood::lost
                         : score.won < score.lost ? view::Mood::won
                                                  : view::Mood::calm);
        painter.text(tr(engine::cpu_level(index + 1).name), top + Vec{0, 59},
                     style::small.sized(13).centred(), width - 4);
        draw_score(painter, score, top + Vec{0, 80}, view::Align::centre, width - 4);
    }
    return 34 + 2 * pitch;
}

} // namespace

ImprovementPage::ImprovementPage(Shell& shell)
    : improvement_(shell.files().games().ask_in_slices(
          [accuracies = shell.files().accuracies()](store::Records& records) {
              return play::read_improvement(records, accuracies, os::now());
          })) {}

void ImprovementPage::handle(const Signal& signal) {
    if (signal.nav == Nav::up || signal.nav == Nav::down) {
        first_line_ += signal.nav == Nav::up ? -1 : 1;
    } else if (signal.type == Signal::Type::wheel) {
        first_line_ -= lines_a_notch_ * static_cast<int>(signal.y);
    }
}

void ImprovementPage::draw(Painter& painter, Box area) {
    const play::Improvement* all = improvement_.get();
    if (all == nullptr) {
        painter.text(improvement_.ready() ? "" : tr("Reading your records …"), area.centre(),
                     style::body.centred().in(colour::muted));
        return;
    }
    const Box scores = painter.tall() ? Box{area.x, area.bottom() - area.h * 0.42F, area.w, area.h * 0.42F}
                                      : Box{area.right() - 360, area.y, 360, area.h};
    draw_measures(painter,
                  painter.tall() ? Box{area.x, area.y, area.w, area.h - scores.h - tile_gap}
                                 : Box{area.x, area.y, area.w - scores.w - tile_gap, area.h},
                  *all);
    view::draw_card(painter, scores);
    const Box inside = scores.inset(tile_padding);
    const float taken = draw_rival_scores(painter, inside, all->rivals);
    draw_friends(painter, {inside.x, inside.y + taken, inside.w, inside.h - taken}, all->friends);
}

void ImprovementPage::draw_friends(Painter& painter, Box area, std::span<const play::Score> friends) {
    constexpr float pitch = 32;
    constexpr float gap = 72;
    painter.text(tr("records|Friends"), {area.x, area.y + 6}, style::label);
    const Box list{area.x, area.y + 22, area.w + 4, area.h - 14};
    if (friends.empty()) {
        painter.paragraph(tr("Play a friend, here or online, and your score is kept here."),
                          {list.x, list.y + pitch / 2}, style::small, area.w);
        return;
    }
    const int across = painter.tall() ? 2 : 1;
    const int count = static_cast<int>(friends.size());
    const int lines = (count + across - 1) / across;
    const int shown = std::min(lines, static_cast<int>(list.h / pitch));
    scrolls_ = shown < lines;
    lines_a_notch_ = painter.fingertip() > 0 ? 2 : 1;
    first_line_ = std::clamp(first_line_, 0, lines - shown);
    const float width = (area.w + gap) / real(across) - gap;
    for (int index = first_line_ * across; index < std::min(count, (first_line_ + shown) * across); ++index) {
        const int line = index / across - first_line_;
        const Vec at{list.x + (width + gap) * real(index % across), list.y + pitch * (real(line) + 0.5F)};
        const Box score =
            draw_score(painter, friends[index], at + Vec{width, 0}, view::Align::right, width / 2);
        painter.text(listed_name(friends[index].name), at, style::body, width - score.w - 10);
    }
    view::draw_scroll_bar(painter, list, pitch, first_line_, shown, lines);
}

} // namespace ochimono::ui
