#pragma once

#include "core/base/Context.h"
#include "core/model/Geometry.h"

#include <QImage>

#include <mutex>

namespace clawd {

struct ApprovalRequest {
    QString id;
    QString caller;
    QString action;        // Exactly what would be done, in full.
    QStringList appliesTo; // Its row, the selection, the question and the values of the form.
    QString window;        // Empty for a command.
    QString reason;
    QString control;   // What "always" would remember.
    QString recording; // Its name, if "always for this recording" is on offer.
    QImage picture;    // The target and what is around it.
    QRect marked;      // The target, within the picture.
    Clock::time_point deadline;
    ScreenRect bounds; // The target, on the desktop.
    bool isForTask = false;
    bool isForRun = false; // It is about all rows of a run, and no program may approve it.

    // Takes the picture from the part of a larger one that lies around `middle`.
    void setPicture(const QImage& whole, QPoint middle, const QRect& target);
    QString description() const { return window.isEmpty() ? action : action + " in " + window; }
};

enum class Answer { Deny, Once, ForWindow, Always, ForRecording };

// The question that waits for a person. The lease sees to it that there is one at most.
class Approvals {
public:
    // Blocks the job. No answer by the deadline is a denial.
    Result<Answer> ask(ApprovalRequest request, const Context& context);

    std::optional<ApprovalRequest> pending() const;
    // False if that request is no longer waiting. `answerer` goes into the activity log.
    bool answer(const QString& id, Answer answer, const QString& answerer);

    // Called on the job's thread whenever `pending` changes. Set it before any job runs.
    void onChange(std::function<void()> listener) { m_listener = std::move(listener); }

private:
    mutable std::mutex m_mutex;
    std::optional<ApprovalRequest> m_pending;
    Answer m_answer = Answer::Deny;
    QString m_answerer;
    std::function<void()> m_listener = [] {};
};

} // namespace clawd
