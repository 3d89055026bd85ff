// The command line. Each command's work is in a file of its own.
#include "command_line.hpp"
#include "ochimono/app/app.hpp"
#include "ochimono/app/bench.hpp"
#include "ochimono/app/bots.hpp"
#include "ochimono/app/fumen.hpp"
#include "ochimono/app/join.hpp"
#include "ochimono/app/open_game.hpp"
#include "ochimono/app/pc.hpp"
#include "ochimono/app/perft.hpp"
#include "ochimono/app/play.hpp"
#include "ochimono/app/records.hpp"
#include "ochimono/app/review.hpp"
#include "ochimono/app/solve.hpp"
#include "ochimono/app/transfer.hpp"
#include "ochimono/app/verify.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <functional>

namespace {

using namespace ochimono;
using app::decimal;

/// The commands' arguments, and what to do once they have been read.
struct Invocation {
    std::string data_dir;
    std::string file;
    std::vector<std::string> files;
    std::string text;
    std::string fumen = "-";
    std::string balls;
    std::optional<std::int64_t> budget;
    std::optional<int> nodes;
    std::optional<int> seat;
    std::optional<int> round;
    bool as_json = false;
    bool is_brief = false;
    app::VerifyOptions verify;
    app::MatchRequest match;
    app::PcRequest pc;
    app::PerftRequest perft;
    engine::classic::Hands hands;
    app::PlayOptions play;
    app::RecordsRequest records;
    app::ImportRequest imported;
    app::JoinOptions join;
    sockets::ServeOptions serve;
    std::function<int()> run;

