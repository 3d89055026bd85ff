#include "ochimono/ui/settings/files_screen.hpp"

#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/settings/export_screen.hpp"
#include "ochimono/ui/settings/setting_rows.hpp"

namespace ochimono::ui {
namespace {

class FilesScreen final : public SettingsPage {
  public:
    using SettingsPage::SettingsPage;

  private:
    std::string section() override { return tr("Files"); }
    std::string title() override {
        return shell().browser() != nullptr ? tr("Kept in this browser") : tr("Kept on this computer");
    }

    SettingRows settings() override {
        const Browser* browser = shell().browser();
        SettingRows all(shell());
        if (browser != nullptr) {
            all.action(tr("Open a replay"), browser->pick_replay,
                       tr("Watch a replay from a file. You can also drop one on the page."));
        }
        all.action(
            tr("Export all data"), [this] { shell().screens().open(export_screen(shell())); },
            browser != nullptr ? tr("Downloads your games, progress and settings as a zip. Keep one: a "
                                    "browser may clear what a site has stored.")
                               : tr("Writes your games, progress and settings as a zip, for a browser or "
                                    "another computer."));
        all.action(
            tr("Import data"),
            browser != nullptr ? browser->pick_files
                               : [this] { shell().screens().open(import_picker(shell())); },
            tr("Adds what is in such a zip, or replays of TETR.IO and Jstris. You can also drop them on the "
               "window."));
        return all;
    }
};

} // namespace

std::unique_ptr<Screen> files_screen(Shell& shell) {
    return std::make_unique<FilesScreen>(shell);
}

} // namespace ochimono::ui
