// Times the commands and the screens on a small input and on a very large one.
// usage: bench_sweep NEW_FOLDER [MATCH...]    The matches are files of TETR.IO's.
#include "ochimono/net/limits.hpp"
#include "ochimono/os/files.hpp"
#include "sweep.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <exception>

namespace {

using namespace ochimono;
using namespace ochimono::sweep;
using Threads = os::Executor::Threads;

std::string until_done(const Timing& timing) {
    return timing.is_cut_short ? "more" : fmt::format("{:.0f}", timing.until_done);
}

std::string marked(double ms) {
    constexpr double frame = 16;
    return fmt::format("{:.1f}{}", ms, ms > frame ? '*' : ' ');
}

void print_commands(const std::string& program, const Inputs& small, const Inputs& large) {
    constexpr std::string_view row = "{:28}{:>8}{:>8} |{:>8}{:>8}\n";
    const auto few = time_commands(program, small);
    const auto many = time_commands(program, large);
    fmt::print("{:28}{:>16} |{:>16}\n", "milliseconds", "small", "large");
    fmt::print(row, "command", "done", "CPU", "done", "CPU");
    for (std::size_t at = 0; at < few.size(); ++at) {
        fmt::print(row, few[at].name, until_done(few[at]), static_cast<int>(few[at].processor),
                   until_done(many[at]), static_cast<int>(many[at].processor));
    }
}

void print_screens(const Inputs& small, const Inputs& large) {
    constexpr std::string_view row = "{:28}{:>6}{:>8}{:>8}|{:>6}{:>8}{:>8}|{:>6}{:>8}\n";
    const auto few = time_screens(small, Threads::none);
    const auto many = time_screens(large, Threads::none);
    const auto threaded = time_screens(large, Threads::allowed);
    fmt::print("\n{:28}{:>21} |{:>21} |{:>13}\n", "", "small, no threads", "large, no threads",
               "with threads");
    fmt::print(row, "screen", "done", "frame ", "slice ", "done", "frame ", "slice ", "done", "frame ");
    for (std::size_t at = 0; at < few.size(); ++at) {
        fmt::print(row, few[at].name, until_done(few[at]), marked(few[at].longest_frame),
                   marked(few[at].longest_slice), until_done(many[at]), marked(many[at].longest_frame),
                   marked(many[at].longest_slice), until_done(threaded[at]),
                   marked(threaded[at].longest_frame));
    }
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 2 || os::exists(argv[1])) {
        fmt::print(stderr, "usage: bench_sweep NEW_FOLDER [MATCH...]\n");
        return 2;
    }
    setenv("LC_ALL", "C", 1); // Screens are found by their English words.
    const std::string folder = os::absolute_path(argv[1]);
    const std::vector<std::string> matches(argv + 2, argv + argc);
    const Inputs small = make_inputs({20, one_minute, 40, 1, 2}, folder + "/small", matches);
    const Inputs large =
        make_inputs({20'000, 60 * one_minute, 1000, 100, net::most_members}, folder + "/large", matches);
    print_commands(os::folder_of(argv[0]) + "/ochimono", small, large);
    std::fflush(stdout);
    print_screens(small, large);
    fmt::print("\nmemory grows {:.2f} MiB in an hour of Zen\n", growth_in_an_hour(folder + "/hour"));
} catch (const std::exception& error) {
    fmt::print(stderr, "bench_sweep: {}\n", error.what());
    return 1;
}
