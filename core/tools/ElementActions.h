#pragma once

#include "core/tools/Tools.h"

namespace clawd {

// What a person would do to an element, as effects through the gate.
class ElementActions {
public:
    ElementActions(const ToolServices& services, const Context& context)
        : m_services(services), m_context(context) {}

    Result<Report> perform(const Effect& effect, OutcomeWait wait = OutcomeWait::UntilSeen);
    // No effect so far has sent input or asked the person.
    bool mayRetry() const { return m_mayRetry; }

    // Brings the named application forward, or makes sure that the active one is still the expected one.
    Status enterApplication(qint64 pid);
    Result<Located> find(const Query& query, Millis timeout);

    Result<Report> click(const Located& target);
    Result<Report> focus(const Located& target);
    // Without `replace`, a single-line field's content is replaced and other text is inserted.
    Result<Report> fill(const Located& field, const QString& text, std::optional<bool> replace);
    Result<Report> choose(const Located& comboBox, const QString& choice);

    // Over a part of the element where the wheel changes no value.
    Result<Report> scroll(const Located& area, Direction direction, int notches);
    Result<Located> scrolledIntoView(const Located& element);

    // The same element as it is now.
    Result<Located> refreshed(const Located& element, Reach reach) const;

private:
    Status uncoverLabel(const Query& query);
    Result<Located> onceStill(const Located& element) const;
    Result<Report> fillByPixels(const Located& label, const QString& text, std::optional<bool> replace);

    const ToolServices& m_services;
    const Context& m_context;
    bool m_mayRetry = true;
};

// Expanded, or showing its menu or list.
bool isOpen(const Located& element);

// Line ends as newlines. Other control characters are refused.
Result<QString> typableText(QString text);

} // namespace clawd
