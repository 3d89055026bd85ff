#include "ochimono/ui/records/records_screen.hpp"

#include "ochimono/os/dates.hpp"
#include "ochimono/play/race.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/store/replay_file.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/records/details_screen.hpp"
#include "ochimono/ui/records/game_card.hpp"
#include "ochimono/ui/records/improvement_page.hpp"
#include "ochimono/ui/records/record_list.hpp"
#include "ochimono/ui/records/replay_screen.hpp"

namespace ochimono::ui {
namespace {

using store::Record;
using Tabs = std::vector<RecordTab>;

enum class RecordsView : std::uint8_t { improvement, games };

constexpr int games_plotted = 100;
constexpr std::int64_t far = std::int64_t{1} << 40;

Tabs tabs_with_games(store::Records& records) {
    Tabs tabs(1);
    for (const game::Mode& mode : game::modes()) {
        if (!records.history(&mode, 0, 1).empty()) {
            tabs.push_back({&mode});
        }
    }
    for (const game::Mode& mode : game::imported_modes()) {
        if (tabs.back().source != mode.source && !records.history_from(mode.source, 0, 1).empty()) {
            tabs.push_back({.source = mode.source});
        }
    }
    return tabs;
}

std::string name_of_tab(RecordTab tab) {
    return tab.mode != nullptr  ? tr(tab.mode->name)
           : tab.source.empty() ? tr("All modes")
                                : std::string(tab.source);
}

struct GameAndBest {
    game::Replay replay{};
    std::string best; ///< The name of the best of its kind, unless it is that itself.
};

Work<GameAndBest> game_and_best(store::Records& records, const Record& game) {
    const auto best = records.best(*game.mode, game.options);
    GameAndBest found{.best = best && best->name != game.name ? best->name : ""};
    found.replay = co_await store::load_replay_in_slices(records.replay_path(game.name));
    co_return std::move(found);
}

class RecordsScreen final : public Screen {
  public:
    RecordsScreen(Shell& owner, RecordsView first)
        : Screen(owner), list_(owner, {}), tabs_(owner.files().games().ask(tabs_with_games)) {
        if (first == RecordsView::improvement) {
            improvement_.emplace(owner);
        }
    }

    void handle(const Signal& signal) override {
        if (signal.nav == Nav::back) {
            shell().play("menu-back");
            shell().screens().close();
        } else if (signal.nav == Nav::left || signal.nav == Nav::right) {
            change_tab(signal.nav == Nav::left ? -1 : 1);
        } else if (signal.is_click() && chooser_.contains(signal.at)) {
            change_tab(signal.at.x < chooser_.x + chooser_.w / 3 ? -1 : 1);
        } else if (improvement_ && signal.nav == Nav::choose) {
            change_tab(1);
        } else if (improvement_) {
            improvement_->handle(signal);
        } else if (list_.handle(signal)) {
            watch();
        }
    }

    void update(Tick /*now*/) override {
        if (const game::Replay* replay = opening_.get()) {
            shell().screens().open(replay_screen(shell(), *replay));
            opening_ = {};
        }
        if (const GameAndBest* found = detailing_.get()) {
            shell().screens().open(details_screen(shell(), found->replay, found->best));
            detailing_ = {};
        }
        if (const GameRequest* race = racing_.get()) {
            shell().screens().open(game_screen(shell(), *race));
            racing_ = {};
        }
        list_.update();
        const Record* game = list_.selected();
        if (game == nullptr) {
            return;
        }
        if (!shown_ || shown_->mode != game->mode || shown_->options != game->options) {
            ask_for_progress(*game);
        }
        shown_ = *game;
    }

