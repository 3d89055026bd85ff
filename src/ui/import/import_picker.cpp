#include "ochimono/core/unicode.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/importer.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/report_card.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/text_entry.hpp"
#include "own_name_screen.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using store::ImportKind;

constexpr const char* folder_choice = "import.folder";

struct FolderListing {
    struct Entry {
        std::string path;
        ImportKind kind;
        os::FileClock::time_point written;
    };

    std::string folder;
    std::vector<Entry> entries{}; ///< Replays, then zips, then folders. Of each kind the newest come first.

    [[nodiscard]] std::ptrdiff_t games() const {
        return std::ranges::count(entries, ImportKind::game, &Entry::kind);
    }
};

// A folder that has gone gives way to the nearest one above it.
Work<FolderListing> list_folder(std::string folder) {
    folder = folder.empty() ? os::downloads_folder() : folder;
    FolderListing listing{os::absolute_path(folder)};
    while (!os::is_folder(listing.folder) && os::folder_of(listing.folder) != listing.folder) {
        listing.folder = os::folder_of(listing.folder);
    }
    const std::vector<std::string> paths = os::paths_in(listing.folder);
    for (const std::string& path : paths) {
        const ImportKind kind = store::import_kind(path);
        // Downloads has many zips of other kinds.
        if (kind == ImportKind::zip ? os::name_of(path).starts_with("ochimono-data")
                                    : kind != ImportKind::unknown) {
            listing.entries.push_back({path, kind, os::last_written(path)});
        }
        co_await EndOfSlice{};
    }
    std::ranges::stable_sort(listing.entries, [](const auto& one, const auto& other) {
        return one.kind != other.kind ? one.kind < other.kind
                                      : one.kind != ImportKind::folder && one.written > other.written;
    });
    co_return listing;
}

// The middle goes, since the ends tell one name from another.
std::string shortened_name(const std::string& name, std::size_t longest) {
    std::u32string letters = code_points(for_terminal(name));
    if (letters.size() > longest) {
        letters.replace(longest / 2, letters.size() - longest, U"…");
    }
    return utf8_of(letters);
}

// A file manager copies a path with quotes round it.
std::string unquoted(const std::string& path) {
    const bool quoted = path.size() > 1 && path.front() == path.back() && (path[0] == '"' || path[0] == '\'');
    return quoted ? path.substr(1, path.size() - 2) : path;
}

class ImportPicker final : public MenuScreen {
  public:
    explicit ImportPicker(Shell& owner) : MenuScreen(owner) {
        help_.say("TETR.IO", style::strong.in(colour::amber));
        help_.say(tr("Download a replay from its results. That gives a .ttr or .ttrm file."));
        help_.say("Jstris", style::strong.in(colour::amber));
        help_.say(tr("Copy the code in the box on a replay's page, and paste it here."));
        help_.say(
            tr("You can drop files or a folder on any menu, and a zip of ochimono's too. Nothing is sent "
               "anywhere."),
            style::body.in(colour::muted));
        if (owner.browser() == nullptr) {
            listing_ = owner.executor().start(list_folder(owner.files().choices().text(folder_choice)));
        }
    }

    // The selection starts on the newest replay, or on all of them in a folder that was asked for.
    void update(Tick /*now*/) override {
        if (const FolderListing* listing = listing_.get();
            listing != nullptr && std::exchange(is_newly_listed_, false)) {
            const std::size_t row_for_all = has_moved_ && listing->games() > 1 ? 1 : 0;
            menu().select(static_cast<int>(rows().size() - std::max<std::size_t>(listing->entries.size(), 1) -
                                           row_for_all));
        }
    }

    void draw(Painter& painter) override {
        const FolderListing* listing = listing_.get();
        view::draw_heading(painter, tr("Import"),
                           listing != nullptr ? shortened_name(listing->folder, 48) : "TETR.IO・Jstris");
        const Page page = Page::of(painter, 0.58F);
        menu().draw(painter, rows(), page.menu, compact_menu);
        help_.draw(painter, page.card);
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        all.insert(all.end() - 1, paste_shortcut(shell()));
        help_.add_shortcuts(all);
        return all;
    }

  private:
    Rows rows() override {
        Rows all;
        if (const Browser* browser = shell().browser()) {
            all.push_back({.label = tr("Choose files…"), .choose = browser->pick_files});
        }
        all.push_back(own_name_row(shell(), "TETR.IO"));
        if (const FolderListing* listing = listing_.get()) {
            all.push_back({.label = tr("Type a path"), .choose = [this] { ask_for_path(); }});
            add_folder(*listing, all);
        }
        return all;
    }

    void add_folder(const FolderListing& listing, Rows& all) {
        if (const std::string above = os::folder_of(listing.folder); above != listing.folder) {
            all.push_back({.label = tr("Up one folder"), .choose = [this, above] { go_to(above); }});
        }
        if (listing.games() > 1) {
            all.push_back({.label = tr("All {} replays here", listing.games()),
                           .choose = [this, folder = listing.folder] { pick(folder); }});
        }
        for (const FolderListing::Entry& entry : listing.entries) {
            const std::string label = shortened_name(os::name_of(entry.path), 32);
            if (entry.kind == ImportKind::folder) {
                all.push_back({.label = label + "/", .choose = [this, path = entry.path] { go_to(path); }});
            } else {
                all.push_back({.label = label, .choose = [this, path = entry.path] { pick(path); }});
            }
        }
    }

    void go_to(const std::string& folder) {
        listing_ = shell().executor().start(list_folder(folder));
        is_newly_listed_ = has_moved_ = true;
    }

    void pick(const std::string& path) {
        // choices.json holds only UTF-8, and a folder's name may be anything.
        if (const FolderListing* listing = listing_.get();
            listing != nullptr && for_terminal(listing->folder) == listing->folder) {
            shell().files().choices().set(folder_choice, listing->folder);
        }
        shell().screens().replace(import_screen(shell(), {path}));
    }

    void ask_for_path() {
        const auto check = [](const std::string& path) {
            return os::exists(unquoted(path)) ? "" : tr("There is no such file.");
        };
        const auto open = [this](const std::string& typed) {
            if (const std::string path = unquoted(typed); os::is_folder(path)) {
                go_to(path);
            } else {
                pick(path);
            }
        };
        shell().screens().open(text_entry_screen(
            shell(), {.title = tr("Type a path"),
                      .subtitle = tr("Of a file, or of a folder to look in."),
                      .letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~/: ",
                      .longest = 500,
                      .check = check,
                      .done = open}));
    }

    ReportCard help_;
    os::Answer<FolderListing> listing_;
    bool is_newly_listed_ = true;
    bool has_moved_ = false; // from the folder that it opened in
};

} // namespace

std::unique_ptr<Screen> import_picker(Shell& shell) {
    return std::make_unique<ImportPicker>(shell);
}

} // namespace ochimono::ui
