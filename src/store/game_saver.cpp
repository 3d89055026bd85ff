#include "ochimono/store/game_saver.hpp"

#include "ochimono/game/playback.hpp"
#include "ochimono/os/dates.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::store {
namespace {

// A board that was drawn or pasted is the player's work before any key is pressed. A puzzle's balls are not.
bool starts_from_own_board(const game::Session& session) {
    const tetris::Setup& setup = session.replay().setup.tetris;
    return session.mode().tools == game::ToolsKind::practice &&
           (!setup.board.empty() || !setup.queue.empty() || setup.hold.has_value());
}

} // namespace

GameSaver::GameSaver(Archive& archive) : archive_(&archive), waiting_before_(archive.unfinished()) {}

GameSaver::GameSaver(Archive& archive, const Resumed& game)
    : archive_(&archive), name_(game.name), journal_(game.journal), inputs_(game.replay.inputs),
      now_(game.replay.end + 1), assisted_(game.replay.assisted) {}

GameSaver::GameSaver(Archive& archive, const game::Mode& mode, std::uint64_t match_id)
    : archive_(&archive), name_(online_journal_name(mode, match_id)) {}

void GameSaver::follow(const game::Session& session) {
    const Tick now = session.match().now();
    // An undo or a hint is written at once, so that a crash cannot make the game count as unassisted.
    if (now < now_ || now >= now_ + interval || session.replay().assisted != assisted_) {
        flush(session);
    }
}

void GameSaver::flush(const game::Session& session) {
    if (!done_ && (journal_ || session.match().now() > 0 || starts_from_own_board(session))) {
        write(session.replay(), session.match().now(), "");
    }
}

void GameSaver::flush(const game::Replay& recording) {
    if (!done_ && recording.end + 1 != now_) {
        write(recording, recording.end + 1, "");
    }
}

os::Answer<Saved> GameSaver::finish(const game::Session& session) {
    return save(session.recording(), session.match());
}

os::Answer<Saved> GameSaver::finish(const game::Replay& recording) {
    return save(recording, game::play_out(recording));
}

os::Answer<Saved> GameSaver::save(game::Replay recording, const game::Match& match) {
    if (std::exchange(done_, true)) {
        os::Answer<Saved> none;
        none.give(std::nullopt);
        return none;
    }
    recording.date = os::date_now();
    write(recording, match.now(), recording.date);
    return archive_->save({record_name(name_), std::move(recording), match, std::move(journal_)});
}

void GameSaver::leave(const game::Session& session) {
    if (session.replay().inputs.empty() && !starts_from_own_board(session)) {
        abandon(session);
    }
    flush(session);
    if (const auto* waiting = waiting_before_.get(); waiting != nullptr && journal_) {
        for (const LeftGame& game : *waiting) {
            // Trying a take-over must not cost the player a game that could still be a personal best.
            if (game.mode == &session.mode() && (game.assisted || !session.replay().assisted)) {
                archive_->move_to_unfinished(game.name);
            }
        }
    }
    close();
}

void GameSaver::abandon(const game::Session& session) {
    const Tick now = session.match().time();
    const Tick played =
        session.mode().source.empty() ? now : now - game::played_on_from(session.replay()).value_or(now);
    if (journal_ && played >= one_minute) {
        flush(session);
        close();
        archive_->move_to_unfinished(name_);
    } else if (journal_) {
        archive_->remove_journal(std::exchange(journal_, nullptr));
    }
    done_ = true;
}

void GameSaver::close() {
    if (journal_) {
        archive_->close_journal(name_, std::exchange(journal_, nullptr));
    }
    done_ = true;
}

void GameSaver::write(const game::Replay& replay, Tick now, const std::string& finished) {
    if (!journal_) {
        name_ = name_.empty() ? new_game_name(*replay.mode) : name_;
        journal_ = std::make_shared<Journal>(journal_path(archive_->folder(), name_), replay);
    }
    now_ = now;
    assisted_ = replay.assisted;
    const auto played = std::ranges::lower_bound(replay.inputs, now_, {}, &Input::tick);
    const auto [stale, fresh] = std::mismatch(inputs_.begin(), inputs_.end(), replay.inputs.begin(), played);
    JournalEntry entry{.keep = static_cast<std::size_t>(stale - inputs_.begin()),
                       .inputs = std::vector(fresh, played),
                       .end = std::max<Tick>(now - 1, 0),
                       .assisted = assisted_,
                       .touch = replay.touch,
                       .finished = finished,
                       .outcome = finished.empty() ? std::nullopt : replay.outcome};
    inputs_.resize(entry.keep);
    inputs_.insert(inputs_.end(), fresh, played);
    archive_->append_to_journal(journal_, std::move(entry));
}

} // namespace ochimono::store
