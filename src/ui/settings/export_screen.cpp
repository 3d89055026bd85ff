#include "ochimono/ui/settings/export_screen.hpp"

#include "ochimono/os/dates.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/transfer.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/report_card.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"

#include <fmt/format.h>

namespace ochimono::ui {
namespace {

// In a browser the zip must not use up the storage, which may be full already.
std::string new_zip_path(Shell& shell) {
    std::string date = os::date_now();
    std::erase(date, ':');
    const std::string folder =
        shell.browser() != nullptr ? "/tmp" : shell.files().games().folder() + "/exported";
    std::string path = fmt::format("{}/ochimono-data-{}.zip", folder, date);
    for (int number = 2; os::exists(path); ++number) {
        path = fmt::format("{}/ochimono-data-{}-{}.zip", folder, date, number);
    }
    return path;
}

class ExportScreen final : public Screen {
  public:
    explicit ExportScreen(Shell& owner)
        : Screen(owner), zip_path_(new_zip_path(owner)), job_(store::export_data(owner.files(), zip_path_)) {}

    void update(Tick /*now*/) override {
        if (job_.ready()) {
            finish();
        }
    }

    void leave() override { finish(); }

    void handle(const Signal& signal) override {
        if (!heading_ && signal.nav == Nav::back) {
            stop();
        } else if (!card_.handle(signal) && heading_ &&
                   (signal.nav == Nav::back || signal.nav == Nav::choose)) {
            shell().screens().close();
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> hints;
        card_.add_shortcuts(hints);
        hints.push_back({{"Escape", "Pad B"}, heading_ ? tr("Back") : tr("import|Stop")});
        return hints;
    }

    void draw(Painter& painter) override {
        view::draw_heading(painter, heading_.value_or(tr("Working …")), os::name_of(zip_path_));
        if (!heading_) {
            draw_progress(painter, fmt::format("{}%", job_.percent()), job_.percent());
            return;
        }
        const Page page = Page::of(painter);
        card_.draw(painter, {page.menu.x, page.menu.y, page.card.right() - page.menu.x,
                             page.card.bottom() - page.menu.y});
    }

  private:
    // The job's last slice may be writing the zip just now. What follows it in its lane takes that away.
    void stop() {
        job_ = {};
        shell().executor().post(&shell().files().documents(), [path = zip_path_] { os::remove_file(path); });
        heading_ = tr("Nothing was exported");
        card_.say(tr("It was stopped."));
    }

    void finish() {
        if (heading_) {
            return;
        }
        try {
            const store::TransferReport& report = *job_.wait();
            heading_ = tr("Exported");
            if (const Browser* browser = shell().browser()) {
                browser->download(zip_path_);
                card_.say(tr("The zip is in your downloads."), style::strong);
            } else {
                card_.say(tr("Exported to {}", zip_path_), style::strong);
            }
            card_.say(tr("Games: {}", report.games));
            card_.list_files(report.files);
            card_.list_errors(shell(), tr("Left out: {}", report.left_out.size()), report.left_out);
        } catch (const std::runtime_error& error) {
            heading_ = tr("Nothing was exported");
            card_.say(shell().explain(error.what()), style::body.in(colour::danger));
        }
    }

    std::string zip_path_;
    os::Answer<store::TransferReport> job_;
    std::optional<std::string> heading_; // Once it has ended.
    ReportCard card_;
};

} // namespace

std::unique_ptr<Screen> export_screen(Shell& shell) {
    return std::make_unique<ExportScreen>(shell);
}

} // namespace ochimono::ui
