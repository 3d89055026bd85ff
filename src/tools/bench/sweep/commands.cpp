#include "sweep.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <thread>

namespace ochimono::sweep {
namespace {

using Words = std::vector<std::string>;

struct Command {
    std::string name;
    Words words;
    std::string data = "data";
    int highest_status = 0;
    double most_ms = 300'000;
};

double ms_in(timeval time) {
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

Timing time_command(const std::string& program, const std::string& folder, const Command& command) {
    Words words{program, "--data-dir", folder + "/" + command.data};
    words.insert(words.end(), command.words.begin(), command.words.end());
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        arguments[index] = words[index].data();
    }
    posix_spawn_file_actions_t silence{};
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&silence, STDOUT_FILENO, STDERR_FILENO);
    const auto start = Clock::now();
    pid_t child = 0;
    int status = 0;
    rusage used{};
    const int error = posix_spawn(&child, arguments[0], &silence, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&silence);
    bool is_cut_short = false;
    while (error == 0 && wait4(child, &status, WNOHANG, &used) == 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        is_cut_short = is_cut_short || (ms_since(start) > command.most_ms && kill(child, SIGTERM) == 0);
    }
    if (error != 0 ||
        (!is_cut_short && (!WIFEXITED(status) || WEXITSTATUS(status) > command.highest_status))) {
        throw std::runtime_error(program + " " + command.name + ": it failed");
    }
    return {.name = command.name,
            .until_done = ms_since(start),
            .is_cut_short = is_cut_short,
            .processor = ms_in(used.ru_utime) + ms_in(used.ru_stime)};
}

} // namespace

std::vector<Timing> time_commands(const std::string& program, const Inputs& inputs) {
    const std::string& folder = inputs.folder;
    Words import_matches = inputs.matches;
    import_matches.insert(import_matches.begin(), "import");
    const std::vector<Command> commands{
        {"records, with a rebuild", {"records"}},
        {"records --json", {"records", "--json"}},
        {"export", {"export", folder + "/data.zip"}},
        // It waits for the disk after each game, so it could take minutes.
        {.name = "import, the zip",
         .words = {"import", folder + "/data.zip"},
         .data = "zip",
         .most_ms = 3000},
        // Some real files are refused, and there may be none.
        {.name = "import, the matches", .words = import_matches, .data = "matches", .highest_status = 2},
        {"import --me", {"import", "--me", "nobody"}, "matches"},
        {"verify, Zen", {"verify", folder + "/zen.json"}},
        {"review --brief, Zen", {"review", "--brief", folder + "/zen.json"}},
        {"review --brief, Sprint", {"review", "--brief", folder + "/sprint.json"}},
        {"fumen encode, Sprint", {"fumen", "encode", folder + "/sprint.json"}}};
    std::vector<Timing> timings;
    timings.reserve(commands.size());
    for (const Command& command : commands) {
        timings.push_back(time_command(program, folder, command));
    }
    return timings;
}

} // namespace ochimono::sweep
