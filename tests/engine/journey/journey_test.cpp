// Every stage is played through the real rules: well enough for three stars, and carelessly.
#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/classic/player.hpp"
#include "ochimono/engine/drops/chain_solver.hpp"
#include "ochimono/engine/drops/solver.hpp"
#include "ochimono/engine/journey/stages.hpp"
#include "ochimono/engine/learn/course.hpp"
#include "ochimono/engine/players/drops_player.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "support/testing.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

using namespace ochimono;
using namespace ochimono::engine;
using namespace ochimono::engine::journey;

namespace {

// What the third star may ask of a person in each chapter, in ms for a piece and for a move of Drops. The
// first is forty lines in four minutes and a half, and the last is forty in seventy seconds.
constexpr std::array<Tick, chapter_count> time_for_a_piece{2600, 2100, 1750, 1450, 1200, 1000, 850, 700};
constexpr std::array<Tick, chapter_count> time_for_a_move{3400, 3000, 2700, 2400, 2100, 1900, 1700, 1500};
constexpr Tick longest_try = 3 * one_minute + one_second;
constexpr int most_tries = 8;

class GoodMind final : public Mind {
  public:
    GoodMind(Aim aim, int nodes) : aim_(aim), nodes_(nodes) {}

    Work<std::vector<Move>> choose(Position position) override {
        const Thought thought = co_await think_in_slices(position, aim_, nodes_);
        std::vector<Move> moves;
        std::ranges::transform(thought.choices, std::back_inserter(moves), &Choice::move);
        co_return moves;
    }

  private:
    Aim aim_;
    int nodes_;
};

/// Stacks flat beside a well on the right, and looks at no preview. The bot would rather spin than do that.
class TetrisMind final : public Mind {
  public:
    explicit TetrisMind(std::uint32_t seed) : chance_(seed) {}

    Work<std::vector<Move>> choose(Position position) override {
        std::multimap<int, Move> by_cost;
        for (const Choice& choice : think(position, Aim::sprint, 0).choices) {
            by_cost.emplace(cost_of(position.board, choice.move.placement) + chance_.draw(6), choice.move);
        }
        std::vector<Move> moves;
        std::ranges::transform(by_cost, std::back_inserter(moves),
                               [](const auto& each) { return each.second; });
        co_return moves;
    }

  private:
    static int cost_of(Board board, const Placement& placement) {
        constexpr int well = Board::width - 1;
        board.lock(placement);
        const int lines = board.remove_rows(board.full_rows());
        const Skyline skyline(board);
        int holes = 0;
        for (int x = 0; x < Board::width; ++x) {
            holes += count_rows(skyline.holes(x));
        }
        const bool keeps_well = holes == 0 && board.stack_height() < 14;
        int cost = 120 * holes + 9 * std::ranges::min(placement.cells(), {}, &Point::y).y +
                   (placement.kind == tetris::Kind::I ? 60 : 0) - (lines == 4 ? 300 : 0);
        for (int x = 1; x < (keeps_well ? well : Board::width); ++x) {
            const int step = std::abs(skyline.height(x) - skyline.height(x - 1));
            cost += 8 * step + 16 * std::max(0, step - 2);
        }
        if (!keeps_well) {
            return cost + 100 - 30 * lines;
        }
        const bool uses_well = std::ranges::count(placement.cells(), well, &Point::x) > 0;
        return cost + (lines % 4 > 0 ? 70 : 0) + (lines == 0 && uses_well ? 120 : 0);
    }

    Chance chance_;
};

/// Taps at random, and drops a piece about every other second.
class Masher final : public game::Source {
  public:
    std::vector<Input> inputs_for(const game::Match& match) override {
        using enum Action;
        constexpr std::array actions{left, left, left, right, right, right, cw, hard};
        if (match.now() % 250 != 0) {
            return {};
        }
        return {{.action = actions[chance_.draw(actions.size())]}};
    }

