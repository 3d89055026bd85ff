// A signal handler could not clean up after SIGKILL or a crash, so a supervisor does it. That is a small
// process which starts the program, waits for our end of a socket (the lifeline) to close, and then ends
// every process below itself.
#include "ochimono/os/program.hpp"

#include "../piped_program.hpp"
#include "ochimono/core/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <system_error>
#include <utility>
#include <vector>

namespace ochimono::os {
namespace {

constexpr int lifeline_in_supervisor = 3;

void require(bool done) {
    if (!done) {
        throw std::system_error(errno, std::generic_category(), "cannot start a program");
    }
}

/// Both ends of a pipe or a socket.
class Link {
  public:
    enum class Flow : std::uint8_t { to_them, to_us, both };

    explicit Link(Flow flow) {
        require((flow == Flow::both ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends_.data())
                                    : pipe2(ends_.data(), O_CLOEXEC)) == 0);
        if (flow == Flow::to_them) {
            std::swap(ends_[0], ends_[1]);
            fcntl(ours(), F_SETFL, O_NONBLOCK);
        }
    }
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link() {
        close_ours();
        close_theirs();
    }

    [[nodiscard]] int ours() const { return ends_[0]; }
    [[nodiscard]] int theirs() const { return ends_[1]; }
    void close_ours() { close(std::exchange(ends_[0], -1)); }
    void close_theirs() { close(std::exchange(ends_[1], -1)); }

    /// Appends what has come. False at the end.
    bool read_into(std::string& text) const {
        std::array<char, 16384> block{};
        const auto size = read(ours(), block.data(), block.size());
        text.append(block.data(), std::max<ssize_t>(size, 0));
        return size > 0 || (size < 0 && errno == EINTR);
    }

  private:
    std::array<int, 2> ends_{-1, -1};
};

// A process that left the program's group becomes the supervisor's child when its own parent dies.
void end_orphans() {
    for (pid_t orphan = 1; orphan != 0;) {
        std::array<char, 16> list{};
        const int file = open("/proc/thread-self/children", O_RDONLY);
        const auto size = std::max<ssize_t>(read(file, list.data(), list.size()), 0);
        close(file);
        orphan = 0;
        std::from_chars(list.data(), list.data() + size, orphan);
        if (orphan > 0) {
            kill(orphan, SIGKILL);
            waitpid(orphan, nullptr, 0);
        }
    }
}

// Runs after a fork, so it must not allocate. It reports the error of the start, the program's id, and
// then its exit status.
[[noreturn]] void supervise(const std::array<int, 4>& descriptors, char* const* arguments) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (int place = 0; place <= lifeline_in_supervisor; ++place) {
        dup2(descriptors[place], place);
    }
    closefrom(lifeline_in_supervisor + 1);
    fcntl(lifeline_in_supervisor, F_SETFD, FD_CLOEXEC);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    pid_t program = 0;
    int report = posix_spawnp(&program, arguments[0], nullptr, &attributes, arguments, environ);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    ::send(lifeline_in_supervisor, &report, sizeof report, MSG_NOSIGNAL);
    if (report == 0) {
        ::send(lifeline_in_supervisor, &program, sizeof program, MSG_NOSIGNAL);
        recv(lifeline_in_supervisor, &report, 1, 0);
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
        waitpid(program, &report, 0);
        while (waitpid(-program, nullptr, 0) > 0) {
        }
        end_orphans();
        ::send(lifeline_in_supervisor, &report, sizeof report, MSG_NOSIGNAL);
    }
    _exit(0);
}

std::vector<std::string> words_of(const std::string& command) {
    if (std::error_code error; std::filesystem::is_regular_file(command, error)) {
        return {std::filesystem::path(".") / command}; // A bare name would be sought only on the PATH.
    }
    std::vector<std::string> words;
    std::istringstream text(command);
    for (std::string word; text >> std::quoted(word);) {
        words.push_back(word);
    }
    return words.empty() ? std::vector{command} : words;
}

