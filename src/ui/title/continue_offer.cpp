#include "ochimono/ui/title/continue_offer.hpp"

#include "ochimono/store/archive.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {

ContinueOffer::ContinueOffer(Shell& shell) : shell_(shell), resumer_(shell) {
    look();
}

void ContinueOffer::look() {
    waiting_ = shell_.files().games().unfinished();
    given_up_ = shell_.files().games().given_up();
}

void ContinueOffer::update(CardPicker& menu) {
    if (!resumer_.update()) {
        look();
    }
    const auto* games = waiting_.get();
    if (games == nullptr || given_up_.get() == nullptr) {
        return;
    }
    to_list_ = games->size() > 1 || !given_up_.get()->empty() ? games->size() + given_up_.get()->size() : 0;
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
                       .choose = [this] { resumer_.resume(offered_->name); },
                       .detail = dotted({offered_->custom_name ? custom_name(*offered_->custom_name)
                                                               : tr(offered_->mode->name),
                                         short_time(offered_->time)})});
    }
    return others;
}

} // namespace ochimono::ui
