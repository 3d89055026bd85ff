#include "ochimono/game/undo.hpp"

namespace ochimono::game {

bool Undo::undo(Session& session) {
    if (session.moves().empty()) {
        return false;
    }
    if (!is_on_the_line(session)) {
        line_ = session;
    }
    go_to(session, session.moves().size() - 1);
    return true;
}

bool Undo::redo(Session& session) {
    if (!line_ || !is_on_the_line(session) || moves_ == line_->moves().size()) {
        return false;
    }
    session = *line_;
    go_to(session, moves_ + 1);
    return true;
}

bool Undo::is_on_the_line(const Session& session) const {
    return line_ && session.moves().size() == moves_;
}

void Undo::go_to(Session& session, std::size_t moves) {
    moves_ = moves;
    session.seek(moves > 0 ? session.moves()[moves - 1].tick : -1);
    session.cut();
    session.mark_assisted();
}

} // namespace ochimono::game
