#include "core/tools/Shortcuts.h"

#include "core/base/Native.h"
#include "core/base/Text.h"

namespace clawd {

bool Shortcut::appliesTo(const QString& surroundings) const {
    // Whole words, or netflix.com would be taken for x.com.
    const QString padded = ' ' + wordsOf(surroundings).join(' ') + ' ';
    return context.isEmpty() || std::ranges::any_of(context, [&](const QString& hint) {
               return padded.contains(' ' + wordsOf(hint).join(' ') + ' ');
           });
}

const QList<Shortcut>& builtInShortcuts() {
    static const QStringList reddit{"reddit"};
    static const QStringList twitter{"twitter", "x.com", "tweet"};
    static const QStringList outlook{"outlook", "olk"};
    // On Windows, Super+H starts dictation.
    static const bool isWindows = native::systemName() == "win32";
    static const QList<Shortcut> shortcuts{
        {"navigation", "scroll down", "PageDown", "One page down"},
        {"navigation", "scroll up", "PageUp", "One page up"},
        {"navigation", "go to top", "ctrl+Home", "To the start of the document"},
        {"navigation", "go to bottom", "ctrl+End", "To the end of the document"},
        {"navigation", "home", "Home", "To the start of the line or list"},
        {"navigation", "end", "End", "To the end of the line or list"},
        {"view", "zoom in", "ctrl+plus", "Make the content larger"},
        {"view", "zoom out", "ctrl+-", "Make the content smaller"},
        {"view", "reset zoom", "ctrl+0", "Back to the normal size"},
        {"view", "fullscreen", "F11", "Enter or leave full screen"},
        {"browser", "new tab", "ctrl+t", "Open an empty tab"},
        {"browser", "close tab", "ctrl+w", "Close this tab"},
        {"browser", "reopen tab", "ctrl+shift+t", "Bring back the tab closed last"},
        {"browser", "next tab", "ctrl+PageDown", "To the tab on the right"},
        {"browser", "previous tab", "ctrl+PageUp", "To the tab on the left"},
        {"browser", "refresh", "F5", "Load the page again"},
        {"browser", "hard refresh", "ctrl+F5", "Load the page again, past the cache"},
        {"browser", "go back", "alt+Left", "To the page before"},
        {"browser", "go forward", "alt+Right", "To the page after"},
        {"browser", "focus address bar", "ctrl+l", "Select the address"},
        {"browser", "open dev tools", "ctrl+shift+i", "Show the developer tools"},
        {"editing", "copy", "ctrl+c", "Copy the selection"},
        {"editing", "paste", "ctrl+v", "Insert the clipboard"},
        {"editing", "cut", "ctrl+x", "Move the selection to the clipboard"},
        {"editing", "undo", "ctrl+z", "Take back the last edit"},
        {"editing", "redo", isWindows ? "ctrl+y" : "ctrl+shift+z", "Make the undone edit again"},
        {"editing", "select all", "ctrl+a", "Select everything"},
        {"editing", "find", "ctrl+f", "Open the search"},
        {"editing", "replace", "ctrl+h", "Open search and replace"},
        {"file", "save", "ctrl+s", "Save the document"},
        {"file", "save as", "ctrl+shift+s", "Save under another name"},
        {"file", "open file", "ctrl+o", "Choose a file to open"},
        {"file", "new file", "ctrl+n", "Start an empty document"},
        {"file", "print", "ctrl+p", "Open the print dialog"},
        {"window", "switch app", "alt+Tab", "To the window used before"},
        {"window", "switch previous app", "alt+shift+Tab", "Through the windows backwards"},
        {"window", "close window", "alt+F4", "Always blocked; use the application's own Close or Quit"},
        {"window", "minimize window", isWindows ? "super+Down" : "super+h",
         "Windows' or GNOME's key; minimize_window works everywhere"},
        {"window", "maximize window", "super+Up", "Fill the screen, on most desktops"},
        {"window", "show desktop", "super+d", "Hide or show all windows"},
        {"quick", "press escape", "Escape", "Cancel, or close a menu"},
        {"quick", "press enter", "Enter", "Accept"},
        {"quick", "press tab", "Tab", "To the next control"},
        {"quick", "press space", "Space", "Press the focused control"},
        {"quick", "press delete", "Delete", "Delete the selection"},
        {"quick", "system search", "super", "Open the desktop's launcher"},
        {"quick", "lock screen", "super+l", "Lock the session"},
        {"social", "upvote", "a", "Vote the post up", reddit},
        {"social", "downvote", "z", "Vote the post down", reddit},
        {"social", "next post", "j", "To the post below", reddit},
        {"social", "previous post", "k", "To the post above", reddit},
        {"social", "open comments", "c", "Show the post's comments", reddit},
        {"social", "save post", "s", "Keep the post for later", reddit},
        {"social", "like tweet", "l", "Like the selected post", twitter},
        {"social", "retweet", "t", "Repost the selected post", twitter},
        {"editing", "new email", "ctrl+n", "Start a message", outlook},
        {"editing", "send email", "ctrl+Enter", "Send the open message", outlook},
        {"editing", "reply", "ctrl+r", "Answer the sender", outlook},
        {"editing", "reply all", "ctrl+shift+r", "Answer everyone", outlook},
        {"editing", "forward email", "ctrl+f", "Pass the message on", outlook}};
    return shortcuts;
}

QList<Shortcut> shortcutsWith(const Guide& guide) {
    QList<Shortcut> shortcuts = builtInShortcuts();
    for (const GuideShortcut& own : guide.shortcuts()) {
        const QString intent = wordsOf(own.name).join(' ');
        if (!own.chord || intent.isEmpty())
            continue;
        const auto usual = std::ranges::find(shortcuts, intent, &Shortcut::intent);
        if (usual != shortcuts.end() && usual->context.isEmpty() &&
            KeyChord::parse(usual->key).valueOr({}) == *own.chord)
            continue;
        const QString category = usual == shortcuts.end() ? "app" : usual->category;
        shortcuts.removeIf([&](const Shortcut& other) { return other.intent == intent; });
        shortcuts << Shortcut{category, intent, own.chord->text(),
                              "From the guide for " + oneLine(guide.title())};
    }
    return shortcuts;
}

QList<ShortcutMatch> matchIntent(const QString& intent, const QString& surroundings,
                                 const QList<Shortcut>& shortcuts) {
    const auto letters = [](const QString& phrase) {
        const QStringList words = wordsOf(phrase);
        return words.mid(words.size() > 1 && words.first() == "press" ? 1 : 0).join(QString());
    };
    const QString wanted = letters(intent);
    QList<ShortcutMatch> matches;
    for (const Shortcut& shortcut : shortcuts) {
        const QString known = letters(shortcut.intent);
        // In a short word one letter makes another word: "send" is not "end".
        const int allowed = known.size() >= 5 ? 1 : 0;
        if (const int distance = editDistance(wanted, known);
            distance <= allowed && shortcut.appliesTo(surroundings))
            matches << ShortcutMatch{&shortcut, distance == 0};
    }
    if (std::ranges::any_of(matches, &ShortcutMatch::exact))
        matches.removeIf([](const ShortcutMatch& match) { return !match.exact; });
    return matches;
}

} // namespace clawd
