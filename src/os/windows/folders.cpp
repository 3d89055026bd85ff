#include "ochimono/os/folders.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"
#include "win32.hpp"

#include <cstdlib>

namespace ochimono::os {

Folders Folders::usual() {
    const wchar_t* const roaming = _wgetenv(L"APPDATA");
    if (roaming == nullptr || *roaming == L'\0') {
        throw BadInput("APPDATA is not set; give --data-dir to say where your files go");
    }
    const std::string folder = path_in(from_utf16(roaming), "ochimono");
    return {folder, folder};
}

std::string downloads_folder() {
    const wchar_t* const home = _wgetenv(L"USERPROFILE");
    return home == nullptr ? "." : path_in(from_utf16(home), "Downloads");
}

std::string program_folder() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
    return folder_of(from_utf16(path));
}

} // namespace ochimono::os
