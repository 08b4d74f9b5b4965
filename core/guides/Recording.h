#pragma once

#include "core/guides/Step.h"
#include "core/guides/ValueTypes.h"

#include <QImage>
#include <QSet>
#include <memory>

namespace clawd {

// docs/guide.schema.json describes how these types are stored. Those of format 1 have a member `stored`, the
// JSON object that they were read from, so that unknown keys are written back.

struct Parameter {
    QString name;
    QString fallback; // What was recorded. Never stored for a secret.
    bool secret = false;
    ValueType type = ValueType::Text;
    QStringList choices;
    bool isRequired = false; // It has no fallback.
    int line = 0;
    QJsonObject stored;
};

// One step of a recording, with where it stands. It points into the recording.
struct ListedStep {
    enum class Block { Steps, Then, Else, Loop, Setup, Cleanup, LookUp, Handler };

    const Step* step = nullptr;
    const QList<Step>* siblings = nullptr;
    Block block = Block::Steps;
    int depth = 0;
    int parent = -1;                  // In the same list.
    const Handler* handler = nullptr; // For the block Handler.

    qsizetype position() const { return step - siblings->constData(); }
};

// A flow: whether it was recorded, edited, learned by the agent or written by hand.
struct Recording {
    QString name;
    QString description;
    QString task;         // The task that the agent learned it from, with {name} for a parameter.
    QStringList wordings; // Other tasks that have been found to ask for it, spelt in the same way.
    QString app;          // Where written steps act at first: an application,
    QString site;         // or a page.
    QList<RecordedWindow> windows;
    QList<Parameter> parameters;
    std::optional<QStringList> outputs; // Without this list, all that is read.
    QList<Step> steps;
    QList<Step> setup;
    QList<Step> cleanup;
    QList<Handler> handlers;
    QList<Step> lookUp; // It leads to where `alreadyDone` can be seen.
    Condition alreadyDone;
    QMap<QString, QByteArray> images; // PNG files by name. They are stored beside the guide.
    QJsonObject stored;

    // These are not stored. FlowLoader sets the last three.
    QString file;
    RecordedWindow home; // What its guide is for.
    QMap<QString, std::shared_ptr<const Recording>> called;
    QString callsDigest;

    // `file` is given for JSON from `readYaml`, which is read more strictly, and whose errors name a line.
    static Result<Recording> fromJson(const QString& name, const QJsonObject& json, const QString& file = {});
    // In format 1 if that can hold it, and then without the parameters that no step uses.
    QJsonObject toJson(int lowestFormat = 1) const;
    // Changes whenever what its own steps would do changes.
    QString digest() const;
    // Changes with the flows that it calls too. Approvals and kept secrets go by it.
    QString wholeDigest() const { return digest() + callsDigest; }
    // The keyring's key for a kept secret. It contains the digest, so a changed recording cannot read the
    // secret.
    QString secretKey(const QString& parameterName) const;
    // Fails, saying why, if a guide with this step in this recording could not be read back.
    Status checkStorable(const Step& step) const;

    // In the order of their numbers: the steps with those inside them, then setup, cleanup, look-up and
    // handlers.
    QList<ListedStep> allSteps() const;
    void forEachStep(const std::function<void(Step&)>& visit);
    // The list that holds the step, and its position there. Null if there is no such step.
    std::pair<QList<Step>*, qsizetype> placeOf(const QString& id);
    // Numbers the steps, and gives an id to each that has none of its own.
    void numberSteps();

    const Parameter* parameter(const QString& parameterName) const;
    QSet<QString> namesUsed() const;
    QSet<QString> variableNames() const;
    QStringList outputNames() const;
    void removeUnusedParameters();
    bool isInPage(const Step& step) const { return windows.value(step.window - 1).isPage(); }
    // Made from the label, and taken by no parameter or variable.
    QString freeName(const QString& label) const;
    // Returns the new parameter's name. Those that no step uses are dropped first.
    QString addParameter(const QString& label, const QString& fallback, bool secret);
    // A parameter or a variable.
    Status rename(const QString& from, const QString& to);
    // Takes in the windows, parameters and images of another recording, and returns it with its steps changed
    // to fit this one.
    Recording adopt(Recording other);

    // Adopts another recording, and puts its steps after the step with that number, or first for 0.
    Status insert(const Recording& other, int after);

    // Returns the name that steps refer to it by, which is empty for a null image.
    QString addImage(const QImage& image);
    QImage image(const QString& imageName) const;
    QStringList imagesInUse() const;

    static constexpr int newestFormat = 2;
    static constexpr qsizetype mostSteps = 5000;
    static constexpr int deepestNesting = 16;
    static constexpr int mostRounds = 10'000; // Of one loop.
    static constexpr qsizetype longestName = 100;
};

// "Full name" gives "full_name".
QString parameterNameFor(const QString& label);
bool isImageName(const QString& name);
// The keys that a step with that action may have, or none if there is no such action.
QStringList keysOfAction(const QString& name);
QStringList actionNames();

} // namespace clawd
