#include "app/inspect/Inspection.h"

#include "core/locate/Matching.h"

#include <algorithm>

namespace clawd {

bool OcrLine::isMissingFrom(const Snapshot& tree) const {
    const auto near = tree.all([&](const Node& node) { return !node.visible.intersected(bounds).isEmpty(); });
    const auto isMissing = [&](const TextWord& word) {
        return std::ranges::none_of(near, [&](const Node* node) { return accountsFor(*node, word); });
    };
    return std::ranges::count_if(words.words, isMissing) * 2 > words.words.size();
}

void OcrLine::shift(int right, int down) {
    bounds = ScreenRect::from(bounds.toQRect().translated(right, down));
    for (TextWord& word : words.words)
        word.bounds = ScreenRect::from(word.bounds.toQRect().translated(right, down));
}

void Inspection::restart(Scene scene) {
    m_scene = std::move(scene);
    m_picture = {};
    m_reading = {};
    m_handle.clear();
    m_line = -1;
    sceneChanged();
    pictureChanged();
    readingChanged();
    selectionChanged();
}

void Inspection::setScene(Scene scene) {
    const ScreenRect before = m_scene.view.window.bounds;
    m_scene = std::move(scene);
    const ScreenRect now = m_scene.view.window.bounds;
    const bool selectionIsGone = !m_handle.isEmpty() && !selectedNode();
    if (now.x != before.x || now.y != before.y)
        shiftPixels(now.x - before.x, now.y - before.y);
    sceneChanged();
    if (selectionIsGone)
        select({}, -1);
    findMissingText();
}

// A new window's tree can fill after its picture was read, so lines may stop being missing. No line becomes
// missing: text that leaves the tree later was in it when the picture was taken.
void Inspection::findMissingText() {
    OcrResult reading = m_reading;
    for (OcrLine& line : reading.lines)
        line.onlyInPixels = line.onlyInPixels && line.isMissingFrom(m_scene.view.tree);
    if (reading.lines != m_reading.lines)
        setReading(std::move(reading));
}

// The picture moves with its window, so that the tree's boxes stay on it.
void Inspection::shiftPixels(int right, int down) {
    m_picture.frame.origin = {m_picture.frame.origin.x + right, m_picture.frame.origin.y + down};
    for (OcrLine& line : m_reading.lines)
        line.shift(right, down);
    pictureChanged();
}

void Inspection::setPicture(Picture picture) {
    const ScreenRect now = m_scene.view.window.bounds;
    const ScreenRect then = picture.window.value_or(now);
    picture.frame.origin.x += now.x - then.x;
    picture.frame.origin.y += now.y - then.y;
    m_picture = std::move(picture);
    pictureChanged();
}

void Inspection::setReading(OcrResult reading) {
    if (reading.done == m_reading.done && reading.lines == m_reading.lines && !reading.problem &&
        !m_reading.problem)
        return;
    const int before = m_line;
    const int same = selectedLine() ? int(reading.lines.indexOf(*selectedLine())) : -1;
    m_reading = std::move(reading);
    m_line = same >= 0 ? same : lineWithin(selectedNode());
    readingChanged();
    if (m_line != before)
        selectionChanged();
}

const Node* Inspection::selectedNode() const {
    return m_handle.isEmpty() ? nullptr : m_scene.view.tree.withHandle(m_handle);
}

ScreenRect Inspection::selectedBounds() const {
    if (const Node* node = selectedNode())
        return node->visible;
    return selectedLine() ? selectedLine()->bounds : ScreenRect();
}

const Node* Inspection::nodeAt(ScreenPoint point) const {
    const View& view = m_scene.view;
    const auto popup =
        std::ranges::find_if(view.popups, [&](const Window& other) { return other.bounds.contains(point); });
    const auto under = view.tree.at(point, popup == view.popups.end() ? view.window.id : popup->id);
    if (under.isEmpty())
        return nullptr;
    const Node* control = view.tree.closest(*under.first(), [](const Node& node) {
        return isInteractive(node.role) ||
               (node.role != Role::Text && node.role != Role::Image && node.role != Role::Group);
    });
    const bool isCaptioned = control && (isCommand(control->role) || control->role == Role::CheckBox ||
                                         control->role == Role::RadioButton || control->role == Role::ComboBox);
    return isCaptioned ? control : under.first();
}

int Inspection::lineWithin(const Node* node) const {
    for (int index = 0; node && index < m_reading.lines.size(); ++index) {
        const OcrLine& line = m_reading.lines[index];
        if (!line.onlyInPixels && node->visible.contains(line.bounds.centre()) &&
            (node->name == line.text || nodeAt(line.bounds.centre()) == node))
            return index;
    }
    return -1;
}

void Inspection::selectNode(const QString& handle) {
    const Node* node = m_scene.view.tree.withHandle(handle);
    select(node ? handle : QString(), lineWithin(node));
}

void Inspection::selectLine(int index) {
    if (index < 0 || index >= m_reading.lines.size())
        return select({}, -1);
    const OcrLine& line = m_reading.lines[index];
    const Node* node = line.onlyInPixels ? nullptr : nodeAt(line.bounds.centre());
    select(node ? node->handle : QString(), index);
}

void Inspection::selectAt(ScreenPoint point) {
    const Node* node = nodeAt(point);
    for (int index = 0; index < m_reading.lines.size(); ++index) {
        const OcrLine& line = m_reading.lines[index];
        if (line.bounds.grown(2).contains(point))
            return select(node && (!line.onlyInPixels || isInteractive(node->role)) ? node->handle : QString(),
                          index);
    }
    selectNode(node ? node->handle : QString());
}

void Inspection::select(const QString& handle, int line) {
    if (handle == m_handle && line == m_line)
        return;
    m_handle = handle;
    m_line = line;
    selectionChanged();
}

} // namespace clawd