    CLI::App* command(CLI::App& cli, const char* name, const char* about, const std::function<int()>& work) {
        return cli.add_subcommand(name, about)->callback([this, work] { run = work; });
    }
};

CLI::Option* add_rules(CLI::App& command, std::optional<std::string>& name) {
    return command.add_option("--rules", name, "Play by ready-made rules, such as league")->type_name("NAME");
}

void add_play(CLI::App& cli, Invocation& call) {
    auto* play = call.command(cli, "play", "Go straight to a game",
                              [&] { return app::play_game(call.data_dir, call.play); });
    play->add_option("MODE", call.play.mode, "One of: " + app::mode_list())->required();
    play->add_option("--seed", call.play.seed, "Deal the same pieces every time")
        ->type_name("N")
        ->transform(decimal)
        ->check(CLI::Range(std::int64_t{0}, std::int64_t{UINT32_MAX}));
    play->add_option("--record", call.play.record_path, "Write the game to this file")->type_name("FILE");
    auto* cpu = play->add_option("--cpu", call.play.cpu, "Versus, Duel: face this CPU level")
                    ->type_name("N")
                    ->transform(decimal)
                    ->check(CLI::Range(1, 10));
    auto* bot =
        play->add_option("--bot", call.play.bot, "Versus: face a program that speaks the Tetris Bot Protocol")
            ->type_name("PROGRAM")
            ->excludes(cpu);
    play->add_flag("--two-players", call.play.two_players, "Versus, Duel: face another person")
        ->excludes(cpu, bot);
    play->add_option("--rounds", call.play.rounds, "Versus, Duel: the wins that take the match")
        ->type_name("N")
        ->transform(decimal)
        ->check(CLI::Range(1, 99));
    add_rules(*play, call.play.rules);
}

void add_online(CLI::App& cli, Invocation& call) {
    app::add_serve(cli, call.serve)->callback([&] { call.run = [&] { return sockets::serve(call.serve); }; });

    app::JoinOptions& options = call.join;
    CLI::App& join = *call.command(cli, "join", "Go into a room for online play, or make one",
                                   [&] { return app::join(call.data_dir, options); });
    join.add_option("LINK", options.link, "The room's link or, with --new, a server's address")->required();
    auto* new_room = join.add_flag("--new", options.new_room, "Make a room and print its link");
    join.add_option("--game", options.mode, "One of: " + app::online_mode_list())
        ->type_name("MODE")
        ->needs(new_room);
    join.add_option("--rounds", options.rounds, "The wins that take a match of two")
        ->type_name("N")
        ->transform(decimal)
        ->check(CLI::Range(1, net::most_rounds))
        ->needs(new_room);
    add_rules(join, options.rules)->needs(new_room);
    auto* cpu = join.add_option("--cpu", options.cpu, "With no window: this CPU level plays one match")
                    ->type_name("N")
                    ->transform(decimal)
                    ->check(CLI::Range(1, 10));
    join.add_option("--record", options.record_path, "Write the CPU's match to this file")
        ->type_name("FILE")
        ->needs(cpu);
}

void add_bench(CLI::App& cli, Invocation& call) {
    auto* bench = call.command(cli, "bench", "Measure frames, rules and the engine",
                               [&] { return app::bench(call.text, call.files); });
    bench->add_option("SECTION", call.text, "Only this one of: " + app::bench_sections());
    bench->add_option("FILE", call.files,
                      "With review: games whose reviews are checked by playing the moves out");
}

void add_records(CLI::App& cli, Invocation& call) {
    call.command(cli, "watch", "Open a replay in the viewer",
                 [&] { return app::watch(call.data_dir, call.file); })
        ->add_option("FILE", call.file, "The replay")
        ->required();
    call.command(cli, "share", "Print a game as a challenge, for a friend to paste",
                 [&] { return app::share(call.file); })
        ->add_option("FILE", call.file, "The replay")
        ->required();
    auto* records = call.command(cli, "records", "Print your finished games, newest first",
                                 [&] { return app::print_records(call.data_dir, call.records); });
    records->add_option("--mode", call.records.mode, "Only the games of this mode")->type_name("MODE");
    records->add_flag("--json", call.records.json, "As JSON")
        ->excludes(records->add_flag("--csv", call.records.csv, "As CSV"));
}

void add_transfer(CLI::App& cli, Invocation& call) {
    call.command(cli, "export", "Write all your games, progress and settings as a zip",
                 [&] { return app::export_data(call.data_dir, call.file); })
        ->add_option("FILE", call.file, "The zip to make")
        ->required()
        ->check(CLI::NonexistentPath);
    auto* bring = call.command(cli, "import", "Add replays of TETR.IO or Jstris, or such a zip, to your own",
                               [&] { return app::import_files(call.data_dir, call.imported); });
    bring->add_option("FILE", call.imported.paths, "Replays, folders of them, or zips");
    bring->add_option("--me", call.imported.own_name, "Your name in those games, earlier imports too")
        ->type_name("NAME");
    bring->add_flag("--json", call.imported.json, "Print each player's round as JSON");
}

void add_verify(CLI::App& cli, Invocation& call) {
    auto* verify = call.command(cli, "verify", "Play a replay with no window and print its final state",
                                [&] { return app::verify(call.file, call.verify); });
    verify->add_option("FILE", call.file, "The replay")->required();
    verify->add_flag("--strict", call.verify.strict,
                     "Count a key of the result that the state lacks as a difference");
    verify->add_flag("--checksum", call.verify.checksum, "Print a checksum of the whole state instead");
}

void add_fumen(CLI::App& cli, Invocation& call) {
    CLI::App& fumen =
        *cli.add_subcommand("fumen", "Read and write the strings in which players share boards");
    fumen.require_subcommand(1);
    call.command(fumen, "decode", "Print the pages of a fumen as JSON",
                 [&] { return app::decode_fumen(call.fumen); })
        ->add_option("TEXT", call.fumen, "Any text that holds a fumen; - or nothing reads standard input");
    auto* encode = call.command(fumen, "encode", "Print a game as a fumen, a page for each piece",
                                [&] { return app::encode_fumen(call.file, call.seat.value_or(1)); });
    encode->add_option("REPLAY", call.file, "The replay")->required();
    encode->add_option("--seat", call.seat, "Versus: player 1 or 2")->type_name("N")->check(CLI::Range(1, 2));
}

void add_review(CLI::App& cli, Invocation& call) {
    auto* review = call.command(cli, "review", "Say what decided a game, and show its costliest moves", [&] {
        return app::review(call.file, call.as_json, call.is_brief, call.seat, call.round, call.hands);
    });
    review->add_option("FILE", call.file, "The replay")->required();
    review->add_flag("--json", call.as_json, "Print one JSON object");
    review->add_flag("--brief", call.is_brief, "Print only what decided the game, at once");
    review->add_option("--seat", call.seat, "Versus, Duel: judge player 1 or 2")
        ->type_name("N")
        ->check(CLI::Range(1, 2));
    review->add_option("--round", call.round, "Only this round of a match, from 1")
        ->type_name("N")
        ->transform(decimal);
    using engine::classic::Hands;
    review
        ->add_option("--taps", call.hands.taps_a_second,
                     "Classic: the player's taps a second, in place of DAS")
        ->type_name("N")
        ->transform(decimal)
        ->check(CLI::Range(Hands::slowest, Hands::fastest));
    review->add_option("--reaction", call.hands.reaction, "Classic: the player's reaction time (400)")
        ->type_name("MS")
        ->transform(decimal)
        ->check(CLI::Range(0, Hands::longest_reaction));
}

void add_pc(CLI::App& cli, Invocation& call) {
    auto* pc =
        call.command(cli, "pc", "Say how often a board can be emptied", [&] { return app::pc(call.pc); });
    pc->add_option("--board", call.pc.board, "The rows to fill, top first")
        ->type_name("ROW/ROW/...")
        ->required();
    pc->add_option("--queue", call.pc.queue, "The first pieces")->type_name("LETTERS");
    pc->add_option("--bag", call.pc.bag, "After them, each order of this many different pieces")
        ->type_name("N")
        ->transform(decimal)
        ->check(CLI::Range(0, 7));
    pc->add_option("--kicks", call.pc.kicks, "The rotation system (srs)")
        ->transform(CLI::IsMember({"srs", "srs+"}, CLI::ignore_case));
    pc->add_option("--budget", call.pc.budget,
                   "Give up if one order needs more positions than this (5000000)")
        ->type_name("N")
        ->transform(decimal)
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1'000'000'000'000}));
    pc->add_flag("--json", call.pc.json, "Print one JSON object");
}

