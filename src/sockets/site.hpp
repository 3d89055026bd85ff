#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ochimono::sockets {

/// The browser's build. It is read once and kept in memory, so no request ever names a file on the disk.
class Site {
  public:
    struct Reply {
        int status;
        std::string_view type;
        std::string_view body; ///< It lasts as long as the site.
        bool lasting = false;  ///< It will never change, so a cache may keep it.
    };

    /// One with no page, which only says so.
    Site() = default;
    /// Links, hidden files and kinds of file that a page has no use for are left out. Throws `BadInput`.
    explicit Site(const std::string& folder);

    /// The folder of the page that came with the program, or nothing.
    static std::string installed();

    [[nodiscard]] bool has_page() const { return !files_.empty(); }

    /// The page is at every folder and every room's link, with its files beside it. So a proxy may put the
    /// server under any path.
    [[nodiscard]] Reply reply_to(std::string_view path) const;

  private:
    std::map<std::string, std::string, std::less<>> files_;
};

} // namespace ochimono::sockets
