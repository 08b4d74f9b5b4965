#pragma once

#include "core/base/Context.h"
#include "core/model/Report.h"
#include "core/model/Snapshot.h"

namespace clawd {

// The fields that a batch or a replay has filled or set, and not yet submitted. Applications reformat a
// field when it loses the focus, and complete it a moment after typing, so each is read again before it is
// submitted. Used under the lease.
class EnteredValues {
public:
    // Call it when a field has been filled. Fails if it did not keep the text.
    Status add(const Node& field, const QString& text, const Report& report, const Context& context);
    // Call it when a check box, a radio button, a drop-down or a slider has been set. `find` gives a control as
    // it is now.
    using Find = std::function<std::optional<Node>(const QString& handle)>;
    void addChoice(const QString& handle, const Find& find);
    // What such a control holds. Nothing for any other.
    static std::optional<QString> choiceOf(const Node& control);
    // The field is being changed on purpose.
    void forget(const QString& handle) { m_entries.remove(handle); }
    void forgetAll() { m_entries.clear(); }
    bool contains(const QString& handle) const { return m_entries.contains(handle); }
    bool isEmpty() const { return m_entries.isEmpty(); }

    // Gives a field's content, or nothing if the field has gone or cannot be read.
    using Read = std::function<std::optional<QString>(const Node& field, const QString& typed)>;
    // Gives the controls that now have a field's role and name.
    using FindNamesakes = std::function<QList<Node>(const Node& field)>;
    // Fails unless every field that is still there, or has been built anew, has kept its text. Otherwise
    // forgets them, since submitting may rightly change them.
    Status checkBeforeSubmitting(const Read& read, const FindNamesakes& namesakesOf);
    // An input may have brought up another tab or record, whose fields have the same names.
    void noteMayHaveLeftForm();
    // Says which check box, radio button, drop-down or slider has not stayed as it was set. Empty if all have.
    QString describeLostChoice(const Find& find) const;
    // Fields with these texts are known to keep them, and are read again before the next submission too.
    void keepAfterSubmitting(const QStringList& texts) { m_keptTexts = texts; }

    // A field that was given this text is known to make the other of it.
    void allow(const QString& text, const QString& other) { m_otherForms[text] = other; }

private:
    struct Entry {
        Node field;
        QString text;
        bool isSecret = false;
        bool isInCurrentForm = true;

        bool isKeptIn(const QString& held) const;
        Error mismatch(const std::optional<QString>& held) const;
    };

    QMap<QString, Entry> m_entries; // By handle.
    QStringList m_keptTexts;
    QMap<QString, QString> m_otherForms;
};

} // namespace clawd