void add_solve(CLI::App& cli, Invocation& call) {
    auto* solve = call.command(cli, "solve", "Print the fewest pops that empty a field of Drops",
                               [&] { return app::solve(call.balls, call.budget); });
    solve->add_option("--balls", call.balls, "A digit for each ball's kind, row by row from the bottom left")
        ->type_name("DIGITS")
        ->required();
    solve->add_option("--budget", call.budget, "Give up after trying this many pops (5000000)")
        ->transform(decimal)
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1'000'000'000'000}));
}

void add_bots(CLI::App& cli, Invocation& call) {
    call.command(cli, "bot", "Be a bot that speaks the Tetris Bot Protocol on standard input and output",
                 [&] { return app::bot(OCHIMONO_VERSION, call.nodes); })
        ->add_option("--nodes", call.nodes, "Search this many placements a move, whatever the time given")
        ->transform(decimal)
        ->check(CLI::Range(0, 10'000'000));

    app::MatchRequest& request = call.match;
    CLI::App& match = *call.command(cli, "match", "Play two bots against each other with no window",
                                    [&] { return app::match(request); });
    match.option_defaults()->always_capture_default();
    match.add_option("A", request.players[0], "A CPU level from 1 to 10, or a program")->required();
    match.add_option("B", request.players[1], "The same for the other side")->required();
    match.add_option("--mode", request.mode, "versus, or duel between two levels")->type_name("MODE");
    add_rules(match, request.rules);
    match.add_option("--games", request.games, "How many games")
        ->transform(decimal)
        ->check(CLI::Range(1, 1'000'000));
    match.add_option("--time", request.time, "Milliseconds that a program thinks about each piece")
        ->transform(decimal)
        ->check(CLI::Range(0, 60'000));
    match.add_option("--time-b", request.time_b, "The same for B alone")
        ->transform(decimal)
        ->check(CLI::Range(0, 60'000));
    match.add_option("--timeout", request.timeout, "Milliseconds that a program may take to answer")
        ->transform(decimal)
        ->check(CLI::Range(1, 600'000));
    match.add_option("--seed", request.seed, "The first game's seed")->transform(decimal);
    match.add_option("--replays", request.replays, "Write each game to this folder")->type_name("DIR");
}

void add_perft(CLI::App& cli, Invocation& call) {
    auto* perft = call.command(cli, "perft", "Count the ways to place a queue of pieces",
                               [&] { return app::perft(call.perft); });
    perft->add_option("--queue", call.perft.queue, "The pieces in order, such as IOLJSZT")
        ->type_name("LETTERS")
        ->required();
    perft->add_option("--board", call.perft.board, "The rows to start from, top first")
        ->type_name("ROW/ROW/...");
    perft->add_flag("--list", call.perft.list, "Print the first piece's placements instead");
}

int run(const std::vector<std::string>& arguments) {
    if (arguments.empty()) { // The usual launch need not wait for the commands to be described.
        return app::run_window("");
    }
    CLI::App cli("Tetris and Drops. With no command, opens the title menu.", "ochimono");
    Invocation call;
    cli.set_version_flag("--version", "ochimono " OCHIMONO_VERSION);
    cli.add_option("--data-dir", call.data_dir, "Keep settings, records and replays in this folder")
        ->type_name("DIR");
    cli.require_subcommand(0, 1);
    cli.fallthrough();                      // --data-dir may follow the command
    cli.allow_windows_style_options(false); // or /games/a.json would be an option there

    add_play(cli, call);
    add_online(cli, call);
    add_records(cli, call);
    add_transfer(cli, call);
    add_verify(cli, call);
    add_bench(cli, call);
    add_fumen(cli, call);
    add_review(cli, call);
    add_solve(cli, call);
    add_bots(cli, call);
    add_perft(cli, call);
    add_pc(cli, call);

    try {
        cli.parse(std::vector(arguments.rbegin(), arguments.rend())); // CLI11 takes them from the back.
    } catch (const CLI::Success& request) {
        return cli.exit(request);
    }
    const int status = call.run ? call.run() : app::run_window(call.data_dir);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw std::runtime_error("standard output: cannot be written");
    }
    return status;
}

} // namespace

int main(int argc, char** argv) {
    return app::run_command_line(argc, argv, run);
}