  private:
    Chance chance_{1};
};

// As a person would, it goes for each star in a way that suits it.
std::shared_ptr<Mind> mind_for(const Challenge& challenge, Stars earned, int attempt) {
    using enum game::Figure;
    const game::Figure wanted = challenge.conditions[earned[1] ? 2 : 1].figure;
    const game::Figure goal = challenge.conditions[0].figure;
    if (goal == quads || wanted == quads) {
        return std::make_shared<TetrisMind>(attempt);
    }
    if (challenge.rules.gravity == 0) { // A short puzzle, with time to think.
        return std::make_shared<GoodMind>(attempt % 2 == 0 ? Aim::score : Aim::attack,
                                          10'000 * (attempt + 1));
    }
    const bool attacks = challenge.rival > 0 || goal == attack || wanted == best_combo;
    const Aim aim = attacks ? Aim::attack : challenge.rules.goal.garbage_rows > 0 ? Aim::dig : Aim::sprint;
    return std::make_shared<GoodMind>(aim, 2000 + 1500 * attempt);
}

std::unique_ptr<game::Source> good_player(const Stage& stage, Stars earned, int attempt) {
    const auto& challenge = std::get<Challenge>(stage.task);
    if (stage.is_drops()) {
        // In the first chapters it sees no further than the preview shows.
        DropsLevel level = stage.chapter() <= 3 ? drops_reader : drops_planner;
        level.pace = time_for_a_move[stage.chapter() - 1];
        level.key_gap = 120;
        level.swaps_weighed = 4 * stage.chapter();
        level.most_swaps = 2 + stage.chapter() / 3;
        return std::make_unique<DropsPlayer>(level, attempt, 0);
    }
    if (challenge.mode == "classic") {
        return std::make_unique<classic::Player>(
            classic::Hands{.taps_a_second = 6 + attempt % 3, .reaction = 500});
    }
    Tick piece = time_for_a_piece[stage.chapter() - 1];
    if (challenge.rival > 0) {
        piece = std::min(piece, cpu_level(challenge.rival).piece_time);
    }
    return std::make_unique<CpuPlayer>(mind_for(challenge, earned, attempt),
                                       HandSpeed{piece, piece * 2 / 5, piece / 10}, 0);
}

game::Session played(const Challenge& challenge, game::Source& player, int attempt) {
    game::Replay start = challenge.start();
    start.seed += challenge.rival > 0 ? attempt : 0;
    const auto rival = challenge.rival > 0 ? make_cpu(*start.mode, challenge.rival, start.seed, 1) : nullptr;
    game::Session session(start);
    const game::Match& match = session.match();
    for (Events unheard; !match.ended() && !challenge.is_done(match) && match.now() < longest_try;
         unheard.clear()) {
        run_with(std::array{&player, rival.get()}, session, match.now() + 15, unheard);
    }
    return session;
}

std::string figures_of(const Challenge& challenge, const game::Match& match) {
    std::string text = fmt::format("{} s:", match.time() / one_second);
    for (const Condition& condition : challenge.conditions) {
        text +=
            fmt::format(" {} {}/{}", info(condition.figure).key, condition.value_in(match), condition.limit);
    }
    return text + "; ";
}

/// A puzzle of Drops under its real rules, a move at a time.
class PuzzleGame {
  public:
    PuzzleGame(drops::Book book, int number)
        : session_(game::new_replay(game::mode_named(book == drops::Book::chains ? "chain" : "puzzle"), 1,
                                    {.drops = drops::book_puzzle(number, book)})) {}

    [[nodiscard]] const drops::Drops& rules() const { return *session_.match().as<drops::Drops>(); }
    [[nodiscard]] drops::PackedField field() const { return drops::PackedField(rules().slots()); }

    void act(int slot, Action action) {
        while (rules().cursor() != drops::cell_of(slot)) {
            tap(drops::arrow_towards(rules().cursor(), drops::cell_of(slot)));
        }
        tap(action);
        while (!session_.match().ended() && (rules().waiting() || rules().settling() > 0)) {
            pass_time();
        }
    }

  private:
    void tap(Action action) {
        session_.feed({.action = action});
        pass_time();
    }
    void pass_time() {
        Events unheard;
        session_.run_to(session_.match().now() + 100, unheard);
    }

    game::Session session_;
};

bool is_solved_with_care(drops::Book book, int number) {
    PuzzleGame puzzle(book, number);
    const drops::Drops& rules = puzzle.rules();
    if (book == drops::Book::pops) {
        for (const int slot : solve(puzzle.field(), rules.pop_limit()).pops) {
            puzzle.act(slot, Action::pop);
        }
    } else {
        const ChainPlan plan =
            plan_chain(puzzle.field(), rules.chain_wanted(), rules.swap_limit()).finish().value();
        for (const drops::Swap swap : plan.swaps) {
            puzzle.act(swap.from, swap_towards(drops::arrow_towards(drops::cell_of(swap.from),
                                                                    drops::cell_of(swap.to))));
        }
        puzzle.act(drops::slots_in(plan.pop).front(), Action::pop);
    }
    return rules.status() == Status::won;
}

bool is_solved_by_the_first_group(drops::Book book, int number) {
    PuzzleGame puzzle(book, number);
    while (puzzle.rules().status() == Status::playing && !puzzle.field().pops().empty()) {
        puzzle.act(drops::slots_in(puzzle.field().pops().front()).front(), Action::pop);
    }
    return puzzle.rules().status() == Status::won;
}

} // namespace

TEST_CASE("journey: each chapter has both games, and ends with a stronger rival than the last") {
    REQUIRE(stages().size() == std::size_t{chapter_count} * stages_a_chapter);
    std::set<std::string_view> ids;
    for (const Stage& stage : stages()) {
        CAPTURE(stage.id);
        CHECK(ids.insert(stage.id).second);
        CHECK(stage.rival() == (stage.number() == stages_a_chapter ? stage.chapter() : 0));
        // Whoever dislikes Drops can go round every stage of it.
        CHECK_FALSE((stage.index() > 0 && stage.is_drops() && stages()[stage.index() - 1].is_drops()));
    }
}

// The course's own test passes each lesson through the rules, and fails it with blind drops.
TEST_CASE("journey: every lesson of the course is a star, once") {
    std::multiset<std::string_view> on_the_path;
    std::multiset<std::string_view> in_the_course;
    for (const Stage& stage : stages()) {
        if (const auto* lessons = std::get_if<Lessons>(&stage.task)) {
            on_the_path.insert(lessons->ids.begin(), lessons->ids.end());
        }
    }
    for (const learn::Lesson& lesson : learn::course()) {
        in_the_course.insert(lesson.id);
    }
    CHECK(on_the_path == in_the_course);
}

TEST_CASE("journey: a solver earns three stars from puzzles, and popping the first group does not") {
    for (const Stage& stage : stages()) {
        if (const auto* puzzles = std::get_if<Puzzles>(&stage.task)) {
            CAPTURE(stage.id);
            CHECK(std::ranges::all_of(
                puzzles->numbers, [&](int number) { return is_solved_with_care(puzzles->book, number); }));
            CHECK(std::ranges::count_if(puzzles->numbers, [&](int number) {
                      return is_solved_by_the_first_group(puzzles->book, number);
                  }) <= 1);
        }
    }
}

TEST_CASE("journey: good play at a person's pace earns three stars from every challenge") {
    for (const Stage& stage : stages()) {
        const auto* challenge = std::get_if<Challenge>(&stage.task);
        if (challenge == nullptr) {
            continue;
        }
        Stars earned;
        std::string tries;
        for (int attempt = 0; attempt < most_tries && !earned.all(); ++attempt) {
            const game::Session session = played(*challenge, *good_player(stage, earned, attempt), attempt);
            earned |= challenge->stars_in(session.match());
            tries += figures_of(*challenge, session.match());
        }
        CAPTURE(stage.id, tries);
        CHECK(earned.all());
    }
}

// In Drops, popping at random sets off a chain now and then.
TEST_CASE("journey: careless play earns no star in Tetris, and never all three in Drops") {
    for (const Stage& stage : stages()) {
        const auto* challenge = std::get_if<Challenge>(&stage.task);
        if (challenge == nullptr) {
            continue;
        }
        Masher masher;
        DropsPlayer popper(drops_beginner, 1, 0);
        const game::Session session =
            played(*challenge, stage.is_drops() ? static_cast<game::Source&>(popper) : masher, 0);
        CAPTURE(stage.id, figures_of(*challenge, session.match()));
        CHECK(challenge->stars_in(session.match()).count() <= (stage.is_drops() ? 2U : 0U));
    }
}
