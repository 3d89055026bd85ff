#include "ochimono/ui/records/record_list.hpp"

#include "ochimono/os/dates.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/store/medals.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/view/medal.hpp"

namespace ochimono::ui {
namespace {

using store::Record;
using view::real;
using Type = Signal::Type;

constexpr std::int64_t part_size = 120;
constexpr std::int64_t read_ahead = 30; // rows on either side of the selection; more than a screen shows
constexpr float least_pitch = 52;

} // namespace

RecordList::RecordList(Shell& shell, RecordTab tab) : shell_(&shell), tab_(tab) {
    ask(0);
}

void RecordList::ask(std::int64_t first) {
    coming_ =
        shell_->files().games().ask([only = tab_.mode, source = tab_.source, first](store::Records& records) {
            if (!source.empty()) {
                return Part{
                    {}, records.count_from(source), first, records.history_from(source, first, part_size)};
            }
            Part part{{}, records.count(only), first, records.history(only, first, part_size)};
            for (const game::Mode& mode : game::modes()) {
                if (mode.ranking && (only == nullptr || only == &mode)) {
                    std::ranges::move(records.bests(mode), std::back_inserter(part.bests));
                }
            }
            return part;
        });
}

void RecordList::update() {
    if (coming_ && coming_->ready()) {
        part_ = coming_->get() != nullptr ? *coming_->get() : Part{};
        coming_.reset();
        loaded_ = true;
        selected_ = std::max<std::int64_t>(0, std::min(selected_, row_count() - 1));
    }
    const std::int64_t at = selected_ - std::ssize(part_.bests);
    if (!coming_ && (std::max<std::int64_t>(at - read_ahead, 0) < part_.first ||
                     std::min(at + read_ahead, part_.games) > part_.first + part_size)) {
        ask(std::max<std::int64_t>(at - part_size / 2, 0));
    }
}

bool RecordList::handle(const Signal& signal) {
    if (signal.nav == Nav::up || signal.nav == Nav::down) {
        move_by(signal.nav == Nav::up ? -1 : 1);
    } else if (signal.type == Type::wheel && shell_->using_touch()) {
        scroll_by(-static_cast<int>(signal.y));
    } else if (signal.type == Type::wheel) {
        move_by(-static_cast<int>(signal.y));
    } else if (signal.is_rest() || signal.is_click()) {
        for (const auto& [index, place] : places_) {
            if (place.contains(signal.at)) {
                // A finger cannot hover, so its first tap shows the game's card.
                const bool only_selects = shell_->using_touch() && index != selected_;
                move_by(index - selected_);
                return signal.is_click() && !only_selects;
            }
        }
    }
    return signal.nav == Nav::choose;
}

void RecordList::move_by(std::int64_t rows) {
    const std::int64_t next = std::max<std::int64_t>(0, std::min(selected_ + rows, row_count() - 1));
    if (next != selected_) {
        selected_ = next;
        shell_->play("menu-move");
    }
}

void RecordList::scroll_by(int lines) {
    const std::int64_t last_start = line_of(row_count() - 1) + 1 - lines_shown_;
    first_line_ = std::max<std::int64_t>(0, std::min(first_line_ + lines, last_start));
    while (selected_ < row_count() - 1 &&
           (line_of(selected_) < first_line_ || (selected_ == 0 && first_line_ > 0))) {
        ++selected_;
    }
    while (selected_ > 0 && line_of(selected_) >= first_line_ + lines_shown_) {
        --selected_;
    }
}

const Record* RecordList::row(std::int64_t index) const {
    if (index < std::ssize(part_.bests)) {
        return &part_.bests[index];
    }
    const std::int64_t at = index - std::ssize(part_.bests) - part_.first;
    return at >= 0 && at < std::ssize(part_.history) ? &part_.history[at] : nullptr;
}

// Each of the two headings takes a line.
std::int64_t RecordList::line_of(std::int64_t index) const {
    return index + (!part_.bests.empty() && index >= std::ssize(part_.bests) ? 2 : 1);
}

void RecordList::draw(Painter& painter, Box area) {
    places_.clear();
    if (row_count() == 0) {
        return;
    }
    const float pitch = std::max(least_pitch, painter.fingertip());
    lines_shown_ = std::max(2, static_cast<int>((area.h + 4) / pitch));
    const std::int64_t lines = line_of(row_count() - 1) + 1;
    const std::int64_t line = line_of(selected_);
    first_line_ = std::clamp(first_line_, line - lines_shown_ + 1, selected_ == 0 ? 0 : line);
    first_line_ = std::max<std::int64_t>(first_line_, 0);
    const auto place_of = [&](std::int64_t at) {
        return at >= first_line_ && at < first_line_ + lines_shown_
                   ? std::optional(Box{area.x, area.y + pitch * real(at - first_line_), area.w, pitch - 4})
                   : std::nullopt;
    };
    const std::int64_t end = std::min(row_count(), first_line_ + lines_shown_);
    for (std::int64_t index = std::max<std::int64_t>(0, first_line_ - 2); index < end; ++index) {
        const bool is_latest = index == std::ssize(part_.bests);
        if (const auto place = place_of(line_of(index) - 1); place && (index == 0 || is_latest)) {
            painter.text(is_latest ? tr("History") : tr("Bests"), {place->x + 20, place->bottom() - 16},
                         style::label);
        }
        if (const auto place = place_of(line_of(index))) {
            places_.emplace_back(index, *place);
            draw_row(painter, index, *place);
        }
    }
    view::draw_scroll_bar(painter, area, pitch, first_line_, lines_shown_, lines);
}

void RecordList::draw_row(Painter& painter, std::int64_t index, Box box) const {
    const bool selected = index == selected_;
    if (selected) {
        painter.rounded(box, 12, colour::paper);
    }
    const Record* record = row(index);
    if (record == nullptr) {
        return;
    }
    const bool is_best = std::ranges::count(part_.bests, record->name, &Record::name) > 0;
    const std::string mark = mark_text(*record);
    const view::Colour ink = selected ? colour::ink : colour::paper;
    const view::Colour quiet = selected ? colour::soft_ink : colour::muted;
    const view::Colour best = selected ? colour::ink : colour::amber;

    const float zoom = std::min(box.h / (least_pitch - 4), painter.tall() ? 1.45F : 1.2F);
    const Box value = painter.text(headline_text(*record), {box.right() - 20, box.centre().y},
                                   style::number.sized(20 * zoom).to_right().in(is_best        ? best
                                                                                : mark.empty() ? ink
                                                                                               : quiet),
                                   box.w / 2);
    if (const game::Medal medal = store::medal_of(*record); is_best && medal != game::Medal::none) {
        view::draw_medal(painter, Box::around({value.x - 22, box.centre().y}, 32, 32), medal);
    } else if (is_best) {
        painter.art("star", Box::around({value.x - 16, box.centre().y}, 16, 16), best);
    }
    const float room = value.x - box.x - (is_best ? 62.0F : 32.0F);
    painter.text(title_of(*record), {box.x + 20, box.centre().y - 9 * zoom},
                 style::strong.sized(17 * zoom).in(ink), room);
    painter.text(dotted({tab_.source.empty() ? std::string(record->source()) : "",
                         os::local_date(record->date), record->is_own() ? outcome_text(*record) : "",
                         record->outcome && !record->assisted ? "" : mark,
                         record->touch == game::TouchPlay::none ? "" : tr("By touch")}),
                 {box.x + 20, box.centre().y + 11 * zoom}, style::small.sized(13 * zoom).in(quiet), room);
}

} // namespace ochimono::ui
