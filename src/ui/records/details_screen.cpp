#include "ochimono/ui/records/details_screen.hpp"

#include "ochimono/game/pace.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/round_results.hpp"
#include "ochimono/store/replay_file.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

struct Details {
    std::vector<store::Record::Figure> figures{};
    std::vector<Tick> splits{};
    std::vector<game::RoundResult> rounds{};
};

Work<Details> work_out_details(game::Replay replay) {
    const game::Match match = co_await game::play_in_slices(&replay);
    Details details{.splits = game::splits_of(match)};
    for (const game::Figure figure : replay.mode->details) {
        if (const auto reading = game::measure(match, figure, replay.setup.own_seat)) {
            details.figures.push_back({figure, reading->value});
        }
    }
    if (match.rounds() != nullptr) {
        details.rounds = co_await game::round_results(std::move(replay));
    }
    co_return details;
}

Work<std::vector<Tick>> splits_in_file(std::string path) {
    const game::Replay replay = co_await store::load_replay_in_slices(std::move(path));
    const game::Match match = co_await game::play_in_slices(&replay);
    co_return game::splits_of(match);
}

class DetailsScreen final : public Screen {
  public:
    DetailsScreen(Shell& owner, game::Replay replay, const std::string& best)
        : Screen(owner), mode_(*replay.mode), names_(seat_names(replay.setup)),
          about_(dotted(
              {replay.setup.seats[replay.setup.own_seat].name,
               replay.mode->source.empty() && replay.mode->seats == 1 ? tr("Seed {}", replay.seed) : ""})),
          details_(owner.executor().start(work_out_details(std::move(replay)))) {
        if (!best.empty()) {
            best_splits_ = owner.files().games().ask_in_slices(
                [best](store::Records& records) { return splits_in_file(records.replay_path(best)); });
        }
    }

    void handle(const Signal& signal) override {
        if (signal.nav == Nav::back) {
            shell().play("menu-back");
            shell().screens().close();
        } else if (signal.nav == Nav::up || signal.nav == Nav::down) {
            first_line_ += signal.nav == Nav::up ? -1 : 1;
        } else if (signal.type == Signal::Type::wheel) {
            first_line_ -= static_cast<int>(signal.y) * (shell().using_touch() ? lines_a_fingertip : 1);
        }
    }

