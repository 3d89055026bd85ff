#include "ochimono/game/undo.hpp"

namespace ochimono::game {

bool Undo::undo(Session& session) {
    if (session.steps().empty()) {
        return false;
    }
    if (!has_no_new_move(session)) {
        before_undo_ = session;
    }
    go_to(session, session.steps().back().from);
    return true;
}

bool Undo::redo(Session& session) {
    if (!before_undo_ || !has_no_new_move(session) || steps_ == before_undo_->steps().size()) {
        return false;
    }
    session = *before_undo_;
    go_to(session, session.steps()[steps_].tick);
    return true;
}

bool Undo::has_no_new_move(const Session& session) const {
    return before_undo_ && session.steps().size() == steps_;
}

void Undo::go_to(Session& session, Tick tick) {
    session.seek(tick);
    session.cut();
    steps_ = session.steps().size();
    session.mark_assisted();
}

} // namespace ochimono::game
