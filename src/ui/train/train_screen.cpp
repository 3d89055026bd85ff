#include "ochimono/ui/train/train_screen.hpp"

#include "card_screen.hpp"
#include "ochimono/game/options.hpp"
#include "ochimono/play/drill_sitting.hpp"
#include "ochimono/ui/custom/rules_choice.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/modes/mode_choices.hpp"
#include "ochimono/ui/review/hands_choice.hpp"
#include "screens.hpp"

namespace ochimono::ui {
namespace {

class DrillCards final : public CardScreen {
  public:
    explicit DrillCards(Shell& owner)
        : CardScreen(owner, tr("Drills"), tr("Ten positions at a time, as hard as your rating")) {}

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = CardScreen::shortcuts();
        if (attends_to(static_cast<int>(engine::DrillKind::tuck))) {
            all.insert(all.end() - 1, {{"Tab", "Pad X"}, tr("Your speed"), [this] {
                                           shell().screens().open(hands_screen(shell()));
                                       }});
        }
        return all;
    }

  private:
    std::vector<PracticeCard> cards() override {
        const std::array<tetris::Rows, engine::drill_kinds.size()> pictures{{
            {"OOJ..", "OOJJJ", "XIIII"},
            {"..JJ.", "..J..", "XXJXX", "X.XXX"},
            {"XX...", "XTTTX", "XXTXX"},
            {"X...X", "XS..X", "XSS.X", "XXS.X"},
            {"LLLOO", "LXXOO"},
            {"..Z..", ".ZZ..", "XZXXX", "X.XXX", "X.XXX"},
            {"XX.L.", "XLLL.", "XXXXX"},
        }};
        std::vector<PracticeCard> all;
        for (const engine::DrillInfo& info : engine::drill_kinds) {
            const store::Learning::Rating rating = play::rating_of(shell().files().learning(), info.kind);
            all.push_back({tr(info.name), tr(info.blurb), pictures[all.size()],
                           [this, kind = info.kind] { return drill_screen(shell(), kind); },
                           rating.answers > 0 ? std::to_string(rating.points) : ""});
        }
        return all;
    }
};

class TrainScreen final : public CardScreen {
  public:
    explicit TrainScreen(Shell& owner)
        : CardScreen(owner, tr("Train"), tr("Get better, a few minutes at a time")) {
        uncovered();
    }

    void uncovered() override {
        games_ = shell().files().games().ask_in_slices(play::games_to_study);
        finesse_best_ = shell().files().games().ask([](store::Records& records) {
            const game::Mode& mode = game::mode_named("finesse");
            const auto best = records.best(mode, game::options_of(game::new_replay(mode, 0)));
            return best ? game::to_text(game::Figure::time, best->value(game::Figure::time).value_or(0))
                        : std::string();
        });
    }

    std::vector<Shortcut> shortcuts() override {
        constexpr int zen_card = 4;
        std::vector<Shortcut> all = CardScreen::shortcuts();
        if (attends_to(zen_card)) {
            all.insert(all.end() - 1,
                       {{"Tab", "Pad Y"}, tr("Zen's options"), [this] { open_zen_options(); }});
        }
        return all;
    }

  private:
    std::unique_ptr<Screen> zen_screen() {
        const game::Setup setup{.tetris = {.custom = zen_rules_.chosen()}};
        return game_screen(shell(), play::with_seed(new_game(game::mode_named("zen"), setup), zen_seed_));
    }

    void open_zen_options() {
        shell().play("menu-choose");
        shell().screens().open(mode_options_screen(
            shell(), game::mode_named("zen"), zen_seed_, [this] { shell().screens().open(zen_screen()); },
            [this] { return Rows{zen_rules_.row()}; }));
    }

    std::vector<PracticeCard> cards() override {
        const game::Mode& finesse = game::mode_named("finesse");
        const game::Mode& zen = game::mode_named("zen");
        const int passed = lessons_passed(shell());
        const std::optional<tetris::Variation> rules = zen_rules_.chosen();
        std::vector<PracticeCard> all{
            {tr("Lessons"),
             tr("From the first piece to T-spins and perfect clears."),
             {"..L", "LLL"},
             [this] { return course_screen(shell()); },
             passed > 0 ? fmt::format("{} / {}", passed, engine::learn::course().size()) : ""},
            {tr("Drills"),
             tr("Positions that never run out, always about hard enough."),
             {"XX...", "XTTTX", "XXTXX"},
             [this] { return std::make_unique<DrillCards>(shell()); }},
            {tr("Openers"),
             tr("Well-known first bags, over an outline or from memory."),
             {"L..ZZ.", "L...ZZ", "LL.XXX"},
             [this] { return openers_screen(shell()); }},
            {tr(finesse.name),
             tr(finesse.blurb),
             {"IIII"},
             [this, &finesse] { return game_screen(shell(), new_game(finesse)); },
             finesse_best_.get() != nullptr ? *finesse_best_.get() : ""},
            {tr(zen.name),
             tr("No gravity and no losing, with undo, hints and a board editor."),
             {"OO", "OO"},
             [this] { return zen_screen(); },
             dotted({rules ? rules_name(rules) : "", zen_seed_ ? tr("Seed {}", *zen_seed_) : ""})}};
        if (!shell().files().learning().puzzles.empty() ||
            (games_.get() != nullptr && !games_.get()->empty())) {
            const int due = drills_due(shell());
            all.push_back({tr("From your games"),
                           tr("What costs you most, and those moments again as drills."),
                           {".ZZ..", "X.ZZX", "X.XXX"},
                           [this] { return mistakes_screen(shell()); },
                           due > 0 ? tr("{} due", due) : ""});
        }
        return all;
    }

    RulesChoice zen_rules_{shell(), "zen.custom"};
    std::optional<std::uint32_t> zen_seed_;
    os::Answer<std::vector<store::Record>> games_;
    os::Answer<std::string> finesse_best_;
};

} // namespace

std::unique_ptr<Screen> train_screen(Shell& shell) {
    return std::make_unique<TrainScreen>(shell);
}

} // namespace ochimono::ui
