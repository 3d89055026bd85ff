#include "ochimono/ui/settings/settings_screen.hpp"

#include "ochimono/tetris/setup.hpp"
#include "ochimono/ui/settings/files_screen.hpp"
#include "ochimono/ui/settings/setting_rows.hpp"
#include "ochimono/view/drops_preview.hpp"
#include "ochimono/view/well.hpp"

namespace ochimono::ui {
namespace {

using store::Settings;

// A corner of each game, in which the settings of the look can be seen at work.
void draw_sample(Painter& painter, Box area, bool of_drops, bool previews) {
    if (of_drops) {
        const auto frame = view::DropsFrame::centred(painter, area.centre(),
                                                     std::min(34.0F, (area.w - 12) / drops::side), 4);
        drops::Slots slots;
        for (const char digit : std::string_view("24311133542154323341542535241")) {
            slots.append(static_cast<Cell>(digit - '0'));
        }
        const drops::Group group = drops::group_at(slots.resting, {4, 0});
        view::draw_card(painter, frame.box(), colour::well);
        const drops::SlotSet popped = drops::set_of(group);
        const drops::Slide slide =
            previews ? drops::foresee_slide(drops::PackedField(slots), popped) : drops::Slide{popped};
        view::draw_slide_ground(painter, frame, slide);
        view::draw_balls(painter, frame, slots);
        view::draw_slide_marks(painter, frame, slide);
        view::draw_cursor(painter, frame, {4, 0});
        return;
    }
    constexpr int rows = 9;
    constexpr float largest_size = 105;
    const float cell = std::min({33.0F, (area.w - 12) / 10, (area.h - 12) / rows});
    const auto frame = view::WellFrame::centred(
        painter, area.centre(), cell * view::real(painter.look().board_size) / largest_size, 10, rows);
    const Field stack =
        tetris::field_from({"......JJ.I", "L.....JOOI", "L...SSJOOI", "LL.SS.ZZ.I", "XXXXX.XZZX"}, 10, rows);
    const tetris::Piece piece{tetris::Kind::T, 0, {2, 7}, {{{-1, 0}, {0, 0}, {1, 0}, {0, -1}}}};
    view::draw_well(painter, frame);
    view::draw_stack(painter, frame, stack);
    if (painter.look().ghost) {
        view::draw_ghost(painter, frame, tetris::dropped(stack, piece).cells(),
                         colour::tiles[cell_of(piece.kind)]);
    }
    view::draw_cells(painter, frame, piece.cells(), cell_of(piece.kind));
}

std::string share_or_off(int percent) {
    return percent == 0 ? tr("Off") : fmt::format("{}%", percent);
}

/// A page that is only its rows.
class PlainPage final : public SettingsPage {
  public:
    using Fill = void (*)(SettingRows&, Shell&);

    PlainPage(Shell& owner, std::string_view name, Fill fill)
        : SettingsPage(owner), name_(name), fill_(fill) {}

  private:
    std::string title() override { return tr(name_); }

    SettingRows settings() override {
        SettingRows all(shell());
        fill_(all, shell());
        return all;
    }

    void draw_example(Painter& painter, Box area) override {
        draw_sample(painter, area, settings()[menu().selected()].is_about_drops,
                    shell().settings().slide_preview);
    }

