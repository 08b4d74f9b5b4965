#include "app/ui/panes/FactSheet.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

QString shortened(const QString& text) {
    constexpr qsizetype longest = 300;
    return text.size() > longest ? leftWhole(text, longest) + u'…' : text;
}

QString placeText(double x, double y, double width, double height) {
    return QString("%1, %2   %3 × %4").arg(qRound(x)).arg(qRound(y)).arg(qRound(width)).arg(qRound(height));
}

} // namespace

FactSheet::FactSheet()
    : m_form(new FormGrid), m_value(addFact("value", tr("Value"))), m_states(addFact("states", tr("States"))),
      m_actions(addFact("actions", tr("Actions"))), m_text(addFact("ocr", tr("OCR"))),
      m_image(addFact("imageBounds", tr("Image"))), m_screen(addFact("screenBounds", tr("Screen"))) {
    m_role->setObjectName("role");
    m_name->setObjectName("name");
    m_name->makeHeading(1.2);
    m_name->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_name->setMinimumWidth(1);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(4);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 10, 12, 8);
    column->addWidget(m_role);
    column->addWidget(m_name);
    column->addSpacing(8);
    column->addLayout(m_form);
}

Label* FactSheet::addFact(const QString& name, const QString& caption) {
    auto* fact = new Label({}, Tone::Plain, Label::Fit::Wrap);
    fact->setObjectName(name);
    fact->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long word must not widen the pane.
    fact->setMinimumWidth(1);
    m_form->addRow(fact, caption, Qt::AlignTop);
    return fact;
}

void FactSheet::setFact(Label* fact, const QString& text) {
    fact->setText(shortened(text));
    m_form->setRowVisible(fact, !text.isEmpty());
}

void FactSheet::describe(const Inspection& inspection, const QStringList& actions) {
    const Node* node = inspection.selectedNode();
    const OcrLine* line = inspection.selectedLine();
    const QString lineText = line ? line->text : QString();
    const QString name = node ? node->name : lineText;
    m_role->setText(node ? roleName(node->role) : tr("Text that only OCR sees"));
    m_name->setText(name.isEmpty() ? tr("(no name)") : shortened(name.simplified()));
    m_name->setTone(name.isEmpty() ? Tone::Quiet : Tone::Plain);

    if (node && node->is(State::Password))
        setFact(m_value, tr("(a password is never read)"));
    else
        setFact(m_value, node ? node->value.value_or("") : QString());
    setFact(m_states, node ? stateNames(node->states).join(", ") : QString());
    setFact(m_actions, actions.join(", "));
    setFact(m_text, line ? tr("“%1”, %2% sure").arg(line->text, QString::number(qRound(line->confidence * 100)))
                         : QString());
    const ScreenRect bounds = node ? node->bounds : inspection.selectedBounds();
    const ImageRect image = inspection.scene().layout.toImage(bounds);
    setFact(m_image, bounds.isEmpty() ? QString() : placeText(image.x, image.y, image.width, image.height));
    setFact(m_screen,
            bounds.isEmpty() ? QString() : placeText(bounds.x, bounds.y, bounds.width, bounds.height));
}

} // namespace clawd
