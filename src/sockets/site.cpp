#include "site.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/net/link.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/os/folders.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace ochimono::sockets {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_site = std::size_t{64} << 20;
constexpr std::string_view plain_text = "text/plain; charset=utf-8";

constexpr Site::Reply not_found{404, plain_text,
                                "There is nothing here. Check that you have the whole link.\n"
                                "ここには何もありません。リンクが途中で切れていないか確認してください。\n"};
constexpr Site::Reply no_page{
    404, plain_text,
    "Your friend's copy of ochimono has no browser version, so you need the game itself.\n"
    "Copy this page's address. In the game choose Versus, Online and Join, and paste it there.\n\n"
    "相手の ochimono にはブラウザ版がないため、参加するにはゲーム本体が必要です。\n"
    "このページのアドレスをコピーし、ゲームで「対戦」「オンライン」「参加する」の順に選んで貼り付けてください"
    "。\n"};

// Empty for a kind of file that is not served.
std::string_view type_of(std::string_view name) {
    static const std::map<std::string_view, std::string_view> types{
        {"css", "text/css; charset=utf-8"},
        {"html", "text/html; charset=utf-8"},
        {"js", "text/javascript; charset=utf-8"},
        {"json", "application/json"},
        {"mp3", "audio/mpeg"},
        {"png", "image/png"},
        {"svg", "image/svg+xml"},
        {"txt", plain_text},
        {"wasm", "application/wasm"},
        {"zip", "application/zip"},
    };
    const auto found = types.find(name.substr(name.rfind('.') + 1));
    return found == types.end() ? "" : found->second;
}

// scripts/package names a release's folder after its content.
bool is_in_a_release(std::string_view name) {
    return name.find('/') == 12 && name.find_first_not_of("0123456789abcdef") == 12;
}

// A page on a static host has no server to offer, so the page has to be told.
void say_that_rooms_are_here(std::string& page) {
    constexpr std::string_view mark = R"(data-rooms="no")";
    if (const auto at = page.find(mark); at != std::string::npos) {
        page.replace(at, mark.size(), R"(data-rooms="yes")");
    }
}

} // namespace

Site::Site(const std::string& folder) {
    const fs::path top(std::u8string(folder.begin(), folder.end()));
    if (std::error_code error; !fs::is_regular_file(fs::symlink_status(top / "index.html", error))) {
        throw BadInput(
            fmt::format("{}: this is not the browser's build, since it has no index.html", folder));
    }
    std::size_t size = 0;
    for (fs::recursive_directory_iterator entry(top), end; entry != end; ++entry) {
        const std::u8string relative = entry->path().lexically_relative(top).generic_u8string();
        const std::string name(relative.begin(), relative.end());
        if (entry->path().filename().u8string().starts_with(u8'.')) {
            entry.disable_recursion_pending();
        } else if (fs::is_regular_file(entry->symlink_status()) && !type_of(name).empty()) {
            size += entry->file_size();
            if (size > largest_site) {
                throw BadInput(fmt::format("{}: this is not the browser's build, since it holds over {} MiB",
                                           folder, largest_site >> 20));
            }
            files_[name] = os::read_file(os::path_in(folder, name), largest_site);
        }
    }
    say_that_rooms_are_here(files_.at("index.html"));
}

std::string Site::installed() {
    const std::string here = os::program_folder();
    // In a build folder, in the Windows zip, and once installed.
    for (const char* place : {"packages/web", "web", "../share/ochimono/web"}) {
        std::string folder = os::path_in(here, place);
        if (!here.empty() && os::is_file(os::path_in(folder, "index.html"))) {
            return folder;
        }
    }
    return "";
}

Site::Reply Site::reply_to(std::string_view path) const {
    if (!path.starts_with('/') || path.find("/.") != std::string_view::npos) {
        return not_found;
    }
    for (auto slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1)) {
        if (const auto file = files_.find(path.substr(slash + 1)); file != files_.end()) {
            return {200, type_of(file->first), file->second, is_in_a_release(file->first)};
        }
    }
    if (path.ends_with('/') || net::code_in_path(path)) {
        return has_page() ? reply_to("/index.html") : no_page;
    }
    return not_found;
}

} // namespace ochimono::sockets
