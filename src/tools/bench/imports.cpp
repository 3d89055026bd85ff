// Times the import of a hundred files. usage: bench_imports NEW_FOLDER FILE...
// The files are taken in turn, and each pass through them has a data folder of its own.
#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/imported_games.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>

namespace {

using namespace ochimono;
using Clock = std::chrono::steady_clock;

constexpr std::size_t imports_timed = 100;

double ms_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

long peak_mib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

/// Adds the time of each slice to `slices`.
std::string import_one(const std::string& folder, const std::string& path, std::vector<double>& slices) {
    store::Records records(folder, [](const store::Notice&) {});
    auto job = store::import_game(&records, os::read_file(path, imports::largest_file), {});
    for (bool done = false; !done;) {
        const auto start = Clock::now();
        done = job.run_slice();
        slices.push_back(ms_since(start));
    }
    try {
        return fmt::format("{} rounds", job.finish().rounds.back().round);
    } catch (const BadInput&) {
        return "refused";
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2 || os::exists(arguments[0])) {
        fmt::print(stderr, "usage: bench_imports NEW_FOLDER FILE...\n");
        return 2;
    }
    const std::size_t files = arguments.size() - 1;
    std::vector<double> slices;
    const auto start = Clock::now();
    for (std::size_t index = 0; index < imports_timed; ++index) {
        const std::string& path = arguments[1 + index % files];
        const auto file_start = Clock::now();
        const std::string outcome =
            import_one(fmt::format("{}/{}", arguments[0], index / files), path, slices);
        if (index < files) {
            fmt::print("{:24} {:10} {:6.1f} ms, peak {} MiB\n", os::name_of(path), outcome,
                       ms_since(file_start), peak_mib());
        }
    }
    const double whole = ms_since(start);
    std::ranges::sort(slices);
    fmt::print("{} files in {:.0f} ms, peak {} MiB. Of {} slices: median {:.2f} ms, 99th percentile {:.1f}, "
               "longest {:.1f}\n",
               imports_timed, whole, peak_mib(), slices.size(), slices[slices.size() / 2],
               slices[slices.size() * 99 / 100], slices.back());
}