    std::string_view name_;
    Fill fill_;
};

void sound_rows(SettingRows& rows, Shell& /*shell*/) {
    rows.number(tr("Music"), &Settings::music_volume, steps(0, 100, 5), share_or_off,
                tr("It tightens when you are in danger."));
    rows.number(tr("Effects"), &Settings::effects_volume, steps(0, 100, 5), share_or_off,
                tr("Moves, clears, chains and menus."));
    rows.number(
        tr("Buffer"), &Settings::audio_buffer, {256, 512, 1024, 2048, 4096},
        [](int samples) { return tr("{} ms", (samples * 10 + 220) / 441); },
        tr("A short buffer answers sooner. Make it longer if the sound crackles."));
}

void video_rows(SettingRows& rows, Shell& shell) {
    rows.toggle(tr("Fullscreen"), &Settings::fullscreen,
                shell.using_touch() ? tr("Hides everything but the game.")
                                    : tr("F11 or Alt+Enter switches on any screen."));
    rows.one_of(tr("Renderer"), &Settings::renderer, {tr("Auto"), "GPU", tr("Software")},
                tr("Auto uses the graphics card if there is a real one."));
    if (shell.browser() == nullptr) { // A browser always waits for the display.
        rows.toggle(
            tr("Vsync"), &Settings::vsync,
            tr("With the GPU, waits for the display so that nothing tears. Keys show sooner without it."));
    }
    rows.number(
        tr("Frame cap"), &Settings::frame_cap, {0, 30, 60, 75, 120, 144, 165, 240, 360},
        [](int cap) { return cap == 0 ? tr("Display") : tr("{} fps", cap); },
        tr("The game runs at the same speed at any rate."));
}

void look_rows(SettingRows& rows, Shell& /*shell*/) {
    rows.toggle(tr("Ghost piece"), &Settings::ghost,
                tr("Shows where the piece will land, in the modes whose rules allow it."));
    rows.number(tr("Ghost strength"), &Settings::ghost_strength, steps(10, 100, 10), share_or_off,
                tr("From a faint outline to a filled piece."));
    rows.toggle(tr("Chain preview"), &Settings::slide_preview,
                tr("In Drops, marks the balls that a pop would bring together. Five or more burst."));
    rows.last().is_about_drops = true;
    rows.toggle(
        tr("More figures"), &Settings::more_figures,
        tr("Keys a piece, attack a minute and each kind of clear. In Classic, DAS, burns and piece counts."));
    rows.toggle(tr("Patterns"), &Settings::patterns,
                tr("Gives each piece a mark of its own, so that colour is never the only sign."));
    rows.toggle(tr("High contrast"), &Settings::high_contrast,
                tr("A black background, with brighter text and borders."));
    rows.toggle(tr("Reduced motion"), &Settings::reduced_motion,
                tr("No flashes, sparks or sliding screens."));
}

std::string about_skin(Skin skin) {
    if (skin == Skin::own) {
        return tr("Drop a PNG on the window: a skin for Jstris, TETR.IO or four-tris, or a row of "
                  "squares for Z, L, O, S, I, J, T and garbage.");
    }
    return skin == Skin::automatic
               ? tr("Each game has blocks of its own. Choose a skin to use it in all of them.")
               : tr("Every game uses this skin, in its own colours.");
}

void skin_rows(SettingRows& rows, Shell& shell) {
    rows.one_of(tr("Blocks"), &Settings::skin,
                {tr("By game"), tr("Glossy"), tr("Connected"), tr("Flat"), tr("Neon"), tr("Gem"), tr("Bevel"),
                 tr("Pixel"), tr("Your own")},
                about_skin(shell.settings().skin));
    rows.one_of(tr("Grid"), &Settings::grid, {tr("Dots"), tr("Grid lines"), tr("Column lines"), tr("Off")},
                tr("Marks in the empty well, to judge where a piece will fall."));
    rows.number(tr("Board size"), &Settings::board_size, steps(70, 105, 5), share_or_off,
                tr("Of the well, when you play alone. A smaller one is less for the eyes to cross."));
    rows.toggle(tr("Backdrops"), &Settings::backdrops, tr("A picture behind the game."));
    if (const Browser* browser = shell.browser()) {
        rows.action(tr("Choose a picture…"), browser->pick_skin,
                    tr("A PNG: a skin for Jstris, TETR.IO or four-tris, or a row of squares for Z, L, O, "
                       "S, I, J, T and garbage."));
    }
}

void top_rows(SettingRows& rows, Shell& shell) {
    const auto page = [&](std::string_view name, PlainPage::Fill fill, std::string about) {
        rows.action(
            tr(name),
            [&shell, name, fill] { shell.screens().open(std::make_unique<PlainPage>(shell, name, fill)); },
            std::move(about));
    };
    if (shell.using_touch()) {
        rows.action(
            tr("Touch"), [&] { shell.screens().open(touch_screen(shell)); },
            tr("Gestures or buttons, for Tetris."));
    } else {
        rows.action(
            tr("Controls"), [&] { shell.screens().open(bindings_screen(shell)); },
            tr("The keys and pad buttons for each action."));
    }
    rows.action(
        tr("Handling"), [&] { shell.screens().open(handling_screen(shell)); },
        tr("How held keys repeat, with a field to try it on."));
    page("Sound", sound_rows, tr("The volume of music and effects."));
    page("Video", video_rows, tr("Fullscreen, the renderer and the frame rate."));
    page("Look", look_rows, tr("The ghost, other aids, contrast and motion."));
    page("Skins", skin_rows, tr("Blocks, grid, board size and backdrops."));
    rows.action(
        tr("Files"), [&] { shell.screens().open(files_screen(shell)); },
        tr("Export and import your games, progress and settings."));
    std::vector<std::string> names{tr("Auto")};
    for (const Language& language : languages) {
        names.emplace_back(language.name);
    }
    rows.one_of(tr("Language"), &Settings::language, names, tr("Auto follows the language of your system."));
}

} // namespace

std::unique_ptr<Screen> settings_screen(Shell& shell) {
    return std::make_unique<PlainPage>(shell, "Changes apply at once", top_rows);
}

} // namespace ochimono::ui
