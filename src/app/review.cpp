#include "ochimono/app/review.hpp"

#include "ochimono/app/open_game.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/engine/review/report.hpp"
#include "ochimono/game/played_moves.hpp"
#include "progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace ochimono::app {
namespace {

using engine::DropsScene;
using engine::ModernScene;
using engine::Moment;
using engine::Review;
using Json = nlohmann::ordered_json;

std::string letter(std::optional<tetris::Kind> kind) {
    return {kind ? tetris::letter_of(*kind) : '-'};
}

Json describe(const engine::Move& move) {
    constexpr std::array spins{"none", "mini", "full"};
    tetris::Shape sorted = move.placement.cells();
    std::ranges::sort(sorted);
    Json cells;
    for (const Point cell : sorted) {
        cells.push_back({cell.x, cell.y});
    }
    return {{"hold", move.hold},
            {"type", letter(move.placement.kind)},
            {"cells", cells},
            {"spin", spins[static_cast<std::size_t>(move.placement.spin)]}};
}

Json describe(const ModernScene& scene) {
    Json follow_up = Json::array();
    for (const engine::Move& move : scene.follow_up) {
        follow_up.push_back(describe(move));
    }
    return {{"board", tetris::rows_of(scene.field)},
            {"queue", tetris::letters_of(scene.position.queue)},
            {"hold", scene.position.hold ? Json(letter(scene.position.hold)) : Json()},
            {"incoming", scene.position.incoming},
            {"played", describe(scene.played)},
            {"better", describe(scene.better)},
            {"follow_up", follow_up}};
}

Json cell_at(int slot) {
    const Point cell = drops::cell_of(slot);
    return {cell.x + 1, cell.y + 1};
}

Json describe(drops::Swap swap) {
    return {{"from", cell_at(swap.from)}, {"to", cell_at(swap.to)}};
}

Json describe(const engine::DropsMove& move) {
    return {{"cell", cell_at(move.slot)},
            {"discard", move.discard},
            {"chain", move.discard ? 0 : move.waves.size()},
            {"points", move.points},
            {"previewed_points", move.previewed_points},
            {"swap", move.swap ? describe(*move.swap) : Json()}};
}

Json describe(const DropsScene& scene) {
    Json follow_up = Json::array();
    for (const engine::DropsMove& move : scene.follow_up) {
        follow_up.push_back(describe(move));
    }
    return {{"balls", scene.balls},
            {"incoming", scene.incoming},
            {"played", describe(scene.played)},
            {"better", describe(scene.better)},
            {"follow_up", follow_up},
            {"earlier", scene.earlier
                            ? Json{{"balls", scene.earlier->balls}, {"swap", describe(scene.earlier->swap)}}
                            : Json()}};
}

Json describe(const engine::Verdict& verdict) {
    return {{"tick", verdict.tick},
            {"retry_from", verdict.retry_from},
            {"loss", verdict.loss / 1000.0},
            {"accuracy", verdict.accuracy / 10.0}};
}

Json describe(const engine::Report& report) {
    constexpr std::array standards{"none", "opponent", "usual", "mark", "needed", "goal", "average"};
    const engine::ReportWords words = words_of(report);
    Json figures = Json::array();
    for (std::size_t index = 0; index < report.gaps.size(); ++index) {
        const engine::Gap& gap = report.gaps[index];
        const engine::ReportWords::Figure& figure = words.figures[index];
        figures.push_back({{"topic", info_of(gap.topic).key},
                           {"label", figure.label},
                           {"value", figure.value},
                           {"standard", standards[static_cast<std::size_t>(gap.standard)]},
                           {"beside", figure.beside},
                           {"worth", static_cast<double>(std::llround(gap.worth * 10)) / 10}});
    }
    const auto move_number = [](std::optional<std::size_t> move) { return move ? Json(*move + 1) : Json(); };
    const auto* drill = std::get_if<engine::DrillKind>(&report.practice);
    return {
        {"sentence", words.sentence},
        {"support", words.support},
        {"cause", report.has_cause ? figures.front()["topic"] : Json()},
        {"unit", report.unit},
        {"figures", figures},
        {"worst_move", move_number(report.worst)},
        {"best_move", move_number(report.best)},
        {"drill", drill != nullptr ? info_of(*drill).key : std::get<const game::Mode*>(report.practice)->id}};
}

bool has_moves(const engine::Report& report) {
    return report.facts.own[engine::Count::moves] > 0;
}

void print_review_json(const Review& review, const engine::Report& report, bool is_brief) {
    Json all{{"mode", report.facts.mode->id}, {"report", has_moves(report) ? describe(report) : Json()}};
    if (is_brief) {
        fmt::print("{}\n", all.dump());
        return;
    }
    Json moves = Json::array();
    for (const Moment& move : review.moves) {
        const engine::Grade grade = grade_of(move, review);
        Json& entry = moves.emplace_back(describe(move.verdict));
        entry["grade"] = key_of(grade);
        if (grade >= engine::Grade::inaccuracy) {
            entry["reason"] = key_of(move.reason.fault);
        } else if (grade == engine::Grade::book) {
            entry["opener"] = move.opener;
        }
    }
    Json moments = Json::array();
    for (const Moment& moment : review.moments) {
        Json& entry = moments.emplace_back(Json{{"move", moment.move + 1},
                                                {"reason", key_of(moment.reason.fault)},
                                                {"number", moment.reason.number},
                                                {"text", words_of(moment.reason)}});
        entry.update(describe(moment.verdict));
        entry.update(std::visit([](const auto& scene) { return describe(scene); }, moment.scene));
    }
    all.update(Json{{"accuracy", review.moves.empty() ? Json() : Json(review.accuracy / 10.0)},
                    {"unit", review.unit.many},
                    {"caveat", nullptr},
                    {"moments", moments},
                    {"moves", moves}});
    fmt::print("{}\n", all.dump());
}

std::string row_with(const ModernScene& scene, const engine::Move& move, int y) {
    std::string row;
    for (const int x : scene.field.columns().all()) {
        const bool in_piece = std::ranges::count(move.placement.cells(), Point{x, y}) > 0;
        row += in_piece ? tetris::letter_of(move.placement.kind) : scene.field.is_free({x, y}) ? '.' : '#';
    }
    return row;
}

void print_scene(const ModernScene& scene) {
    const int incoming = scene.position.incoming;
    fmt::print("   queue {}, hold {}{}\n   {:14}{}\n", tetris::letters_of(scene.position.queue),
               letter(scene.position.hold), incoming > 0 ? fmt::format(", incoming {}", incoming) : "",
               "played", "better");
    const int top = std::max({scene.field.stack_height() - 1, scene.played.placement.cells().front().y,
                              scene.better.placement.cells().front().y});
    for (int y = top; y >= 0; --y) {
        fmt::print("   {:14}{}\n", row_with(scene, scene.played, y), row_with(scene, scene.better, y));
    }
}

// Each ball is its kind, and those that the move pops are stars.
std::string row_with(std::string balls, const engine::DropsMove& move, int y) {
    if (move.swap) {
        std::swap(balls[move.swap->from], balls[move.swap->to]);
    }
    for (const int slot : move.waves.front()) {
        balls[slot] = '*';
    }
    return balls.substr(std::min<std::size_t>(drops::slot_of({0, y}), balls.size()), drops::side);
}

void print_swap(std::string_view words, drops::Swap swap) {
    fmt::print("   {} {} with {}\n", words, cell_at(swap.from).dump(), cell_at(swap.to).dump());
}

void print_scene(const DropsScene& scene) {
    if (scene.earlier) {
        print_swap("better before you swapped", scene.earlier->swap);
    }
    if (scene.better.swap) {
        print_swap("better after swapping", *scene.better.swap);
    }
    fmt::print("   {:15}{}\n", fmt::format("played +{}", scene.played.points),
               fmt::format("better +{}", scene.better.previewed_points));
    for (int y = drops::cell_of(static_cast<int>(scene.balls.size()) - 1).y; y >= 0; --y) {
        fmt::print("   {:15}{}\n", row_with(scene.balls, scene.played, y),
                   row_with(scene.before_better(), scene.better, y));
    }
}

void print_report(const engine::Report& report) {
    const engine::ReportWords words = words_of(report);
    fmt::print("{}\n{}\n", words.sentence, words.support);
    for (const auto& figure : std::span(words.figures).first(report.shown().size())) {
        fmt::print("   {:24}{}{}\n", figure.label, figure.value,
                   figure.beside.empty() ? "" : " (" + figure.beside + ")");
    }
    if (report.best) {
        fmt::print("Best moment: move {}\n", *report.best + 1);
    }
    fmt::print("{}{}{}\n", words.habit, words.habit.empty() ? "" : "\n", words.drill);
}

void print_review_text(const Review& review, const game::Mode& mode) {
    if (review.moves.empty()) {
        fmt::print("{}: no moves to review\n", mode.name);
        return;
    }
    fmt::print("{}: accuracy {:.1f}% over {} move{}\n", mode.name, review.accuracy / 10.0,
               review.moves.size(), review.moves.size() == 1 ? "" : "s");
    std::string_view opener;
    for (const Moment& move : review.moves) {
        if (!move.opener.empty() && std::exchange(opener, move.opener) != move.opener) {
            fmt::print("Opener from move {}: {}\n", move.move + 1, move.opener);
        }
    }
    if (review.moments.empty()) {
        fmt::print("No costly mistakes.\n");
    }
    for (const Moment& moment : review.moments) {
        const engine::Cost cost = cost_of(moment, review.unit);
        fmt::print("\nMove {} at {}: {} (costs {})\n", moment.move + 1,
                   to_text(game::Figure::time, moment.verdict.tick), words_of(moment.reason),
                   cost.unit.empty() ? "the game" : fmt::format("about {} {}", cost.amount, cost.unit));
        std::visit([](const auto& scene) { print_scene(scene); }, moment.scene);
    }
}

Review review_with_progress(os::Executor& executor, const game::Replay& replay,
                            engine::ReviewOptions options) {
    engine::Reviewer reviewer(executor, replay, options);
    ProgressLine progress("reviewing", ProgressLine::Elsewhere::a_line_every_three_seconds);
    while (reviewer.poll() == nullptr) {
        progress.wait(executor, reviewer.percent());
    }
    return reviewer.wait();
}

} // namespace

