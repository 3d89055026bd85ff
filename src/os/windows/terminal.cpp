// The game is a window program, so that a double click opens no console. Such a program has only the streams
// that were redirected for it, and must ask for the console of whatever started it.
#include "ochimono/os/terminal.hpp"

#include "win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <cstdio>

namespace ochimono::os {
namespace {

bool errors_are_seen = true;

HANDLE handle_under(std::FILE* stream) {
    const int number = _fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return number < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(number));
}

bool is_connected(std::FILE* stream) {
    return _fileno(stream) >= 0 && GetFileType(handle_under(stream)) != FILE_TYPE_UNKNOWN;
}

bool is_console(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_under(stream), &mode) != FALSE;
}

void connect_stream(std::FILE* stream, const char* device) {
    if (!is_connected(stream)) {
        std::freopen(device, "r+", stream);
    }
    if (!is_console(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

} // namespace

// The arguments of `main` are in a code page that may lack their letters.
std::vector<std::string> open_terminal(int /*argc*/, char** /*argv*/) {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    errors_are_seen = attached || is_connected(stderr);
    connect_stream(stdin, attached ? "CONIN$" : "NUL");
    connect_stream(stdout, attached ? "CONOUT$" : "NUL");
    connect_stream(stderr, attached ? "CONOUT$" : "NUL");
    std::setvbuf(stderr, nullptr, _IONBF, 0); // This library would buffer it in a pipe.

    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(from_utf16(words[index]));
    }
    LocalFree(static_cast<void*>(words));
    return arguments;
}

bool errors_go_to_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void report_failure(const std::string& line) noexcept {
    if (!errors_are_seen) {
        MessageBoxW(nullptr, utf16(line).c_str(), L"ochimono", MB_ICONERROR | MB_SETFOREGROUND);
    } else if (is_console(stderr)) {
        const std::wstring text = utf16("ochimono: " + line + "\n");
        DWORD written = 0;
        WriteConsoleW(handle_under(stderr), text.data(), text.size(), &written, nullptr);
    } else {
        std::fprintf(stderr, "ochimono: %s\n", line.c_str());
    }
}

} // namespace ochimono::os
