#include "ochimono/ui/continue_offer.hpp"

#include "ochimono/store/archive.hpp"
#include "ochimono/ui/games.hpp"
#include "ochimono/ui/record_words.hpp"
#include "ochimono/ui/shell.hpp"

namespace ochimono::ui {

ContinueOffer::ContinueOffer(Shell& shell) : shell_(shell), waiting_(shell.archive().unfinished()) {}

void ContinueOffer::look() {
    waiting_ = shell_.archive().unfinished();
}

void ContinueOffer::update(Menu& menu) {
    const auto* games = waiting_.get();
    if (games == nullptr) {
        return;
    }
    const auto newest = games->empty() ? std::nullopt : std::optional(games->front());
    if (newest != offered_) {
        menu.select(newest ? 0 : std::max(0, menu.selected() - 1));
        offered_ = newest;
    }
}

Rows ContinueOffer::ahead_of(Rows others) {
    if (offered_) {
        others.insert(others.begin(),
                      {.label = tr("Continue"),
                       .choose = [this] { take_up(); },
                       .note = dotted({tr(offered_->mode->name), short_time(offered_->time)})});
    }
    return others;
}

void ContinueOffer::take_up() {
    const auto answer = shell_.archive().resume(offered_->name);
    if (const store::Resumed* game = answer.wait()) {
        shell_.screens().open(game_screen(
            shell_,
            {.replay = game->replay, .carry_on = true, .resumed = std::make_shared<store::Resumed>(*game)}));
    } else {
        shell_.notify(tr("That game cannot be continued here."));
        look();
    }
}

} // namespace ochimono::ui
