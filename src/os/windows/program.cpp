#include "ochimono/os/program.hpp"

#include "../piped_program.hpp"
#include "ochimono/core/text.hpp"
#include "win32.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <vector>

namespace ochimono::os {
namespace {

constexpr DWORD pipe_size = 1 << 16;
constexpr DWORD hung_up = 0xC000013A; // The exit status of a program that Ctrl+C ended.
constexpr DWORD first_crash_status = 0xC0000000;

void let_inherit(HANDLE handle) {
    require(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
}

/// A pipe to the program, which takes what fits and never waits.
struct WritePipe {
    WritePipe() {
        HANDLE read_end = nullptr;
        HANDLE write_end = nullptr;
        require(CreatePipe(&read_end, &write_end, nullptr, pipe_size));
        theirs.reset(read_end);
        ours.reset(write_end);
        let_inherit(read_end);
        DWORD mode = PIPE_NOWAIT;
        require(SetNamedPipeHandleState(write_end, &mode, nullptr, nullptr));
    }

    OwnedHandle ours;
    OwnedHandle theirs;
};

/// A pipe from the program, with a read always under way. Only a named pipe can be waited for.
class ReadPipe {
  public:
    ReadPipe() {
        static std::atomic<unsigned> count = 0;
        const std::wstring name =
            utf16(fmt::format(R"(\\.\pipe\ochimono-{}-{})", GetCurrentProcessId(), ++count));
        ours_ = owned(CreateNamedPipeW(
            name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_size, pipe_size, 0, nullptr));
        theirs_ = owned(CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, nullptr,
                                    OPEN_EXISTING, 0, nullptr));
        let_inherit(theirs_.get());
        start_reading();
    }
    ReadPipe(const ReadPipe&) = delete;
    ReadPipe& operator=(const ReadPipe&) = delete;

    // The system must have finished with the block before it is freed.
    ~ReadPipe() {
        if (DWORD size = 0; open_) {
            CancelIoEx(ours_.get(), &read_);
            GetOverlappedResult(ours_.get(), &read_, &size, TRUE);
        }
    }

    [[nodiscard]] HANDLE theirs() const { return theirs_.get(); }
    void close_theirs() { theirs_.reset(); }
    [[nodiscard]] bool is_open() const { return open_; }
    /// It is signalled when `read_into` has something to do.
    [[nodiscard]] HANDLE event() const { return event_.get(); }

    /// Appends what has come, without waiting.
    void read_into(std::string& text) {
        if (!open_) {
            return;
        }
        if (DWORD size = 0; GetOverlappedResult(ours_.get(), &read_, &size, FALSE) != FALSE) {
            text.append(block_.data(), size);
            start_reading();
        } else {
            open_ = GetLastError() == ERROR_IO_INCOMPLETE;
        }
    }

  private:
    void start_reading() {
        read_ = {};
        read_.hEvent = event_.get();
        open_ = ReadFile(ours_.get(), block_.data(), block_.size(), nullptr, &read_) != FALSE ||
                GetLastError() == ERROR_IO_PENDING;
    }

    OwnedHandle event_ = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OwnedHandle ours_;
    OwnedHandle theirs_;
    OVERLAPPED read_{};
    std::array<char, 16384> block_{};
    bool open_ = false;
};

// A Windows program splits its own command line, at spaces outside double quotes.
std::wstring command_line(const std::string& command) {
    std::filesystem::path file = utf16(command);
    if (std::error_code error; std::filesystem::is_regular_file(file, error)) {
        return L'"' + file.make_preferred().native() + L'"';
    }
    return file.native();
}

/// The program is in `job` from its first moment, and inherits nothing but its standard streams.
OwnedHandle start_in_job(const std::string& command, HANDLE job, std::array<HANDLE, 3> streams) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::byte> space(size);
    auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(space.data());
    require(InitializeProcThreadAttributeList(list, 2, 0, &size));
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> attributes(
        list, DeleteProcThreadAttributeList);
    require(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, static_cast<void*>(&job),
                                      sizeof job, nullptr, nullptr));
    require(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr));

    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    startup.lpAttributeList = list;
    std::wstring line = command_line(command);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                       EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, nullptr, nullptr,
                       &startup.StartupInfo, &started) == FALSE) {
        const std::error_code error = portable_error(GetLastError());
        throw BadInput(fmt::format("cannot start {}: {}", in_quotes(command), error.message()));
    }
    CloseHandle(started.hThread);
    return OwnedHandle(started.hProcess);
}

class ProgramInJob final : public PipedProgram {
  public:
    explicit ProgramInJob(const std::string& command)
        : process_(
              start_in_job(command, job_.get(), {input_.theirs.get(), output_.theirs(), errors_.theirs()})) {
        // Their end of the input stays open here too, so that it is `receive` that says how they ended.
        output_.close_theirs();
        errors_.close_theirs();
    }

    ~ProgramInJob() override {
        input_.ours.reset();
        WaitForSingleObject(process_.get(), time_to_quit);
        hang_up();
        WaitForSingleObject(process_.get(), INFINITE);
    }

    void send(std::string_view line) override {
        const std::string whole = std::string(line) + '\n';
        DWORD size = 0;
        if (WriteFile(input_.ours.get(), whole.data(), whole.size(), &size, nullptr) == FALSE ||
            size != whole.size()) {
            throw ProgramFault("stopped reading its input");
        }
    }

    void hang_up() override { TerminateJobObject(job_.get(), hung_up); }

  private:
    bool listen(int timeout, std::string& output, std::string& errors) override {
        const bool was_open = output_.is_open();
        const std::size_t before = output.size();
        const std::array events{output_.event(), errors_.event()};
        WaitForMultipleObjects(errors_.is_open() ? 2 : 1, events.data(), FALSE, was_open ? timeout : 0);
        output_.read_into(output);
        errors_.read_into(errors);
        return output_.is_open() || output.size() > before;
    }

    std::string how_it_ended() override {
        WaitForSingleObject(process_.get(), time_to_quit); // Its pipes close before it has a status.
        hang_up();
        DWORD status = hung_up;
        GetExitCodeProcess(process_.get(), &status);
        if (status == hung_up || status == STILL_ACTIVE) {
            return "closed its output or was killed";
        }
        return status >= first_crash_status ? fmt::format("crashed with status 0x{:X}", status)
                                            : fmt::format("exited with status {}", status);
    }

    WritePipe input_;
    ReadPipe output_;
    ReadPipe errors_;
    OwnedHandle job_ = make_job();
    OwnedHandle process_;
};

} // namespace

std::unique_ptr<Program> start_program(const std::string& command) {
    return std::make_unique<ProgramInJob>(command);
}

} // namespace ochimono::os
