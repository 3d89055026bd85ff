#include "ochimono/engine/players/levels.hpp"

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/classic/player.hpp"
#include "ochimono/engine/players/drops_player.hpp"
#include "ochimono/engine/players/opening_book.hpp"
#include "ochimono/engine/players/rhythm.hpp"

namespace ochimono::engine {
namespace {

bool drops_straight_in(const Board& board, const Move& move) {
    return move.placement.spin == Spin::none && std::ranges::all_of(move.placement.cells(), [&](Point cell) {
               return cell.y >= board.column_height(cell.x);
           });
}

class BuiltInMind final : public Mind {
  public:
    BuiltInMind(const Level& level, Aim aim, std::uint32_t seed)
        : level_(level), aim_(aim), chance_(seed), rhythm_(seed / 2),
          book_(level.style.value_or(Style{}).openers) {}

    Work<std::vector<Move>> choose(Position position) override {
        std::optional<Move> remembered;
        if (aim_ == Aim::attack && !position.harsh && !position.board.is_narrow()) {
            remembered = co_await book_.next(position);
        }
        Moves moves = co_await judge(position);
        if (remembered) {
            moves.insert(moves.begin(), *remembered);
        }
        if (!level_.steady && !moves.empty()) {
            effort_ = rhythm_.effort_for(position, moves.front(), remembered.has_value());
        }
        co_return moves;
    }

    [[nodiscard]] int effort() const override { return effort_; }

  private:
    using Moves = std::vector<Move>;

    Work<Moves> judge(Position position) {
        const Position seen = noticed(position);
        const Aim aim = aim_in(seen);
        Work<Thought> thinking = aim == Aim::attack && level_.style
                                     ? think_in_style(seen, *level_.style, level_.nodes)
                                     : think_in_slices(seen, aim, level_.nodes);
        const Thought thought = co_await std::move(thinking);
        std::vector<Move> moves;
        for (const Choice& choice : thought.choices) {
            if (level_.tucks || drops_straight_in(position.board, choice.move)) {
                moves.push_back(choice.move);
            }
        }
        if (moves.size() > 1 && chance_.draw(100) < level_.mistakes) {
            const auto mistake = chance_.draw(3) == 0 ? misdrop(moves) : misjudgement(moves);
            std::rotate(moves.begin(), mistake, mistake + 1);
        }
        co_return moves;
    }

    [[nodiscard]] Position noticed(Position position) const {
        if (std::ssize(position.queue) > level_.previews + 1) {
            position.queue.resize(level_.previews + 1);
            position.bag = 0;
        }
        position.can_hold = position.can_hold && level_.holds;
        return position;
    }

    /// Its attack was learnt under the standard rules. Under harsher ones it attacks only from a low stack.
    [[nodiscard]] Aim aim_in(const Position& position) const {
        constexpr int safe_height = 5;
        const bool in_doubt = position.harsh && !position.board.is_narrow() &&
                              position.board.stack_height() + position.incoming > safe_height;
        return in_doubt && aim_ != Aim::dig ? Aim::sprint : aim_;
    }

    /// The right idea, one column off.
    static Moves::iterator misdrop(Moves& moves) {
        const Move& meant = moves.front();
        const auto slip = std::ranges::find_if(moves, [&](const Move& move) {
            return move.hold == meant.hold && move.placement.rotation == meant.placement.rotation &&
                   std::abs(move.placement.x - meant.placement.x) == 1;
        });
        return slip == moves.end() ? moves.begin() : slip;
    }

    /// A move that looks nearly as good.
    Moves::iterator misjudgement(Moves& moves) {
        return moves.begin() + 1 + chance_.draw(std::min(3, static_cast<int>(moves.size()) - 1));
    }

    Level level_;
    Aim aim_;
    Chance chance_;
    Rhythm rhythm_;
    OpeningBook book_;
    int effort_ = 100;
};

} // namespace

std::unique_ptr<CpuPlayer> make_cpu(const Level& level, Aim aim, std::uint32_t seed, int seat,
                                    Thinking thinking) {
    const HandSpeed speed{level.piece_time, level.steady ? 0 : level.piece_time * 35 / 100,
                          level.piece_time / 10};
    // A stack that is built for spins would bury a player who cannot make them.
    const Aim pursued = level.tucks || (level.style && aim == Aim::attack) ? aim : Aim::sprint;
    // Two sides of one level must not make the same mistakes.
    return std::make_unique<CpuPlayer>(std::make_unique<BuiltInMind>(level, pursued, ~seed - seat), speed,
                                       seat, thinking);
}

std::unique_ptr<game::Source> make_cpu(const game::Mode& mode, int level, std::uint32_t seed, int seat,
                                       Thinking thinking) {
    if (mode.game == game::Game::drops) {
        return std::make_unique<DropsPlayer>(drops_level(level), seed, seat);
    }
    if (mode.judge == game::JudgeKind::classic) {
        return std::make_unique<classic::Player>(
            classic::Hands{.taps_a_second = 60 / (12 - level), .reaction = 800 - 50 * level});
    }
    return make_cpu(cpu_level(level), mode.judged_for, seed, seat, thinking);
}

game::Replay play_alone(const Level& level, const game::Mode& mode, std::uint32_t seed, Tick last,
                        const game::Setup& setup) {
    game::Session session(game::new_replay(mode, seed, setup));
    const auto player = make_cpu(level, mode.judged_for, seed, 0);
    Events unheard;
    run_with(std::array<game::Source*, 1>{player.get()}, session, last, unheard);
    return session.recording();
}

} // namespace ochimono::engine
