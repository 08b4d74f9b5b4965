#include "app/ui/panes/InspectBar.h"

#include "app/ui/kit/Controls.h"
#include "core/base/Text.h"

#include <QComboBox>
#include <QToolButton>

#include <algorithm>

namespace clawd {

InspectBar::InspectBar(Session& session, const Commands& commands)
    : m_session(session), m_windows(new QComboBox) {
    m_windows->setObjectName("windows");
    m_windows->setAccessibleName(tr("Window to inspect"));
    m_windows->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_windows->setMinimumContentsLength(16);
    m_windows->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_windows->setMaximumWidth(420);
    m_windows->setMinimumHeight(28);
    setFocusProxy(m_windows);

    QHBoxLayout* row = makeRow(
        {m_windows, makeToolButton(commands.freeze), makeToolButton(commands.refresh), nullptr}, {8, 6, 8, 2});
    if (commands.pick->isVisible())
        row->insertWidget(1, makeToolButton(commands.pick));
    row->setStretch(0, 4);
    setLayout(row);

    connect(m_windows, &QComboBox::activated, this,
            [this](int index) { m_session.inspector.choose(m_entries[index].second); });
    session.inspector.windowsChanged.add(this, [this] { listWindows(); });
    listWindows();
}

QString InspectBar::nameOf(const Window& window) {
    const QString title = leftWhole(window.title, 80).simplified();
    return title.isEmpty() ? window.process : QString("%1 (%2)").arg(title, window.process);
}

void InspectBar::listWindows() {
    QList<Window> windows = m_session.inspector.windows();
    const auto front = std::ranges::find(windows, false, &Window::minimized);
    QList<std::pair<QString, WindowId>> entries{
        {front == windows.end() ? tr("Frontmost window") : tr("Frontmost: %1").arg(nameOf(*front)), 0}};
    // In an order that raising a window does not change.
    std::ranges::sort(windows, {}, [](const Window& window) { return std::pair(window.process, window.id); });
    for (const Window& window : windows)
        entries.append({nameOf(window), window.id});

    // Entries are renamed in place, as the list may be open.
    m_entries = entries;
    while (m_windows->count() > entries.size())
        m_windows->removeItem(m_windows->count() - 1);
    for (int index = 0; index < entries.size(); ++index) {
        if (index == m_windows->count())
            m_windows->addItem(iconOf(index == 0 ? Glyph::Pointer : Glyph::Window, Tone::Quiet), {});
        m_windows->setItemText(index, entries[index].first);
        if (entries[index].second == m_session.inspector.chosen())
            m_windows->setCurrentIndex(index);
    }
}

} // namespace clawd
