#include "ochimono/core/text.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/text_entry.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"

namespace ochimono::ui {

std::unique_ptr<Screen> name_screen(Shell& shell, int seat) {
    return text_entry_screen(shell, {.title = tr("Name"),
                                     .subtitle = tr("Player {}", seat + 1),
                                     .placeholder = tr("Player {}", seat + 1),
                                     .text = shell.settings().seats[seat].name,
                                     .longest = longest_name,
                                     .done = [&shell, seat](const std::string& name) {
                                         store::Settings changed = shell.settings();
                                         changed.seats[seat].name = name;
                                         shell.change_settings(changed);
                                     }});
}

} // namespace ochimono::ui
