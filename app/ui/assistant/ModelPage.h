#pragma once

#include "app/inspect/Worker.h"
#include "app/inspect/assistant/AssistantServices.h"
#include "app/ui/kit/Controls.h"

class QComboBox;
class QFormLayout;

namespace clawd {

// The fields of Settings that choose the model.
class ModelPage : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ModelPage)

public:
    // Fills the form, and lives as long as it does.
    ModelPage(const AssistantServices& services, const ModelChoice& stored, QFormLayout* form);

    // None if nothing was changed.
    std::optional<ModelChoice> edited() const;

private:
    ModelChoice choice() const;
    void check();

    const AssistantServices& m_services;
    QComboBox* m_provider;
    QLineEdit* m_url;
    QLineEdit* m_key;
    QComboBox* m_text;
    QComboBox* m_vision;
    Label* m_outcome = new Label({}, Tone::Quiet, Label::Fit::Wrap);
    ModelChoice m_initial;
    Worker m_checker;
};

} // namespace clawd
