#pragma once

#include "core/model/Effect.h"
#include "core/model/Role.h"

#include <QJsonObject>
#include <QMap>

namespace clawd {

// docs/guide.schema.json describes how these types are stored. Each has a member `stored`, the JSON object that
// it was read from, so that unknown keys are written back.

struct RecordedWindow {
    QString process;
    QString appClass;
    QString title;
    bool dialog = false;
    QString site;        // Of the web page that it showed.
    bool pinned = false; // A window with another title will not do.
    QJsonObject stored;

    // A tab that the browser tools drove, or its dialog, rather than a window of the desktop.
    bool isPage() const { return process.isEmpty() && !site.isEmpty(); }

    // `[process] "title"`
    QString label() const;
};

// The ways to find an element again, best first.
enum class LocatorKind {
    Id,
    Name,    // With its role.
    Role,    // The only one of its role without a name.
    Within,  // Its name, inside its ancestors.
    Row,     // Its name, in the row that begins with the same text.
    Heading, // Its name, under the same heading.
    Order,   // Its position among twins: elements with the same role and name.
    Text,    // By OCR.
    Field,   // The box beside a label that OCR reads.
    Image,
    Place,  // Only its position in the window, as nothing was drawn there.
    Column, // A cell by its column and its row, whatever it holds.
};

// What an element looked like, and what was around it.
struct Fingerprint {
    std::optional<Role> role; // None for what only pixels showed.
    QString name;
    QString id;
    QList<LocatorKind> locators; // Together they matched only this element.
    bool inMenu = false;
    QStringList ancestors;  // Innermost first.
    QString row;            // The first text of its row.
    QString column;         // Of a cell: its header.
    QStringList above;      // Texts over it, nearest first.
    QStringList neighbours; // Nearest first.
    QStringList lookalikes; // Other elements with similar names, which a repair must never choose.
    int order = 0;          // Among its twins, from 1.
    int twins = 0;          // How many there were, itself included; 0 if it had none.
    QRect place;            // In its window, in pixels.
    int unit = 0;           // The usual height of that window's controls, which tells its scale.
    QString image;    // Its icon. Without the locator Image: what was drawn around the step's first point.
    QString host;     // Of the web page that it was in, if it was read from the browser's window,
    QString site;     // and that host with its port. Older guides have only the host.
    QString selector; // A CSS selector, which takes the place of the id in a page.
    QString frame;    // In a page: the site of its frame, if that is another.
    QJsonObject stored;

    bool has(LocatorKind kind) const { return locators.contains(kind); }
    // `Button "Save"`
    QString label() const;
};

// What else a command was seen to change. These depend more on the data than its main consequence does, so a
// replay that misses one goes on, and is unverified. In texts, {name} stands for a parameter.
struct SideEffects {
    QStringList appeared; // Messages, of which one will do.
    QStringList gone;     // Likewise.
    QStringList listed;   // Each {name} whose value appeared in a list or a table.
    QStringList kept;     // Each {name} whose value stayed in its field.
    QString disabled;     // The label of a command that became disabled, as Save does.
    bool changesList = false;
    bool changesField = false;
    bool isQuiet = false;     // No message appeared.
    bool keepsStatus = false; // Nothing but numbers changed in the status bar.
    bool endsApplication = false;
    QJsonObject stored;

    bool isEvidence() const {
        return !appeared.isEmpty() || !gone.isEmpty() || !listed.isEmpty() || !disabled.isEmpty() ||
               changesList || changesField;
    }
};

// What was seen to follow a step. In texts, {name} stands for a parameter.
struct Consequence {
    enum class Kind {
        None,
        Opens,  // A window with the title texts[0], which says texts[1] if that is given.
        Closes, // The step's own window.
        Menu,
        Shows, // One of the texts.
        Title, // It becomes texts[0].
        Value, // That of the element labelled texts[0] changes.
        Clipboard,
        Still, // Nothing changed in the accessibility tree.
    };
    Kind kind = Kind::None;
    QStringList texts;
    QStringList errors; // Other texts that appeared and read like errors, so that a replay may meet them too.
    SideEffects also;
    QJsonObject stored;

