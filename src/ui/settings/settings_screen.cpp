#include "ochimono/ui/settings/settings_screen.hpp"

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
    const auto frame = view::WellFrame::centred(
        painter, area.centre(), std::min({30.0F, (area.w - 12) / 10, (area.h - 12) / 9}), 10, 9);
    const tetris::Kind falling = tetris::Kind::T;
    view::draw_well(painter, frame);
    view::draw_stack(painter, frame,
                     tetris::field_from({"LL....ZZOO", "L...JJJZZI", "LS.SSTJOOI", "XXXXXX.XXX"}, 10, 9));
    view::draw_cells(painter, frame, {{{1, 7}, {2, 7}, {3, 7}, {2, 6}}}, tetris::cell_of(falling));
    if (painter.look().ghost) {
        view::draw_ghost(painter, frame, {{{1, 4}, {2, 4}, {3, 4}, {2, 3}}},
                         colour::tiles[tetris::cell_of(falling)]);
    }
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
    const auto percent = [](int value) { return value == 0 ? tr("Off") : fmt::format("{}%", value); };
    rows.number(tr("Music"), &Settings::music_volume, steps(0, 100, 5), percent,
                tr("It tightens when you are in danger."));
    rows.number(tr("Effects"), &Settings::effects_volume, steps(0, 100, 5), percent,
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
    }
    rows.action(
        tr("Controls"), [&] { shell.screens().open(bindings_screen(shell)); },
        tr("The keys and pad buttons for each action."));
    rows.action(
        tr("Handling"), [&] { shell.screens().open(handling_screen(shell)); },
        tr("How held keys repeat, with a field to try it on."));
    page("Sound", sound_rows, tr("The volume of music and effects."));
    page("Video", video_rows, tr("Fullscreen, the renderer and the frame rate."));
    page("Look", look_rows, tr("Aids, patterns, contrast and motion."));
    rows.action(
        tr("Skins"), [&] { shell.screens().open(skins_screen(shell)); },
        tr("Blocks, grid, ghost, board size and backdrops."));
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
