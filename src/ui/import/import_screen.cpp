#include "ochimono/core/unicode.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/platform/keys.hpp"
#include "ochimono/store/importer.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/report_card.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/records/records_screen.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "own_name_screen.hpp"
#include "paste.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::ui {
namespace {

using store::ImportedGame;

std::string line_about(const ImportedGame& imported) {
    const auto& [first, second] = imported.players;
    return dotted({std::string(imported.mode->source), tr(imported.mode->name),
                   second.empty() ? first : tr("import|{} vs {}", first, second)});
}

class ImportScreen final : public MenuScreen {
  public:
    ImportScreen(Shell& owner, const std::vector<store::ImportSource>& sources)
        : MenuScreen(owner), sources_(sources),
          importer_(owner.files(), sources, platform::proper_button_name) {}

    void update(Tick /*now*/) override {
        if (!heading_ && importer_.update()) {
            show_report();
        }
        if (std::exchange(*not_stored_, false)) {
            shell().report(tr("The browser has not stored this. Keep your files."));
        }
        if (const game::Replay* replay = opening_.get()) {
            shell().screens().open(replay_screen(shell(), *replay));
            opening_ = {};
        }
    }

    void leave() override { importer_.stop(); }

    void handle(const Signal& signal) override {
        if (!card_.handle(signal)) {
            MenuScreen::handle(signal);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        if (!heading_) {
            return {{{"Escape", "Pad B"}, tr("import|Stop")}};
        }
        std::vector<Shortcut> hints = MenuScreen::shortcuts();
        card_.add_shortcuts(hints);
        return hints;
    }

    void draw(Painter& painter) override {
        view::draw_heading(painter, heading_.value_or(tr("Importing …")),
                           sources_.size() == 1 ? for_terminal(os::name_of(sources_.front().path))
                                                : tr("Files: {}", sources_.size()));
        if (heading_) {
            const Page page = Page::of(painter, painter.tall() ? 0.27F : 0.42F);
            menu().draw(painter, rows(), page.menu, compact_menu);
            card_.draw(painter, page.card);
            return;
        }
        const std::size_t all = std::max(importer_.files_in_all(), sources_.size());
        draw_progress(painter,
                      all > 1 ? fmt::format("{} / {}", importer_.files_done(), all)
                              : fmt::format("{}%", importer_.percent()),
                      importer_.percent());
    }

  private:
    Rows rows() override {
        Rows all;
        if (!heading_) {
            return all;
        }
        const std::vector<ImportedGame>& games = importer_.report().games;
        if (games.size() == 1) {
            all.push_back({.label = tr("Watch replay"), .choose = [this, name = games.front().name] {
                               opening_ = shell().files().games().load(name);
                           }});
        }
        if (!games.empty()) {
            all.push_back({.label = tr("Records"), .choose = [this] { go_to_records(); }});
        }
        if (const auto source = source_with_names()) {
            all.push_back(own_name_row(shell(), *source));
        }
        all.push_back({.label = tr("Back"), .choose = [this] { shell().screens().close(); }});
        return all;
    }

    void back() override {
        if (heading_) {
            MenuScreen::back();
        } else {
            importer_.stop();
            is_stopped_ = true;
            show_report();
        }
    }

    void go_to_records() {
        if (shell().screens().under_top().lists_records()) {
            shell().screens().close();
        } else {
            shell().screens().replace(recorded_games_screen(shell()));
        }
    }

    [[nodiscard]] std::optional<std::string_view> source_with_names() const {
        const std::vector<ImportedGame>& games = importer_.report().games;
        const auto named =
            std::ranges::find_if(games, [](const auto& each) { return !each.players[0].empty(); });
        return named == games.end() ? std::nullopt : std::optional(named->mode->source);
    }

    void show_report() {
        const store::ImportReport& report = importer_.report();
        const store::TransferReport zips = report.zips.value_or(store::TransferReport());
        const auto added = std::ranges::count(report.games, true, &ImportedGame::is_new);
        const bool any_new = added + zips.games + zips.games_played_further > 0 || !zips.files.empty();
        const bool is_whole = report.refused.empty() && zips.left_out.empty() && !is_stopped_;
        if (is_whole && !any_new) {
            heading_ = tr("Nothing new");
            card_.say(tr("All of it was here already."));
        } else if (!any_new && report.games.empty()) {
            heading_ = tr("Nothing was imported");
        } else {
            heading_ = is_whole ? tr("Imported") : tr("Imported in part");
            card_.say(tr("New games: {}", added + zips.games), style::strong);
            if (added < std::ssize(report.games)) {
                card_.say(tr("Here already: {}", std::ssize(report.games) - added));
            }
        }
        if (is_stopped_) {
            card_.say(tr("It was stopped. Import the same files again for the rest."));
        }
        describe_zips(zips);
        card_.list_errors(shell(), tr("Refused: {}", report.refused.size()), report.refused);
        list_games(report.games);
        os::when_stored([not_stored = not_stored_](bool stored) { *not_stored = !stored; });
        free_page_copies();
        ask_for_name(added);
    }

    // Whoever tried a stranger's replay first and then brings a folder is asked again.
    void ask_for_name(std::ptrdiff_t new_games) {
        const auto source = source_with_names();
        const store::OwnNames names = store::own_names(shell().files().choices());
        if (source && (!names.contains(*source) || (names.at(*source).empty() && new_games > 1))) {
            shell().screens().open(own_name_screen(shell(), *source));
        }
    }

    void describe_zips(const store::TransferReport& zips) {
        if (zips.games_played_further > 0) {
            card_.say(tr("Games that were played further there: {}", zips.games_played_further));
        }
        card_.list_files(zips.files);
        if (std::ranges::any_of(zips.files,
                                [](const std::string& name) { return name.starts_with("skin~"); })) {
            card_.say(tr("Your own skin stays on. The other is kept beside it."));
        }
        card_.list_errors(shell(), tr("Left out: {}", zips.left_out.size()), zips.left_out);
    }

    void list_games(const std::vector<ImportedGame>& games) {
        constexpr std::size_t most_listed = 100;
        for (std::size_t index = 0; index < std::min(games.size(), most_listed); ++index) {
            card_.say(line_about(games[index]));
        }
    }

    // A page hands over copies of the player's files, which it holds in memory.
    void free_page_copies() const {
        for (const store::ImportSource& source : sources_) {
            if (shell().browser() != nullptr && !source.text) {
                std::ranges::for_each(os::paths_in(source.path), os::remove_file);
                os::remove_file(source.path);
            }
        }
    }

    std::vector<store::ImportSource> sources_;
    store::Importer importer_;
    bool is_stopped_ = false;
    std::optional<std::string> heading_; // Once it has ended.
    ReportCard card_;
    os::Answer<game::Replay> opening_;
    std::shared_ptr<bool> not_stored_ = std::make_shared<bool>(false);
};

} // namespace

std::unique_ptr<Screen> import_screen(Shell& shell, const std::vector<std::string>& paths) {
    std::vector<store::ImportSource> sources;
    sources.reserve(paths.size());
    for (const std::string& path : paths) {
        sources.push_back({path});
    }
    return std::make_unique<ImportScreen>(shell, sources);
}

std::unique_ptr<Screen> pasted_import_screen(Shell& shell, const std::string& text) {
    return std::make_unique<ImportScreen>(shell, std::vector<store::ImportSource>{{tr("Pasted code"), text}});
}

} // namespace ochimono::ui