    void draw(Painter& painter) override {
        if (!shown_) {
            draw_empty(painter);
            return;
        }
        const std::string count = game::to_text(game::Figure::pieces, list_.games());
        view::draw_heading(painter, tr("Records"),
                           list_.loaded() ? tr("{1} games", list_.games(), count) : "", 200);
        const Page page = Page::of(painter, painter.tall() ? 0.52F : 0.42F);
        draw_chooser(painter);
        if (improvement_) {
            improvement_->draw(painter, {page.menu.x, page.menu.y, page.card.right() - page.menu.x,
                                         page.card.bottom() - page.menu.y});
        } else {
            list_.draw(painter, page.menu);
            draw_card(painter, page.card, *shown_);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all;
        if (shown_) {
            all = improvement_ ? improvement_shortcuts() : list_shortcuts();
        }
        all.push_back({by_letter({"O", "Pad Y"}), tr("Import"), [this] {
                           shell().play("menu-choose");
                           shell().screens().open(import_picker(shell()));
                       }});
        all.push_back(paste_shortcut(shell()));
        all.push_back({{"Escape", "Pad B"}, tr("Back")});
        return all;
    }

    [[nodiscard]] bool lists_records() const override { return true; }

    // A take-over or an import may have added a game.
    void uncovered() override {
        tabs_ = shell().files().games().ask(tabs_with_games);
        list_.reload();
        improvement_.reset(); // Only an import covers that view, and its games are in the list.
        if (shown_) {
            ask_for_progress(*shown_);
        }
    }

  private:
    [[nodiscard]] std::vector<Shortcut> improvement_shortcuts() const {
        return {{{"Return", "Pad A"}, tr("records|Games")},
                {{"Up/Down", "Pad Up/Down"}, improvement_->scrolls() ? tr("Scroll") : ""}};
    }

    std::vector<Shortcut> list_shortcuts() {
        return {{.buttons = {"Up/Down", "Pad Up/Down"}, .text = tr("Choose"), .minor = true},
                {.buttons = {"Left/Right", "Pad Left/Right"}, .text = tr("Mode"), .keys_only = true},
                {{"Return", "Pad A"}, tr("Watch")},
                {by_letter({"R", "Pad L3"}), play::can_race(*shown_->mode) ? tr("replay|Race") : "",
                 [this] { race(); }},
                {by_letter({"I", "Pad X"}), shown_->mode->details.empty() ? "" : tr("Details"),
                 [this] { show_details(); }},
                {{"PageUp", "Pad LB"}, "", [this] { list_.move_by(-list_.rows_shown()); }},
                {{"PageDown", "Pad RB"}, "", [this] { list_.move_by(list_.rows_shown()); }},
                {{"Home"}, "", [this] { list_.move_by(-far); }},
                {{"End"}, "", [this] { list_.move_by(far); }}};
    }

    void ask_for_progress(const Record& like) {
        progress_ = shell().files().games().ask([like](store::Records& records) {
            return records.progress(*like.mode, like.options, games_plotted);
        });
    }

    // The view of improvement stands before the first tab and after the last.
    void change_tab(int by) {
        const Tabs* tabs = tabs_.get();
        if (tabs == nullptr || !shown_) {
            return;
        }
        const auto count = std::ssize(*tabs);
        const auto present = improvement_ ? count : std::ranges::find(*tabs, list_.tab()) - tabs->begin();
        const auto next = (present + by + count + 1) % (count + 1);
        improvement_.reset();
        if (const RecordTab tab = (*tabs)[next % count]; tab != list_.tab()) {
            list_ = RecordList(shell(), tab);
        }
        if (next == count) {
            improvement_.emplace(shell());
        }
        shell().play("menu-move");
    }

    void race() {
        if (const Record* game = list_.selected(); game != nullptr && play::can_race(*game->mode)) {
            shell().play("menu-choose");
            racing_ = shell().files().games().ask_in_slices([name = game->name](store::Records& records) {
                return play::race_against_record(records, name);
            });
        }
    }

    void watch() {
        if (const Record* game = list_.selected()) {
            shell().play("menu-choose");
            opening_ = shell().files().games().load(game->name);
        }
    }

    void show_details() {
        if (const Record* selected = list_.selected();
            selected != nullptr && !selected->mode->details.empty()) {
            shell().play("menu-choose");
            detailing_ = shell().files().games().ask_in_slices(
                [game = *selected](store::Records& records) { return game_and_best(records, game); });
        }
    }

    void draw_empty(Painter& painter) const {
        view::draw_heading(painter, tr("Records"), list_.loaded() ? "" : tr("Reading your records …"));
        if (const auto percent = shell().files().games().rebuilt_percent(); percent && !list_.loaded()) {
            draw_progress(painter, fmt::format("{}%", *percent), *percent);
        } else if (list_.loaded()) {
            const Vec middle = painter.screen().centre();
            painter.text(tr("No games yet"), middle + Vec{0, -24}, style::menu.centred());
            painter.text(tr("Every game that you finish is kept here, with its replay."), middle + Vec{0, 20},
                         style::body.centred().in(colour::muted), painter.screen().w - 2 * view::page_margin);
            painter.text(tr("You can also import replays of TETR.IO and Jstris."), middle + Vec{0, 56},
                         style::body.centred().in(colour::muted), painter.screen().w - 2 * view::page_margin);
        }
    }

    void draw_chooser(Painter& painter) {
        constexpr float width = 400;
        const Box screen = painter.screen();
        chooser_ = Box::around({painter.tall() ? screen.w - view::page_margin - width / 2 : screen.w / 2, 58},
                               width, std::clamp(painter.fingertip(), 48.0F, 104.0F));
        const float y = chooser_.centre().y;
        painter.rounded(chooser_, 12, colour::raised);
        painter.text(improvement_ ? tr("Am I getting better?") : name_of_tab(list_.tab()), chooser_.centre(),
                     style::strong.sized(painter.fingertip() > 0 ? 26 : 20).centred().in(colour::amber),
                     chooser_.w - 96);
        painter.art("chevron-left", Box::around({chooser_.x + 24, y}, 20, 20), colour::muted);
        painter.art("chevron-right", Box::around({chooser_.right() - 24, y}, 20, 20), colour::muted);
    }

    void draw_card(Painter& painter, Box card, const Record& game) const {
        view::draw_card(painter, card);
        const Box inside = card.inset(28);
        const Box date =
            painter.text(os::local_date(game.date), {inside.right(), inside.y + 10}, style::small.to_right());
        painter.text(title_of(game), {inside.x, inside.y + 10},
                     style::heading.sized(inside.w < 500 ? 20 : 24), date.x - inside.x - 12);
        std::vector<view::Readout> figures;
        figures.reserve(game.figures.size());
        for (const auto& [figure, value] : game.figures) {
            if (std::ranges::count(game.mode->results, figure) == 0) {
                continue;
            }
            figures.push_back({tr(game::info(figure).label), game::to_text(figure, value),
                               figure == main_figure(*game.mode) ? colour::amber : colour::paper});
        }
        float top = 48;
        if (const std::string outcome = dotted({std::string(game.source()), outcome_text(game)});
            !outcome.empty()) {
            painter.text(outcome, {inside.x, inside.y + top - 4}, style::strong.in(colour::amber), inside.w);
            top += 28;
        }
        if (const std::string racers = racers_text(game); !racers.empty()) {
            top += painter.paragraph(racers, {inside.x, inside.y + top - 6}, style::small, inside.w) + 4;
        }
        const std::vector<Record>* games = progress_.get();
        draw_figures_and_plot(painter, {inside.x, inside.y + top, inside.w, inside.h - top}, figures,
                              games != nullptr ? progress_plot(*games, game.name) : view::Plot{});
    }

    RecordList list_;
    os::Answer<Tabs> tabs_;
    std::optional<Record> shown_; // on the card; it stays while another is being read
    os::Answer<std::vector<Record>> progress_;
    os::Answer<game::Replay> opening_;
    os::Answer<GameAndBest> detailing_;
    os::Answer<GameRequest> racing_;
    std::optional<ImprovementPage> improvement_; // While there is one, it takes the place of the list.
    Box chooser_;
};

} // namespace

std::unique_ptr<Screen> records_screen(Shell& shell) {
    return std::make_unique<RecordsScreen>(shell, RecordsView::improvement);
}

std::unique_ptr<Screen> recorded_games_screen(Shell& shell) {
    return std::make_unique<RecordsScreen>(shell, RecordsView::games);
}

} // namespace ochimono::ui
