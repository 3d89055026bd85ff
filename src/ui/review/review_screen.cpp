// A review opens on its report.
#include "ochimono/ui/review/review_screen.hpp"

#include "moments_screen.hpp"
#include "ochimono/play/puzzles.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/review/review_scene.hpp"
#include "ochimono/ui/study/drill_screen.hpp"
#include "ochimono/view/drops_field.hpp"
#include "ochimono/view/well.hpp"
#include "review_words.hpp"

#include <algorithm>
#include <array>

namespace ochimono::ui {
namespace {

using engine::Report;

/// What can be chosen, in the order of the arrows.
enum Target : std::uint8_t { drill_card, worst_board, best_board, target_count };

struct ReportLayout {
    Box words;
    Box figures;
    Box accuracy;
    std::array<Box, target_count> targets;

    static ReportLayout of(const Painter& painter) {
        const Box screen = painter.screen();
        const float inner = screen.w - 2 * view::page_margin;
        const float board = painter.tall() ? (inner - 20) / 2 : screen.w >= 1100 ? 212 : 172;
        const float width = painter.tall() ? inner : inner - 2 * board - 20 - 44;
        const auto band = [&](float y, float h) { return Box{view::page_margin, y, width, h}; };
        const Box first = painter.tall()
                              ? Box{view::page_margin, 664, board, screen.h - 664 - 80}
                              : Box{screen.w - view::page_margin - 2 * board - 20, 112, board, 530};
        return {band(112, 176),
                band(300, 190),
                band(494, 36),
                {band(542, 100), first, first.moved({board + 20, 0})}};
    }
};

// The better of the two figures fills the bar.
void draw_gap(Painter& painter, Box box, const engine::Gap& gap, const engine::ReportWords::Figure& words,
              bool is_named) {
    painter.text(words.label, {box.x, box.y + 8}, style::label, box.w);
    const Box value = painter.text(words.value, {box.x, box.y + 40},
                                   style::heading.sized(box.w < 260 ? 25 : 32), box.w * 0.6F);
    if (gap.standard == engine::Standard::none) {
        return;
    }
    const view::TextStyle note = style::small.to_right();
    const bool fits = painter.width_of(words.beside, note) <= box.w - value.w - 10;
    painter.text(words.beside, {box.right(), box.y + (fits ? 45 : 82)}, note, box.w);
    const bool is_nothing = gap.own == 0 && info_of(gap.topic).more_is_better;
    const float filled = is_nothing ? 0
                         : gap.side() >= 0
                             ? 1
                             : view::progress(std::min(gap.own, gap.par), std::max(gap.own, gap.par));
    view::draw_bar(painter, {box.x, box.y + 62, box.w, 8}, filled,
                   gap.side() >= 0 ? colour::good
                   : is_named      ? colour::danger
                                   : colour::amber);
}

class ReportScreen final : public Screen {
  public:
    ReportScreen(Shell& owner, const game::Replay& replay, int seat)
        : Screen(owner),
          game_(std::make_shared<play::GameReview>(owner.files(), owner.executor(), replay, seat)) {}

    void handle(const Signal& signal) override {
        const int pointed =
            static_cast<int>(std::ranges::find_if(places_, [&](Box box) { return box.contains(signal.at); }) -
                             places_.begin());
        if (signal.nav == Nav::back) {
            shell().screens().close();
        } else if (signal.nav == Nav::choose) {
            choose();
        } else if (signal.nav != Nav::none) {
            const int by = signal.nav == Nav::left || signal.nav == Nav::up ? -1 : 1;
            chosen_ = (chosen_ + by + target_count) % target_count;
            shell().play("menu-move");
        } else if (pointed < target_count && (signal.is_click() || signal.is_rest())) {
            chosen_ = pointed;
            if (signal.is_click()) {
                choose();
            }
        }
    }

    void update(Tick /*now*/) override { game_->update(); }

