#include "own_name_screen.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/store/imported_games.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"

namespace ochimono::ui {
namespace {

class OwnNameScreen final : public MenuScreen {
  public:
    OwnNameScreen(Shell& owner, std::string_view source)
        : MenuScreen(owner), source_(source),
          counting_(owner.files().games().start(store::imported_names, source)) {}

    void update(Tick /*now*/) override {
        try {
            if (counting_.ready()) {
                counting_.wait(); // for its error
            }
            if (reseating_ && reseating_->ready()) {
                finish();
            }
        } catch (const std::runtime_error& error) {
            shell().report(shell().explain(error.what()));
            shell().screens().close();
        }
    }

    void draw(Painter& painter) override {
        const Rows all = rows();
        view::draw_heading(painter, tr("Which name is yours?"),
                           all.empty() ? tr("Working …") : std::string(source_));
        if (reseating_) {
            draw_progress(painter, "", reseating_->percent());
            return;
        }
        const Page page = Page::of(painter);
        menu().draw(painter, all, page.menu, compact_menu);
        painter.paragraph(
            tr("Your games are shown and reviewed from your side, and feed your drills. You can "
               "change the name under Records, Import."),
            {page.card.x, page.card.y + 24}, style::body.in(colour::muted), page.card.w);
    }

  private:
    Rows rows() override {
        const std::vector<store::NameCount>* counts = counting_.get();
        if (counts == nullptr || reseating_) {
            return {};
        }
        if (counts->empty()) { // An answer now would keep the first import from asking.
            return {{tr("Import a replay first"), [this] { back(); }}};
        }
        // Whoever has imported their own games is near the top.
        constexpr std::size_t most_offered = 200;
        Rows all;
        for (std::size_t index = 0; index < std::min(counts->size(), most_offered); ++index) {
            const store::NameCount& count = (*counts)[index];
            all.push_back({.label = count.name,
                           .choose = [this, name = count.name] { choose_name(name); },
                           .value = tr("{1} games", count.games, count.games)});
        }
        all.push_back({.label = tr("None of these"), .choose = [this] { choose_name(""); }});
        return all;
    }

    // Leaving now would give only some of the games their owner.
    void back() override {
        if (!reseating_) {
            MenuScreen::back();
        }
    }

    void choose_name(const std::string& name) {
        chosen_[source_] = name;
        reseating_ = shell().files().games().start(store::reseat_games, chosen_);
    }

    // The name is kept last, so that a question cut short by a crash is asked again.
    void finish() {
        if (const std::vector<std::string>& faults = *reseating_->wait(); !faults.empty()) {
            shell().report(shell().explain(faults.front()));
        }
        store::remember_own_names(shell().files().choices(), chosen_);
        shell().screens().close();
    }

    std::string_view source_;
    os::Answer<std::vector<store::NameCount>> counting_;
    store::OwnNames chosen_;
    std::optional<os::Answer<std::vector<std::string>>> reseating_;
};

} // namespace

std::unique_ptr<Screen> own_name_screen(Shell& shell, std::string_view source) {
    return std::make_unique<OwnNameScreen>(shell, source);
}

Row own_name_row(Shell& shell, std::string_view source) {
    const std::string name = store::own_names(shell.files().choices())[source];
    return {.label = tr("Your {} name", source),
            .choose = [&shell, source] { shell.screens().open(own_name_screen(shell, source)); },
            .value = name.empty() ? tr("None") : for_terminal(name)};
}

} // namespace ochimono::ui
