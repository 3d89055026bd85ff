#pragma once

#include "ochimono/ui/kit/screen.hpp"

#include <memory>

namespace ochimono::ui {

/// A question whose answer is one line of text.
struct TextEntry {
    std::string title;
    std::string subtitle{};
    std::string placeholder{}; ///< Shown faintly while the line is empty.
    std::string text{};        ///< What the line starts with.
    /// The ASCII characters that a pad or the mouse can pick.
    std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. ";
    int longest = 200; ///< In characters.
    /// What is wrong with an answer, or nothing. The screen shows it and stays open.
    std::function<std::string(const std::string&)> check{};
    /// Gets the answer, without spaces around it, after the screen has closed.
    std::function<void(const std::string&)> done{};
};

/// The line is typed, pasted, or picked letter by letter with a pad or the mouse.
std::unique_ptr<Screen> text_entry_screen(Shell& shell, TextEntry entry);

} // namespace ochimono::ui