    void draw(Painter& painter) override {
        view::draw_heading(painter, tr("Review"), dotted({subject_text(shell(), *game_), result_text()}));
        if (!game_->is_whole()) {
            painter.redraw_at(painter.now() + 30);
        }
        const Report* report = shown_report();
        if (report == nullptr) {
            painter.text(game_->report() ? tr("This game has no moves to review.")
                                         : tr("Going over your game"),
                         painter.screen().centre(), style::heading.centred(), 640);
            return;
        }
        const ReportLayout layout = ReportLayout::of(painter);
        const engine::ReportWords words =
            words_of(*report, [](std::string_view english) { return tr(english); });
        places_ = layout.targets;
        draw_sentence(painter, layout.words, words);
        const std::size_t named = (report->has_cause ? 1 : 0) + (report->has_contrast ? 1 : 0);
        for (std::size_t index = 0; index < report->shown().size(); ++index) {
            const Box first{layout.figures.x, layout.figures.y, (layout.figures.w - 36) / 2,
                            layout.figures.h / 2};
            const std::size_t row = index / 2;
            draw_gap(painter,
                     first.moved({view::real(index % 2) * (first.w + 36), view::real(row) * (first.h + 2)}),
                     report->gaps[index], words.figures[index], index < named);
        }
        draw_accuracy(painter, layout.accuracy, words.habit);
        draw_drill(painter, words);
        draw_board(painter, worst_board, *report);
        draw_board(painter, best_board, *report);
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all;
        if (shown_report() != nullptr) {
            all = {{.buttons = {"Return", "Pad A"},
                    .text = chosen_ == drill_card ? tr("Start the drill") : tr("Open"),
                    .keys_only = true},
                   {.buttons = {"Left/Right", "Pad Left/Right"},
                    .text = tr("Choose"),
                    .minor = true,
                    .keys_only = true},
                   {by_letter({"M", "Pad X"}), tr("Moments"), [this] { open_moments({}); }}};
        }
        std::ranges::move(subject_shortcuts(shell(), *game_), std::back_inserter(all));
        return all;
    }

    [[nodiscard]] std::string way_back() const override { return tr("Back to the review"); }

    // The screen is still drawn while it fades, but the work must stop now.
    void leave() override { game_->cancel(); }

  private:
    [[nodiscard]] const Report* shown_report() const {
        const std::optional<Report>& report = game_->report();
        return report && report->facts.own[engine::Count::moves] > 0 ? &*report : nullptr;
    }

    [[nodiscard]] std::string result_text() const {
        const Report* report = shown_report();
        if (report == nullptr || game_->replay().mode->seats == 1) {
            return "";
        }
        const engine::Facts& facts = report->facts;
        const std::optional<int> round = game_->round();
        return dotted({round ? tr("Round {}", *round) : fmt::format("{} – {}", facts.wins[0], facts.wins[1]),
                       facts.status == Status::won    ? tr("Won")
                       : facts.status == Status::over ? tr("Lost")
                                                      : ""});
    }

    void open_moments(std::optional<std::size_t> move) {
        shell().screens().open(moments_screen(shell(), game_, move));
    }

    void choose() {
        const Report* report = shown_report();
        if (report == nullptr) {
            return;
        }
        if (chosen_ != drill_card) {
            open_moments(chosen_ == worst_board ? report->worst : report->best);
        } else if (const auto* kind = std::get_if<engine::DrillKind>(&report->practice)) {
            shell().screens().open(drill_screen(shell(), *kind, mistakes()));
        } else {
            shell().screens().open(
                game_screen(shell(), new_game(*std::get<const game::Mode*>(report->practice))));
        }
    }

    // The worst first.
    [[nodiscard]] std::vector<engine::Moment> mistakes() const {
        const engine::Review& review = game_->review();
        std::vector<engine::Moment> found;
        std::ranges::copy_if(review.moves, std::back_inserter(found), [&](const engine::Moment& moment) {
            return grade_of(moment, review) >= engine::Grade::inaccuracy;
        });
        std::ranges::stable_sort(found, std::greater{},
                                 [](const engine::Moment& moment) { return moment.verdict.loss; });
        return found;
    }

    // The sentence takes one line if it can, and otherwise lines of about the same length.
    static void draw_sentence(Painter& painter, Box box, const engine::ReportWords& words) {
        const view::TextStyle large = style::heading.sized(34);
        const float for_one_line = 0.98F * large.size * box.w / painter.width_of(words.sentence, large);
        const bool fits = for_one_line >= 28;
        const float size =
            fits ? std::min(for_one_line, large.size) : std::clamp(1.65F * for_one_line, 25.0F, 32.0F);
        const float room = fits ? box.w : std::min(box.w, 0.6F * box.w * size / for_one_line);
        const std::vector<std::string> lines = painter.wrap(words.sentence, large.sized(size), room);
        float y = box.y + (lines.size() > 1 ? 16 : 36);
        for (const std::string& line : lines) {
            painter.text(line, {box.x, y}, large.sized(size), box.w);
            y += 1.2F * size;
        }
        painter.paragraph(words.support, {box.x, y + 5}, style::body.in(colour::muted), box.w);
    }