    void draw(Painter& painter) override {
        view::draw_heading(painter, tr(mode_.name), dotted({tr("Details"), about_}));
        const Details* details = details_.get();
        if (details == nullptr) {
            return;
        }
        const Page page = Page::of(painter, painter.tall() ? 0.5F : 0.4F);
        view::draw_card(painter, page.menu);
        draw_counts(painter, page.menu.inset(28), details->figures);
        view::draw_card(painter, page.card);
        if (mode_.seats == 1) {
            draw_splits(painter, page.card.inset(28), details->splits);
        } else {
            draw_rounds(painter, page.card.inset(28), details->rounds);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> hints{{{"Escape", "Pad B"}, tr("Back")}};
        if (scrolls_) {
            hints.insert(hints.begin(), {{"Up/Down", "Pad Up/Down"}, tr("Scroll")});
        }
        return hints;
    }

  private:
    static constexpr int lines_a_fingertip = 2;

    static void draw_counts(Painter& painter, Box area, std::span<const store::Record::Figure> figures) {
        const float pitch = area.h / view::real(figures.size());
        float y = area.y + pitch / 2;
        for (const auto& [figure, value] : figures) {
            const Box number = painter.text(
                game::to_text(figure, value), {area.right(), y},
                style::number.sized(22).to_right().in(value == 0 ? colour::muted : colour::paper));
            painter.text(tr(game::info(figure).label), {area.x, y}, style::body, number.x - area.x - 8);
            y += pitch;
        }
    }

    static Vec column_edge(Box area, int column, float y) {
        constexpr std::array edges{0.0F, 0.38F, 0.67F, 1.0F};
        return {area.x + area.w * edges[column], y};
    }

    void draw_splits(Painter& painter, Box area, const std::vector<Tick>& splits) {
        if (splits.empty()) {
            painter.text(tr("The first split comes at ten lines."), area.centre(),
                         style::body.centred().in(colour::muted), area.w);
            return;
        }
        const std::array titles{tr("Lines"), tr("Time"), tr("Split"), tr("Against best")};
        for (int column = 0; column < std::ssize(titles); ++column) {
            painter.text(titles[column], column_edge(area, column, area.y + 10),
                         column == 0 ? style::label : style::label.to_right());
        }
        draw_lines(painter, area, static_cast<int>(splits.size()),
                   [&](Box line, int index) { draw_split(painter, line, splits, index); });
    }

    void draw_rounds(Painter& painter, Box area, const std::vector<game::RoundResult>& rounds) {
        const float attack_edge = area.right() - 84;
        painter.text(tr("Winner of each round"), {area.x, area.y + 10}, style::label, area.w - 190);
        painter.text(tr("Attack"), {attack_edge, area.y + 10}, style::label.to_right());
        painter.text(tr("Time"), {area.right(), area.y + 10}, style::label.to_right());
        draw_lines(painter, area, static_cast<int>(rounds.size()), [&](Box line, int index) {
            const game::RoundResult& round = rounds[index];
            const view::TextStyle digits = style::number.sized(20);
            const float y = line.centre().y;
            painter.text(std::to_string(index + 1), {line.x, y}, digits.in(colour::muted));
            painter.text(round.winner ? names_[*round.winner] : tr("Draw"), {line.x + 40, y}, style::body,
                         line.w - 230);
            if (round.left_out) {
                painter.text(tr("Left out"), {line.right(), y}, style::body.to_right().in(colour::muted));
                return;
            }
            painter.text(fmt::format("{} – {}", round.attack[0], round.attack[1]), {attack_edge, y},
                         digits.to_right());
            painter.text(short_time(round.length), {line.right(), y}, digits.to_right());
        });
    }

    // Those of a table's lines that are in sight, under its titles.
    void draw_lines(Painter& painter, Box area, int count, const std::function<void(Box, int)>& draw_line) {
        const Box list{area.x, area.y + 32, area.w + 8, area.h - 32};
        const float line_pitch = std::max(36.0F, painter.fingertip() / lines_a_fingertip);
        const int shown = std::min(count, static_cast<int>(list.h / line_pitch));
        scrolls_ = shown < count;
        first_line_ = std::clamp(first_line_, 0, count - shown);
        for (int line = 0; line < shown; ++line) {
            draw_line({area.x, list.y + line_pitch * view::real(line), area.w, line_pitch},
                      first_line_ + line);
        }
        view::draw_scroll_bar(painter, list, line_pitch, first_line_, shown, count);
    }

    void draw_split(Painter& painter, Box line, const std::vector<Tick>& splits, int index) const {
        using game::Figure;
        const view::TextStyle digits = style::number.sized(20);
        const auto cell = [&](int column, const std::string& text, view::Colour ink) {
            painter.text(text, column_edge(line, column, line.centre().y),
                         (column == 0 ? digits : digits.to_right()).in(ink));
        };
        cell(0, game::to_text(Figure::lines, std::int64_t{index + 1} * tetris::Tally::lines_a_split),
             colour::muted);
        cell(1, game::to_text(Figure::time, splits[index]), colour::paper);
        cell(2, game::to_text(Figure::time, splits[index] - (index > 0 ? splits[index - 1] : 0)),
             colour::paper);
        if (const auto* best = best_splits_.get(); best != nullptr && index < std::ssize(*best)) {
            const Tick behind = splits[index] - (*best)[index];
            cell(3, difference_text(Figure::time, behind), behind > 0 ? colour::danger : colour::good);
        } else {
            cell(3, "–", colour::muted);
        }
    }

    const game::Mode& mode_;
    std::array<std::string, most_seats> names_;
    std::string about_;
    os::Answer<Details> details_;
    os::Answer<std::vector<Tick>> best_splits_;
    int first_line_ = 0;
    bool scrolls_ = false;
};

} // namespace

std::unique_ptr<Screen> details_screen(Shell& shell, game::Replay replay, const std::string& best) {
    return std::make_unique<DetailsScreen>(shell, std::move(replay), best);
}

} // namespace ochimono::ui
