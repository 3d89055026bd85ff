#include "ochimono/core/text.hpp"
#include "ochimono/engine/exercises/openers.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/play/request.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/study/study_screen.hpp"
#include "screens.hpp"

namespace ochimono::ui {
namespace {

using engine::learn::Opener;
using engine::learn::openers;

/// A shape that is built again and again, from new bags.
struct OpenerPractice {
    std::string id;
    std::string name;
    std::string about;
    std::function<Work<engine::learn::Deal>(std::uint32_t seed)> deal;
};

store::Learning::Tries tries_at(Shell& shell, const std::string& id) {
    const auto& all = shell.files().learning().openers;
    const auto found = all.find(id);
    return found != all.end() ? found->second : store::Learning::Tries{};
}

std::string success_rate(Shell& shell, const std::string& id) {
    const store::Learning::Tries tries = tries_at(shell, id);
    return tries.made == 0 ? "" : tr("{1} of {0} tries", tries.made, tries.passed);
}

bool builds_from_memory(Shell& shell) {
    return shell.files().choices().number("openers.memory", 0) != 0;
}

// Only a time from memory is kept, and a pasted shape is another each time.
Study::Race race_for(Shell& shell, const std::string& id) {
    if (!builds_from_memory(shell) || id == "pasted") {
        return {};
    }
    return {tries_at(shell, id).best, [&shell, id](Tick time) {
                const store::Learning best{
                    .openers = {{id, {.best = static_cast<int>(std::min(time, 60 * one_minute))}}}};
                shell.files().change_learning([best](store::Learning& all) { all.join(best); });
            }};
}

void count_try(Shell& shell, const std::string& id, TryEvent event) {
    if (event == TryEvent::first_piece) {
        shell.files().change_learning([id](store::Learning& all) { ++all.openers[id].made; });
    } else if (event == TryEvent::pass) {
        shell.files().change_learning([id](store::Learning& all) { ++all.openers[id].passed; });
    }
}

/// Null if no bag could be found.
std::unique_ptr<Screen> opener_screen(Shell& shell, const OpenerPractice& practice);

std::unique_ptr<Screen> dealt_screen(Shell& shell, const OpenerPractice& practice, engine::learn::Deal deal) {
    const std::string rate = success_rate(shell, practice.id);
    const bool outlined = !builds_from_memory(shell);
    return study_screen(
        shell,
        {.exercise = std::move(deal.exercise),
         .label = dotted(
             {rate.empty() ? tr("Openers") : tr("Built: {}", rate), deal.mirrored ? tr("Mirrored") : ""}),
         .title = practice.name,
         .text = practice.about,
         .keys = {Action::hold, Action::down},
         .outlined = outlined,
         .note = [&shell, id = practice.id](TryEvent event) { count_try(shell, id, event); },
         .next_label = tr("New bag"),
         .next = [&shell, practice] { return opener_screen(shell, practice); },
         .race = race_for(shell, practice.id),
         .other_ways = outlined ? std::vector<engine::learn::Exercise>{} : std::move(deal.other_ways)});
}

void report_paste(Shell& shell, const std::string& error) {
    shell.report(tr("Could not paste: {}", shell.explain(error)));
}

Work<MakeScreen> prepare_opener(Shell* shell, OpenerPractice practice, std::uint32_t seed) {
    MakeScreen make;
    try {
        const engine::learn::Deal deal = co_await practice.deal(seed);
        make = [shell, practice, deal] { return dealt_screen(*shell, practice, deal); };
    } catch (const BadInput& error) { // A pasted shape may be built by few bags.
        make = [shell, cause = std::string(error.what())] {
            report_paste(*shell, cause);
            return nullptr;
        };
    }
    co_return make;
}

std::unique_ptr<Screen> opener_screen(Shell& shell, const OpenerPractice& practice) {
    const std::uint32_t seed = play::new_game(game::mode_named("zen")).replay.seed;
    return screen_after(shell, prepare_opener(&shell, practice, seed));
}

class OpenersScreen final : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void draw(Painter& painter) override {
        const Page page = Page::of(painter);
        view::draw_heading(painter, tr("Openers"),
                           builds_from_memory(shell())
                               ? tr("Build the first bags from memory, against the clock")
                               : tr("Build the first bags over an outline"));
        menu().draw(painter, rows(), page.menu, compact_menu);
        if (menu().selected() < std::ssize(openers())) {
            const Opener& opener = openers()[menu().selected()];
            draw_board_card(painter, page.card, tr(opener.name), tr(opener.about), opener.shapes.front());
        } else {
            draw_board_card(painter, page.card, tr("Paste fumen"), pasted_about(), {});
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        const bool from_memory = builds_from_memory(shell());
        all.insert(
            all.end() - 1,
            {{"Tab", "Pad X"}, from_memory ? tr("With an outline") : tr("From memory"), [this, from_memory] {
                 shell().files().choices().set("openers.memory", from_memory ? 0 : 1);
                 shell().play("menu-move");
             }});
        all.push_back({by_letter({"Ctrl+V"}), "", [this] { paste(); }});
        return all;
    }

  private:
    static std::string pasted_about() {
        return tr("Any fumen can be an outline. Its coloured pieces are to be built, and its grey cells are "
                  "the board.");
    }

    std::string best_time(const std::string& id) {
        const int best = tries_at(shell(), id).best;
        return best > 0 ? game::to_text(game::Figure::time, best) : "";
    }

    Rows rows() override {
        Rows all;
        for (const Opener& opener : openers()) {
            const OpenerPractice practice{std::string(opener.id), tr(opener.name), tr(opener.about),
                                          [&opener](std::uint32_t seed) { return deal(opener, seed); }};
            all.push_back({.label = practice.name,
                           .choose = [this, practice] { open(practice); },
                           .value = builds_from_memory(shell()) ? best_time(practice.id)
                                                                : success_rate(shell(), practice.id)});
        }
        all.push_back({.label = tr("Paste fumen"),
                       .choose = [this] { paste(); },
                       .value = success_rate(shell(), "pasted")});
        return all;
    }

    void open(const OpenerPractice& practice) {
        if (auto screen = opener_screen(shell(), practice)) {
            shell().screens().open(std::move(screen));
        }
    }

    void paste() {
        if (!platform::ask_for_clipboard()) {
            return;
        }
        try {
            open({"pasted", tr("Your fumen"), pasted_about(),
                  [pages = game::fumen::decode(platform::clipboard_text())](std::uint32_t seed) {
                      return engine::learn::deal(pages, seed);
                  }});
        } catch (const BadInput& error) {
            report_paste(shell(), error.what());
        }
    }
};

} // namespace

std::unique_ptr<Screen> openers_screen(Shell& shell) {
    return std::make_unique<OpenersScreen>(shell);
}

} // namespace ochimono::ui
