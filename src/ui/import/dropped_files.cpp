#include "ochimono/ui/import/dropped_files.hpp"

#include "ochimono/game/share_code.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/play/room_session.hpp"
#include "ochimono/store/importer.hpp"
#include "ochimono/store/replay_file.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "paste.hpp"

#include <utility>

namespace ochimono::ui {
namespace {

/// So that reading a large file holds up no frame.
Work<DroppedFiles::Content> read_dropped(std::string path) {
    std::string start = os::start_of_file(path, game::longest_pasted_text);
    if (!start.starts_with('{') && game::has_share_code(start)) { // A replay may have any name in it.
        co_return std::move(start);
    }
    imports::Game read = co_await store::load_game(std::move(path));
    co_return std::move(read);
}

// An online match runs on under any menu.
bool is_mid_game(Shell& shell) {
    const Screen& top = shell.screens().top();
    return (top.in_play() && !top.is_only_watched()) ||
           (shell.room() != nullptr && shell.room()->game().awaits_result());
}

void open_over_game(Shell& shell, std::unique_ptr<Screen> screen) {
    shell.screens().top().handle({{.type = Signal::Type::focus_lost, .time = shell.now()}}); // A game pauses.
    shell.screens().open(std::move(screen));
}

} // namespace

void DroppedFiles::update(Shell& shell, Notices& notices) {
    const std::vector<std::string> paths = std::exchange(arrived_, {});
    if (paths.size() == 1 && store::import_kind(paths.front()) == store::ImportKind::unknown) {
        being_read_ = paths.front();
        reading_ = shell.executor().start(read_dropped(being_read_));
    } else if (!paths.empty()) {
        queue(shell, paths);
    }
    if (reading_ && reading_->ready()) {
        take_reading(shell, notices);
    }
    if (!to_import_.empty() && !is_mid_game(shell)) {
        open_over_game(shell, import_screen(shell, std::exchange(to_import_, {})));
    }
}

void DroppedFiles::take_reading(Shell& shell, Notices& notices) {
    const os::Answer<Content> answer = *std::exchange(reading_, std::nullopt);
    try {
        if (const auto* text = std::get_if<std::string>(answer.wait())) {
            open_over_game(shell, receiving_screen(shell, *text));
        } else if (const auto& read = std::get<imports::Game>(*answer.get()); read.rounds.empty()) {
            open_over_game(shell, replay_screen(shell, read.replay));
        } else {
            queue(shell, {being_read_});
        }
    } catch (const std::runtime_error& error) {
        notices.report(tr("Not opened as a replay. {}", shell.explain(error.what())), error.what());
    }
}

void DroppedFiles::queue(Shell& shell, const std::vector<std::string>& paths) {
    if (to_import_.empty() && is_mid_game(shell)) {
        shell.notify(tr("The import will wait for a break in the game."));
    }
    to_import_.insert(to_import_.end(), paths.begin(), paths.end());
}

} // namespace ochimono::ui