class ChildProcess final : public PipedProgram {
  public:
    explicit ChildProcess(const std::string& command) {
        std::vector<std::string> words = words_of(command);
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        supervisor_ = fork();
        require(supervisor_ >= 0);
        if (supervisor_ == 0) {
            supervise({input_.theirs(), output_.theirs(), errors_.theirs(), lifeline_.theirs()},
                      arguments.data());
        }
        // Their end of the input stays open here too, so that writing to a dead program raises no SIGPIPE.
        output_.close_theirs();
        errors_.close_theirs();
        lifeline_.close_theirs();
        if (const int error = read_report(); error != 0) {
            waitpid(supervisor_, nullptr, 0);
            throw BadInput(fmt::format("cannot start {}: {}", in_quotes(words.front()),
                                       std::generic_category().message(error)));
        }
        program_ = read_report();
    }

    // The program gets a moment to exit by itself. We see that as its output closing.
    ~ChildProcess() override {
        set_suspended(false);
        input_.close_ours();
        pollfd closed{output_.ours(), 0, 0};
        poll(&closed, 1, time_to_quit);
        hang_up();
        waitpid(supervisor_, nullptr, 0);
    }

    void send(std::string_view line) override {
        const std::string whole = std::string(line) + '\n';
        if (write(input_.ours(), whole.data(), whole.size()) != std::ssize(whole)) {
            throw ProgramFault("stopped reading its input");
        }
    }

    void hang_up() override {
        program_ = 0;
        shutdown(lifeline_.ours(), SHUT_WR);
    }

    [[nodiscard]] std::chrono::microseconds cpu_time() const override {
        timespec time{};
        const pid_t program = program_;
        if (clockid_t clock{}; program > 0 && clock_getcpuclockid(program, &clock) == 0) {
            clock_gettime(clock, &time);
        }
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_nsec / 1000);
    }

    // In a thread's `stat`, its state follows the bracket that closes its name.
    [[nodiscard]] bool is_busy() const override {
        std::error_code gone;
        for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", program_.load()), gone);
             thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
            std::string stat;
            std::getline(std::ifstream(thread->path() / "stat"), stat);
            if (stat.substr(stat.rfind(')') + 1).starts_with(" R")) {
                return true;
            }
        }
        return false;
    }

    void set_suspended(bool suspended) override {
        if (const pid_t program = program_; program > 0) {
            kill(-program, suspended ? SIGSTOP : SIGCONT);
        }
    }

  private:
    bool listen(int timeout, std::string& output, std::string& errors) override {
        std::array<pollfd, 2> sources{{{errors_.ours(), POLLIN, 0}, {output_.ours(), POLLIN, 0}}};
        poll(sources.data(), sources.size(), timeout);
        if (sources[0].revents != 0 && !errors_.read_into(errors)) {
            errors_.close_ours();
        }
        return sources[1].revents == 0 || output_.read_into(output);
    }

    int read_report() {
        int report = 0;
        while (recv(lifeline_.ours(), &report, sizeof report, MSG_WAITALL) < 0 && errno == EINTR) {
        }
        return report;
    }

    std::string how_it_ended() override {
        hang_up();
        const int status = read_report();
        if (WIFEXITED(status)) {
            return fmt::format("exited with status {}", WEXITSTATUS(status));
        }
        return WTERMSIG(status) == SIGKILL ? "closed its output or was killed"
                                           : fmt::format("died of signal {}", WTERMSIG(status));
    }

    Link input_{Link::Flow::to_them};
    Link output_{Link::Flow::to_us};
    Link errors_{Link::Flow::to_us};
    Link lifeline_{Link::Flow::both};
    pid_t supervisor_ = 0;
    std::atomic<pid_t> program_ = 0; // 0 once we have hung up, since the id may then go to another process
};

} // namespace

std::unique_ptr<Program> start_program(const std::string& command) {
    return std::make_unique<ChildProcess>(command);
}

} // namespace ochimono::os
