#include "app/ui/kit/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include <array>

namespace clawd {
namespace {

constexpr int headerInset = 5; // Lines a title up with its cells.

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

// Fusion, with flat tabs and headers, roomier rows, and outlines that show on a dark window too.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect area = option->rect;
        const QRect foot(area.left(), area.bottom(), area.width(), 1);
        if (element == CE_TabBarTabShape) {
            if (option->state & (State_Selected | State_MouseOver))
                painter->fillRect(foot.adjusted(4, -1, -4, 0), option->state & State_Selected
                                                                   ? colourOf(Tone::Accent)
                                                                   : option->palette.color(QPalette::Mid));
        } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
            painter->fillRect(area, option->palette.base());
            painter->fillRect(foot, option->palette.mid());
        } else if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
                   header && element == CE_HeaderLabel) {
            QStyleOptionHeader inset = *header;
            inset.rect.adjust(headerInset, 0, -headerInset, 0);
            QProxyStyle::drawControl(element, &inset, painter, widget);
        } else if (element == CE_Splitter) {
            painter->fillRect(area, option->palette.mid());
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_FrameTabBarBase)
            return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                                     option->palette.mid());
        if (element == PE_FrameStatusBarItem)
            return;
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) &&
            isDark(option->palette)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
            element == PE_IndicatorCheckBox ? painter->drawRect(outline) : painter->drawEllipse(outline);
            painter->restore();
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        // A cell's text keeps this far from its edges.
        if (metric == PM_FocusFrameHMargin && qobject_cast<const QAbstractItemView*>(widget))
            return 6;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, details);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& content,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, content, widget);
        switch (type) {
        case CT_ItemViewItem:
            return size + QSize(0, 5);
        case CT_TabBarTab:
            return size + QSize(4, 4);
        case CT_PushButton:
            return size + QSize(10, 2);
        case CT_HeaderSection:
            return size + QSize(2 * headerInset, 3);
        default:
            return size;
        }
    }
};

QPalette paletteFor(bool dark) {
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0xf7f8fa, 0x363b44), pick(0xf1f2f5, 0x272b32));
    const QColor faint = pick(0x9aa0ab, 0x6f7683);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1c2027, 0xe4e7ec));
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1d2026));
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    palette.setColor(QPalette::AlternateBase, pick(0xe4e6eb, 0x15171b));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x363b44));
    palette.setColor(QPalette::Mid, pick(0xd3d6dd, 0x3c424c));
    palette.setColor(QPalette::PlaceholderText, pick(0x626a78, 0x9aa2b0));
    palette.setColor(QPalette::Highlight, pick(0x2563d9, 0x2f66cc));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void applyTheme(const QString& theme) {
    // Both happen once, and the system's palette is read before ours replaces it.
    static const bool systemIsDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(new FlatStyle);
        return dark;
    }();
    QApplication::setPalette(paletteFor(theme == "system" ? systemIsDark : theme == "dark"));
}

QColor colourOf(Tone tone) {
    // In the order of Tone.
    constexpr std::array<QRgb, 6> onLight{0x1c2027, 0x626a78, 0x2563d9, 0x15803d, 0xb45309, 0xc62828};
    constexpr std::array<QRgb, 6> onDark{0xe4e7ec, 0x9aa2b0, 0x78a9ff, 0x5fd08a, 0xf2b04e, 0xff8078};
    return (isDark(QApplication::palette()) ? onDark : onLight).at(size_t(tone));
}

} // namespace clawd
