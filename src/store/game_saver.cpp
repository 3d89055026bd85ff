#include "ochimono/store/game_saver.hpp"

#include "ochimono/core/checksum.hpp"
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

std::uint64_t sum_of(std::span<const Input> inputs) {
    Checksum sum;
    for (const auto& [tick, action, edge, seat, column, row, amount] : inputs) {
        const auto at = [](auto part, int shift) { return static_cast<std::uint64_t>(part) << shift; };
        sum.add(tick,
                at(action, 0) | at(edge, 8) | at(seat, 16) | at(column, 24) | at(row, 32) | at(amount, 40));
    }
    return sum.value();
}

} // namespace

std::size_t GameSaver::Written::replace(std::span<const Input> inputs) {
    constexpr std::size_t block_size = 64;
    const std::size_t blocks = inputs.size() / block_size;
    const auto block_sum = [&](std::size_t block) {
        return sum_of(inputs.subspan(block * block_size, block_size));
    };
    std::size_t same_blocks = 0;
    while (same_blocks < std::min(blocks, block_sums_.size()) &&
           block_sums_[same_blocks] == block_sum(same_blocks)) {
        ++same_blocks;
    }
    std::size_t same = same_blocks * block_size;
    if (same_blocks == block_sums_.size()) {
        same += std::ranges::mismatch(rest_, inputs.subspan(same)).in1 - rest_.begin();
    }
    block_sums_.resize(blocks);
    for (std::size_t block = same_blocks; block < blocks; ++block) {
        block_sums_[block] = block_sum(block);
    }
    const auto rest = inputs.subspan(blocks * block_size);
    rest_.assign(rest.begin(), rest.end());
    return same;
}

GameSaver::GameSaver(Archive& archive) : archive_(&archive), waiting_before_(archive.unfinished()) {}

GameSaver::GameSaver(Archive& archive, const Resumed& game)
    : archive_(&archive), name_(game.name), journal_(game.journal), now_(game.replay.end + 1),
      assisted_(game.replay.assisted) {
    written_.replace(game.replay.inputs);
}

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
    const std::span played(replay.inputs.begin(),
                           std::ranges::lower_bound(replay.inputs, now_, {}, &Input::tick));
    const std::size_t keep = written_.replace(played);
    const auto fresh = played.subspan(keep);
    JournalEntry entry{.keep = keep,
                       .inputs = std::vector(fresh.begin(), fresh.end()),
                       .end = std::max<Tick>(now - 1, 0),
                       .assisted = assisted_,
                       .touch = replay.touch,
                       .finished = finished,
                       .outcome = finished.empty() ? std::nullopt : replay.outcome};
    archive_->append_to_journal(journal_, std::move(entry));
}

} // namespace ochimono::store