int review(const std::string& path, bool as_json, bool is_brief, std::optional<int> seat,
           std::optional<int> round, engine::classic::Hands hands) {
    const game::Replay replay = open_game(path).replay;
    if (replay.mode->judge == game::JudgeKind::none) {
        throw BadInput(
            fmt::format("{}: mode: the engine cannot review a game of {}", path, replay.mode->name));
    }
    if (seat > replay.mode->seats) {
        throw BadInput(fmt::format("--seat: {} has one seat", replay.mode->id));
    }
    if (round) {
        if (const std::vector<int> rounds = game::rounds_played(replay);
            std::ranges::count(rounds, *round) == 0) {
            throw BadInput(
                fmt::format("--round: {} has no round {}; it has {}", path, *round, fmt::join(rounds, ", ")));
        }
    }
    const engine::ReviewOptions options{
        .seat = seat ? *seat - 1 : replay.setup.own_seat, .round = round, .hands = hands};
    os::Executor executor;
    const auto facts = executor.start(engine::facts_of(replay, options.seat, round));
    const Review judged = !is_brief || engine::needs_review(*replay.mode)
                              ? review_with_progress(executor, replay, options)
                              : Review{};
    const engine::Report report = engine::report_of(*facts.wait(), judged);
    if (as_json) {
        print_review_json(judged, report, is_brief);
        return 0;
    }
    if (has_moves(report)) {
        print_report(report);
        fmt::print("{}", is_brief ? "" : "\n");
    }
    if (!is_brief || !has_moves(report)) {
        print_review_text(judged, *replay.mode);
    }
    return 0;
}

} // namespace ochimono::app
