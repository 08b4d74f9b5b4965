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
    Result<LocatedElement> find(Query query, Millis timeout);

    // `how` gives the button, the count and the keys to hold.
    Result<Report> click(const LocatedElement& target, Click how = {});
    Result<Report> hover(const LocatedElement& target);
    Result<Report> focus(const LocatedElement& target);
    // Without `replace`, a single-line field's content is replaced and other text is inserted.
    Result<Report> fill(const LocatedElement& field, const QString& text, std::optional<bool> replace,
                        bool dropsCompletion = false);

    // Over a part of the element where the wheel changes no value.
    Result<Report> scroll(const LocatedElement& area, Direction direction, int notches);
    Result<LocatedElement> scrolledIntoView(const LocatedElement& element);

    Result<View> viewOf(WindowId window, TreeScope reach = TreeScope::Showing) const;
    // The same element as it is now.
    Result<LocatedElement> refreshed(const LocatedElement& element, TreeScope reach) const;
    // Has a batch or a replay read this check box or drop-down again before it submits.
    void noteChoice(const LocatedElement& control) const;

    const ToolServices& services() const { return m_services; }
    const Context& context() const { return m_context; }

    static constexpr Millis usualTimeout = 10s;
    // Scrolling is animated. It has ended once two reads this far apart are alike.
    static constexpr Millis scrollPollInterval = 40ms;
    static constexpr Millis longestScrollAnimation = 1s;

private:
    Status revealRow(const Query& query);
    Result<LocatedElement> searchContainer(const Query& query, Millis timeout);
    Status uncoverLabel(const Query& query);
    Result<LocatedElement> onceStill(const LocatedElement& element) const;
    Result<Report> fillClickedField(const LocatedElement& field, const QString& text);
    Result<Report> fillByPixels(const LocatedElement& label, const QString& text, std::optional<bool> replace);

    const ToolServices& m_services;
    const Context& m_context;
    bool m_mayRetry = true;
};

// Expanded, or showing its menu or list.
bool isOpen(const LocatedElement& element);

// Enough of it shows to be sure of hitting it.
bool isInView(const Node& node);
// A place in the area where the wheel changes no value. An open list may lie over a combo box.
std::optional<ScreenPoint> harmlessWheelPoint(const Snapshot& tree, const ScreenRect& area, WindowId window,
                                              bool prefersMiddle = false);

// Line ends as newlines. Other control characters are refused.
Result<QString> typableText(QString text);

} // namespace clawd