    void draw_accuracy(Painter& painter, Box box, const std::string& habit) const {
        const engine::Review& review = game_->review();
        const float y = box.centre().y;
        if (!game_->is_whole()) {
            const Box words = painter.text(tr("Going over the moves"), {box.x, y}, style::small);
            view::draw_bar(painter, {words.right() + 14, y - 2, box.w - words.w - 14, 4},
                           view::progress(game_->percent(), 100), colour::muted);
        } else if (!review.moves.empty()) {
            const Box label = painter.text(tr("Accuracy"), {box.x, y}, style::label);
            const Box value =
                painter.text(accuracy_text(review), {label.right() + 10, y}, style::strong.in(colour::amber));
            painter.text(habit, {box.right(), y}, style::small.to_right(), box.right() - value.right() - 16);
        }
    }

    void draw_drill(Painter& painter, const engine::ReportWords& words) const {
        const Box card = places_[drill_card];
        const bool lit = chosen_ == drill_card;
        view::draw_card(painter, card, lit ? colour::paper : colour::card,
                        lit ? colour::paper : colour::border);
        const Vec icon{card.x + 54, card.centre().y};
        if (game_->replay().mode->game == game::Game::drops) {
            view::draw_ball(painter, Box::around(icon, 52, 52), 1);
        } else {
            view::draw_preview(painter, engine::Placement{tetris::Kind::T, 0, 0, 0, Spin::none}.cells(),
                               cell_of(tetris::Kind::T), {icon.x, 72, view::Align::centre}, icon.y, 21);
        }
        const view::TextStyle small = style::small.in(lit ? colour::soft_ink : colour::muted);
        const float x = card.x + 108;
        const float room = card.right() - 16 - x;
        const float top = card.y + (painter.wrap(words.drill_blurb, small, room).size() > 1 ? 26 : 36);
        painter.text(words.drill, {x, top}, style::heading.in(lit ? colour::ink : colour::paper), room);
        painter.paragraph(words.drill_blurb, {x, top + 30}, small, room);
    }

    // Its words go under it, or beside a well on a tall screen.
    void draw_board(Painter& painter, Target target, const Report& report) const {
        const Box place = places_[target];
        const bool is_worst = target == worst_board;
        painter.text(is_worst ? tr("Costliest moment") : tr("Best moment"), {place.x + 2, place.y + 10},
                     style::label.in(is_worst ? colour::danger : colour::good), place.w);
        const bool is_drops = game_->replay().mode->game == game::Game::drops;
        const bool words_beside = painter.tall() && !is_drops;
        const float width =
            words_beside ? std::min(place.w / 2, (place.h - 32) / 2 + 6) : std::min(place.w, place.h - 100);
        Box picture{place.x, place.y + 32, width, is_drops ? width : 2 * width - 12};
        if (const auto move = is_worst ? report.worst : report.best) {
            const engine::Moment& moment = game_->review().moves[*move];
            picture = draw_played(painter, picture, moment, blocks_for(*game_->replay().mode, moment));
            const Vec at = words_beside ? Vec{picture.right() + 14, picture.y + 14}
                                        : Vec{place.x + 2, picture.bottom() + 22};
            const float taken = painter.paragraph(move_in_game_text(moment, report.facts), at, style::small,
                                                  place.right() - at.x);
            painter.paragraph(is_worst ? reason_text(moment.reason) : played_text(moment), at + Vec{0, taken},
                              style::small.in(colour::paper), place.right() - at.x);
        } else {
            view::draw_card(painter, picture, colour::well);
            painter.paragraph(game_->is_whole() ? tr("None stood out") : "…", picture.centre(),
                              style::small.centred(), picture.w - 16);
        }
        if (chosen_ == target) {
            painter.outline(picture.inset(-4), 14, 3, colour::paper);
        }
    }

    std::shared_ptr<play::GameReview> game_;
    int chosen_ = drill_card;
    std::array<Box, target_count> places_{};
};

} // namespace

std::unique_ptr<Screen> review_screen(Shell& shell, const game::Replay& replay, std::optional<int> seat) {
    play::note_review(shell.files(), replay);
    return std::make_unique<ReportScreen>(shell, replay, seat.value_or(replay.setup.own_seat));
}

std::optional<Shortcut> review_shortcut(Shell& shell, const game::Mode& mode,
                                        const std::function<game::Replay()>& replay,
                                        std::optional<int> seat) {
    if (mode.judge == game::JudgeKind::none) {
        return std::nullopt;
    }
    return Shortcut{by_letter({"V", "Pad RT"}), tr("Review"),
                    [=, &shell] { shell.screens().open(review_screen(shell, replay(), seat)); }};
}

} // namespace ochimono::ui