    bool isChange() const { return (kind != Kind::None && kind != Kind::Still) || also.isEvidence(); }
    void renameParameter(const QString& from, const QString& to);
};

enum class Action {
    Launch,
    Focus,
    Click,
    Fill, // Replaces a field's content.
    Type, // At the caret.
    Press,
    Select,
    Check,
    Scroll,
    Drag,
    Assert,
    Read,
    Copy, // Puts text on the clipboard.
    Minimize,
    Navigate, // These three are for pages only.
    Tab,
    Script,
    Unknown, // Something was done that cannot be replayed, so a replay stops here.
};

struct Step {
    Action action = Action::Unknown;
    int window = 0; // In the recording's list, from 1.
    std::optional<Fingerprint> target;
    // Fill, Type, Copy, and Select without a text: the parameter that gives the text. Read: the value's name in
    // the result.
    QString parameter;
    // Launch: the application. Select: the choice or number. Assert: what must be visible. Unknown: the cause.
    // Navigate: the address. Tab: the address to open if no tab fits. Script: the source.
    QString text;
    QStringList arguments; // Launch.
    KeyChord key;          // Press; for Click, the modifiers that are held.
    MouseButton button = MouseButton::Left;
    int count = 1; // Clicks, presses or notches.
    bool checked = false;
    Direction direction = Direction::Down;
    int pixels = 0; // How far a page is scrolled.
    // From the target's top left: where a Click lands if not just anywhere, or a Drag's path.
    QList<QPoint> points;
    std::optional<Fingerprint> dropTarget;
    int dropWindow = 0;
    std::optional<Fingerprint> hoverTarget; // What the pointer must rest on for the target to show.
    Consequence expect;
    bool mayDiffer = false; // The application may change the value, or the place may look different.
    QString becomes;        // Fill: what the field was seen to make of the text, such as "-{amount}".
    QStringList selects;    // The rows that a range or an arrow key left selected.
    bool mayRepeat = false; // Read: the text may be the same as before the last click or key.
    QString thumbnail;
    QJsonObject stored;

    bool takesText() const {
        return action == Action::Fill || action == Action::Type || action == Action::Copy;
    }
    bool usesParameter() const { return takesText() || (action == Action::Select && !parameter.isEmpty()); }
    bool onlyReads() const { return action == Action::Assert || action == Action::Read; }
    // It makes the application do something, which cannot be read back from its own target.
    bool presses() const {
        return action == Action::Click || action == Action::Press || action == Action::Drag ||
               action == Action::Script;
    }
    // It presses at a point of a canvas, a pane or a bare window, where nothing has a name.
    bool goesByPlace() const;
    // It may hand a form's values to the application.
    bool maySubmit() const;
    // It may submit or delete, or it clicks something without a role that may act as a button.
    bool isCommand() const;
};

struct Parameter {
    QString name;
    QString fallback; // What was recorded. Never stored for a secret.
    bool secret = false;
    QJsonObject stored;
};

struct Recording {
    QString name;
    QString description;
    QString task; // The task that the agent learned it from, with {name} for a parameter.
    QList<RecordedWindow> windows;
    QList<Parameter> parameters;
    QList<Step> steps;
    QMap<QString, QByteArray> images; // PNG files by name. They are stored beside the guide.
    QJsonObject stored;

    static Result<Recording> fromJson(const QString& name, const QJsonObject& json);
    // Without the parameters that no step uses.
    QJsonObject toJson() const;
    // Changes whenever what a replay would do changes.
    QString digest() const;
    // The keyring's key for a kept secret. It contains the digest, so a changed recording cannot read the
    // secret.
    QString secretKey(const QString& parameterName) const;
    // Fails, saying why, if a guide with this step in this recording could not be read back.
    Status checkStorable(const Step& step) const;

    const Parameter* parameter(const QString& parameterName) const;
    bool uses(const Parameter& parameter) const;
    // Whether the step is a command after which nothing was seen, so that no change can show that it worked.
    bool lacksEvidence(qsizetype index) const;
    bool isInPage(const Step& step) const { return windows.value(step.window - 1).isPage(); }
    // Returns the new parameter's name, which is made from the label and is unique.
    QString addParameter(const QString& label, const QString& fallback, bool secret);
    Status renameParameter(const QString& from, const QString& to);
    // Returns the name that steps refer to it by, which is empty for a null image.
    QString addImage(const QImage& image);
    QImage image(const QString& imageName) const;
    QStringList imagesInUse() const;

    static constexpr qsizetype mostSteps = 5000;
    static constexpr qsizetype longestName = 100;
};

// "Full name" gives "full_name".
QString parameterNameFor(const QString& label);
bool isImageName(const QString& name);
QString nameOf(Action action);
QString nameOf(LocatorKind kind);

} // namespace clawd
