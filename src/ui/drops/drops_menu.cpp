#include "ochimono/drops/book.hpp"
#include "ochimono/engine/drops/generator.hpp"
#include "ochimono/os/dates.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/drops/lesson.hpp"
#include "ochimono/ui/drops/screens.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/modes/mode_cards.hpp"
#include "ochimono/view/drops_diagram.hpp"

namespace ochimono::ui {
namespace {

using game::Puzzles;

// A field over its figures.
Box draw_puzzle_picture(Painter& painter, Box area, std::string_view balls) {
    const Box picture{area.x, area.y, area.w, std::min(area.w * 0.7F, area.h - 110)};
    const int rows = std::max(6, view::rows_for(balls.size()));
    view::draw_still_field(painter, view::fitted_frame(painter, picture, rows), balls);
    return {area.x, picture.bottom() + 20, area.w, area.h - picture.h - 20};
}

void draw_two_readouts(Painter& painter, Box area, const view::Readout& left, const view::Readout& right) {
    view::draw_readout(painter, left, {area.x, area.w / 2 - 8}, area.y);
    view::draw_readout(painter, right, {area.centre().x, area.w / 2}, area.y);
}

class DropsCards final : public ModeCardsScreen {
  public:
    DropsCards(Shell& owner, NextScreen rivals)
        : ModeCardsScreen(owner, game::Game::drops), rivals_(std::move(rivals)) {}

    void update(Tick now) override {
        ModeCardsScreen::update(now);
        if (const int today = os::today(); today != today_) {
            today_ = today;
            daily_ = shell().executor().start(engine::daily_puzzle_in_slices(today_));
        }
    }

  private:
    std::vector<CardRow> card_rows() override {
        const ModeCard tutorial{.id = "tutorial",
                                .icon = "1.1/.1.",
                                .name = tr("How to play"),
                                .about = tr("Swaps, pops and chains, in a minute."),
                                .open = [this] { shell().screens().open(tutorial_screen(shell())); }};
        return {{tr("For a best"), {ranked_card("drops"), ranked_card("blitz"), ranked_card("calm")}},
                {tr("Puzzles"), {book_card("chain"), book_card("puzzle"), daily_card()}},
                {tr("drops|More"), {duel_card(), tutorial}}};
    }

    ModeCard duel_card() {
        ModeCard card = plain_card("duel");
        card.icon = "1.4/1.4";
        card.status = tr("Rivals and friends");
        card.open = [this] {
            play::VersusChoices(shell().files().choices()).set_mode(game::mode_named("duel"));
            shell().screens().open(rivals_());
        };
        return card;
    }

    ModeCard book_card(std::string_view id) {
        const game::Mode& mode = game::mode_named(id);
        const drops::Book book = play::book_of(mode.puzzles);
        ModeCard card = plain_card(id);
        card.status = tr("{} of {} solved", progress_.of(book).solved_count(), drops::puzzle_count(book));
        card.open = [this, &mode] { shell().screens().open(puzzle_grid_screen(shell(), mode)); };
        card.draw_details = [this, book](Painter& painter, Box area) { draw_book(painter, area, book); };
        return card;
    }

    void draw_book(Painter& painter, Box area, drops::Book book) const {
        const int solved = progress_.of(book).solved_count();
        const auto stars = std::ranges::count_if(progress_.of(book).solved, [](const auto& entry) {
            return entry.second == store::Mark::unaided;
        });
        const Box below =
            draw_puzzle_picture(painter, area, drops::book_puzzle(progress_.next_puzzle(book), book).balls);
        draw_two_readouts(painter, below,
                          {tr("Solved"), fmt::format("{} / {}", solved, drops::puzzle_count(book))},
                          {tr("Unaided"), std::to_string(stars)});
        view::draw_bar(painter, {below.x, below.y + 76, below.w, 8},
                       view::progress(solved, drops::puzzle_count(book)));
    }

    ModeCard daily_card() {
        const store::PuzzleProgress::Daily entry = progress_.daily(today_);
        ModeCard card = plain_card("daily");
        card.about = tr("The same for everyone, and new at midnight UTC. Easy on Monday, hard by Sunday.");
        card.status = entry.solved ? tr("Solved on try {}", entry.tries) : os::date_of_day(today_);
        card.open = [this] {
            GameRequest request = play::new_puzzle(Puzzles::daily, today_);
            request.replay.setup.drops = daily();
            shell().screens().open(game_screen(shell(), request));
        };
        card.draw_details = [this](Painter& painter, Box area) {
            draw_two_readouts(painter, draw_puzzle_picture(painter, area, daily().balls),
                              {tr("Pops"), std::to_string(daily().pops)},
                              {tr("Days solved"), std::to_string(progress_.dailies_solved())});
        };
        if (entry.solved) {
            card.keys = {{by_letter({"C", "Pad X"}), tr("Copy result"),
                          [this] { copy_share_line(shell(), share_line(progress_, today_, daily().pops)); }}};
        }
        return card;
    }

    /// It has no balls while it is being made.
    drops::Setup daily() { return daily_.get() != nullptr ? *daily_.get() : drops::Setup{}; }

    NextScreen rivals_;
    const store::PuzzleProgress& progress_ = shell().files().progress();
    int today_ = os::today();
    os::Answer<drops::Setup> daily_ = shell().executor().start(engine::daily_puzzle_in_slices(today_));
};

} // namespace

void open_drops(Shell& shell, const NextScreen& rivals) {
    store::PlayerFiles& files = shell.files();
    files.reload_progress();
    shell.screens().open(std::make_unique<DropsCards>(shell, rivals));
    if (!knows_drops(shell)) {
        shell.screens().open(tutorial_screen(shell));
    }
}

std::string share_line(const store::PuzzleProgress& progress, int day, int pops) {
    const store::PuzzleProgress::Daily entry = progress.daily(day);
    return tr("ochimono Daily Drops {}: solved in {} pops on try {}, {}.", os::date_of_day(day), pops,
              entry.tries, entry.assisted ? tr("with help") : tr("unaided"));
}

void copy_share_line(Shell& shell, const std::string& line) {
    platform::set_clipboard_text(line);
    shell.play("menu-choose");
    shell.notify(tr("Result copied"));
}

} // namespace ochimono::ui
