#pragma once

#include "app/ui/editor/ConditionField.h"

class QFormLayout;

namespace clawd {

// The fields of one step, whatever its action. They edit a copy of it.
class StepForm {
    Q_DECLARE_TR_FUNCTIONS(StepForm)

public:
    StepForm(Step step, const Session& session, FieldContext context, QFormLayout& form);
    Q_DISABLE_COPY_MOVE(StepForm)

    // As the fields have it. What was pointed at adds its window and its picture to the recording.
    Result<Step> read(Recording& recording);
    const QStringList& names() const { return m_context.names; }

private:
    enum class Need { Optional, Required };

    void addFields(action::Unknown& unknown);
    void addFields(action::Launch& launch);
    void addFields(action::Focus& focus);
    void addFields(action::Minimize&) {}
    void addFields(action::Click& click);
    void addFields(action::Hover&);
    void addFields(action::Scroll& scroll);
    void addFields(action::Drag& drag);
    void addFields(action::Fill& fill);
    void addFields(action::Type& type);
    void addFields(action::Press& press);
    void addFields(action::Select& select);
    void addFields(action::Check& check);
    void addFields(action::Copy& copy);
    void addFields(action::Assert& check);
    void addFields(action::Read& read);
    void addFields(action::Navigate& going);
    void addFields(action::Tab& tab);
    void addFields(action::Script& script);
    void addFields(action::Set& set);
    void addFields(action::If& branch);
    void addFields(action::Repeat& loop);
    void addFields(action::ForEach& loop);
    void addFields(action::Call& call);
    void addFields(action::Ask& ask);
    void addFields(action::Stop& stop);
    void addSharedFields();

    // Each of these adds a row, and a reader that writes it back to the member.
    void addTarget(Need need);
    TemplateField* addText(const QString& caption, Template& text, Need need,
                           TemplateField::Size size = TemplateField::Size::Line);
    void addTexts(const QString& caption, QList<Template>& texts);
    void addName(const QString& caption, QString& name, Need need);
    void addNumber(const QString& caption, int& number, int least, int most);
    void addMillis(const QString& caption, Millis& time);
    void addKey(const QString& caption, KeyChord& key, Need need);
    void addSwitch(const QString& caption, bool& isOn);
    void addCondition(const QString& caption, Condition& condition, Need need);
    template <typename Enum>
    void addChoice(const QString& caption, Enum& chosen, const QStringList& choices);

    void addRow(const QString& caption, QWidget* field, std::function<Status()> reader);
    static Status checkFilled(const QString& caption, bool isFilled, Need need);
    Status applyTarget(Step& step, Recording& recording) const;

    Step m_step;
    const Session& m_session;
    const FieldContext m_context;
    QFormLayout* m_form;
    QList<std::function<Status()>> m_readers;
    TargetField* m_target = nullptr;
    TargetQuery m_firstTarget;
};

} // namespace clawd
